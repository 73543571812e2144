import type { SudokuError } from "../errors.js";
import type { Position } from "../types.js";
import type { FORMAT_IDS } from "./ids.js";

/** A position as it was written. It may break the rules of Sudoku: reading does not judge it. */
export interface ParsedPosition extends Position {
  givens: string;
  values: string;
  /** Present only if the text has notes. */
  notes?: number[][];
}

/** A puzzle and the line where it starts, or an error and the line at fault. Lines count from 1. */
export type PuzzleEntry<P = ParsedPosition> =
  { line: number; position: P; error?: undefined } | { line: number; error: SudokuError; position?: undefined };

/** Reads a text that arrives in pieces. It holds nothing that must be freed, so it may be dropped at any time. */
export interface PuzzleReader<P = ParsedPosition> {
  /** Takes the next piece, which may end anywhere, and returns the entries that are now certain. */
  write(text: string): PuzzleEntry<P>[];
  /** Gives a puzzle on one line that `write` has held back. Call it if no more text will come until you answer. */
  flush(): PuzzleEntry<P>[];
  /** Ends the text and returns the last entries. The next `write` starts a new text. */
  end(): PuzzleEntry<P>[];
}

/** How {@link formatPosition} writes. Later releases may add members. */
export type PositionFormat = (typeof FORMAT_IDS)[number];

export interface FormatOptions {
  /** With `"omit"`, a format that can't hold the rules leaves them out. By default that is `INVALID_INPUT`. */
  rules?: "keep" | "omit";
}
