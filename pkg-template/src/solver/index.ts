export { type MakePuzzleOptions, type MakeSolutionOptions, makePuzzle, makeSolution } from "./make.js";
export { findConflicts, solveSudoku } from "./solve.js";
export type { Conflict, SolveOptions, SolveResult } from "./types.js";
