import type { Entry } from "../explain/terms.js";
import { STRATEGY_FACTS } from "../generated/strategies.js";
import type { StrategyInfo } from "./types.js";

/** An entry's `STRATEGIES`: these strategies, with their names and descriptions. */
export function describeStrategies<S extends keyof typeof STRATEGY_FACTS>(
  ids: readonly S[],
  entries: Record<NoInfer<S>, Entry>,
): readonly StrategyInfo[] {
  return Object.freeze(
    ids.map((id) => {
      const { family, rating } = STRATEGY_FACTS[id];
      return Object.freeze({ id, ...entries[id], family, rating: Object.freeze(rating) });
    }),
  );
}
