import { type HintTexts, replaceHintTexts } from "./compat/texts.js";
import { checkOptions } from "./runtime/arguments.js";
import { copyStepTexts } from "./tutor/check-texts.js";
import type { StepTexts } from "./tutor/types.js";

let stepTexts: StepTexts | undefined;

/** The tutor's replacement texts. It is a new object whenever they change. */
export function customStepTexts(): StepTexts | undefined {
  return stepTexts;
}

/**
 * Replaces the words of hints, for another language or a house style. `hint` is for `getHint`, and `step` for the
 * tutor. Each table that you pass replaces the last one of its kind, and what it leaves out stays in English.
 * With no argument, it restores both.
 */
export function setHintTexts(texts: { hint?: HintTexts; step?: StepTexts } = { hint: {}, step: {} }): void {
  const { hint, step } = checkOptions(texts, "texts");
  const copiedStep = step === undefined ? stepTexts : copyStepTexts(step, "texts.step");
  if (hint !== undefined) replaceHintTexts(hint);
  stepTexts = copiedStep && Object.keys(copiedStep).length > 0 ? copiedStep : undefined;
}
