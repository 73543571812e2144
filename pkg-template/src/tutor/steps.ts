import { STANDARD } from "../runtime/engine.js";
import type { Position } from "../types.js";
import { allStepsOn, nextStepOn } from "./calls.js";
import type { NextStepOptions, NextStepResult, Step, StepOptions, Strategy } from "./types.js";

/**
 * The hint for a position: a mistake if there is one, and otherwise the simplest step. Following it, with
 * `makeMove` or `applyStep`, finishes every standard puzzle. Which step is chosen may change between releases.
 *
 * @throws `DUPLICATE_VALUE`, `NO_SOLUTION` or `MULTIPLE_SOLUTIONS` if the givens are no proper puzzle. In
 * `/variants`, `TARGET_NOT_REACHED` after `maxWork`.
 */
export function nextStep(position: Position, options?: NextStepOptions): NextStepResult {
  return nextStepOn(STANDARD, position, options);
}

/**
 * Every instance of a strategy that has a distinct effect, simplest first. For chains it gives at least one for each
 * note that the strategy can remove, and for the last resorts the best few.
 *
 * @throws as {@link nextStep} does, and `NO_SOLUTION` if the position has a mistake.
 */
export function allSteps(position: Position, strategy: Strategy, options?: StepOptions): Step[] {
  return allStepsOn(STANDARD, position, strategy, options);
}
