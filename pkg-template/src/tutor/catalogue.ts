import { STRATEGY_IDS } from "./ids.js";
import { DESCRIPTIONS } from "./texts/descriptions.js";
import type { Strategy, StrategyInfo } from "./types.js";

/** The names that are not just the id in title case. */
const NAMES: Partial<Record<Strategy, string>> = {
  BOX_LINE_REDUCTION: "Box-Line Reduction",
  TWO_STRING_KITE: "Two-String Kite",
  BUG_PLUS_ONE: "BUG+1",
  SIMPLE_COLORING: "Simple Colouring",
  SUE_DE_COQ: "Sue de Coq",
  AIC: "Alternating Inference Chain",
  ALS_XZ: "ALS-XZ",
  ALS_XY_WING: "ALS-XY-Wing",
};

function nameOf(id: Strategy): string {
  const words = id.replace(/[A-Z]+/g, (word) =>
    /^([W-Z]+|ALS|AIC)$/.test(word) ? word : word[0] + word.slice(1).toLowerCase(),
  );
  return NAMES[id] ?? words.replace(/([W-Z])_/, "$1-").replace(/_/g, " ");
}

/** Every strategy, simplest first. Later releases will add members, and may reorder them. */
export const STRATEGIES: readonly StrategyInfo[] = /* @__PURE__ */ Object.freeze(
  /* @__PURE__ */ STRATEGY_IDS.map((id) => Object.freeze({ id, name: nameOf(id), description: DESCRIPTIONS[id] })),
);
