import type { RatedStep } from "../rating/types.js";
import type { NextStepOptions } from "../tutor/types.js";
import type { Cell } from "../types.js";

/** The options of `nextPlacement`. */
export interface NextPlacementOptions extends NextStepOptions {
  /** Asks why this empty cell holds what it does. Earlier steps may then place the digits that it depends on. */
  cell?: Cell;
  /** With `"ignore"` the steps start from all candidates, and take nothing from the player's notes. */
  notes?: "use" | "ignore";
}

/**
 * The way to a digit. A mistake is its only step, and is rated 0. `"partial"` has sound steps that don't yet reach the
 * digit: it is over 30 steps away, or `maxWork` ran out. Take them and ask again. `"stuck"` is as in `nextStep`.
 */
export type NextPlacementResult =
  { status: "steps" | "partial"; steps: RatedStep[] } | { status: "solved" } | { status: "stuck" };
