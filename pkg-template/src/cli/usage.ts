// The commands and their options.
import { LEVELS, type Theme } from "sudokuru-wasm";
import { THEMES } from "../drawing/themes.js";
import { SYMMETRY_IDS, VARIANT_FORMAT_IDS } from "../generated/lists.js";
import { DEALT_LEVELS } from "../rating/levels.js";
import { NOTATIONS } from "../tutor/notation.js";
import type { CommandName } from "./types.js";
import { type Language, WORDS } from "./words.js";

export const CHOICES = {
  format: ["text", "jsonl", "csv", "svg"],
  to: VARIANT_FORMAT_IDS,
  symmetry: SYMMETRY_IDS,
  dailyLevel: DEALT_LEVELS,
  lang: Object.keys(WORDS) as Language[],
  notation: NOTATIONS,
  theme: Object.keys(THEMES) as Theme[],
  next: ["digit", "step"],
  path: ["short", "simplest"],
  paper: ["a4", "letter"],
} as const;

/** By the number of grids on a page of a book. */
export const PAGE_LAYOUTS: Record<number, [columns: number, rows: number]> = {
  1: [1, 1],
  2: [1, 2],
  4: [2, 2],
  6: [2, 3],
  9: [3, 3],
  12: [3, 4],
};

/** The whole PDF is held in memory. */
export const MOST_IN_A_BOOK = 2000;

const listed = (name: keyof typeof CHOICES): string => CHOICES[name].join(", ");

export interface Option {
  short?: string;
  /** The name of its value. An option with none is a switch. */
  value?: string;
  help: string;
}

export const OPTIONS = {
  format: { short: "f", value: "FORMAT", help: `${listed("format")}; default: text on a terminal, else jsonl` },
  jobs: { short: "j", value: "N", help: "the most threads to work at once; default and limit: all cores" },
  help: { short: "h", help: "show this help" },
  version: { short: "V", help: "show the version" },
  lang: { value: "LANGUAGE", help: `${listed("lang")}: the language of results; default: en` },
  notation: { value: "KIND", help: `${listed("notation")}: how cells are named; default: r4c5` },
  theme: { value: "THEME", help: `${listed("theme")}: the colours of an SVG; default: light` },
  title: { value: "TEXT", help: "the title of an SVG or a book" },
  next: {
    value: "WHAT",
    help: "digit for all the steps up to the next digit, or step for just one; default: digit in text, else step",
  },
  cell: { value: "CELL", help: "explain why this cell, such as r4c5 or E4, holds what it does" },
  path: {
    value: "KIND",
    help: "short for few steps beyond singles, or simplest for the simplest step each time; default: short in text, else simplest",
  },
  "ignore-notes": { help: "work from all candidates, not the notes as written" },
  boards: { help: "draw the board with its notes at each step beyond singles" },
  count: { short: "n", value: "N", help: "how many to make; default: 1" },
  level: { value: "LEVEL", help: LEVELS.join(", ") },
  strategy: { value: "STRATEGY", help: "the hardest strategy needed, from the list below" },
  symmetry: { value: "KIND", help: `${listed("symmetry")}; default: rotational` },
  seed: { value: "TEXT", help: "make the same ones each time, within one release" },
  "max-work": { value: "N", help: "how long a search may go on, as the library's maxWork" },
  answer: { help: "show the step under the board" },
  to: { value: "FORM", help: `${listed("to")}; implies --format text` },
  size: { value: "N", help: "the number of rows, from 4 to 16" },
  box: {
    value: "HxW",
    help: "a box's rows and columns, such as 3x2; default: the squarest that is not taller than wide",
  },
  jigsaw: { help: "regions of irregular shape, in place of boxes" },
  diagonals: { help: "both long diagonals hold each digit once" },
  windows: { help: "so do the four windows of a windoku" },
  killer: { help: "cages with sums" },
  output: { short: "o", value: "FILE", help: "where to write the PDF; default: standard output" },
  "per-page": {
    value: "N",
    help: `${Object.keys(PAGE_LAYOUTS).join(", ")}; default: 4, or fewer for killers and large grids`,
  },
  paper: { value: "SIZE", help: `${listed("paper")}; default: a4` },
  font: { value: "FILE", help: "a .ttf or .otf font to embed; the built-in one has only Western European letters" },
} satisfies Record<string, Option>;

export type OptionName = keyof typeof OPTIONS;

export const COMMON_OPTIONS: OptionName[] = ["lang", "jobs", "help", "version"];

const OUTPUT: OptionName[] = ["format", "theme", "title"];
/** Rules that a line of digits can't show. */
const GRID_READ: OptionName[] = ["size", "box", "diagonals", "windows"];
const GRID_MADE: OptionName[] = [...GRID_READ, "jigsaw", "killer"];

interface Usage {
  summary: string;
  operands: string;
  options: OptionName[];
  /** For options that mean something else in this command. */
  helps?: Partial<Record<OptionName, string>>;
  examples: string[];
}

export const INPUTS = "[PUZZLE | FILE | -]...";
const PUZZLE = "..2...6..3....8....4.9........58.2.....61..899..2....55..7...2...8..3...2...5..6.";

export const USAGE: Record<CommandName, Usage> = {
  solve: {
    summary: "Solve each puzzle, and check that it has one solution",
    operands: INPUTS,
    options: [...GRID_READ, "max-work", ...OUTPUT],
    examples: [`solve ${PUZZLE}`, "solve puzzles.txt --format csv > solutions.csv", "solve x-sudokus.txt --diagonals"],
  },
  hint: {
    summary: "Show the way to the next digit, or a mistake, in a puzzle or a game",
    operands: INPUTS,
    options: ["next", "cell", "ignore-notes", "boards", "notation", ...GRID_READ, "max-work", ...OUTPUT],
    examples: ["hint game.sdk", "hint game.sdk --cell r4c5 --lang de", "hint game.sdk --format svg > hint.svg"],
  },
  explain: {
    summary: "Explain every step from the givens to the solution",
    operands: INPUTS,
    options: ["path", "boards", "notation", ...GRID_READ, "max-work", ...OUTPUT],
    examples: ["explain puzzle.txt --boards --format text | less", "explain puzzle.txt --path short --format csv"],
  },
  rate: {
    summary: "Give each puzzle's level, rating, hardest strategy and solving time",
    operands: INPUTS,
    options: [...GRID_READ, "max-work", ...OUTPUT],
    examples: ["rate collection.csv --format csv > rated.csv"],
  },
  data: {
    summary: "Give what getPuzzleData gives: difficulty, strategies and drills",
    operands: INPUTS,
    options: OUTPUT,
    examples: ["data puzzles.txt --jobs 4 > data.jsonl"],
  },
  generate: {
    summary: "Make puzzles of a level, or that need a strategy",
    operands: "",
    options: ["count", "level", "strategy", "symmetry", "seed", ...GRID_MADE, "max-work", ...OUTPUT],
    examples: [
      "generate --level hard --count 100 > hard.jsonl",
      "generate --strategy x-wing --seed 7",
      "generate --size 6 --jigsaw --format svg > jigsaw.svg",
    ],
  },
  daily: {
    summary: "Give a day's puzzle, which is the same in every release",
    operands: "[YYYY-MM-DD]",
    options: ["level", "count", ...OUTPUT],
    helps: { level: `${listed("dailyLevel")}; default: medium`, count: "how many days in a row; default: 1" },
    examples: ["daily", "daily 2027-01-01 --level hard --count 365 --format csv"],
  },
  drill: {
    summary: "Make positions to practise one strategy",
    operands: "STRATEGY",
    options: ["count", "strategy", "seed", "max-work", "answer", "notation", ...GRID_MADE, ...OUTPUT],
    examples: ["drill xy-wing --seed 7", "drill xy-wing --seed 7 --answer"],
  },
  convert: {
    summary: "Write puzzles in another form",
    operands: INPUTS,
    options: ["to", ...GRID_READ, ...OUTPUT],
    examples: ["convert sheet.tsv --to line", "convert game.sdk --to pencilmarks"],
  },
  book: {
    summary: "Make a PDF to print, of new puzzles or yours, with solutions",
    operands: INPUTS,
    options: [
      "output",
      "level",
      "count",
      "title",
      "per-page",
      "paper",
      "font",
      "seed",
      "symmetry",
      ...GRID_MADE,
      "max-work",
    ],
    helps: {
      level: `any of ${LEVELS.join(", ")}, with commas between; default: easy,medium,hard, and below size 6 beginner,easy`,
      count: "how many of each level; default: 12",
      title: "for a title page, and the head of each page",
    },
    examples: [
      'book --level easy,hard --count 24 --title "Holiday Sudoku" -o book.pdf',
      "book --size 6 --level beginner --per-page 6 --paper letter -o kids.pdf",
      "book favourites.txt -o favourites.pdf",
    ],
  },
};
