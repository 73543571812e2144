import { analyzeOn, rateOn } from "../rating/calls.js";
import type * as Rated from "../rating/types.js";
import { checkKnownOptions } from "../runtime/arguments.js";
import { VARIANTS } from "./host.js";
import type { Analysis, Grid, Group, Rating, RulesOptions, Strategy } from "./types.js";

/** The options of {@link analyze}, beside the rules. */
export type AnalyzeOptions = Rated.AnalyzeOptions<Group, Strategy>;

/**
 * How hard a puzzle is, on the scale and in the levels of the standard grid.
 *
 * @throws `DUPLICATE_VALUE`, `NO_SOLUTION` or `MULTIPLE_SOLUTIONS` for no proper puzzle, `ALREADY_SOLVED` for a full
 * grid, and `TARGET_NOT_REACHED` after `maxWork`.
 */
export function rate(grid: Grid, options: RulesOptions): Rating {
  return rateOn(VARIANTS, grid, options, checkKnownOptions(options, ["rules", "maxWork"]).maxWork);
}

/**
 * A puzzle's rating and solution, and the explained steps that the rating comes from, or with `path: "short"` fewer.
 *
 * @throws as {@link rate} does.
 */
export function analyze(grid: Grid, options: RulesOptions & AnalyzeOptions): Analysis {
  return analyzeOn<Rating, Group, Strategy>(VARIANTS, grid, options);
}
