import type { Cell, Group } from "../types.js";

/** Options of `solveSudoku`. */
export interface SolveOptions {
  /** Where to stop counting, from 1 to 10,000,000. The default, 2, is enough to tell whether a puzzle is proper. */
  limit?: number;
}

/** What `solveSudoku` found. */
export interface SolveResult {
  /** The number of solutions, up to the limit. */
  count: number;
  /** The first solution, unless `count` is 0. Of several, which one is first may change with a release. */
  solution?: string;
}

/** A digit that stands more than once in a row, column or box. */
export interface Conflict {
  /** The repeated digit. */
  digit: number;
  /** The row, column or box. */
  group: Group;
  /** Every cell there that holds the digit, in reading order. */
  cells: Cell[];
}
