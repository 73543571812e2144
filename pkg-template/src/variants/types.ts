// The main entry's types, for any grid and every strategy.
import type * as Trying from "../assumption/types.js";
import type { EVERY_STRATEGY_ID } from "../generated/strategies.js";
import type * as Rated from "../rating/types.js";
import type * as Tutor from "../tutor/types.js";
import type * as Standard from "../types.js";

export type { Level } from "../rating/types.js";
export type { RulesOptions, WorkOptions } from "../runtime/options.js";
export type {
  Family,
  LinkEnd,
  Mistake,
  Notation,
  PartLink,
  PartRole,
  StageRole,
  StepEffect,
  TextContext,
} from "../tutor/types.js";
export type { Cage, Cell, Rules, Seed, Symmetry } from "../types.js";

/** One character a cell: `0` or `.` for empty, 1-9, then A-G for 10-16. Or rows of numbers. Results are text. */
export type Grid = Standard.Grid;

/** Kind 0 is a row, 1 a column, 2 a box or region, 3 a diagonal, 4 a window and 5 a cage. */
export type Group = Standard.AnyGroup;

/** A game in progress: plain JSON that an app can store. `notes` has a list for each cell. */
export interface Position extends Standard.Position {
  rules: Standard.Rules;
}

/** A {@link Position} as the library returns it. */
export interface FullPosition extends Standard.FullPosition {
  rules: Standard.Rules;
}

/** A way that people reason, on any grid. Later releases will add members. */
export type Strategy = (typeof EVERY_STRATEGY_ID)[number];

export type Assumption = Trying.Assumption<Group, FullPosition>;
export type Contradiction = Trying.Contradiction<Group>;
export type Deduction = Tutor.Deduction<Group, Strategy>;
export type ForcedMove = Trying.ForcedMove<Group>;
export type NextStepOptions = Tutor.NextStepOptions<Group, Strategy>;
export type NextStepResult = Tutor.NextStepResult<Group, Strategy>;
export type Part = Tutor.Part<Group>;
export type RatedStep = Rated.RatedStep<Group, Strategy>;
export type Stage = Tutor.Stage<Group>;
export type StageText = Tutor.StageText<Group>;
export type Step = Tutor.Step<Group, Strategy>;
export type StepOptions = Tutor.StepOptions<Group, Strategy>;
export type StepText = Tutor.StepText<Group, Strategy>;
export type StepTexts = Tutor.StepTexts<Group, Strategy>;
export type StrategyInfo = Tutor.StrategyInfo<Strategy>;

/** How hard a puzzle is. It has no effort, since there are no players' times to fit one to. */
export interface Rating extends Pick<Rated.Rating, "rating" | "level"> {
  /** The strategy of the highest-rated step; among equals, the least simple. */
  hardest: Strategy;
  /** Present if `maxWork` ran out. The rating is then that of the steps so far, and the level is `"extreme"`. */
  isLowerBound?: true;
}

/** A puzzle's rating, and the path that it comes from. */
export interface Analysis extends Rating {
  /** The only solution. */
  solution: string;
  /** Every step from the givens to the solution, ready for `applyStep`. */
  steps: RatedStep[];
}
