// The calls that a standard board needs before any hint. Named one by one, so that the bundler drops the rest.
export { groupCells, toSvg } from "sudokuru-wasm";
export {
  candidates,
  dailyPuzzle,
  dealPuzzle,
  findConflicts,
  findMistakes,
  makeMove,
  peersOf,
  solveSudoku,
} from "sudokuru-wasm/lite";
