import { HIGHEST_SIZE, LOWEST_SIZE } from "../generated/exchange.js";
import { DRILL_OPTIONS, drillSearch, PUZZLE_OPTIONS, puzzleSearch, SLICE_OPTIONS } from "../make/orders.js";
import { runAtOnce, runInSlices, type Search } from "../make/search.js";
import type { SliceOptions } from "../make/types.js";
import type { FullPosition, Rating, Rules, Step, StepOptions, Strategy } from "../public-types.js";
import type * as Standard from "../rating/types.js";
import { checkFlag, checkInteger, checkKnownOptions } from "../runtime/arguments.js";
import { VARIANTS, type Variants } from "./host.js";
import { checkBox, unpackRules } from "./rules.js";

export type { SliceOptions };

/** The kind of grid to make. These combine freely. */
export interface GridOptions {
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
  /** New cages cover the grid, in the pattern of `symmetry`. From `medium` up there are no givens. */
  killer?: boolean;
}

/** What {@link generatePuzzle} is to make. With neither a level nor a strategy, any puzzle up to `hard` will do. */
export interface GenerateOptions extends GridOptions, Omit<Standard.GenerateOptions, "strategy"> {
  /** The puzzle's `hardest`. A player who follows `nextStep` meets it too. */
  strategy?: Strategy;
}

/** A puzzle made to order, with its rating. */
export interface GeneratedPuzzle extends Rating {
  rules: Rules;
  /** The givens, with `0` for empty. */
  puzzle: string;
  /** Its only solution. */
  solution: string;
}

/** The options of {@link makeDrill}. */
export interface DrillOptions extends GridOptions, StepOptions, Pick<Standard.DrillOptions, "seed" | "maxWork"> {}

/** A position to practise a strategy on. */
export interface Drill {
  /** A puzzle with one solution, partly and rightly solved, with its rules and every note written. */
  position: FullPosition;
  /** The answer, which is also what `nextStep` gives. */
  step: Step;
}

const FLAGS = ["jigsaw", "diagonals", "windows", "killer"] as const;
const GRID_OPTIONS = ["size", "box", "jigsaw", "diagonals", "windows", "killer"] as const;

/** For `read_shape` in wasm/variants/src/make.rs. */
function packShape(options: GridOptions): Uint8Array {
  const { size = 9, box } = options;
  checkInteger(size, "options.size", LOWEST_SIZE, HIGHEST_SIZE);
  const boxHeight = box === undefined ? 0 : checkBox(box, "options.box", size)[0];
  return Uint8Array.of(size, boxHeight, ...FLAGS.map((flag) => +checkFlag(options[flag], `options.${flag}`)));
}

function searchForPuzzle(options: GenerateOptions): Search<Variants, GeneratedPuzzle> {
  const shape = packShape(options);
  return puzzleSearch(
    VARIANTS,
    options,
    (module, ...order) => module.startPuzzle(shape, ...order),
    ([rating, rules]: [Rating, number[]]) => ({ ...rating, rules: unpackRules(rules) }),
  );
}

function searchForDrill(strategy: Strategy, options: DrillOptions): Search<Variants, Drill> {
  const shape = packShape(options);
  const search = drillSearch<Variants>(VARIANTS, strategy, options, (module, ...order) =>
    module.startDrill(shape, ...order),
  ) as Search<Variants, Drill>;
  return {
    ...search,
    collect: ([words, rules]: [Uint32Array, number[]], bytes) => search.collect([words, unpackRules(rules)], bytes),
  };
}

/**
 * A new puzzle with one solution, of exactly the level or hardest strategy asked for, and its `rules`.
 *
 * @throws `INVALID_INPUT` if no rules fit the options. `TARGET_NOT_REACHED` at once if such a grid can't have the level
 * or strategy, and otherwise after `maxWork`.
 */
export function generatePuzzle(options?: GenerateOptions): GeneratedPuzzle {
  return runAtOnce(searchForPuzzle(checkKnownOptions(options, [...GRID_OPTIONS, ...PUZZLE_OPTIONS])));
}

/**
 * What {@link generatePuzzle} gives for the same options, found in slices of about 8 ms that leave the thread free
 * between them. It needs no worker. It rejects where that call throws, and with `signal.reason` once aborted.
 */
export async function generatePuzzleAsync(options?: GenerateOptions & SliceOptions): Promise<GeneratedPuzzle> {
  const known = checkKnownOptions(options, [...GRID_OPTIONS, ...PUZZLE_OPTIONS, ...SLICE_OPTIONS]);
  return runInSlices(searchForPuzzle(known), known);
}

/**
 * A position with full notes in which `strategy` applies and nothing simpler does. The grid is that of the options,
 * and also a killer or a jigsaw if the strategy needs it.
 *
 * @throws as {@link generatePuzzle} does, and `TARGET_NOT_REACHED` at once for the last resorts.
 */
export function makeDrill(strategy: Strategy, options?: DrillOptions): Drill {
  return runAtOnce(searchForDrill(strategy, checkKnownOptions(options, [...GRID_OPTIONS, ...DRILL_OPTIONS])));
}

/** What {@link makeDrill} gives for the same arguments, found in slices as by {@link generatePuzzleAsync}. */
export async function makeDrillAsync(strategy: Strategy, options?: DrillOptions & SliceOptions): Promise<Drill> {
  const known = checkKnownOptions(options, [...GRID_OPTIONS, ...DRILL_OPTIONS, ...SLICE_OPTIONS]);
  return runInSlices(searchForDrill(strategy, known), known);
}
