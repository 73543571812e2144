// The commands and their options.
import { LEVELS, type Theme } from "sudokuru-wasm";
import { THEMES } from "../drawing/themes.js";
import { FORMAT_IDS } from "../formats/ids.js";
import { SYMMETRY_IDS } from "../generated/lists.js";
import { CLUE_TYPES, MARK_TYPES, RULE_FLAGS } from "../generated/rules.js";
import { pictures } from "../languages/en/pictures.js";
import { DEALT_LEVELS } from "../rating/levels.js";
import { NOTATIONS } from "../tutor/notation.js";
import type { CommandName } from "./types.js";
import { type Language, WORDS } from "./words.js";

export const CHOICES = {
  format: ["text", "jsonl", "csv", "svg"],
  to: FORMAT_IDS,
  symmetry: SYMMETRY_IDS,
  dailyLevel: DEALT_LEVELS,
  lang: Object.keys(WORDS) as Language[],
  notation: NOTATIONS,
  theme: Object.keys(THEMES) as Theme[],
  next: ["digit", "step"],
  path: ["short", "simplest"],
} as const;

export const PAPERS: Record<string, string> = {
  a4: "210x297mm",
  a5: "148x210mm",
  a6: "105x148mm",
  b5: "176x250mm",
  letter: "8.5x11in",
};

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

type Spelling<Id extends string> = Id extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Spelling<Rest>}`
  : Id;

/** An id as it is typed here: anti-knight for antiKnight, and x-wing for X_WING. */
export const spelling = <Id extends string>(id: Id): Spelling<Id> =>
  id.replace(/_|(?<=[a-z])(?=[A-Z])/g, "-").toLowerCase() as Spelling<Id>;

const FLAG_OPTIONS = RULE_FLAGS.map(spelling);

/** A switch for each rule that is on or off, with that rule as its help. */
const flags = Object.fromEntries(
  RULE_FLAGS.map((flag) => {
    const rule = pictures.rules[flag].rule({ size: 9, difference: 0, isLabelled: false });
    return [spelling(flag), { help: rule[0].toLowerCase() + rule.slice(1, -1) }];
  }),
) as Record<(typeof FLAG_OPTIONS)[number], Option>;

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
  count: { short: "n", value: "N", help: "how many to make, of each level; default: 1" },
  level: { value: "LEVELS", help: `any of ${LEVELS.join(", ")}, with commas between` },
  strategy: { value: "STRATEGY", help: "the hardest strategy needed, from the list below" },
  symmetry: { value: "KIND", help: `${listed("symmetry")}; default: rotational` },
  seed: { value: "TEXT", help: "make the same ones each time, within one release" },
  "max-work": { value: "N", help: "how long a search may go on, as the library's maxWork" },
  answer: { help: "show the step under the board" },
  to: { value: "FORM", help: `${listed("to")}; implies --format text` },
  "omit-rules": { help: "write the digits even in a form that can't hold the rules" },
  size: { value: "N", help: "the number of rows, from 4 to 16" },
  box: {
    value: "HxW",
    help: "a box's rows and columns, such as 3x2; default: the squarest that is not taller than wide",
  },
  jigsaw: { help: "regions of irregular shape, in place of boxes" },
  ...flags,
  "all-marked": {
    value: "TYPES",
    help: `any of ${MARK_TYPES.map(spelling).join(", ")}: neighbours with no such mark don't have its relation`,
  },
  clues: { value: "TYPES", help: `any of ${CLUE_TYPES.map(spelling).join(", ")}, with commas between` },
  killer: { help: "cages with sums" },
  output: { short: "o", value: "FILE", help: "where to write the PDF; default: standard output" },
  "per-page": {
    value: "N",
    help: `${Object.keys(PAGE_LAYOUTS).join(", ")}; default: 4, or fewer where the cells would be small`,
  },
  paper: {
    value: "SIZE",
    help: `${Object.keys(PAPERS).join(", ")}, or a size such as 6x9in or 148x210mm; default: a4`,
  },
  gutter: { value: "LENGTH", help: "more margin beside the binding, such as 6mm or 0.25in; default: 0" },
  font: { value: "FILE", help: "a .ttf, .otf or .ttc font; the built-in one has Latin, Greek and Cyrillic letters" },
  "font-face": { value: "NAME", help: "the PostScript name of a font in a .ttc file; default: its first" },
} satisfies Record<string, Option>;

export type OptionName = keyof typeof OPTIONS;

export const COMMON_OPTIONS: OptionName[] = ["lang", "jobs", "help", "version"];

const OUTPUT: OptionName[] = ["format", "theme", "title"];
/** Rules that a line of digits can't show. */
const GRID_READ: OptionName[] = ["size", "box", ...FLAG_OPTIONS, "all-marked"];
const GRID_MADE: OptionName[] = [...GRID_READ, "jigsaw", "killer", "clues"];
const GRID_DEALT: OptionName[] = ["size", "box", "diagonals", "windows", "jigsaw", "killer"];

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
      "generate --clues thermo,arrow --anti-knight --level easy,hard",
    ],
  },
  deal: {
    summary: "Make puzzles quickly and unrated, the same in every release",
    operands: "",
    options: ["count", "level", "seed", ...GRID_DEALT, ...OUTPUT],
    helps: {
      level: `any of ${listed("dailyLevel")}, with commas between; default: medium`,
      seed: "make the same ones each time, in every release",
    },
    examples: ["deal --killer --level easy --count 1000 --seed 7"],
  },
  daily: {
    summary: "Give a day's puzzle, which is the same in every release",
    operands: "[YYYY-MM-DD]",
    options: ["level", "count", ...GRID_DEALT, ...OUTPUT],
    helps: {
      level: `any of ${listed("dailyLevel")}, with commas between; default: medium`,
      count: "how many days in a row; default: 1",
    },
    examples: ["daily", "daily 2027-01-01 --level hard --count 365 --format csv", "daily --killer"],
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
    options: ["to", "omit-rules", "notation", ...GRID_READ, ...OUTPUT],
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
      "gutter",
      "font",
      "font-face",
      "seed",
      "symmetry",
      ...GRID_MADE,
      "max-work",
    ],
    helps: {
      level: `any of ${LEVELS.join(", ")}, with commas between; default: three that the grid has, from easy up`,
      count: "how many of each level; default: 12",
      title: "for a title page, and the head of each page",
    },
    examples: [
      'book --level easy,hard --count 24 --title "Holiday Sudoku" -o book.pdf',
      "book --size 6 --level beginner --per-page 6 --paper letter -o kids.pdf",
      "book --killer --paper 6x9in --gutter 0.25in -o interior.pdf",
      "book favourites.txt -o favourites.pdf",
    ],
  },
};
