import type { Family, StrategyInfo } from "sudokuru-wasm";
import type { GridChoice } from "../../grid/choice.js";
import { loadEngine } from "../../library/index.js";

/**
 * The strategies for a kind of grid, by family. A family comes where its simplest one does, or last if it needs cages
 * or clues that the grid lacks.
 */
export async function families(grid: GridChoice | undefined): Promise<[Family, StrategyInfo[]][]> {
  const all = (await loadEngine(grid)).STRATEGIES;
  const ids = [...new Set(all.map(({ family }) => family))];
  const isLacking = (id: Family): boolean =>
    (id === "cages" && !grid?.killer) || (id === "clues" && !grid?.clues && !grid?.allMarked);
  return ids
    .sort((one, other) => +isLacking(one) - +isLacking(other))
    .map((id) => [id, all.filter(({ family }) => family === id)]);
}

/** The last resorts apply almost anywhere, so they have examples but no drills. */
export function hasDrills({ family }: StrategyInfo): boolean {
  return family !== "lastResorts";
}
