// The explanations of every strategy, those that only other grids have among them.
import type { AllSentences } from "../languages/areas.js";
import { englishForAllGrids } from "../languages/en/all-grids.js";
import { clueExplanations } from "./stages/clues.js";
import { EXPLANATIONS } from "./stages/index.js";
import * as killer from "./stages/killer.js";
import { trialWithSums } from "./stages/killer-trial.js";
import { crossover, lawOfLeftovers } from "./stages/overlaps.js";
import type { Explanation } from "./stages/shared.js";
import { splitSum, sumBlocker } from "./stages/split-sums.js";
import { stepTexts, type WholeStepText } from "./step-texts.js";
import type { GridTerms } from "./terms.js";

/** Any strategy of any grid, or a mistake. */
export type AnyStepId = keyof AllSentences["strategies"];

/** The words for every step in one language. */
export function textsForAllGrids(language: (grid: GridTerms) => AllSentences): Record<AnyStepId, WholeStepText> {
  const explanations: Record<AnyStepId, Explanation<never, AllSentences>> = {
    ...EXPLANATIONS,
    ...clueExplanations(),
    TRIAL: trialWithSums,
    CROSSOVER: crossover,
    LAW_OF_LEFTOVERS: lawOfLeftovers,
    CAGE_LAST_CELL: killer.onlyOpenCell,
    CAGE_SINGLE: killer.cageSingle,
    CAGE_HIDDEN_SINGLE: killer.cageHiddenSingle,
    CAGE_SUM: killer.combinations,
    INNIE_OUTIE: killer.onlyOpenCell,
    CAGE_COMBINATIONS: killer.combinations,
    CAGE_DIGIT: killer.cageDigit,
    HIDDEN_CAGE: killer.combinations,
    LOCKED_IN_CAGE: killer.lockedInCage,
    CAGE_CONFLICT: killer.cageConflict,
    KILLER_SET: killer.killerSet,
    SPLIT_SUM: splitSum,
    SUM_BLOCKER: sumBlocker,
    SUM_CONFLICT: killer.sumConflict,
  };
  return stepTexts(explanations, language);
}

export const ENGLISH_FOR_ALL_GRIDS = /* @__PURE__ */ textsForAllGrids(englishForAllGrids);
