// Trying a digit to see what follows.
import { checkCell, checkInteger, invalid } from "../runtime/arguments.js";
import { callEngine } from "../runtime/engine.js";
import { packPosition, unpackPosition } from "../runtime/position.js";
import type { Cell, FullPosition, Group, Position } from "../types.js";

/** A single that follows from a tried digit. */
export interface ForcedMove {
  cell: Cell;
  digit: number;
  strategy: "HIDDEN_SINGLE" | "OBVIOUS_SINGLE";
  /** For a hidden single, the unit in which the digit has no other place. */
  group?: Group;
}

/** A cell with no digit left, a unit with no place for a digit, or a digit twice in a unit. */
export interface Contradiction {
  /** The empty cell, the cells that could have held the digit before the try, or the cells that hold it. */
  cells: Cell[];
  /** The notes that the empty cell had before the try, or the one digit. */
  digits: number[];
  /** The unit, or none for a cell. */
  groups: Group[];
}

/** What came of {@link tryDigit}. */
export interface Assumption {
  /** `"open"` means that the singles ran out, which proves nothing. */
  outcome: "contradiction" | "open" | "solved";
  /** The singles in order, without the tried digit itself. */
  moves: ForcedMove[];
  /** What broke, if the outcome is `"contradiction"`. */
  contradiction?: Contradiction;
  /** The position after the tried digit and the moves. */
  position: FullPosition;
}

/**
 * Places a digit in an empty cell and follows the singles until they run out, fill the grid or break a rule.
 *
 * It reasons from the notes alone and does not look for mistakes. A contradiction therefore disproves the digit only
 * if the position was right. The digit need not be among the cell's notes.
 *
 * @throws {SudokuError} `INVALID_INPUT` if an argument is malformed or the cell is filled.
 */
export function tryDigit(position: Position, cell: Readonly<Cell>, digit: number): Assumption {
  if (!Array.isArray(cell) || cell.length !== 2) throw invalid("cell", "[row, column]", cell);
  const index = checkCell(cell, "cell");
  checkInteger(digit, "digit", 1, 9);
  return callEngine((engine, exchange) => {
    packPosition(exchange(), position);
    const assumption: Assumption = engine.tryDigit(index, digit - 1);
    assumption.position = unpackPosition(exchange());
    return assumption;
  });
}
