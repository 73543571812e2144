import { LEVELS, type Level, SudokuError } from "sudokuru-wasm";
import type { GridChoice } from "../grid/choice.js";
import { loadLibrary } from "../library/index.js";
import type { Report } from "./tasks.js";

/** A puzzle of a level. A grid that has none so hard, such as a small one, gets the nearest that can be made. */
export async function generate({ level, grid }: { level: Level; grid?: GridChoice }) {
  const { generatePuzzle } = await loadLibrary(grid);
  const rank = LEVELS.indexOf(level);
  const others = [...LEVELS.slice(0, rank).reverse(), ...LEVELS.slice(rank + 1)];
  for (let next = level; ; next = others.shift() as Level) {
    try {
      return generatePuzzle({ ...grid, level: next });
    } catch (error) {
      if (!isOutOfReach(error) || others.length === 0) throw error;
    }
  }
}

/** Several puzzles of one level. */
export async function sheet(
  { level, grid, count }: { level: Level; grid?: GridChoice; count: number },
  report: Report,
) {
  const puzzles: Awaited<ReturnType<typeof generate>>[] = [];
  while (puzzles.length < count) {
    report(puzzles.length / count);
    puzzles.push(await generate({ level: puzzles[0]?.level ?? level, grid }));
  }
  return puzzles;
}

/** Whether a search gave up. */
export function isOutOfReach(error: unknown): boolean {
  return error instanceof SudokuError && error.code === "TARGET_NOT_REACHED";
}
