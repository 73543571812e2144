// Puts a step in words: the user's where there are any, and otherwise ours.

import { checkText, copyStages, copyStepTexts } from "./check-texts.js";
import { drawStages } from "./draw.js";
import { standingTexts } from "./standing-texts.js";
import { DESCRIPTIONS } from "./texts/descriptions.js";
import { EXPLANATIONS } from "./texts/index.js";
import { effectSentence } from "./texts/phrases.js";
import type { Step, StepText, StepTexts } from "./types.js";

/** The user's tables, the one that takes precedence last. */
export type ChosenTexts = readonly StepTexts[];

/** The tables for a call with this `texts` option, which it checks. */
export function chooseTexts(option: StepTexts | undefined): ChosenTexts {
  const standing = standingTexts();
  const tables = standing === undefined ? [] : [standing];
  if (option !== undefined) tables.push(copyStepTexts(option, "options.texts"));
  return tables;
}

/** Fills in `info`, `action` and `stages`. The other arguments are for {@link drawStages}. */
export function explain(step: Step, texts: ChosenTexts, words: Uint32Array, cellsAt: number[]): void {
  const id = step.strategy;
  let info: StepText["info"] | undefined;
  let action: StepText["action"] | undefined;
  let stages: StepText["stages"] | undefined;
  for (const table of texts) {
    info = table[id]?.info ?? info;
    action = table[id]?.action ?? action;
    stages = table[id]?.stages ?? stages;
  }
  step.info = info === undefined ? DESCRIPTIONS[id] : say(info, step, "info");
  step.action = action === undefined ? effectSentence(step) : say(action, step, "action");
  const stageTexts =
    stages === undefined
      ? EXPLANATIONS[id](step)
      : copyStages(typeof stages === "function" ? stages(step) : stages, `texts.${id}.stages`, step.parts.length);
  step.stages = drawStages(step, stageTexts, words, cellsAt);
}

function say(text: StepText["info"], step: Step, field: string): string {
  return checkText(typeof text === "function" ? text(step) : text, `texts.${step.strategy}.${field}`);
}
