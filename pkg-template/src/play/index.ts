import { STANDARD } from "../runtime/engine.js";
import { unlessMapped, type WorkOptions } from "../runtime/options.js";
import type { FullPosition, Position } from "../types.js";
import { candidatesOn, findMistakesOn, makeMoveOn } from "./calls.js";
import type { Mistakes, Move } from "./types.js";

/**
 * A list for each cell, in reading order: the digits that no peer holds, whatever the notes say. A filled cell has
 * none. Sums and clues play no part.
 */
export function candidates(position: Position): number[][] {
  return candidatesOn(STANDARD, position);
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
  return findMistakesOn(STANDARD, position, unlessMapped(options, list));
}

/**
 * The position after a player's move, right or wrong. It writes no notes unasked, and leaves `position` as it was.
 *
 * @throws `INVALID_INPUT` for a move on a given, or a note in a filled cell.
 */
export function makeMove(position: Position, move: Move): FullPosition {
  return makeMoveOn(STANDARD, position, move);
}
