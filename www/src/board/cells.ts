// The page numbers cells from 0 to 80 in reading order, as a position's strings do.
import type { Cell, Group } from "sudokuru-wasm";

/** 0 to 80. */
export const CELLS: readonly number[] = Array.from({ length: 81 }, (_, index) => index);

/** 1 to 9. */
export const DIGITS: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** The number of a `[row, column, …]` from the library. */
export function indexOf([row, column]: readonly number[]): number {
  return row * 9 + column;
}

/** The library's form of a cell. */
export function cellAt(index: number): Cell {
  return [Math.floor(index / 9), index % 9];
}

/** A cell's row, column and box. */
export function groupsOf(index: number): Group[] {
  const [row, column] = cellAt(index);
  return [
    [0, row],
    [1, column],
    [2, row - (row % 3) + Math.floor(column / 3)],
  ];
}

const UNITS = [0, 1, 2].map(() => DIGITS.map((): number[] => []));
for (const index of CELLS) for (const [kind, place] of groupsOf(index)) UNITS[kind][place].push(index);

/** The nine cells of a row, column or box. */
export function cellsOf([kind, place]: Group): readonly number[] {
  return UNITS[kind][place];
}

/** For each cell, the 20 others that it sees. */
export const PEERS: readonly ReadonlySet<number>[] = CELLS.map(
  (index) => new Set(groupsOf(index).flatMap((group) => cellsOf(group).filter((other) => other !== index))),
);
