import { LEVELS, type Level } from "sudokuru-wasm";
import type { GridChoice } from "../grid/choice.js";
import { hasCode } from "./faults.js";
import { loadVariants } from "./index.js";

/** The levels that a grid has, easiest first: those of each way of making, and `all` together. */
export type Levels = Record<"dealt" | "generated" | "all", readonly Level[]>;

/** Known here, so that the standard grid's menu doesn't wait for the module of the others. */
const STANDARD: Levels = { dealt: LEVELS.filter((level) => level !== "extreme"), generated: LEVELS, all: LEVELS };

/** The levels of a grid. One whose rules don't go together has none. */
export async function levelsOn(grid: GridChoice | undefined): Promise<Levels> {
  if (!grid) return STANDARD;
  try {
    const { dealt, generated } = (await loadVariants()).levelsOf(grid);
    return { dealt, generated, all: LEVELS.filter((level) => [...dealt, ...generated].includes(level)) };
  } catch (error) {
    if (!hasCode(error, "INVALID_INPUT")) throw error;
    return { dealt: [], generated: [], all: [] };
  }
}

/** The hardest of some levels that is no harder than the one wanted, or else the easiest. */
export function nearestLevel(levels: readonly Level[], wanted: Level): Level | undefined {
  return levels.findLast((level) => LEVELS.indexOf(level) <= LEVELS.indexOf(wanted)) ?? levels[0];
}
