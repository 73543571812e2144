import { tryDigitOn } from "../assumption/calls.js";
import { VARIANTS } from "./host.js";
import type { Assumption, Cell, Group, Position } from "./types.js";

/**
 * Places a digit in an empty cell and follows the singles until they run out, fill the grid or break a rule. It
 * reasons from the notes alone and does not look for mistakes.
 *
 * @throws `INVALID_INPUT` if an argument is malformed or the cell is filled.
 */
export function tryDigit(position: Position, cell: Readonly<Cell>, digit: number): Assumption {
  return tryDigitOn<Group>(VARIANTS, position, cell, digit) as Assumption;
}
