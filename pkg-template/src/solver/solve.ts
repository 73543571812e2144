import { STANDARD } from "../runtime/engine.js";
import type { Grid } from "../types.js";
import { findConflictsOn, solveOn } from "./calls.js";
import type { Conflict, SolveOptions, SolveResult } from "./types.js";

/**
 * Counts a grid's solutions up to `limit`, and gives the first. A grid with duplicates has none.
 *
 * @throws `INVALID_INPUT` for a malformed grid or limit.
 */
export function solveSudoku(grid: Grid, options?: SolveOptions): SolveResult {
  return solveOn(STANDARD, grid, options);
}

/**
 * Each digit that stands more than once in a unit: rows first, then columns, then boxes, and by digit within each.
 * The grid may be full. An entry that is wrong but repeats nothing is no conflict.
 *
 * @throws `INVALID_INPUT` for a malformed grid.
 */
export function findConflicts(grid: Grid): Conflict[];
export function findConflicts(grid: Grid, options?: unknown): Conflict[] {
  return findConflictsOn(STANDARD, grid, options);
}
