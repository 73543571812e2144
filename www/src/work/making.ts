import type { Level, MadePuzzle, Rating } from "sudokuru-wasm";
import type { Day } from "../game/daily.js";
import type { GridChoice } from "../grid/choice.js";
import { loadEngine, loadLibrary } from "../library/index.js";
import { levelsOn } from "../library/levels.js";

type DealtLevel = Exclude<Level, "extreme">;

/** A level that `levelsOn` offers for a grid. */
export interface Order {
  level: Level;
  grid?: GridChoice;
}

/** A puzzle, with its rating if it was made to one. */
export interface Made {
  puzzle: MadePuzzle;
  rating?: Rating;
}

/** A puzzle of a level: a rated one where the generator has that level, and otherwise a dealt one. */
export async function generate({ level, grid, seed }: Order & { seed?: string }): Promise<Made> {
  const { generatePuzzle, dealPuzzle } = await loadEngine(grid);
  if (!(await levelsOn(grid)).generated.includes(level))
    return { puzzle: dealPuzzle({ ...grid, level: level as DealtLevel, seed }) };
  const puzzle = generatePuzzle({ ...grid, level, seed });
  return { puzzle, rating: puzzle };
}

/** A day's puzzle. The package has no daily for a grid with clues, so there the date is the generator's seed. */
export async function daily({ date, level, grid }: Day & Order): Promise<Made> {
  if (!(await levelsOn(grid)).dealt.includes(level)) return generate({ level, grid, seed: date });
  return { puzzle: (await loadLibrary(grid)).dailyPuzzle(date, { ...grid, level: level as DealtLevel }) };
}

/** Several puzzles of one level. */
export async function sheet(order: Order & { count: number }, report: (fraction: number) => void): Promise<Made[]> {
  const puzzles: Made[] = [];
  while (puzzles.length < order.count) {
    report(puzzles.length / order.count);
    puzzles.push(await generate(order));
  }
  return puzzles;
}
