import { checkInteger, checkOptions } from "../runtime/arguments.js";
import { callEngine } from "../runtime/engine.js";
import { packGrid, unpackGrid, VALUES } from "../runtime/exchange.js";
import type { Cell, Grid, Group } from "../types.js";

const HIGHEST_LIMIT = 10_000_000;

/** Options of {@link solveSudoku}. */
export interface SolveOptions {
  /** Where to stop counting, from 1 to 10,000,000. The default, 2, is enough to tell whether a puzzle is proper. */
  limit?: number;
}

/** What {@link solveSudoku} found. */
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

/**
 * Counts a grid's solutions up to `limit`, and gives the first. A grid with duplicates has none.
 *
 * @throws `INVALID_INPUT` for a malformed grid or limit.
 */
export function solveSudoku(grid: Grid, options?: SolveOptions): SolveResult {
  const { limit = 2 } = checkOptions(options);
  checkInteger(limit, "options.limit", 1, HIGHEST_LIMIT);
  return callEngine((engine, exchange) => {
    packGrid(exchange(), VALUES, grid, "grid");
    const count = engine.solve(limit);
    return count === 0 ? { count } : { count, solution: unpackGrid(exchange(), VALUES) };
  });
}

/**
 * Each digit that stands more than once in a unit: rows first, then columns, then boxes, and by digit within each.
 * The grid may be full. An entry that is wrong but repeats nothing is no conflict.
 *
 * @throws `INVALID_INPUT` for a malformed grid.
 */
export function findConflicts(grid: Grid): Conflict[] {
  return callEngine((engine, exchange) => {
    packGrid(exchange(), VALUES, grid, "grid");
    return engine.findConflicts();
  });
}
