import { termsOf } from "../explain/narrator.js";
import { STRATEGY_IDS } from "../generated/strategies.js";
import { standard as english } from "../languages/en/standard.js";
import { describeStrategies } from "./strategy-info.js";
import type { StrategyInfo } from "./types.js";

/** Every strategy, simplest first. Later releases will add members, and may reorder them. */
export const STRATEGIES: readonly StrategyInfo[] = /* @__PURE__ */ (() =>
  describeStrategies(STRATEGY_IDS, english(termsOf(undefined)).strategies))();
