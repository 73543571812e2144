export { type ErrorCode, SudokuError } from "./errors.js";
export { setHintTexts } from "./hint-texts.js";
