// A position for every strategy, for the tests of the tutor's words.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { load } from "./package.mjs";

/** By id: `{ words, action, position }`. */
export const EXAMPLES = JSON.parse(readFileSync(new URL("../docs/images/strategies/examples.json", import.meta.url)));

export const libraryFor = ({ rules }) => load(rules ? "/variants" : "");

/** The step of a strategy's example. */
export function stepOf(id) {
  const { position, action } = EXAMPLES[id];
  const step = libraryFor(position)
    .allSteps(position, id)
    .find((step) => step.action === action);
  assert(step, `the example of ${id} has no step "${action}"`);
  return step;
}

/** Everything that a step says. */
export const textsOf = ({ info, action, stages }) => [info, action, ...stages.map(({ text }) => text)];
