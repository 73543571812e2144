// The main entry's calls, on the module for any grid. Their documentation is the main entry's too.
import { tryDigitOn } from "../assumption/calls.js";
import { termsOf } from "../explain/narrator.js";
import { EVERY_STRATEGY_ID } from "../generated/strategies.js";
import type * as Main from "../index.js";
import { englishForAllGrids } from "../languages/en/all-grids.js";
import { nextPlacementOn } from "../planner/calls.js";
import { applyStepOn, candidatesOn, findMistakesOn, makeMoveOn, peersOn } from "../play/calls.js";
import type { Analysis, AnalyzeOptions, Conflict, Grid, Position, Rating, RulesOptions } from "../public-types.js";
import { analyzeOn, rateOn } from "../rating/calls.js";
import { unlessMapped } from "../runtime/options.js";
import { findConflictsOn, solveOn } from "../solver/calls.js";
import { allStepsOn, nextStepOn } from "../tutor/calls.js";
import { describeStrategies } from "../tutor/strategy-info.js";
import { VARIANTS } from "./host.js";

export const allSteps: typeof Main.allSteps = (...given) => allStepsOn(VARIANTS, ...given);
export const applyStep: typeof Main.applyStep = (...given) => applyStepOn(VARIANTS, ...given);
export const candidates: typeof Main.candidates = (...given) => candidatesOn(VARIANTS, ...given);
export const makeMove: typeof Main.makeMove = (...given) => makeMoveOn(VARIANTS, ...given);
export const nextPlacement: typeof Main.nextPlacement = (...given) => nextPlacementOn(VARIANTS, ...given);
export const nextStep: typeof Main.nextStep = (...given) => nextStepOn(VARIANTS, ...given);
export const peersOf: typeof Main.peersOf = (...given) => peersOn(VARIANTS, ...given);
export const solveSudoku: typeof Main.solveSudoku = (...given) => solveOn(VARIANTS, ...given);
export const tryDigit: typeof Main.tryDigit = (...given) => tryDigitOn(VARIANTS, ...given);

export const findMistakes: typeof Main.findMistakes = (position: Position, options?: object, list?: unknown) =>
  findMistakesOn(VARIANTS, position, unlessMapped(options, list));

/** Every strategy of any grid, simplest first. Later releases will add members, and may reorder them. */
export const STRATEGIES: typeof Main.STRATEGIES = /* @__PURE__ */ (() =>
  describeStrategies(EVERY_STRATEGY_ID, englishForAllGrids(termsOf(undefined)).strategies))();

/** Every broken rule of a grid, or of a position's values. Repeats in units and cages come first. */
export const findConflicts: (grid: Grid | Position, options?: Pick<RulesOptions, "rules">) => Conflict[] = (...given) =>
  findConflictsOn(VARIANTS, ...given);

/**
 * How hard a grid, or a position's givens, is, on the scale of the standard grid.
 *
 * @throws `DUPLICATE_VALUE`, `NO_SOLUTION` or `MULTIPLE_SOLUTIONS` for no proper puzzle, and `ALREADY_SOLVED` for a
 * full grid.
 */
export const rate: (puzzle: Grid | Position, options?: RulesOptions) => Rating = (...given) =>
  rateOn(VARIANTS, ...given);

/**
 * A puzzle's rating and solution, and the explained steps that the rating comes from, or with `path: "short"` fewer.
 *
 * @throws as {@link rate} does, and `TARGET_NOT_REACHED` after `maxWork`.
 */
export const analyze: (puzzle: Grid | Position, options?: AnalyzeOptions) => Analysis = (...given) =>
  analyzeOn(VARIANTS, ...given);
