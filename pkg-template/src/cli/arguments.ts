// The command line as a request, checked before any work starts.
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { LEVELS, STRATEGIES, type Strategy } from "sudokuru-wasm";
import { wantsColour } from "./style.js";
import type { CommandName, Settings } from "./types.js";
import { COMMON_OPTIONS, FORMATS, OPTIONS, type OptionName, POSITION_FORMATS, SYMMETRIES, USAGE } from "./usage.js";

const MOST_JOBS = 256;
const MOST_PUZZLES = 1_000_000_000;
/** The library takes 1,024, and each puzzle after the first adds its number. */
const LONGEST_SEED = 1000;
const WIDEST_PROSE = 100;

export class UsageError extends Error {
  constructor(
    message: string,
    readonly command?: CommandName,
  ) {
    super(message);
  }
}

export type Request =
  | { kind: "version" }
  | { kind: "help"; command?: CommandName }
  | { kind: "read"; settings: Settings; jobs: number; inputs: string[] }
  | { kind: "make"; settings: Settings; jobs: number; count: number };

const isCommand = (word: string | undefined): word is CommandName => word !== undefined && Object.hasOwn(USAGE, word);

/** The options by name, and the other words. A switch has the value "". */
function split(args: string[]): { given: Map<string, string | undefined>; words: string[] } {
  const options = Object.fromEntries(
    Object.entries(OPTIONS).map(([name, option]) => [
      name,
      { type: "value" in option ? "string" : "boolean", ...("short" in option && { short: option.short }) } as const,
    ]),
  );
  // A puzzle with dashes for its empty cells can look like an option.
  const masked = args.map((arg) => (arg.length > 26 && /^-[^a-z]*$/i.test(arg) ? "puzzle" : arg));
  const { tokens } = parseArgs({ args: masked, options, strict: false, tokens: true });
  const given = new Map<string, string | undefined>();
  const words: string[] = [];
  for (const token of tokens) {
    if (token.kind === "positional") words.push(args[token.index]);
    if (token.kind !== "option") continue;
    if (!Object.hasOwn(options, token.name)) throw new UsageError(`there is no option ${token.rawName}`);
    const isSwitch = options[token.name].type === "boolean";
    if (isSwitch && token.value !== undefined) throw new UsageError(`--${token.name} takes no value`);
    if (!isSwitch && (token.value === undefined || (!token.inlineValue && token.value.startsWith("--")))) {
      throw new UsageError(`--${token.name} needs a value`);
    }
    given.set(token.name, token.value);
  }
  return { given, words };
}

export function parseRequest(args: string[]): Request {
  const { given, words } = split(args);
  const [command, ...operands] = words;
  if (given.has("version")) return { kind: "version" };
  if (command === "help") return { kind: "help", command: operands.find(isCommand) };
  if (given.has("help")) return { kind: "help", command: words.find(isCommand) };
  if (!isCommand(command)) {
    const choices = `choose from ${Object.keys(USAGE).join(", ")}`;
    throw new UsageError(command ? `"${command}" is not a command; ${choices}` : `a command is missing; ${choices}`);
  }
  const wrong = (message: string) => new UsageError(message, command);
  const allowed: string[] = [...COMMON_OPTIONS, ...USAGE[command].options];
  for (const name of given.keys()) if (!allowed.includes(name)) throw wrong(`${command} has no option --${name}`);

  const choice = <T extends string>(name: OptionName, choices: readonly T[]): T | undefined => {
    const value = given.get(name);
    const found = choices.find((choice) => choice === value?.toLowerCase());
    if (value !== undefined && !found) throw wrong(`--${name} must be one of ${choices.join(", ")}, not "${value}"`);
    return found;
  };
  const whole = (name: OptionName, most: number): number | undefined => {
    const value = given.get(name);
    if (value === undefined) return undefined;
    if (/^\d+$/.test(value) && Number(value) >= 1 && Number(value) <= most) return Number(value);
    throw wrong(`--${name} must be a whole number from 1 to ${most}, not "${value}"`);
  };

  const makes = command === "generate" || command === "drill";
  const strategyName = given.get("strategy") ?? (command === "drill" ? operands.shift() : undefined);
  if (command === "drill" && strategyName === undefined) throw wrong("drill needs a strategy, such as x-wing");
  if (makes && operands.length > 0) throw wrong(`${command} has no use for "${operands[0]}"`);
  const strategy = strategyName === undefined ? undefined : strategyNamed(strategyName);
  if (strategyName !== undefined && !strategy) throw wrong(`"${strategyName}" is not a strategy`);

  const to = choice("to", POSITION_FORMATS);
  const format = choice("format", FORMATS) ?? (to || process.stdout.isTTY ? "text" : "jsonl");
  if (to && format !== "text") throw wrong(`--to writes text, so it can't go with --format ${format}`);
  const seed = given.get("seed");
  if (seed && seed.length > LONGEST_SEED) throw wrong(`--seed may have ${LONGEST_SEED} characters at most`);

  const settings: Settings = {
    command,
    format,
    colour: wantsColour(process.stdout),
    width: Math.min(process.stdout.columns || 80, WIDEST_PROSE),
    to,
    level: choice("level", LEVELS),
    strategy,
    symmetry: choice("symmetry", SYMMETRIES),
    seed,
    maxWork: whole("max-work", MOST_PUZZLES),
    notes: given.has("ignore-notes") ? "ignore" : "use",
    boards: given.has("boards"),
    answer: given.has("answer"),
  };
  const jobs = whole("jobs", MOST_JOBS) ?? availableParallelism();
  if (makes) return { kind: "make", settings, jobs, count: whole("count", MOST_PUZZLES) ?? 1 };
  return { kind: "read", settings, jobs, inputs: operands.length > 0 ? operands : ["-"] };
}

/** By id or by name, whatever the case and punctuation. */
function strategyNamed(text: string): Strategy | undefined {
  const key = (name: string) => name.toLowerCase().replace(/[^a-z0-9]/g, "");
  return STRATEGIES.find(({ id, name }) => key(id) === key(text) || key(name) === key(text))?.id;
}
