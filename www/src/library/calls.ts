// What the page asks of the package. The main entry and `/variants` both answer, under the same names.
// The types are those of `/variants`, which include the main entry's.
import type * as Package from "sudokuru-wasm/variants";
import type { Cell, Rules, Step, Strategy } from "sudokuru-wasm/variants";
import type { GridChoice } from "../grid/choice.js";
import type { Position } from "../grid/position.js";

/** Only the standard grid has an `effort`. */
export type Rating = Package.Rating & { effort?: number };

type WithRules = { rules?: Rules };
/** A locale's words suit both entries, though each has its own type for them. */
type WithTexts = { texts?: object };

/** The calls, for a position with or without `rules`. */
export interface Library {
  STRATEGIES: readonly Package.StrategyInfo[];
  allSteps(position: Position, strategy: Strategy, options: WithTexts): Step[];
  analyze(
    grid: string,
    options: WithRules & WithTexts & { path?: "simplest" | "short" },
  ): Rating & { steps: Package.RatedStep[] };
  applyStep(position: Position, step: Step): Position;
  /** Only other grids have cages. */
  cageCombinations?(position: Position, cage: number): number[][];
  candidates(position: Position): number[][];
  findConflicts(grid: string, options: WithRules): ReturnType<typeof Package.findConflicts>;
  findMistakes(position: Position): { wrong: Cell[]; missingNotes: Cell[] };
  formatPosition(position: Position, format?: Package.PositionFormat): string;
  generatePuzzle(
    order: Partial<GridChoice> & { level: Package.Level },
  ): Rating & WithRules & { puzzle: string; solution: string };
  groupCells(rules: Rules | undefined, group: Package.Group): Cell[];
  makeDrill(strategy: Strategy, options: Partial<GridChoice> & { maxWork?: number }): { position: Position };
  makeMove(position: Position, move: Package.Move): Position;
  nextPlacement(position: Position, options: WithTexts & { cell?: Cell }): ReturnType<typeof Package.nextPlacement>;
  nextStep(position: Position): Package.NextStepResult;
  rate(grid: string, options: WithRules): Rating;
  readPuzzles(lines: string[]): Iterable<{ position?: Omit<Position, "notes"> & Partial<Position>; error?: Error }>;
  solveSudoku(grid: string, options: WithRules & { limit?: number }): { count: number; solution?: string };
  toSvg(position: Position, options: Parameters<typeof Package.toSvg>[1]): string;
  tryDigit(position: Position, cell: Cell, digit: number): Omit<Package.Assumption, "position">;
}
