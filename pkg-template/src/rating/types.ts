import type { LEVEL_IDS } from "../generated/lists.js";
import type { RulesOptions } from "../runtime/options.js";
import type { Step, StepOptions, Strategy } from "../tutor/types.js";

/**
 * How hard a puzzle is, in a word. The names are fixed for good; the bounds may move between releases.
 *
 * - `beginner`: only singles in boxes, and plenty of them. Rated up to 1.2, with an effort of at most 180 seconds.
 * - `easy`: only singles. Up to 2.3.
 * - `medium`: intersections and obvious pairs. Up to 3.1.
 * - `hard`: other sets, fish, wings and rectangles. Up to 4.9.
 * - `expert`: chains, and the larger sets and fish. Up to 7.4.
 * - `extreme`: grouped chains, almost locked sets and the last resorts. From 7.5.
 *
 * Up to 6×6, without cages or clues, `easy` ends at 1.2 and `medium` begins above it.
 */
export type Level = (typeof LEVEL_IDS)[number];

/** How hard a puzzle is. It may change between releases. */
export interface Rating {
  /**
   * The hardest step needed, from 1 to 12 in tenths, on a scale like Sudoku Explainer's. A killer rates higher than that
   * if a player with no notes needs too many steps from digit to digit.
   */
  rating: number;
  /**
   * A typical player's predicted solving time, in whole seconds. Past the `easy` level it rests on little data. Only the
   * main entry gives it.
   */
  effort?: number;
  /** The two in a word. */
  level: Level;
  /** The strategy of the highest-rated step; among equals, the least simple. */
  hardest: Strategy;
  /** Present if `maxWork` ran out. The puzzle is then at least as hard as `rating` says. */
  isLowerBound?: true;
}

/** What the main entry's ratings always have. */
export interface WithEffort {
  /** A typical player's predicted solving time, in whole seconds. */
  effort: number;
}

/** A step of an {@link Analysis}. */
export interface RatedStep extends Step {
  /** How hard this step is, on the scale of {@link Rating.rating}. */
  rating: number;
}

/** The options of `analyze`. */
export interface AnalyzeOptions extends StepOptions, RulesOptions {
  /**
   * `"short"` gives as few steps beyond singles as can be found quickly, none rated above the puzzle. The rating is the
   * same either way. The default is `"simplest"`.
   */
  path?: "simplest" | "short";
}

/** A puzzle's rating, and the path that it comes from. */
export interface Analysis extends Rating {
  /** The only solution. */
  solution: string;
  /** Every step from the givens to the solution, ready for `applyStep`. `nextStep` may choose others. */
  steps: RatedStep[];
}
