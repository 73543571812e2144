// Reads what is ordered, for the main entry and `/variants` alike.
import { LEVELS } from "../rating/levels.js";
import type { DrillOptions, GenerateOptions } from "../rating/types.js";
import { checkChoice } from "../runtime/arguments.js";
import { SECOND, unpackGrid, VALUES } from "../runtime/exchange.js";
import type { Host } from "../runtime/host.js";
import { unpackPosition } from "../runtime/position.js";
import { packSeed } from "../runtime/seed.js";
import { checkWork, symmetryIndex } from "../solver/options.js";
import { chooseTexts } from "../tutor/explain.js";
import { checkStrategy } from "../tutor/ids.js";
import type { Step, Strategy } from "../tutor/types.js";
import { unpackSteps } from "../tutor/unpack.js";
import type { FullPosition, Rules } from "../types.js";
import type { Search } from "./search.js";

export const PUZZLE_OPTIONS = ["level", "strategy", "symmetry", "seed", "maxWork"] as const;
export const DRILL_OPTIONS = ["seed", "maxWork", "texts", "notation"] as const;
export const SLICE_OPTIONS = ["signal", "onProgress"] as const;

type Unchecked<Options> = { [Name in keyof Options]?: unknown };
type PuzzleArguments = [
  level: number | undefined,
  strategy: number | undefined,
  symmetry: number,
  maxWork: number | undefined,
  seedLength: number,
];
type DrillArguments = [strategy: number, maxWork: number | undefined, seedLength: number];

/** The search for a puzzle. `describe` turns the module's result into the puzzle's rating and any rules. */
export function puzzleSearch<Module, Result, Facts extends object>(
  host: Host<Module>,
  { level, strategy, symmetry, seed, maxWork }: Unchecked<GenerateOptions>,
  start: (module: Module, ...order: PuzzleArguments) => number,
  describe: (result: Result) => Facts & { rules?: Rules },
): Search<Module, Facts & { puzzle: string; solution: string }> {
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
    collect(result, bytes) {
      const facts = describe(result as Result);
      const size = facts.rules?.size;
      const made = { ...facts, puzzle: unpackGrid(bytes, SECOND, size), solution: unpackGrid(bytes, VALUES, size) };
      return () => made;
    },
  };
}

export function drillSearch<Module>(
  host: Host<Module>,
  strategy: Strategy,
  { seed, maxWork, texts, notation }: Omit<DrillOptions, "texts"> & { texts?: object },
  start: (module: Module, ...order: DrillArguments) => number,
): Search<Module, { position: FullPosition; step: Step }> {
  const number = checkStrategy(strategy, "strategy", host.strategies);
  const chosen = chooseTexts(texts, { notation, builtIn: host.builtIn });
  return {
    host,
    start: (module, bytes) => start(module, number, checkWork(maxWork), packSeed(bytes, seed)),
    collect([words, rules]: [Uint32Array, Rules | undefined], bytes) {
      const position = unpackPosition(bytes, rules);
      return () => ({
        position,
        step: unpackSteps(words, { ...chosen, context: { ...chosen.context, rules } })[0],
      });
    },
  };
}
