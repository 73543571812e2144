import type { HintTexts } from "../compat/texts.js";
import { termsOf } from "../explain/narrator.js";
import { EVERY_STRATEGY_ID } from "../generated/strategies.js";
import { setHintTexts as setStandardTexts } from "../hint-texts.js";
import { englishForAllGrids } from "../languages/en/all-grids.js";
import { allStepsOn, applyStepOn, nextStepOn } from "../tutor/calls.js";
import { describeStrategies } from "../tutor/strategy-info.js";
import { VARIANTS } from "./host.js";
import type {
  FullPosition,
  NextStepOptions,
  NextStepResult,
  Position,
  Step,
  StepEffect,
  StepOptions,
  StepTexts,
  Strategy,
  StrategyInfo,
  WorkOptions,
} from "./types.js";

/** Every strategy of any grid, simplest first. Later releases will add members, and may reorder them. */
export const STRATEGIES: readonly StrategyInfo[] = /* @__PURE__ */ (() =>
  describeStrategies(EVERY_STRATEGY_ID, englishForAllGrids(termsOf(undefined)).strategies))();

/** The main entry's function, so one call sets the words of both. Here its table may have every strategy. */
export const setHintTexts = setStandardTexts as (texts?: { hint?: HintTexts; step?: StepTexts }) => void;

/**
 * The hint for a position: a mistake if there is one, and otherwise the simplest step. Following it, with
 * {@link applyStep}, finishes all but the very hardest puzzles.
 *
 * @throws `DUPLICATE_VALUE`, `NO_SOLUTION` or `MULTIPLE_SOLUTIONS` if the givens are no proper puzzle, and
 * `TARGET_NOT_REACHED` if `maxWork` is too little to tell.
 */
export function nextStep(position: Position, options?: NextStepOptions & WorkOptions): NextStepResult {
  return nextStepOn(VARIANTS, position, options);
}

/**
 * Every instance of a strategy that has a distinct effect, simplest first. One that needs other rules has none.
 *
 * @throws as {@link nextStep} does, and `NO_SOLUTION` if the position has a mistake.
 */
export function allSteps(position: Position, strategy: Strategy, options?: StepOptions & WorkOptions): Step[] {
  return allStepsOn(VARIANTS, position, strategy, options);
}

/**
 * The position after a step, with its rules and givens kept and all notes written and tidied.
 *
 * @throws `INVALID_INPUT` if the step does not fit the position.
 */
export function applyStep(position: Position, step: StepEffect): FullPosition {
  return applyStepOn(VARIANTS, position, step) as FullPosition;
}
