// All that standard.ts has, for any grid, and what only other grids have.
import { CLUE_FACTS, type ClueType, type MarkType } from "sudokuru-wasm/variants";

export {
  allSteps,
  analyze,
  CLUE_FACTS,
  cageCombinations,
  candidates,
  dailyPuzzle,
  dealPuzzle,
  describeCells,
  describeRules,
  findConflicts,
  findMistakes,
  generatePuzzle,
  groupCells,
  levelsOf,
  makeDrill,
  makeMove,
  nextPlacement,
  nextStep,
  peersOf,
  rate,
  STRATEGIES,
  solveSudoku,
  toSvg,
  tryDigit,
} from "sudokuru-wasm/variants";

/** Every kind of clue. */
export const CLUE_TYPES = Object.keys(CLUE_FACTS) as ClueType[];

/** Those of which a puzzle can say that every one is given. */
export const MARK_TYPES = CLUE_TYPES.filter((type) => CLUE_FACTS[type].markable) as MarkType[];
