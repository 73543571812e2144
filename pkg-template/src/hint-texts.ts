import { type HintTexts, replaceHintTexts } from "./compat/texts.js";
import { checkLanguage, replaceStandingWords, type WholeLanguage } from "./languages/chosen.js";
import { copyStepTexts } from "./tutor/check-texts.js";
import { replaceStandingTexts } from "./tutor/standing-texts.js";
import type { StepTexts } from "./tutor/types.js";

/** A whole language, or some of its tables. */
export interface Texts extends WholeLanguage {
  /** For `getHint`. */
  hint?: HintTexts;
  /** For the tutor. */
  step?: StepTexts;
}

/**
 * Sets the words of hints and pictures, for another language or a house style. Each table that you pass replaces the
 * last one of its kind, and what it leaves out stays in English. With no argument, it restores English.
 */
export function setHintTexts(texts: Texts = { hint: {}, step: {}, pictures: {} }): void {
  const { hint, step, pictures } = checkLanguage(texts, "texts");
  // Checked first, so that a fault in one table changes none.
  const checkedStep = step === undefined ? undefined : copyStepTexts(step, "texts.step");
  if (hint !== undefined) replaceHintTexts(hint);
  if (checkedStep !== undefined) replaceStandingTexts(checkedStep);
  if (pictures !== undefined) replaceStandingWords(pictures);
}
