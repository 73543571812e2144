import type { Level, Rating } from "../rating/types.js";
import type { Step, StepOptions, Strategy } from "../tutor/types.js";
import type { ClueType, FullPosition, GridOrder, MadePuzzle, MarkType, Seed, Symmetry } from "../types.js";

/** The kind of grid to generate: those that can be dealt, and also clues and further rules. They combine freely. */
export interface GridOptions extends GridOrder {
  /** The types of clue to place. Each appears at least once, and the givens alone never solve the puzzle. */
  clues?: readonly ClueType[];
  /** Cells a knight's move apart differ. */
  antiKnight?: boolean;
  /** Cells that touch at a corner differ. */
  antiKing?: boolean;
  /** The cells in the same place of each box differ. It needs boxes. */
  disjoint?: boolean;
  /**
   * The negative rules. A type that is also in `clues` is marked wherever it fits. One that is not fits nowhere, so
   * `["whiteDot"]` alone is non-consecutive Sudoku.
   */
  allMarked?: readonly MarkType[];
}

/** What every search takes. */
export interface SearchOptions extends GridOptions {
  /** One seed gives one result on every platform, within one release. So store the puzzle, not its seed. */
  seed?: Seed;
  /** How long to search, from 1 to 1,000,000,000. The default is 100,000, or about two seconds as WebAssembly. */
  maxWork?: number;
}

/** What `generatePuzzle` is to make. With neither a level nor a strategy, it stays at or below `hard` on other grids. */
export interface GenerateOptions extends SearchOptions {
  /** The puzzle's `level`. */
  level?: Level;
  /** The puzzle's `hardest`. A player who follows `nextStep` meets it too. */
  strategy?: Strategy;
  /** The pattern of the givens and the cages. The default is `"rotational"`. */
  symmetry?: Symmetry;
}

/** A puzzle made to order, with its rating. It is a position, ready to play. */
export interface GeneratedPuzzle extends MadePuzzle, Rating {}

/** The options of `makeDrill`. */
export interface DrillOptions extends SearchOptions, StepOptions {}

/** A position to practise a strategy on. */
export interface Drill {
  /** A puzzle with one solution, partly and rightly solved, with every note written. */
  position: FullPosition;
  /** The answer, which is also what `nextStep` gives. */
  step: Step;
}

/** The levels that come for every seed on a grid, easiest first. */
export interface GridLevels {
  /** From `dealPuzzle` and `dailyPuzzle`. There are none with clues or further rules. */
  dealt: Level[];
  /** From `generatePuzzle`. */
  generated: Level[];
}

/** As much of an `AbortSignal` as a search reads. Any `AbortSignal` is one. */
export interface StopSignal {
  readonly aborted: boolean;
  readonly reason?: unknown;
}

/** What the asynchronous searches take beside the options of their synchronous twins. */
export interface SliceOptions {
  /** Once it is aborted, the search stops and rejects with its `reason`. */
  signal?: StopSignal;
  /** Gets the work spent so far, in the units of `maxWork`, after each slice. If it throws, the search rejects. */
  onProgress?: (work: number) => void;
}
