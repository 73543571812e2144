import { LITE } from "../runtime/lite.js";
import { type RulesOptions, unlessMapped } from "../runtime/options.js";
import type { Cell, Grid, Group, Position } from "../types.js";
import { findConflictsOn, solveOn } from "./calls.js";
import type { Repeat, SolveOptions, SolveResult } from "./types.js";

/**
 * Counts the solutions of a grid, or of a position's givens, up to `limit`, and gives the first. A grid with
 * duplicates has none.
 *
 * @throws `INVALID_INPUT` for a malformed argument. `TARGET_NOT_REACHED` after `maxWork`.
 */
export function solveSudoku(puzzle: Grid | Position, options?: SolveOptions): SolveResult {
  return solveOn(LITE, puzzle, options);
}

/**
 * Each digit that stands more than once in a unit of a grid, or of a position's values: rows first, then columns, then
 * boxes, and by digit within each. An entry that is wrong but repeats nothing is no conflict.
 *
 * @throws `INVALID_INPUT` for a malformed argument.
 */
export function findConflicts(grid: Grid | Position, options: Pick<RulesOptions, "rules"> | undefined): Repeat[];
/** Each digit that stands more than once in a row, column or box of a grid, or of a position's values. */
export function findConflicts(grid: Grid | Position): Repeat[];
export function findConflicts(grid: Grid | Position, options?: RulesOptions, list?: unknown): Repeat[] {
  const repeats = findConflictsOn<[number, Group, Cell[]]>(LITE, grid, unlessMapped(options, list));
  return repeats.map(([digit, group, cells]) => ({ digit, group, cells }));
}
