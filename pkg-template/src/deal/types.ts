import type { DEALT_LEVELS } from "../rating/levels.js";
import type { GridOrder, MadePuzzle, Seed } from "../types.js";

/** The levels of `dealPuzzle` and `dailyPuzzle`. Each is defined for good by the rules that finish the puzzle. */
export type DailyLevel = (typeof DEALT_LEVELS)[number];

/** Options of `dailyPuzzle`. */
export interface DailyOptions extends GridOrder {
  /** The default is `"medium"`, or `"easy"` on a 4×4. */
  level?: DailyLevel;
}

/** Options of `dealPuzzle`. */
export interface DealOptions extends DailyOptions {
  /** A seed gives the same puzzle on every platform and in every release. Without one, each call differs. */
  seed?: Seed;
}

/** What `dealPuzzle` and `dailyPuzzle` give. */
export interface DailyPuzzle extends MadePuzzle {
  level: DailyLevel;
}

/** Options of `makeSolution`. */
export interface MakeSolutionOptions {
  /** A seed gives the same grid on every platform and in every release. Without one, each call differs. */
  seed?: Seed;
}
