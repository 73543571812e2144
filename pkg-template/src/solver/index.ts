export { makePuzzle, makeSolution } from "./make.js";
export { findConflicts, solveSudoku } from "./solve.js";
