import { checkChoice, checkOptions, invalid } from "../runtime/arguments.js";
import { callEngine } from "../runtime/engine.js";
import { REST } from "../runtime/exchange.js";
import { packPosition } from "../runtime/position.js";
import type { Position } from "../types.js";
import { chooseTexts } from "./explain.js";
import { STRATEGY_IDS } from "./ids.js";
import type { NextStepOptions, NextStepResult, Step, StepOptions, Strategy } from "./types.js";
import { unpackSteps } from "./unpack.js";

const MOST_LISTED = 1000;

/**
 * The hint for a position: a mistake if there is one, and otherwise the simplest step. Following it, with
 * {@link applyStep}, finishes every puzzle. Which step is chosen may change between releases.
 *
 * @throws `DUPLICATE_VALUE`, `NO_SOLUTION` or `MULTIPLE_SOLUTIONS` if the givens are no proper puzzle.
 */
export function nextStep(position: Position, options?: NextStepOptions): NextStepResult {
  const { strategies, notes = "use", texts } = checkOptions(options);
  const ignoreNotes = checkChoice(notes, "options.notes", ["use", "ignore"]) === 1;
  const allowed = strategies === undefined ? undefined : checkStrategies(strategies);
  const chosenTexts = chooseTexts(texts);
  const words = callEngine((engine, exchange) => {
    const bytes = exchange();
    packPosition(bytes, position);
    bytes.fill(allowed ? 0 : 1, REST, REST + STRATEGY_IDS.length);
    for (const index of allowed ?? []) bytes[REST + index] = 1;
    return engine.nextStep(ignoreNotes);
  });
  if (words.length === 1) return { status: words[0] === 0 ? "solved" : "stuck" };
  return { status: "step", step: unpackSteps(words, chosenTexts)[0] };
}

/**
 * Every instance of a strategy that has a distinct effect, simplest first. For chains it gives at least one for each
 * note that the strategy can remove, and for the last resorts the best few.
 *
 * @throws as {@link nextStep} does, and `NO_SOLUTION` if the position has a mistake.
 */
export function allSteps(position: Position, strategy: Strategy, options?: StepOptions): Step[] {
  const index = checkChoice(strategy, "strategy", STRATEGY_IDS);
  const chosenTexts = chooseTexts(checkOptions(options).texts);
  const words = callEngine((engine, exchange) => {
    packPosition(exchange(), position);
    return engine.allSteps(index);
  });
  return unpackSteps(words, chosenTexts);
}

function checkStrategies(strategies: unknown): number[] {
  if (!Array.isArray(strategies) || strategies.length > MOST_LISTED) {
    throw invalid("options.strategies", `an array of at most ${MOST_LISTED} strategies`, strategies);
  }
  return Array.from(strategies, (id, index) => checkChoice(id, `options.strategies[${index}]`, STRATEGY_IDS));
}
