export { generatePuzzle, generatePuzzleAsync, makeDrill, makeDrillAsync } from "./generate.js";
export type { SliceOptions } from "./types.js";
