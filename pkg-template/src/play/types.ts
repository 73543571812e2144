import type { Cell } from "../types.js";

/** Something that a player does, right or wrong. */
export type Move =
  /** Writes the digit, which may clash or replace an entry, and rubs it out of the peers' notes. */
  | { type: "enter"; cell: Readonly<Cell>; digit: number }
  /** Clears the cell of its entry and its notes. */
  | { type: "erase"; cell: Readonly<Cell> }
  /** Writes the note in an empty cell, or rubs it out if it is there. */
  | { type: "note"; cell: Readonly<Cell>; digit: number }
  /** Writes all candidates in the empty cells that have no notes. */
  | { type: "fillNotes" };

/** Where a player has gone wrong, in reading order. It never tells the right digits. */
export interface Mistakes {
  /** The entries that differ from the solution. */
  wrong: Cell[];
  /** The empty cells that have notes, but not the right one. */
  missingNotes: Cell[];
}
