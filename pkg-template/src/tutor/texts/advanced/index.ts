import { cellList, type Explanation, effectSentence } from "../phrases.js";

const chain: Explanation = (step) => ["Look for a chain.", `Follow ${cellList(step.cause)}.`, effectSentence(step)];

export const ADVANCED_EXPLANATIONS = {
  REMOTE_PAIR: chain,
  SIMPLE_COLORING: chain,
  X_CHAIN: chain,
  XY_CHAIN: chain,
  AIC: chain,
  GROUPED_AIC: chain,
  ALS_XZ: chain,
  ALS_XY_WING: chain,
  ALS_CHAIN: chain,
  DEATH_BLOSSOM: chain,
  FORCING_CHAIN: chain,
  FORCING_NET: chain,
  TRIAL: chain,
};
