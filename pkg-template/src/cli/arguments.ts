// The command line as a request, checked before any work starts.
import { availableParallelism } from "node:os";
import { type Cell, LEVELS, type Strategy, type StrategyInfo } from "sudokuru-wasm";
import { HIGHEST_SIZE, LOWEST_SIZE } from "../generated/exchange.js";
import { UsageError } from "./errors.js";
import { libraryFor } from "./library.js";
import { Options, split } from "./options.js";
import { wantsColour } from "./style.js";
import type { BookOrder, CommandName, GridOrder, Settings } from "./types.js";
import { CHOICES, COMMON_OPTIONS, MOST_IN_A_BOOK, type OptionName, PAGE_LAYOUTS, USAGE } from "./usage.js";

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
  if (command === "book") return { kind: "book", settings, jobs, ...bookOf(options, operands, settings.grid?.size) };
  if (command === "generate" || command === "drill" || command === "daily") {
    if (operands.length > 0) throw options.wrong(`${command} has no use for "${operands[0]}"`);
    const count = options.whole("count", command === "daily" ? MOST_DAYS : MOST_PUZZLES) ?? 1;
    return { kind: "make", settings, jobs, count };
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
    level: levelOf(options),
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

function levelOf(options: Options): Settings["level"] {
  if (options.command === "daily") return options.choice("level", CHOICES.dailyLevel) ?? "medium";
  return options.command === "book" ? undefined : options.choice("level", LEVELS);
}

/** By id or by name, whatever the case and punctuation. */
function strategyNamed(text: string, options: Options): Strategy {
  const key = (name: string) => name.toLowerCase().replace(/[^a-z0-9]/g, "");
  const isIt = ({ id, name }: StrategyInfo) => key(id) === key(text) || key(name) === key(text);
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

/** Nothing, if the options ask for the standard grid. */
function gridOf(options: Options): GridOrder | undefined {
  const grid: GridOrder = {};
  for (const kind of ["jigsaw", "diagonals", "windows", "killer"] as const) if (options.has(kind)) grid[kind] = true;
  let size = options.whole("size", HIGHEST_SIZE, LOWEST_SIZE);
  const box = options.text("box");
  if (box !== undefined) {
    const [, height, width] = (/^([2-8])[x×]([2-8])$/i.exec(box) ?? []).map(Number);
    if (!(height * width <= HIGHEST_SIZE)) {
      throw options.wrong(`--box must be rows by columns, from 2x2 to ${HIGHEST_SIZE} cells, not "${box}"`);
    }
    if (size !== undefined && size !== height * width)
      throw options.wrong(`--box ${box} makes --size ${height * width}, not ${size}`);
    if (grid.jigsaw) throw options.wrong("a jigsaw has no boxes, so --box can't go with --jigsaw");
    size = height * width;
    if (size !== 9) grid.box = [height, width];
  }
  if (size !== undefined && size !== 9) grid.size = size;
  if (grid.windows && grid.size) throw options.wrong(`--windows needs a grid of size 9, not ${size}`);
  return Object.keys(grid).length > 0 ? grid : undefined;
}

function bookOf(options: Options, inputs: string[], size = 9): BookOrder {
  const forMaking: OptionName[] = ["level", "count", "seed", "symmetry", "jigsaw", "killer"];
  const useless = inputs.length > 0 && forMaking.find((name) => options.has(name));
  if (useless) throw options.wrong(`--${useless} is for making puzzles, so it can't go with "${inputs[0]}"`);
  const output = options.text("output");
  if (output === undefined && process.stdout.isTTY) throw options.wrong("name a file for the PDF with --output");
  const levels = options.choices("level", LEVELS) ?? (size < 6 ? ["beginner", "easy"] : ["easy", "medium", "hard"]);
  const perPage = options.choice("per-page", Object.keys(PAGE_LAYOUTS));
  return {
    inputs,
    levels,
    count: options.whole("count", Math.floor(MOST_IN_A_BOOK / levels.length)) ?? 12,
    perPage: perPage === undefined ? undefined : Number(perPage),
    paper: options.choice("paper", CHOICES.paper) ?? "a4",
    font: options.text("font"),
    output: output === "-" ? undefined : output,
  };
}
