/** 81 characters with `0` or `.` for empty, or 9 rows of 9 digits or digit strings. Results use 81 characters and `0`. */
export type Grid = string | readonly (readonly (string | number)[])[];

/** Rows and columns count from 0. */
export type Cell = [row: number, column: number];

/** A row (kind 0), column (1) or box (2). Each counts from 0 in reading order. */
export type Group = [kind: 0 | 1 | 2, index: number];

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
export type Symmetry = "rotational" | "quarter" | "mirror" | "diagonal" | "none";
