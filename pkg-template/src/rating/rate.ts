import { checkKnownOptions } from "../runtime/arguments.js";
import { callEngine, STANDARD } from "../runtime/engine.js";
import { unpackGrid, VALUES } from "../runtime/exchange.js";
import { type RulesOptions, unlessMapped } from "../runtime/options.js";
import { packPuzzle, rulesOfPuzzle } from "../runtime/puzzle.js";
import type { Grid, Position } from "../types.js";
import { analyzeOn, rateOn } from "./calls.js";
import type { Analysis, AnalyzeOptions, Rating, WithEffort } from "./types.js";

/**
 * How hard a grid, or a position's givens, is. Puzzles that differ only by relabelling, transposing or swapping lines
 * or bands rate the same.
 *
 * @throws `DUPLICATE_VALUE`, `NO_SOLUTION` or `MULTIPLE_SOLUTIONS` for no proper puzzle, and `ALREADY_SOLVED` for a
 * full grid.
 */
export function rate(puzzle: Grid | Position, options: RulesOptions | undefined): Rating & WithEffort;
/** How hard a grid, or a position's givens, is. It throws unless that has an empty cell and exactly one solution. */
export function rate(puzzle: Grid | Position): Rating & WithEffort;
export function rate(puzzle: Grid | Position, options?: RulesOptions, list?: unknown): Rating {
  return rateOn(STANDARD, puzzle, unlessMapped(options, list));
}

/**
 * A puzzle's rating and solution, and the explained steps that the rating comes from, or with `path: "short"` fewer.
 *
 * @throws as {@link rate} does.
 */
export function analyze(puzzle: Grid | Position, options?: AnalyzeOptions): Analysis & WithEffort {
  return analyzeOn(STANDARD, puzzle, options) as Analysis & WithEffort;
}

/**
 * One puzzle, as 81 characters, that stands for all those that differ from `puzzle` only by relabelling, transposing or
 * swapping lines or bands. Use it to find duplicates; no release will change it.
 *
 * Write each of those puzzles as 162 digits: its solution, then its givens with 0 for empty. The canonical form is the
 * one whose digits make the least number.
 *
 * @throws `DUPLICATE_VALUE`, `NO_SOLUTION` or `MULTIPLE_SOLUTIONS` for no proper puzzle.
 */
export function canonicalize(puzzle: Grid | Position): string;
export function canonicalize(puzzle: Grid | Position, options?: RulesOptions, list?: unknown): string {
  rulesOfPuzzle(STANDARD, puzzle, checkKnownOptions(unlessMapped(options, list), ["rules"]));
  return callEngine((engine, exchange) => {
    packPuzzle(exchange(), puzzle, "givens");
    engine.canonicalize();
    return unpackGrid(exchange(), VALUES);
  });
}
