import { callDropIn, packBoard } from "./module.js";
import { type Report, report } from "./puzzle-data.js";
import type { StrategyEnum } from "./strategies.js";

/** A solved and rated puzzle, as in `sudokuru`. Each getter returns a fresh copy. */
export class Board {
  declare private readonly report: Report;

  /**
   * Does all that `getPuzzleData` does, and throws what it throws.
   *
   * @param algorithm The strategies to solve with, in order. Numbers that are no strategy are passed over.
   */
  constructor(board: string, algorithm?: readonly StrategyEnum[]) {
    this.report = report(board, algorithm);
  }

  /** The puzzle, as 9 rows of 9 digits with `"0"` for empty. */
  getBoard(): string[][] {
    return toRows(this.report.puzzle);
  }

  /** The solution, as 9 rows of 9 digits. */
  getSolution(): string[][] {
    return toRows(this.report.solution);
  }

  /** The solution, as 81 digits. */
  getSolutionString(): string {
    return this.report.solution;
  }

  /** By `StrategyEnum` number: whether solving uses the strategy, or one that builds on it. */
  getStrategies(): boolean[] {
    return this.report.strategies.slice();
  }

  /** The `difficulty` of `getPuzzleData`. */
  getDifficulty(): number {
    return this.report.difficulty;
  }

  /** The number of filled cells in the puzzle. */
  getGivensCount(): number {
    return this.report.givensCount;
  }

  /** The `drills` of `getPuzzleData`, along this board's own path. */
  getDrills(): number[] {
    return this.report.drills.slice();
  }

  /** Returns true if `board` is exactly 81 digits with an empty cell and one solution, and throws otherwise. */
  validatePuzzle(board: string): boolean {
    callDropIn((dropIn, exchange) => {
      packBoard(exchange(), board, true);
      dropIn.validate();
    });
    return true;
  }
}

function toRows(grid: string): string[][] {
  return Array.from({ length: 9 }, (_, row) => grid.slice(row * 9, row * 9 + 9).split(""));
}
