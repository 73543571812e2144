// The words of a command line, and each option's value read as what it must be.
import { parseArgs } from "node:util";
import { UsageError } from "./errors.js";
import type { CommandName } from "./types.js";
import { OPTIONS, type OptionName, spelling } from "./usage.js";

/** By name, the values that an option was given. A switch has the value "". */
export type Given = Map<string, string[]>;

/** The options, and the other words. */
export function split(args: string[]): { given: Given; words: string[] } {
  const options = Object.fromEntries(
    Object.entries(OPTIONS).map(([name, option]) => [
      name,
      { type: "value" in option ? "string" : "boolean", ...("short" in option && { short: option.short }) } as const,
    ]),
  );
  // A puzzle with dashes for its empty cells can look like an option.
  const masked = args.map((arg) => (arg.length > 26 && /^-[^a-z]*$/i.test(arg) ? "puzzle" : arg));
  const { tokens } = parseArgs({ args: masked, options, strict: false, tokens: true });
  const given: Given = new Map();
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
    const value = isSwitch || token.inlineValue ? (token.value ?? "") : args[token.index + 1];
    given.set(token.name, [...(given.get(token.name) ?? []), value]);
  }
  return { given, words };
}

/** A name without its case and punctuation, so that little-killer is littleKiller. */
export const plain = (name: string): string => name.toLowerCase().replace(/(?<=\p{L})[^\p{L}\d]+/gu, "");

/** The options of one command. Of an option that was given twice, the later value counts. */
export class Options {
  constructor(
    private readonly given: Given,
    readonly command: CommandName,
  ) {}

  wrong(message: string): UsageError {
    return new UsageError(message, this.command);
  }

  has(name: OptionName): boolean {
    return this.given.has(name);
  }

  text(name: OptionName, longest = Number.POSITIVE_INFINITY): string | undefined {
    const value = this.given.get(name)?.at(-1);
    if (value && value.length > longest) throw this.wrong(`--${name} may have ${longest} characters at most`);
    return value;
  }

  choice<T extends string>(name: OptionName, choices: readonly T[], value = this.text(name)): T | undefined {
    const found = choices.find((choice) => value !== undefined && plain(choice) === plain(value));
    if (value === undefined || found) return found;
    throw this.wrong(
      `--${name} must be one of ${choices.map((choice) => (/^[a-z]/.test(choice) ? spelling(choice) : choice)).join(", ")}, not "${value}"`,
    );
  }

  /** Every value counts here, and one may list several with commas. */
  choices<T extends string>(name: OptionName, choices: readonly T[]): T[] | undefined {
    const values = this.given.get(name)?.flatMap((value) => value.split(","));
    return values && [...new Set(values.map((value) => this.choice(name, choices, value.trim()) as T))];
  }

  whole(name: OptionName, most: number, least = 1): number | undefined {
    const value = this.text(name);
    if (value === undefined) return undefined;
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
    throw this.wrong(`--${name} must be a whole number from ${least} to ${most}, not "${value}"`);
  }
}
