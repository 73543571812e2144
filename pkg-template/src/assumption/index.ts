import { STANDARD } from "../runtime/engine.js";
import type { Cell, Position } from "../types.js";
import { tryDigitOn } from "./calls.js";
import type { Assumption } from "./types.js";

/**
 * Places a digit in an empty cell and follows the singles until they run out, fill the grid or break a rule.
 *
 * It reasons from the notes alone and does not look for mistakes. A contradiction therefore disproves the digit only
 * if the position was right. The digit need not be among the cell's notes.
 *
 * @throws {SudokuError} `INVALID_INPUT` if an argument is malformed or the cell is filled.
 */
export function tryDigit(position: Position, cell: Readonly<Cell>, digit: number): Assumption {
  return tryDigitOn(STANDARD, position, cell, digit);
}
