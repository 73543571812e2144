// The command line as a request, checked before any work starts.
import { availableParallelism } from "node:os";
import { type Cell, type GridOptions, LEVELS, type Level, type Strategy, type StrategyInfo } from "sudokuru-wasm";
import { HIGHEST_SIZE } from "../generated/exchange.js";
import { paperOf } from "./book/paper.js";
import { UsageError } from "./errors.js";
import { gridOf } from "./grid-options.js";
import { anyGrid, libraryFor } from "./library.js";
import { Options, plain, split } from "./options.js";
import { wantsColour } from "./style.js";
import type { BookOrder, CommandName, Settings } from "./types.js";
import { CHOICES, COMMON_OPTIONS, INPUTS, MOST_IN_A_BOOK, type OptionName, PAGE_LAYOUTS, USAGE } from "./usage.js";

const MOST_JOBS = 256;
const MOST_PUZZLES = 1_000_000_000;
const MOST_DAYS = 100_000;
/** The library takes 1,024, and each puzzle after the first adds its number. */
const LONGEST_SEED = 1000;
const LONGEST_TITLE = 200;
const WIDEST_PROSE = 100;

type Work = { settings: Settings; jobs: number };

export type Request =
  | { kind: "version" }
  | { kind: "help"; command?: CommandName }
  | ({ kind: "read"; inputs: string[] } & Work)
  | ({ kind: "make"; count: number } & Work)
  | ({ kind: "book" } & BookOrder & Work);

const isCommand = (word: string | undefined): word is CommandName => word !== undefined && Object.hasOwn(USAGE, word);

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
  const options = new Options(given, command);
  const allowed: string[] = [...COMMON_OPTIONS, ...USAGE[command].options];
  const foreign = [...given.keys()].find((name) => !allowed.includes(name));
  if (foreign) throw options.wrong(`${command} has no option --${foreign}`);

  const jobs = Math.min(options.whole("jobs", MOST_JOBS) ?? MOST_JOBS, availableParallelism());
  const settings = settingsOf(options, operands);
  if (command === "book") return { kind: "book", settings, jobs, ...bookOf(options, operands, settings) };
  if (USAGE[command].operands !== INPUTS) {
    if (operands.length > 0) throw options.wrong(`${command} has no use for "${operands[0]}"`);
    return { kind: "make", settings, jobs, count: settings.count * (settings.levels?.length ?? 1) };
  }
  return { kind: "read", settings, jobs, inputs: operands.length > 0 ? operands : ["-"] };
}

/** It takes a strategy or a date off the front of `operands`, where the command has one there. */
function settingsOf(options: Options, operands: string[]): Settings {
  const { command } = options;
  const to = options.choice("to", CHOICES.to);
  const usual = command !== "book" && (to || process.stdout.isTTY) ? "text" : "jsonl";
  const format = options.choice("format", CHOICES.format) ?? usual;
  if (to && format !== "text") throw options.wrong(`--to writes text, so it can't go with --format ${format}`);
  if (!to && options.has("omit-rules")) throw options.wrong("--omit-rules needs --to");
  const forPictures = (["theme", "title"] as const).find((name) => options.has(name));
  if (forPictures && format !== "svg" && command !== "book") throw options.wrong(`--${forPictures} needs --format svg`);

  const cell = cellOf(options);
  const next = options.choice("next", CHOICES.next) ?? (cell || format === "text" ? "digit" : "step");
  if (cell && next === "step") throw options.wrong("--cell leads to a digit, so it can't go with --next step");

  const strategy = options.text("strategy") ?? (command === "drill" ? operands.shift() : undefined);
  if (command === "drill" && strategy === undefined) throw options.wrong("drill needs a strategy, such as x-wing");

  return {
    command: command === "book" ? "generate" : command,
    format,
    colour: wantsColour(process.stdout),
    width: Math.min(process.stdout.columns || 80, WIDEST_PROSE),
    language: options.choice("lang", CHOICES.lang) ?? "en",
    notation: options.choice("notation", CHOICES.notation),
    theme: options.choice("theme", CHOICES.theme),
    title: options.text("title", LONGEST_TITLE)?.normalize().replace(/\s+/g, " ").trim(),
    to,
    omitRules: options.has("omit-rules"),
    levels: options.choices<Level>("level", command === "daily" || command === "deal" ? CHOICES.dailyLevel : LEVELS),
    count: options.whole("count", command === "daily" ? MOST_DAYS : MOST_PUZZLES) ?? (command === "book" ? 12 : 1),
    strategy: strategy === undefined ? undefined : strategyNamed(strategy, options),
    symmetry: options.choice("symmetry", CHOICES.symmetry),
    grid: gridOf(options),
    seed: options.text("seed", LONGEST_SEED),
    date: command === "daily" ? dateOf(operands.shift(), options) : undefined,
    maxWork: options.whole("max-work", MOST_PUZZLES),
    notes: options.has("ignore-notes") ? "ignore" : "use",
    next,
    cell,
    path: options.choice("path", CHOICES.path) ?? (format === "text" ? "short" : undefined),
    boards: options.has("boards"),
    answer: options.has("answer"),
  };
}

/** By id or by name, whatever the case and punctuation. */
function strategyNamed(text: string, options: Options): Strategy {
  const isIt = ({ id, name }: StrategyInfo) => plain(id) === plain(text) || plain(name) === plain(text);
  const found = libraryFor(false).STRATEGIES.find(isIt) ?? libraryFor(true).STRATEGIES.find(isIt);
  if (!found) throw options.wrong(`"${text}" is not a strategy`);
  return found.id;
}

/** In either notation: r4c5, or E4. */
function cellOf(options: Options): Cell | undefined {
  const text = options.text("cell");
  if (text === undefined) return undefined;
  const [, row, column, letter, number] = /^(?:r(\d+)c(\d+)|([a-z])(\d+))$/i.exec(text) ?? [];
  const cell: Cell = letter ? [+number - 1, Number.parseInt(letter, 36) - 10] : [+row - 1, +column - 1];
  if (cell.every((index) => index >= 0 && index < HIGHEST_SIZE)) return cell;
  throw options.wrong(`--cell must name a cell, such as r4c5 or E4, not "${text}"`);
}

/** The default is today, where the user is. */
function dateOf(text: string | undefined, options: Options): string {
  const now = new Date();
  const date = text ?? new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toJSON().slice(0, 10);
  if (new Date(date).toJSON() === `${date}T00:00:00.000Z`) return date;
  throw options.wrong(`"${date}" is not a date of the form YYYY-MM-DD`);
}

/** Easy to hard, or on a grid that lacks some of those, the three levels nearest to them. */
function usualLevels(grid: GridOptions | undefined): Level[] {
  const { generated } = grid ? anyGrid().levelsOf(grid) : { generated: LEVELS };
  return generated.filter((level) => LEVELS.indexOf(level) <= LEVELS.indexOf("hard")).slice(-3);
}

function bookOf(options: Options, inputs: string[], { grid, levels: asked, count }: Settings): BookOrder {
  const forMaking: OptionName[] = ["level", "count", "seed", "symmetry", "jigsaw", "killer", "clues"];
  const useless = inputs.length > 0 && forMaking.find((name) => options.has(name));
  if (useless) throw options.wrong(`--${useless} is for making puzzles, so it can't go with "${inputs[0]}"`);
  const output = options.text("output");
  if (output === undefined && process.stdout.isTTY) throw options.wrong("name a file for the PDF with --output");
  if (options.has("font-face") && !options.has("font")) throw options.wrong("--font-face needs --font");
  const levels = asked ?? usualLevels(inputs.length > 0 ? undefined : grid);
  if (count * levels.length > MOST_IN_A_BOOK) {
    throw options.wrong(`a book has ${MOST_IN_A_BOOK} puzzles at most, so --count can't be ${count}`);
  }
  const perPage = options.choice("per-page", Object.keys(PAGE_LAYOUTS));
  return {
    inputs,
    levels,
    perPage: perPage === undefined ? undefined : Number(perPage),
    paper: paperOf(options),
    font: options.text("font"),
    fontFace: options.text("font-face"),
    output: output === "-" ? undefined : output,
  };
}
