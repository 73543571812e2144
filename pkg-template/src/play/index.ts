import { LITE } from "../runtime/lite.js";
import { unlessMapped, type WorkOptions } from "../runtime/options.js";
import type { StepEffect } from "../tutor/types.js";
import type { Cell, FullPosition, Position } from "../types.js";
import { applyStepOn, candidatesOn, findMistakesOn, makeMoveOn, peersOn } from "./calls.js";
import type { Mistakes, Move } from "./types.js";

/**
 * A list for each cell, in reading order: the digits that no peer holds, whatever the notes say. A filled cell has
 * none. Sums and clues play no part.
 */
export function candidates(position: Position): number[][] {
  return candidatesOn(LITE, position);
}

/** The cells that can't hold the same digit as this one, in reading order. */
export function peersOf(position: Position, cell: Readonly<Cell>): Cell[] {
  return peersOn(LITE, position, cell);
}

/**
 * For "check my work". It names cells, never the right digits. An empty cell with no notes lacks none.
 *
 * @throws `DUPLICATE_VALUE`, `NO_SOLUTION` or `MULTIPLE_SOLUTIONS` unless the givens have exactly one solution.
 */
export function findMistakes(position: Position, options: WorkOptions | undefined): Mistakes;
/** For "check my work". It names cells, never the right digits. It throws unless the givens have one solution. */
export function findMistakes(position: Position): Mistakes;
export function findMistakes(position: Position, options?: WorkOptions, list?: unknown): Mistakes {
  return findMistakesOn(LITE, position, unlessMapped(options, list));
}

/**
 * The position after a player's move, right or wrong. It writes no notes unasked, and leaves `position` as it was.
 *
 * @throws `INVALID_INPUT` for a move on a given, a note in a filled cell, or a step that does not fit.
 */
export function makeMove(position: Position, move: Move): FullPosition {
  return makeMoveOn(LITE, position, move);
}

/**
 * The position after a step, with `givens` kept and all notes written and tidied. It reads only the step's effect.
 * On a player's board use `makeMove` with `{ type: "step", step }`, which writes no other notes.
 *
 * @throws `INVALID_INPUT` if the step does not fit the position: it changes a given or a filled cell, repeats a
 * digit in a unit, or leaves a cell with no digit.
 */
export function applyStep(position: Position, step: StepEffect): FullPosition {
  return applyStepOn(LITE, position, step);
}
