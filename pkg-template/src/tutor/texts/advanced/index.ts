// The stages of chains, almost locked sets and the last resorts.
import type { Explanation } from "../phrases.js";
import { chainStages, coloringStages, remotePairStages } from "./chains.js";
import { proofStages } from "./proofs.js";
import { blossomStages, setChainStages } from "./sets.js";

const xChain: Explanation = (step) =>
  chainStages(
    step,
    (box) => `Start in ${box}, and follow the ${step.parts[0].digits[0]}s through units that have only two.`,
  );

const xyChain: Explanation = (step) =>
  chainStages(step, (box) => `Start in ${box}, and follow the cells that have only two notes.`);

const aic: Explanation = (step) =>
  chainStages(step, (box) => `Start in ${box}, and follow cells with two notes and digits with two places.`);

const groupedAic: Explanation = (step) =>
  chainStages(step, (box) => `Start a chain in ${box}. Where a box meets a line, count a digit's places there as one.`);

export const ADVANCED_EXPLANATIONS = {
  REMOTE_PAIR: remotePairStages,
  SIMPLE_COLORING: coloringStages,
  X_CHAIN: xChain,
  XY_CHAIN: xyChain,
  AIC: aic,
  GROUPED_AIC: groupedAic,
  ALS_XZ: setChainStages,
  ALS_XY_WING: setChainStages,
  ALS_CHAIN: setChainStages,
  DEATH_BLOSSOM: blossomStages,
  FORCING_CHAIN: proofStages,
  FORCING_NET: proofStages,
  TRIAL: proofStages,
};
