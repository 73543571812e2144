// `sudokuru-wasm/variants`: the main entry's calls, for a puzzle with `rules`.
export { type ErrorCode, SudokuError, type SudokuErrorData } from "../errors.js";
export { LEVELS } from "../rating/levels.js";
export { cellName, setCellNotation } from "../tutor/notation.js";
export * from "./assumption.js";
export * from "./drawing.js";
export * from "./formats.js";
export * from "./make.js";
export * from "./planner.js";
export * from "./play.js";
export * from "./rating.js";
export * from "./solver.js";
export * from "./tutor.js";
export type * from "./types.js";
