import { EVERY_STRATEGY_ID, type STRATEGY_IDS } from "../generated/strategies.js";
import { checkChoice } from "../runtime/arguments.js";

export { STRATEGY_IDS } from "../generated/strategies.js";

/** A strategy that the standard grid has. */
export type StandardStrategy = (typeof STRATEGY_IDS)[number];

/** The number by which a strategy crosses the boundary. `offered` lists those of the entry in use. */
export function checkStrategy(id: unknown, name: string, offered: readonly string[]): number {
  return (EVERY_STRATEGY_ID as readonly string[]).indexOf(offered[checkChoice(id, name, offered)]);
}
