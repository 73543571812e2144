export { makePuzzle } from "./make.js";
export { findConflicts, solveSudoku } from "./solve.js";
