import type { RulesOptions } from "../runtime/options.js";
import type { Cell, Group, Seed, Symmetry } from "../types.js";

/** Options of `solveSudoku`. */
export interface SolveOptions extends RulesOptions {
  /** Where to stop counting, from 1 to 10,000,000. The default, 2, is enough to tell whether a puzzle is proper. */
  limit?: number;
}

/** What `solveSudoku` found. */
export interface SolveResult {
  /** The number of solutions, up to the limit. */
  count: number;
  /** The first solution, unless `count` is 0. Of several, which one is first may change with a release. */
  solution?: string;
}

/** A broken rule. It has either a `group` or a `rule`. */
export interface Conflict {
  /** The filled cells that break it, or all the cells of a clue that can't hold, in reading order. */
  cells: Cell[];
  /** The unit, cage or clue. */
  group?: Group;
  /** The rule, if it is one that holds across the grid. */
  rule?: "antiKnight" | "antiKing" | "allMarked";
  /** The digit, if the fault is a repeat. */
  digit?: number;
  /** What a cage should add up to, if it is full and doesn't, or has reached that with cells still to fill. */
  sum?: number;
  /** What that cage's digits do add up to. */
  total?: number;
}

/** A digit that stands more than once in a group. It is the only kind of conflict on the standard grid. */
export interface Repeat extends Conflict {
  group: Group;
  digit: number;
}

/** Options of `makePuzzle`. */
export interface MakePuzzleOptions {
  /** A seed gives the same puzzle on every platform, but only within one release: store the puzzle, not its seed. */
  seed?: Seed;
  /** The pattern of the givens. The default is `"rotational"`. */
  symmetry?: Symmetry;
  /**
   * How many times to try taking givens away before giving up, from 1 to 1,000,000,000. The default, 1,000,000, lasts
   * about a second as WebAssembly and minutes in Hermes.
   */
  maxWork?: number;
}
