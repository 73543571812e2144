import { candidatesOn, findMistakesOn, makeMoveOn } from "../play/calls.js";
import type { Mistakes, Move } from "../play/types.js";
import { checkKnownOptions } from "../runtime/arguments.js";
import { VARIANTS } from "./host.js";
import type { FullPosition, Position, WorkOptions } from "./types.js";

export type { Mistakes, Move };

/**
 * A list for each cell: the digits that no peer holds, whatever the notes say. A filled cell has none. The cells of a
 * cage are peers, but its sum plays no part.
 */
export function candidates(position: Position): number[][] {
  return candidatesOn(VARIANTS, position);
}

/**
 * For "check my work". It names cells, never the right digits. An empty cell with no notes lacks none.
 *
 * @throws `DUPLICATE_VALUE`, `NO_SOLUTION` or `MULTIPLE_SOLUTIONS` if the givens are no proper puzzle, and
 * `TARGET_NOT_REACHED` if `maxWork` is too little to tell.
 */
export function findMistakes(position: Position, options?: WorkOptions): Mistakes {
  return findMistakesOn(VARIANTS, position, checkKnownOptions(options, ["maxWork"]).maxWork);
}

/**
 * The position after a player's move, right or wrong. It writes no notes unasked, and leaves `position` as it was.
 *
 * @throws `INVALID_INPUT` for a move on a given, or a note in a filled cell.
 */
export function makeMove(position: Position, move: Move): FullPosition {
  return makeMoveOn(VARIANTS, position, move) as FullPosition;
}
