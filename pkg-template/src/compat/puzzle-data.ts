import { checkInteger } from "../runtime/arguments.js";
import { unpackGrid, VALUES } from "../runtime/exchange.js";
import { callDropIn, packBoard, packStrategies } from "./module.js";

/** What `sudokuru` reports about a puzzle. */
export interface PuzzleData {
  /** 81 digits. */
  solution: string;
  /** A whole number; higher is harder. It is zero or less if singles solve the puzzle. `rate` follows players better. */
  difficulty: number;
  givensCount: number;
  /** For the strategies numbered 2 to 11: whether solving uses it, or one that builds on it. */
  puzzleStrategies: boolean[];
  /** For the same ten: the `filled` to give `getDrillPuzzleString` for an exercise in it, or -1 if there is none. */
  drills: number[];
}

/** {@link PuzzleData} with all twenty strategies, and the puzzle as it was read. */
export interface Report extends Omit<PuzzleData, "puzzleStrategies"> {
  strategies: boolean[];
  puzzle: string;
}

export function report(board: string, algorithm?: readonly number[]): Report {
  return callDropIn((dropIn, exchange) => {
    packBoard(exchange(), board);
    const count = packStrategies(exchange(), algorithm, "algorithm", "number");
    const [solution, difficulty, givensCount, strategies, drills] = dropIn.puzzleData(count);
    return { solution, difficulty, givensCount, strategies, drills, puzzle: unpackGrid(exchange(), VALUES) };
  });
}

/**
 * Solves and rates a puzzle as `sudokuru` does.
 *
 * @param board 81 digits, with `0` or `.` for empty. White space is skipped.
 * @throws {SudokuError} `NO_STRATEGY_APPLIES` if the default strategies of `getHint` can't finish the puzzle; also
 * `INVALID_INPUT`, `ALREADY_SOLVED`, `DUPLICATE_VALUE`, `NO_SOLUTION` and `MULTIPLE_SOLUTIONS`.
 */
export function getPuzzleData(board: string): PuzzleData {
  const { solution, difficulty, givensCount, strategies, drills } = report(board);
  return { solution, difficulty, givensCount, puzzleStrategies: strategies.slice(2, 12), drills };
}

/**
 * The board after following the hints of `getHint` until `filled` cells are filled, givens included.
 *
 * @param board As for {@link getPuzzleData}, but it may be full or have several solutions.
 * @param filled 0 to 80, such as an entry of `drills`.
 * @throws {SudokuError} `NO_STRATEGY_APPLIES` if the hints run out first; also `INVALID_INPUT`, `DUPLICATE_VALUE`
 * and `NO_SOLUTION`.
 */
export function getDrillPuzzleString(board: string, filled: number): string {
  return callDropIn((dropIn, exchange) => {
    packBoard(exchange(), board);
    dropIn.drillPuzzle(checkInteger(filled, "filled", 0, 80));
    return unpackGrid(exchange(), VALUES);
  });
}
