import type { Level, ParsedPosition, PositionFormat, Strategy, Symmetry } from "sudokuru-wasm";

export type CommandName = "solve" | "hint" | "explain" | "rate" | "data" | "generate" | "drill" | "convert";
export type OutputFormat = "text" | "jsonl" | "csv";

/** All that decides what a task prints. It is plain data, so that a worker can have a copy. */
export interface Settings {
  command: CommandName;
  format: OutputFormat;
  colour: boolean;
  /** The width that prose is wrapped to. */
  width: number;
  to?: PositionFormat;
  level?: Level;
  strategy?: Strategy;
  symmetry?: Symmetry;
  seed?: string;
  maxWork?: number;
  notes?: "use" | "ignore";
  boards?: boolean;
  answer?: boolean;
}

/** A puzzle as 81 characters, a game in progress, the number of a puzzle to make, or the reason there is none. */
export type Task = string | ParsedPosition | number | { fault: string };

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
