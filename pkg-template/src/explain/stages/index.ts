import type { StandardStrategy } from "../../tutor/ids.js";
import type { Mistake } from "../../tutor/types.js";
import { alsChain, deathBlossom } from "./als.js";
import { hiddenSet, hiddenSingle, intersection, missingNote, obviousSet, obviousSingle, wrongValue } from "./basics.js";
import { aic, groupedAic, remotePair, simpleColoring, xChain, xyChain } from "./chains.js";
import { medusa } from "./medusa.js";
import { emptyRectangle, finnedFish, fish, pivotedWing, sueDeCoq, twoLinks, wWing, wxyzWing } from "./patterns.js";
import { proof } from "./proofs.js";
import type { Explanation } from "./shared.js";
import { avoidableRectangle, bugPlusOne, hiddenRectangle, uniqueRectangle } from "./uniqueness.js";

/** The stages of every kind of step that the standard grid has. */
export const EXPLANATIONS: Record<StandardStrategy | Mistake, Explanation<never>> = {
  WRONG_VALUE: wrongValue,
  MISSING_NOTE: missingNote,
  HIDDEN_SINGLE: hiddenSingle,
  OBVIOUS_SINGLE: obviousSingle,
  POINTING_PAIR: intersection,
  POINTING_TRIPLET: intersection,
  BOX_LINE_REDUCTION: intersection,
  OBVIOUS_PAIR: obviousSet,
  HIDDEN_PAIR: hiddenSet,
  OBVIOUS_TRIPLET: obviousSet,
  HIDDEN_TRIPLET: hiddenSet,
  OBVIOUS_QUADRUPLET: obviousSet,
  HIDDEN_QUADRUPLET: hiddenSet,
  X_WING: fish,
  SWORDFISH: fish,
  JELLYFISH: fish,
  FINNED_X_WING: finnedFish,
  FINNED_SWORDFISH: finnedFish,
  FINNED_JELLYFISH: finnedFish,
  SKYSCRAPER: twoLinks,
  TWO_STRING_KITE: twoLinks,
  EMPTY_RECTANGLE: emptyRectangle,
  XY_WING: pivotedWing,
  XYZ_WING: pivotedWing,
  W_WING: wWing,
  WXYZ_WING: wxyzWing,
  SUE_DE_COQ: sueDeCoq,
  UNIQUE_RECTANGLE: uniqueRectangle,
  HIDDEN_RECTANGLE: hiddenRectangle,
  AVOIDABLE_RECTANGLE: avoidableRectangle,
  BUG_PLUS_ONE: bugPlusOne,
  REMOTE_PAIR: remotePair,
  SIMPLE_COLORING: simpleColoring,
  MEDUSA: medusa,
  X_CHAIN: xChain,
  XY_CHAIN: xyChain,
  AIC: aic,
  GROUPED_AIC: groupedAic,
  ALS_XZ: alsChain,
  ALS_XY_WING: alsChain,
  ALS_CHAIN: alsChain,
  DEATH_BLOSSOM: deathBlossom,
  FORCING_CHAIN: proof,
  FORCING_NET: proof,
  TRIAL: proof,
};

/** Whether a strategy's texts call its `set` parts A, B and C. */
export function hasLetteredSets(strategy: string): boolean {
  const explanation = EXPLANATIONS[strategy as StandardStrategy];
  return explanation === alsChain || explanation === deathBlossom;
}

export function isSingle(strategy: string): boolean {
  const explanation = EXPLANATIONS[strategy as StandardStrategy];
  return explanation === hiddenSingle || explanation === obviousSingle;
}
