// How f-puzzles names our rules. Its cells are `R1C1`, from 1, and row or column 0 is outside the grid.
import type { ClueType, Rules } from "../../types.js";

export const FLAG_FIELDS: Partial<Record<keyof Rules, string>> = {
  antiKnight: "antiknight",
  antiKing: "antiking",
  disjoint: "disjointgroups",
};

/** The field of each kind of clue, and the member of its items that holds the cells. */
export const CLUE_FIELDS: Partial<Record<ClueType, [field: string, holder: "lines" | "cells" | "cell"]>> = {
  thermo: ["thermometer", "lines"],
  palindrome: ["palindrome", "lines"],
  renban: ["renban", "lines"],
  whisper: ["whispers", "lines"],
  whiteDot: ["difference", "cells"],
  blackDot: ["ratio", "cells"],
  odd: ["odd", "cell"],
  even: ["even", "cell"],
};

/** The region of each cell where boxes have this height. f-puzzles gives a prime size its rows for regions. */
export const boxesOf = (size: number, height: number): number[] =>
  Array.from(
    { length: size * size },
    (_, cell) => Math.floor(cell / size / height) * height + Math.floor(((cell % size) * height) / size),
  );

/** The height of the boxes that f-puzzles gives a size. */
export function defaultHeight(size: number): number {
  let height = Math.floor(Math.sqrt(size));
  while (size % height) height--;
  return height;
}

/** The falling diagonal and the rising one, with their fields. */
export const diagonalsOf = (size: number): [field: string, cells: [number, number][]][] =>
  ["diagonal-", "diagonal+"].map((field, rises) => [
    field,
    Array.from({ length: size }, (_, row) => [row, rises ? size - 1 - row : row]),
  ]);
