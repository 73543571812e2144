import type { Family, StrategyInfo } from "sudokuru-wasm";
import type { GridChoice } from "../../grid/choice.js";
import { loadEngine } from "../../library/index.js";

/** The strategies for a kind of grid by family. A family comes where its simplest one does. */
export async function families(grid: GridChoice | undefined): Promise<[Family, StrategyInfo[]][]> {
  const all = (await loadEngine(grid)).STRATEGIES;
  const ids = [...new Set(all.map(({ family }) => family))];
  return ids.map((id) => [id, all.filter(({ family }) => family === id)]);
}

/** The last resorts apply almost anywhere, so they have examples but no drills. */
export function hasDrills({ family }: StrategyInfo): boolean {
  return family !== "lastResorts";
}
