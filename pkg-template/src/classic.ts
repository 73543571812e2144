export { Board } from "./compat/board.js";
export { getHint, type Hint } from "./compat/hint.js";
export { getDrillPuzzleString, getPuzzleData, type PuzzleData } from "./compat/puzzle-data.js";
export { type HintStrategy, StrategyEnum, SUDOKU_STRATEGY_ARRAY, type SudokuStrategy } from "./compat/strategies.js";
export type { HintText, HintTexts } from "./compat/texts.js";
export { type ErrorCode, SudokuError, type SudokuErrorData } from "./errors.js";
export { setHintTexts } from "./hint-texts.js";
