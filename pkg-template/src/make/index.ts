export { type DailyLevel, type DailyOptions, type DailyPuzzle, dailyPuzzle } from "./daily.js";
export { generatePuzzle, generatePuzzleAsync, makeDrill, makeDrillAsync } from "./generate.js";
export type { SliceOptions } from "./types.js";
