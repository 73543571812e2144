// `sudokuru-wasm/variants`: the main entry's calls, for any grid.
export { type ErrorCode, SudokuError, type SudokuErrorData } from "../errors.js";
export { CLUE_FACTS } from "../generated/rules.js";
export { setHintTexts } from "../hint-texts.js";
export type * from "../public-types.js";
export { LEVELS } from "../rating/levels.js";
export { cellName, setCellNotation } from "../tutor/notation.js";
export * from "./cages.js";
export * from "./calls.js";
export * from "./deal.js";
export * from "./drawing.js";
export * from "./formats.js";
export * from "./make.js";
