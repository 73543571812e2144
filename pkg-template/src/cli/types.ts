import type {
  Cell,
  GridOptions,
  Level,
  Notation,
  ParsedPosition,
  Rules,
  Strategy,
  Symmetry,
  Theme,
} from "sudokuru-wasm";
import type { FORMAT_IDS } from "../formats/ids.js";
import type { Language } from "./words.js";

export type CommandName =
  "solve" | "hint" | "explain" | "rate" | "data" | "generate" | "deal" | "daily" | "drill" | "convert" | "book";
export type OutputFormat = "text" | "jsonl" | "csv" | "svg";

/** A position of any grid. The standard one has no `rules`. */
export interface Game extends ParsedPosition {
  rules?: Rules;
}

/** All that decides what a task prints. It is plain data, so that a worker can have a copy. */
export interface Settings {
  command: Exclude<CommandName, "book">;
  format: OutputFormat;
  colour: boolean;
  /** The width that prose is wrapped to. */
  width: number;
  language: Language;
  notation?: Notation;
  theme?: Theme;
  title?: string;
  to?: (typeof FORMAT_IDS)[number];
  omitRules?: boolean;
  /** It makes `count` puzzles of each, one level after another. */
  levels?: Level[];
  count: number;
  strategy?: Strategy;
  symmetry?: Symmetry;
  grid?: GridOptions;
  seed?: string;
  /** The first day of `daily`, as YYYY-MM-DD. */
  date?: string;
  maxWork?: number;
  notes?: "use" | "ignore";
  next?: "step" | "digit";
  cell?: Cell;
  path?: "simplest" | "short";
  boards?: boolean;
  answer?: boolean;
}

/** A book's page, in points. */
export interface Paper {
  width: number;
  height: number;
  margin: number;
  /** What the margin beside the binding has more. */
  gutter: number;
}

/** What `book` needs beside the settings. */
export interface BookOrder {
  /** Puzzles to print. With none, it makes `count` of each level. */
  inputs: string[];
  levels: Level[];
  perPage?: number;
  paper: Paper;
  font?: string;
  /** The PostScript name of a font in a collection. */
  fontFace?: string;
  /** A file, or else standard output. */
  output?: string;
}

/** A standard puzzle as 81 characters, any other game, the number of a puzzle to make, or the reason there is none. */
export type Task = string | Game | number | { fault: string };

/** Tasks that came from one place. */
export interface Load {
  tasks: Task[];
  /** Where a task came from, for a message about it. */
  place(index: number): string;
  /** The share of the whole input that lies before these tasks, and before the next. Unknown for a pipe. */
  span?: [from: number, to: number];
}

/** What a batch of tasks printed, in order, and how long it took. */
export interface Outcome {
  pieces: (string | { index: number; fault: string })[];
  milliseconds: number;
}
