// `sudokuru-wasm/lite`: a game without hints on the standard grid, for bundlers that don't shake out what is unused.
export { dailyPuzzle, dealPuzzle, makeSolution } from "./deal/index.js";
export type * from "./deal/types.js";
export { type ErrorCode, SudokuError, type SudokuErrorData } from "./errors.js";
export { candidates, findMistakes, makeMove, peersOf } from "./play/index.js";
export type * from "./play/types.js";
export type { Level } from "./rating/types.js";
export { findConflicts, solveSudoku } from "./solver/solve.js";
export type { Conflict, Repeat, SolveOptions, SolveResult } from "./solver/types.js";
export type * from "./types.js";
