import type { LEVEL_IDS, SYMMETRY_IDS } from "./generated/lists.js";
import type { CLUE_TYPES, MARK_TYPES } from "./generated/rules.js";

/**
 * One character a cell in reading order: `0` or `.` for empty, 1-9, then A-G for 10-16. Or rows of digits or digit
 * strings. Results are text, with `0` for empty.
 */
export type Grid = string | readonly (readonly (string | number)[])[];

/** Rows and columns count from 0. */
export type Cell = [row: number, column: number];

/**
 * A row (kind 0), a column (1), a box or a jigsaw's region (2), a diagonal (3), a window (4), a cage (5), the cells at
 * one place in their boxes (6) or a clue (7). Each counts from 0: cages and clues in the order of the rules, and the rest
 * in reading order.
 */
export type Group = [kind: 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7, index: number];

/** @deprecated It is the same as {@link Group}. */
export type AnyGroup = Group;

/** Cells that hold different digits, which add up to `sum`. */
export interface Cage {
  sum: number;
  cells: Cell[];
}

/** A kind of {@link Clue}. Later releases may add members. */
export type ClueType = (typeof CLUE_TYPES)[number];

/** A kind of clue that has a negative rule, for `allMarked`. */
export type MarkType = (typeof MARK_TYPES)[number];

/** A mark that a setter draws: a thermometer, an arrow, a dot and so on. */
export interface Clue {
  type: ClueType;
  /** In order, from the bulb, the circle or the sum. */
  cells: Cell[];
  /** What a `littleKiller` or a `sandwich` adds up to. */
  sum?: number;
  /** How many cells an `arrow`'s circle has. They spell a number. The default is 1. */
  pill?: number;
  /** The least difference between neighbours on a `whisper`. The default is half the size, rounded up. */
  difference?: number;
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
  /** Cells a knight's move apart differ. */
  antiKnight?: boolean;
  /** Cells that touch at a corner differ. */
  antiKing?: boolean;
  /** Cells in the same place of each box differ. It needs boxes. */
  disjoint?: boolean;
  /** Two neighbours with no mark of the same family (dots, or X and V) don't have these relations. */
  allMarked?: MarkType[];
  /** At most 256, with 4,096 cells in all. They may overlap. */
  clues?: Clue[];
}

/** A game in progress: plain JSON that an app can store. Every later release opens it. */
export interface Position {
  /** Without them the grid is the standard one. Any other needs `sudokuru-wasm/variants`. */
  rules?: Rules;
  /** The givens and the player's entries. */
  values: Grid;
  /** The puzzle. The default is `values`, and then a wrong entry can only show as `NO_SOLUTION`. */
  givens?: Grid;
  /** A list for each cell, in reading order. An empty cell with no notes has all its candidates. */
  notes?: readonly (readonly (string | number)[])[];
}

/** A {@link Position} as the library returns it. */
export interface FullPosition extends Position {
  values: string;
  givens: string;
  notes: number[][];
}

/** A new puzzle, which is also a position that is ready to play. */
export interface MadePuzzle extends Position {
  /** The givens, with `0` for empty. */
  puzzle: string;
  /** The same as `puzzle`. */
  givens: string;
  /** The same as `puzzle`. */
  values: string;
  /** Its only solution. */
  solution: string;
  level: (typeof LEVEL_IDS)[number];
}

/** The kind of grid to make. The fields combine freely. Any but the standard grid needs `sudokuru-wasm/variants`. */
export interface GridOrder {
  /** From 4 to 16. The default is 9. A prime size must be a jigsaw. */
  size?: number;
  /** The default is the squarest that is not taller than wide. */
  box?: readonly [height: number, width: number];
  /** New irregular regions take the place of the boxes. */
  jigsaw?: boolean;
  /** Both long diagonals hold each digit once. */
  diagonals?: boolean;
  /** So do windoku's four windows. The size must be 9. */
  windows?: boolean;
  /** New cages cover the grid. */
  killer?: boolean;
}

/** A finite number means the same as its `String()`. A string holds at most 1,024 characters. */
export type Seed = number | string;

/** How the givens mirror each other: turned by 180°, turned by 90°, left to right, or about the main diagonal. */
export type Symmetry = (typeof SYMMETRY_IDS)[number];
