import type { SYMMETRY_IDS } from "./generated/lists.js";

/** 81 characters with `0` or `.` for empty, or 9 rows of 9 digits or digit strings. Results use 81 characters and `0`. */
export type Grid = string | readonly (readonly (string | number)[])[];

/** Rows and columns count from 0. */
export type Cell = [row: number, column: number];

/** A row (kind 0), column (1) or box (2). Each counts from 0 in reading order. */
export type Group = [kind: 0 | 1 | 2, index: number];

/** A {@link Group} of any grid: kind 2 is also a jigsaw's region, 3 a diagonal, 4 a window and 5 a cage. */
export type AnyGroup = [kind: 0 | 1 | 2 | 3 | 4 | 5, index: number];

/** Cells that hold different digits, which add up to `sum`. */
export interface Cage {
  sum: number;
  cells: Cell[];
}

/**
 * What must hold on a grid of `sudokuru-wasm/variants`, as plain JSON. Rows and columns always hold each digit once.
 * The rest combine freely.
 */
export interface Rules {
  /** The number of rows, from 4 to 16. */
  size: number;
  /** The default is the squarest that is not taller than wide. A prime size needs `regions`. */
  box?: [height: number, width: number];
  /** Jigsaw: each cell's region, from 0, in reading order. They replace the boxes. */
  regions?: number[];
  /** Both long diagonals hold each digit once. */
  diagonals?: boolean;
  /** Windoku, size 9: so do the four 3×3 windows at rows and columns 1-3 and 5-7. */
  windows?: boolean;
  /** Killer. Cages don't overlap, and need not cover the grid. */
  cages?: Cage[];
}

/** A game in progress: plain JSON that an app can store. Every later release opens it. */
export interface Position {
  /** The givens and the player's entries. */
  values: Grid;
  /** The puzzle. The default is `values`, and then a wrong entry can only show as `NO_SOLUTION`. */
  givens?: Grid;
  /** 81 lists in reading order. An empty cell with no notes has all its candidates. */
  notes?: readonly (readonly (string | number)[])[];
}

/** A {@link Position} as the library returns it. */
export interface FullPosition extends Position {
  values: string;
  givens: string;
  notes: number[][];
}

/** A finite number means the same as its `String()`. A string holds at most 1,024 characters. */
export type Seed = number | string;

/** How the givens mirror each other: turned by 180°, turned by 90°, left to right, or about the main diagonal. */
export type Symmetry = (typeof SYMMETRY_IDS)[number];
