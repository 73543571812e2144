export { generatePuzzle, generatePuzzleAsync, makeDrill, makeDrillAsync } from "./generate.js";
