export { generatePuzzle, makeDrill } from "./generate.js";
export { analyze, canonicalize, LEVELS, rate } from "./rate.js";
export type * from "./types.js";
