import { type HintTexts, replaceHintTexts } from "./compat/texts.js";
import { checkObject } from "./runtime/arguments.js";
import { copyStepTexts } from "./tutor/check-texts.js";
import { replaceStandingTexts } from "./tutor/standing-texts.js";
import type { StepTexts } from "./tutor/types.js";

/**
 * Replaces the words of hints, for another language or a house style. `hint` is for `getHint`, and `step` for the
 * tutor. Each table that you pass replaces the last one of its kind, and what it leaves out stays in English.
 * With no argument, it restores both.
 */
export function setHintTexts(texts: { hint?: HintTexts; step?: StepTexts } = { hint: {}, step: {} }): void {
  const { hint, step } = checkObject(texts, "texts");
  // Checked first, so that a fault in either table changes neither.
  const checkedStep = step === undefined ? undefined : copyStepTexts(step, "texts.step");
  if (hint !== undefined) replaceHintTexts(hint);
  if (checkedStep !== undefined) replaceStandingTexts(checkedStep);
}
