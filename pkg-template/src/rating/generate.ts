import { checkChoice, checkOptions } from "../runtime/arguments.js";
import { callEngine } from "../runtime/engine.js";
import { SECOND, unpackGrid, VALUES } from "../runtime/exchange.js";
import { unpackPosition } from "../runtime/position.js";
import { packSeed } from "../runtime/seed.js";
import { checkWork, symmetryIndex } from "../solver/options.js";
import { chooseTexts } from "../tutor/explain.js";
import { STRATEGY_IDS } from "../tutor/ids.js";
import type { Strategy } from "../tutor/types.js";
import { unpackSteps } from "../tutor/unpack.js";
import { LEVELS, unpackRating } from "./rate.js";
import type { Drill, DrillOptions, GeneratedPuzzle, GenerateOptions } from "./types.js";

/** The place of `value` among `choices`, or one past the end if it is left out. */
const checkOptionalChoice = (value: unknown, name: string, choices: readonly string[]): number =>
  value === undefined ? choices.length : checkChoice(value, name, choices);

/**
 * A new puzzle with one solution, of exactly the level or hardest strategy asked for. A date as the seed makes a daily
 * puzzle.
 *
 * @throws `TARGET_NOT_REACHED` at once if the level and the strategy exclude each other, or after `maxWork`.
 */
export function generatePuzzle(options?: GenerateOptions): GeneratedPuzzle {
  const { level, strategy, symmetry, seed, maxWork } = checkOptions(options);
  return callEngine((engine, exchange) => {
    const words = engine.generatePuzzle(
      checkOptionalChoice(level, "options.level", LEVELS),
      checkOptionalChoice(strategy, "options.strategy", STRATEGY_IDS),
      symmetryIndex(symmetry),
      checkWork(maxWork),
      packSeed(exchange(), seed),
    );
    const bytes = exchange();
    return { ...unpackRating(words), puzzle: unpackGrid(bytes, SECOND), solution: unpackGrid(bytes, VALUES) };
  });
}

/**
 * A position with full notes in which `strategy` applies and nothing simpler does.
 *
 * Singles, sets, intersections, X-Wings, swordfish, skyscrapers, kites, wings and unique rectangles have exactly one
 * instance there. For the rest, `step` is the simplest instance.
 *
 * @throws `TARGET_NOT_REACHED` at once for `FORCING_CHAIN`, `FORCING_NET` and `TRIAL`, or after `maxWork`.
 */
export function makeDrill(strategy: Strategy, options?: DrillOptions): Drill {
  const index = checkChoice(strategy, "strategy", STRATEGY_IDS);
  const { seed, maxWork, texts } = checkOptions(options);
  const chosenTexts = chooseTexts(texts);
  const { words, position } = callEngine((engine, exchange) => ({
    words: engine.makeDrill(index, checkWork(maxWork), packSeed(exchange(), seed)),
    position: unpackPosition(exchange()),
  }));
  return { position, step: unpackSteps(words, chosenTexts)[0] };
}
