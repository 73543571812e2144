// Reads what is ordered, for the main entry and `/variants` alike.
import { LEVELS } from "../rating/levels.js";
import type { Rating } from "../rating/types.js";
import { checkChoice } from "../runtime/arguments.js";
import { SECOND, unpackGrid, VALUES } from "../runtime/exchange.js";
import type { Host } from "../runtime/host.js";
import { unpackPosition } from "../runtime/position.js";
import { packSeed } from "../runtime/seed.js";
import { checkWork, symmetryIndex } from "../solver/options.js";
import { chooseTexts } from "../tutor/explain.js";
import { checkStrategy } from "../tutor/ids.js";
import type { Strategy } from "../tutor/types.js";
import { unpackSteps } from "../tutor/unpack.js";
import type { Rules } from "../types.js";
import type { Search } from "./search.js";
import type { Drill, DrillOptions, GeneratedPuzzle, GenerateOptions } from "./types.js";

export const PUZZLE_OPTIONS = ["level", "strategy", "symmetry", "seed", "maxWork"] as const;
export const DRILL_OPTIONS = ["seed", "maxWork", "texts", "notation"] as const;
export const SLICE_OPTIONS = ["signal", "onProgress"] as const;

type PuzzleArguments = [
  level: number | undefined,
  strategy: number | undefined,
  symmetry: number,
  maxWork: number | undefined,
  seedLength: number,
];
type DrillArguments = [strategy: number, maxWork: number | undefined, seedLength: number];

/** Reads the rules that a module gives back with its result. The standard grid has none. */
type ReadRules = (packed: number[]) => Rules;

export function puzzleSearch<Module>(
  host: Host<Module>,
  { level, strategy, symmetry, seed, maxWork }: GenerateOptions,
  start: (module: Module, ...order: PuzzleArguments) => number,
  readRules?: ReadRules,
): Search<Module, GeneratedPuzzle> {
  return {
    host,
    start: (module, bytes) =>
      start(
        module,
        level === undefined ? level : checkChoice(level, "options.level", LEVELS),
        strategy === undefined ? strategy : checkStrategy(strategy, "options.strategy", host.strategies),
        symmetryIndex(symmetry),
        checkWork(maxWork),
        packSeed(bytes, seed),
      ),
    collect([rating, packedRules]: [Rating, number[]], bytes) {
      const rules = readRules?.(packedRules);
      const [puzzle, solution] = [SECOND, VALUES].map((place) => unpackGrid(bytes, place, rules?.size));
      return () => ({ ...rating, ...(rules && { rules }), puzzle, givens: puzzle, values: puzzle, solution });
    },
  };
}

export function drillSearch<Module>(
  host: Host<Module>,
  strategy: Strategy,
  { seed, maxWork, texts, notation }: DrillOptions,
  start: (module: Module, ...order: DrillArguments) => number,
  readRules?: ReadRules,
): Search<Module, Drill> {
  const number = checkStrategy(strategy, "strategy", host.strategies);
  const chosen = chooseTexts(texts, { notation, builtIn: host.builtIn });
  return {
    host,
    start: (module, bytes) => start(module, number, checkWork(maxWork), packSeed(bytes, seed)),
    collect([words, packedRules]: [Uint32Array, number[]], bytes) {
      const rules = readRules?.(packedRules);
      const position = unpackPosition(bytes, rules);
      return () => ({ position, step: unpackSteps(words, { ...chosen, context: { ...chosen.context, rules } })[0] });
    },
  };
}
