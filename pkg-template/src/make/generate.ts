import type { WithEffort } from "../rating/types.js";
import { type Engine, STANDARD } from "../runtime/engine.js";
import { checkStandardOptions } from "../runtime/standard-rules.js";
import type { Strategy } from "../tutor/types.js";
import { DRILL_OPTIONS, drillSearch, PUZZLE_OPTIONS, puzzleSearch, SLICE_OPTIONS } from "./orders.js";
import { runAtOnce, runInSlices, type Search } from "./search.js";
import type { Drill, DrillOptions, GeneratedPuzzle, GenerateOptions, SliceOptions } from "./types.js";

type Made = GeneratedPuzzle & WithEffort;

const searchForPuzzle = (options: GenerateOptions): Search<Engine, Made> =>
  puzzleSearch(STANDARD, options, (engine, ...order) => engine.startPuzzle(...order)) as Search<Engine, Made>;

const searchForDrill = (strategy: Strategy, options: DrillOptions): Search<Engine, Drill> =>
  drillSearch(STANDARD, strategy, options, (engine, ...order) => engine.startDrill(...order));

/**
 * A new puzzle with one solution, of exactly the level or hardest strategy asked for. One seed gives unrelated puzzles
 * to different orders.
 *
 * @throws `TARGET_NOT_REACHED` at once if the level and the strategy exclude each other, or after `maxWork`.
 */
export function generatePuzzle(options?: GenerateOptions): GeneratedPuzzle & WithEffort {
  return runAtOnce(searchForPuzzle(checkStandardOptions(options, PUZZLE_OPTIONS)));
}

/**
 * What {@link generatePuzzle} gives for the same options, found in slices of about 8 ms that leave the thread free
 * between them. It needs no worker. It rejects where that call throws, and with `signal.reason` once aborted.
 */
export async function generatePuzzleAsync(
  options?: GenerateOptions & SliceOptions,
): Promise<GeneratedPuzzle & WithEffort> {
  const known = checkStandardOptions(options, [...PUZZLE_OPTIONS, ...SLICE_OPTIONS]);
  return runInSlices(searchForPuzzle(known), known);
}

/**
 * A position with full notes in which `strategy` applies and nothing simpler does.
 *
 * Singles, sets, intersections, X-Wings, swordfish, skyscrapers, kites, XY-, XYZ- and W-Wings and unique rectangles
 * have exactly one instance there. For the rest, `step` is the simplest instance.
 *
 * @throws `TARGET_NOT_REACHED` at once for `FORCING_CHAIN`, `FORCING_NET` and `TRIAL`, or after `maxWork`.
 */
export function makeDrill(strategy: Strategy, options?: DrillOptions): Drill {
  return runAtOnce(searchForDrill(strategy, checkStandardOptions(options, DRILL_OPTIONS)));
}

/** What {@link makeDrill} gives for the same arguments, found in slices as by {@link generatePuzzleAsync}. */
export async function makeDrillAsync(strategy: Strategy, options?: DrillOptions & SliceOptions): Promise<Drill> {
  const known = checkStandardOptions(options, [...DRILL_OPTIONS, ...SLICE_OPTIONS]);
  return runInSlices(searchForDrill(strategy, known), known);
}
