import { callEngine, STANDARD } from "../runtime/engine.js";
import { packGrid, unpackGrid, VALUES } from "../runtime/exchange.js";
import { refuseOtherGrids } from "../runtime/host.js";
import type { Strategy } from "../tutor/types.js";
import type { Grid, Group } from "../types.js";
import { analyzeOn, rateOn } from "./calls.js";
import type { Analysis, AnalyzeOptions, Rating } from "./types.js";

/**
 * How hard a puzzle is. Puzzles that differ only by relabelling, transposing or swapping lines or bands rate the same.
 *
 * @throws `DUPLICATE_VALUE`, `NO_SOLUTION` or `MULTIPLE_SOLUTIONS` for no proper puzzle, and `ALREADY_SOLVED` for a
 * full grid.
 */
export function rate(grid: Grid): Rating;
export function rate(grid: Grid, options?: unknown): Rating {
  return rateOn(STANDARD, grid, options);
}

/**
 * A puzzle's rating and solution, and the explained steps that the rating comes from, or with `path: "short"` fewer.
 *
 * @throws as {@link rate} does.
 */
export function analyze(grid: Grid, options?: AnalyzeOptions): Analysis {
  return analyzeOn<Rating, Group, Strategy>(STANDARD, grid, options);
}

/**
 * One puzzle, as 81 characters, that stands for all those that differ from `grid` only by relabelling, transposing or
 * swapping lines or bands. Use it to find duplicates; no release will change it.
 *
 * Write each of those puzzles as 162 digits: its solution, then its givens with 0 for empty. The canonical form is the
 * one whose digits make the least number.
 *
 * @throws `DUPLICATE_VALUE`, `NO_SOLUTION` or `MULTIPLE_SOLUTIONS` for no proper puzzle.
 */
export function canonicalize(grid: Grid): string;
export function canonicalize(grid: Grid, options?: unknown): string {
  refuseOtherGrids(options, "options");
  return callEngine((engine, exchange) => {
    packGrid(exchange(), VALUES, grid, "grid");
    engine.canonicalize();
    return unpackGrid(exchange(), VALUES);
  });
}
