import type { Cell, FullPosition, Group } from "../types.js";

/** A single that follows from a tried digit. */
export interface ForcedMove {
  cell: Cell;
  digit: number;
  strategy: "HIDDEN_SINGLE" | "OBVIOUS_SINGLE" | "CAGE_LAST_CELL" | "CLUE_LAST_CELL";
  /** For a hidden single, the unit in which the digit has no other place. For a last cell, its cage or clue. */
  group?: Group;
}

/** A cell with no digit left, a unit with no place for a digit, a digit twice among peers, or a broken cage or clue. */
export interface Contradiction {
  /** The empty cell, the cells that could have held the digit before the try, or the cells that hold it. */
  cells: Cell[];
  /** The notes that the empty cell had before the try, or the one digit. */
  digits: number[];
  /** The unit, or none for a cell. */
  groups: Group[];
}

/** What came of `tryDigit`. */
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
