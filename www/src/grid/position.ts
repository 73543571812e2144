// The page numbers cells from 0 in reading order, as a position's strings do.
import type { FullPosition, Rules } from "sudokuru-wasm";

/** A position on any grid. The standard one has no `rules`. Its `notes` are the centre notes. */
export type Position = Pick<FullPosition, "givens" | "values" | "notes"> & { rules?: Rules };

/** A puzzle on any grid. */
export type Puzzle = Pick<Position, "givens" | "rules">;

/** A cell's colours, from 1, by the digit of the coloured note. The cell's own colour is under 0. */
export type Colouring = Readonly<Record<number, number>>;

/** A position with all else that a player writes on it, and that the tutor never reads. */
export interface Work extends Position {
  /** Reminders, which claim nothing about a cell. */
  corners: number[][];
  colours: Colouring[];
}

/** The names of the colours that a player has. */
export const COLOURS: readonly string[] = ["yellow", "green", "blue", "pink", "orange", "grey"];

/** A puzzle before any move. */
export function startOf({ givens, rules }: Puzzle): Work {
  const cells = [...givens];
  const none = cells.map((): number[] => []);
  return { rules, givens, values: givens, notes: none, corners: none, colours: cells.map(() => ({})) };
}

/** A position with no corner marks or colours yet. */
export function workOn(position: Puzzle & { values: string; notes?: number[][] }): Work {
  const start = startOf(position);
  return { ...start, values: position.values, notes: position.notes ?? start.notes };
}

/** What the package reads of a player's work. */
export function positionOf({ rules, givens, values, notes }: Position): Position {
  return { ...(rules && { rules }), givens, values, notes };
}

/** A board with nothing on it. */
export function blank(rules?: Rules): Work {
  return startOf({ rules, givens: "0".repeat((rules?.size ?? 9) ** 2) });
}

/** A digit's character in a grid: A to G stand for 10 to 16. */
export function symbolOf(digit: number): string {
  return digit.toString(17).toUpperCase();
}

/** The digit in a cell of a grid, or 0. */
export function digitAt(grid: string, index: number): number {
  return Number.parseInt(grid[index], 17);
}

/** A grid with one cell changed. */
export function withDigit(grid: string, index: number, digit: number): string {
  return grid.slice(0, index) + symbolOf(digit) + grid.slice(index + 1);
}

/** The cells of a grid that have no digit. */
export function emptyCells(grid: string): number[] {
  return [...grid].flatMap((symbol, index) => (symbol === "0" ? [index] : []));
}

/** "12 of 57": the entries made, of those that the puzzle needs. */
export function filledCount({ givens, values }: Position): string {
  const open = emptyCells(givens).length;
  return `${open - emptyCells(values).length} of ${open}`;
}

/** The whole numbers from `first`, `count` of them. */
export function range(count: number, first = 0): number[] {
  return Array.from({ length: count }, (_, index) => first + index);
}
