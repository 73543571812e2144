import type { StrategyInfo } from "sudokuru-wasm/variants";
import type { GridChoice } from "../../grid/choice.js";
import { library } from "../../library/index.js";

/** The strategies for a kind of grid, whose library is loaded, by family. A family comes where its simplest one does. */
export function families(grid: GridChoice | undefined): [family: string, lessons: StrategyInfo[]][] {
  const all = library(grid).STRATEGIES;
  const ids = [...new Set(all.map(({ family }) => family))];
  return ids.map((id) => [id, all.filter(({ family }) => family === id)]);
}

/** The last resorts apply almost anywhere, so they have examples but no drills. */
export function hasDrills({ family }: StrategyInfo): boolean {
  return family !== "lastResorts";
}
