export { type MakePuzzleOptions, type MakeSolutionOptions, makePuzzle, makeSolution } from "./make.js";
export { type Conflict, findConflicts, type SolveOptions, type SolveResult, solveSudoku } from "./solve.js";
