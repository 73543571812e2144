import { DRILL_OPTIONS, drillSearch, PUZZLE_OPTIONS, puzzleSearch, SLICE_OPTIONS } from "../make/orders.js";
import { runAtOnce, runInSlices, type Search } from "../make/search.js";
import type {
  Drill,
  DrillOptions,
  GeneratedPuzzle,
  GenerateOptions,
  GridLevels,
  GridOptions,
  SliceOptions,
} from "../make/types.js";
import { LEVELS } from "../rating/levels.js";
import { checkKnownOptions } from "../runtime/arguments.js";
import { GRID_OPTIONS } from "../runtime/standard-rules.js";
import type { Strategy } from "../tutor/types.js";
import type { Rules } from "../types.js";
import { callVariants, VARIANTS, type Variants } from "./host.js";
import { packShape } from "./order.js";
import { unpackRules } from "./rules.js";

type Made = GeneratedPuzzle & { rules: Rules };

function checkOrder<T extends GridOptions>(
  options: T | undefined,
  ...known: (readonly (keyof T & string)[])[]
): Partial<T> {
  return checkKnownOptions(options, (GRID_OPTIONS as (typeof known)[number]).concat(...known));
}

function searchForPuzzle(options: GenerateOptions): Search<Variants, Made> {
  const shape = packShape(options);
  const search = puzzleSearch(
    VARIANTS,
    options,
    (module, ...order) => module.startPuzzle(shape, ...order),
    unpackRules,
  );
  return search as Search<Variants, Made>;
}

function searchForDrill(strategy: Strategy, options: DrillOptions): Search<Variants, Drill> {
  const shape = packShape(options);
  return drillSearch(
    VARIANTS,
    strategy,
    options,
    (module, ...order) => module.startDrill(shape, ...order),
    unpackRules,
  );
}

/**
 * For an app's menu: the levels that each way of making gives on this grid, for every seed.
 *
 * @throws `INVALID_INPUT` if no rules fit the options.
 */
export function levelsOf(grid?: GridOptions): GridLevels {
  const shape = packShape(checkOrder(grid));
  const generated = Array.from(
    callVariants((module) => module.generatedLevels(shape)),
    (place) => LEVELS[place],
  );
  return {
    dealt: LEVELS.slice(
      0,
      callVariants((module) => module.dealtLevelCount(shape)),
    ),
    generated,
  };
}

/**
 * A new puzzle with one solution, of exactly the level or hardest strategy asked for, and its `rules`.
 *
 * @throws `INVALID_INPUT` if no rules fit the options. `TARGET_NOT_REACHED` at once if such a grid can't have the level
 * or strategy, and otherwise after `maxWork`.
 */
export function generatePuzzle(options?: GenerateOptions): GeneratedPuzzle & { rules: Rules } {
  return runAtOnce(searchForPuzzle(checkOrder(options, PUZZLE_OPTIONS)));
}

/**
 * What {@link generatePuzzle} gives for the same options, found in slices of about 8 ms that leave the thread free
 * between them. It needs no worker. It rejects where that call throws, and with `signal.reason` once aborted.
 */
export async function generatePuzzleAsync(
  options?: GenerateOptions & SliceOptions,
): Promise<GeneratedPuzzle & { rules: Rules }> {
  const known = checkOrder(options, PUZZLE_OPTIONS, SLICE_OPTIONS);
  return runInSlices(searchForPuzzle(known), known);
}

/**
 * A position with full notes in which `strategy` applies and nothing simpler does. The grid is that of the options,
 * with cages, pieces or clues added if the strategy needs them.
 *
 * @throws as {@link generatePuzzle} does, and `TARGET_NOT_REACHED` at once for the last resorts.
 */
export function makeDrill(strategy: Strategy, options?: DrillOptions): Drill {
  return runAtOnce(searchForDrill(strategy, checkOrder(options, DRILL_OPTIONS)));
}

/** What {@link makeDrill} gives for the same arguments, found in slices as by {@link generatePuzzleAsync}. */
export async function makeDrillAsync(strategy: Strategy, options?: DrillOptions & SliceOptions): Promise<Drill> {
  const known = checkOrder(options, DRILL_OPTIONS, SLICE_OPTIONS);
  return runInSlices(searchForDrill(strategy, known), known);
}
