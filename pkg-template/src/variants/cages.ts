import { checkInteger, invalid } from "../runtime/arguments.js";
import { packPosition } from "../runtime/position.js";
import type { Position } from "../types.js";
import { VARIANTS } from "./host.js";

/**
 * The sets of digits that a cage can still hold, given its sum, its filled cells and the notes of the others. Each set
 * is ascending, and includes the filled digits. A cage that the position has broken has none.
 *
 * @param cage Its index in `position.rules.cages`.
 */
export function cageCombinations(position: Position, cage: number): number[][] {
  const rules = VARIANTS.rulesOf(position, "position");
  if (!rules?.cages?.length) throw invalid("position.rules.cages", "a list with a cage in it", rules?.cages);
  checkInteger(cage, "cage", 0, rules.cages.length - 1);
  return VARIANTS.call(rules, (module, exchange) => {
    packPosition(exchange(), position, rules.size);
    return module.cageCombinations(cage);
  });
}
