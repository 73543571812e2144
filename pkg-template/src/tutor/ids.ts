import { EVERY_STRATEGY_ID } from "../generated/strategies.js";
import { checkChoice } from "../runtime/arguments.js";

export { STRATEGY_IDS } from "../generated/strategies.js";

/** The number by which a strategy crosses the boundary. `offered` lists those of the entry in use. */
export function checkStrategy(id: unknown, name: string, offered: readonly string[]): number {
  return (EVERY_STRATEGY_ID as readonly string[]).indexOf(offered[checkChoice(id, name, offered)]);
}
