import type { StepEffect } from "../tutor/types.js";
import type { Cell } from "../types.js";

/** Something that a player does, right or wrong. */
export type Move =
  /** Writes the digit, which may clash, and rubs it out of the peers' notes. An entry under it is erased first. */
  | { type: "enter"; cell: Readonly<Cell>; digit: number }
  /** Clears the cell. Its digit returns to each peer that has notes and sees no other such digit. */
  | { type: "erase"; cell: Readonly<Cell> }
  /** Writes the note in an empty cell, or rubs it out if it is there. */
  | { type: "note"; cell: Readonly<Cell>; digit: number }
  /** In the empty cells that have no notes, writes the candidates that their cages and clues allow. */
  | { type: "fillNotes" }
  /** Takes a tutor's step. It writes notes only in the cells that the step removes some from. */
  | { type: "step"; step: StepEffect };

/** Where a player has gone wrong, in reading order. It never tells the right digits. */
export interface Mistakes {
  /** The entries that differ from the solution. */
  wrong: Cell[];
  /** The empty cells that have notes, but not the right one. */
  missingNotes: Cell[];
}
