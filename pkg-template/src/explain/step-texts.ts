// Joins the stages, which are written once, to the sentences of one language.

import type { Sentences } from "../languages/en/standard.js";
import type { TextContext } from "../tutor/types.js";
import type { Deduction, StageText } from "./evidence.js";
import { Narrator, sentencesByGrid } from "./narrator.js";
import { isSingle } from "./stages/index.js";
import type { Explanation } from "./stages/shared.js";
import type { Entry, GridTerms } from "./terms.js";

/** The words for one strategy, with nothing left out. */
export interface WholeStepText {
  info: (step: Deduction, context?: TextContext) => string;
  action: (step: Deduction, context?: TextContext) => string;
  stages: (step: Deduction, context?: TextContext) => StageText[];
}

/** For an app that calls one of these functions itself, and passes only the step. */
const STANDARD: TextContext = { notation: "r4c5" };

/** The stages, where the reasoning opens by naming the steps that were passed over. A single says so itself. */
function owningUp(step: Deduction, skipped: string[], stages: StageText[], tell: Narrator): StageText[] {
  if (isSingle(step.strategy)) return stages;
  const admission = tell.say.absent.takenForGranted(skipped.map((strategy) => tell.nameOf(strategy)));
  const [nudge, opening, ...rest] = stages;
  const stage = typeof opening === "string" ? { text: opening } : opening;
  return [nudge, { ...stage, text: tell.join(admission, stage.text) }, ...rest];
}

export function stepTexts<Id extends string, S extends Sentences & { strategies: Record<Id, Entry> }>(
  explanations: Record<Id, Explanation<never, S>>,
  language: (grid: GridTerms) => S,
): Record<Id, WholeStepText> {
  const sentencesFor = sentencesByGrid(language);
  const narrator = (context = STANDARD): Narrator<S> => new Narrator(sentencesFor(context.rules), context);
  const texts = {} as Record<Id, WholeStepText>;
  for (const id of Object.keys(explanations) as Id[]) {
    const explanation = explanations[id];
    texts[id] = {
      info: (_, context) => sentencesFor(context?.rules).strategies[id].description,
      action: (step, context) => narrator(context).action(step),
      stages: (step, context) => {
        const tell = narrator(context);
        const stages = explanation(step as never, tell);
        return step.skipped ? owningUp(step, step.skipped, stages, tell) : stages;
      },
    };
  }
  return texts;
}
