import { EVERY_STRATEGY_ID, type STRATEGY_IDS } from "../generated/strategies.js";
import { invalid } from "../runtime/arguments.js";
import { nearest } from "../runtime/nearest.js";

export { STRATEGY_IDS } from "../generated/strategies.js";

/** A strategy that the standard grid has. */
export type StandardStrategy = (typeof STRATEGY_IDS)[number];

/** The number by which a strategy crosses the boundary. `offered` lists those of the entry in use. */
export function checkStrategy(id: unknown, name: string, offered: readonly string[]): number {
  if (offered.includes(id as string)) return (EVERY_STRATEGY_ID as readonly unknown[]).indexOf(id);
  const example = nearest(typeof id === "string" ? id : offered[0], offered);
  throw invalid(name, `one of this entry's STRATEGIES, such as ${example}`, id);
}
