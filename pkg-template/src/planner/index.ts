import { STANDARD } from "../runtime/engine.js";
import type { Position } from "../types.js";
import { nextPlacementOn } from "./calls.js";
import type { NextPlacementOptions, NextPlacementResult } from "./types.js";

/**
 * The reasoning up to the next digit, or to the digit of `options.cell`. `applyStep` takes the steps in turn, the last
 * one places the digit, and none can be left out. A mistake comes first, as the only step. Of the ways to a digit it
 * takes one whose hardest step is as easy as can be, and then a short one. On a killer, all steps of one level
 * count as equally easy. Which way it takes may change between releases.
 *
 * @throws as `nextStep` does, and `INVALID_INPUT` if `options.cell` is filled.
 */
export function nextPlacement(position: Position, options?: NextPlacementOptions): NextPlacementResult {
  return nextPlacementOn(STANDARD, position, options);
}
