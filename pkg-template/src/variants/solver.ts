import { checkInteger, checkKnownOptions, invalid } from "../runtime/arguments.js";
import { packPosition } from "../runtime/position.js";
import { findConflictsOn, solveOn } from "../solver/calls.js";
import type { SolveOptions, SolveResult } from "../solver/types.js";
import { VARIANTS } from "./host.js";
import type { Cell, Grid, Group, Position, Rules, RulesOptions } from "./types.js";

export type { SolveOptions, SolveResult };

/** A broken rule. One with a `digit` is a repeat, and one with a `sum` is a cage that can't add up. */
export type Conflict = {
  /** The unit or cage. */
  group: Group;
  /** The cells there that hold the digit, or a cage's filled cells, in reading order. */
  cells: Cell[];
} & (
  | { digit: number; sum?: undefined; total?: undefined }
  /** The cage's digits make `total`: it is full and that is not `sum`, or it is not full and that leaves no room. */
  | { digit?: undefined; sum: number; total: number }
);

/**
 * Counts a grid's solutions up to `limit`, and gives the first. A grid with duplicates has none.
 *
 * @throws `INVALID_INPUT` for malformed rules, grid or options, and `TARGET_NOT_REACHED` after `maxWork`.
 */
export function solveSudoku(grid: Grid, options: RulesOptions & SolveOptions): SolveResult {
  return solveOn(VARIANTS, grid, options);
}

/** Each digit that stands more than once in a unit or cage, in order of group; then each cage whose sum is broken. */
export function findConflicts(grid: Grid, options: { rules: Rules }): Conflict[] {
  return findConflictsOn(VARIANTS, grid, checkKnownOptions(options, ["rules"]));
}

/**
 * The sets of digits that a cage can still hold, given its sum, its filled cells and the notes of the others. Each set
 * is ascending, and includes the filled digits. A cage that the position has broken has none.
 *
 * @param cage Its index in `position.rules.cages`.
 */
export function cageCombinations(position: Position, cage: number): number[][] {
  const rules = VARIANTS.rulesOf(position, "position");
  if (!rules?.cages?.length) throw invalid("position.rules.cages", "a list with a cage in it", rules?.cages);
  checkInteger(cage, "cage", 0, rules.cages.length - 1);
  return VARIANTS.call(rules, (module, exchange) => {
    packPosition(exchange(), position, rules.size);
    return module.cageCombinations(cage);
  });
}
