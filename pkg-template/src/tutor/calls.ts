// The tutor's calls, for the main entry and `/variants` alike.
import { EVERY_STRATEGY_ID } from "../generated/strategies.js";
import { checkChoice, checkKnownOptions, invalid } from "../runtime/arguments.js";
import { REST } from "../runtime/exchange.js";
import type { HostOf } from "../runtime/host.js";
import { packPosition } from "../runtime/position.js";
import type { Position } from "../types.js";
import { chooseTexts } from "./explain.js";
import { checkStrategy } from "./ids.js";
import type { NextStepOptions, NextStepResult, Step, StepOptions, Strategy } from "./types.js";
import { unpackSteps } from "./unpack.js";

const MOST_LISTED = 1000;

export function nextStepOn(host: HostOf<"nextStep">, position: Position, options?: NextStepOptions): NextStepResult {
  const known = ["strategies", "notes", "texts", "notation", "maxWork"] as const;
  const { strategies, notes, texts, notation, maxWork } = checkKnownOptions(options, known);
  const rules = host.rulesOf(position, "position");
  const ignoreNotes = checkIgnoreNotes(notes);
  const allowed = checkStrategies(strategies, host.strategies);
  const chosenTexts = chooseTexts(texts, { notation, rules, builtIn: host.builtIn });
  let skipped: Strategy[] | undefined;
  const words = host.call(
    rules,
    (module, exchange) => {
      const bytes = exchange();
      packPosition(bytes, position, rules?.size);
      packStrategies(bytes, allowed);
      const words = module.nextStep(ignoreNotes);
      if (ignoreNotes) skipped = EVERY_STRATEGY_ID.filter((_, number) => exchange()[REST + number] === 1);
      return words;
    },
    maxWork,
  );
  if (words.length === 1) return { status: words[0] === 0 ? "solved" : "stuck" };
  return { status: "step", step: unpackSteps(words, chosenTexts, skipped)[0] };
}

export function allStepsOn(
  host: HostOf<"allSteps">,
  position: Position,
  strategy: Strategy,
  options?: StepOptions,
): Step[] {
  const number = checkStrategy(strategy, "strategy", host.strategies);
  const { texts, notation, maxWork } = checkKnownOptions(options, ["texts", "notation", "maxWork"]);
  const rules = host.rulesOf(position, "position");
  const chosenTexts = chooseTexts(texts, { notation, rules, builtIn: host.builtIn });
  const words = host.call(
    rules,
    (module, exchange) => {
      packPosition(exchange(), position, rules?.size);
      return module.allSteps(number);
    },
    maxWork,
  );
  return unpackSteps(words, chosenTexts);
}

/** Whether `options.notes` says to ignore them. */
export function checkIgnoreNotes(notes: unknown = "use"): boolean {
  return checkChoice(notes, "options.notes", ["use", "ignore"]) === 1;
}

/** The numbers of `options.strategies`, or `undefined` for all. */
export function checkStrategies(strategies: unknown, offered: readonly string[]): number[] | undefined {
  if (strategies === undefined) return undefined;
  if (!Array.isArray(strategies) || strategies.length > MOST_LISTED) {
    throw invalid("options.strategies", `an array of at most ${MOST_LISTED} strategies`, strategies);
  }
  return Array.from(strategies, (id, index) => checkStrategy(id, `options.strategies[${index}]`, offered));
}

/** Packs the result of {@link checkStrategies} for `allowed_strategies`. */
export function packStrategies(bytes: Uint8Array, allowed: number[] | undefined): void {
  bytes.fill(allowed ? 0 : 1, REST, REST + EVERY_STRATEGY_ID.length);
  for (const number of allowed ?? []) bytes[REST + number] = 1;
}
