// The commands that say something of a whole puzzle.
import {
  cellName,
  getPuzzleData,
  type RulesOptions,
  type Strategy,
  SUDOKU_STRATEGY_ARRAY,
  SudokuError,
} from "sudokuru-wasm";
import { drawBoard } from "../board.js";
import { libraryFor } from "../library.js";
import { facts, nameOf, ratedBoard } from "../prose.js";
import type { Game, Settings } from "../types.js";
import {
  command,
  gameField,
  puzzleField,
  puzzleOf,
  RATING_COLUMNS,
  ratingFields,
  solved,
  unplayed,
} from "./command.js";

/** The options of a call that searches. */
export const searchOptions = ({ rules }: Game, { maxWork }: Settings): RulesOptions => ({ rules, maxWork });

function whyUnsolved({ givens, notes, rules }: Game, count: number): SudokuError {
  if (count > 1) {
    const sukaku = " Notes don't count as clues: puzzles defined by their candidates (Sukaku) are not supported.";
    return new SudokuError("MULTIPLE_SOLUTIONS", `The puzzle has more than one solution.${notes ? sukaku : ""}`);
  }
  const conflicts = libraryFor(rules).findConflicts(givens, { rules });
  const conflict = conflicts.find(({ digit }) => digit) ?? conflicts[0];
  if (conflict === undefined) return new SudokuError("NO_SOLUTION", "The puzzle has no solution.");
  const cells = conflict.cells.map((cell) => cellName(cell)).join(" and ");
  if (!conflict.digit) return new SudokuError("NO_SOLUTION", `The puzzle has no solution: ${cells} break a rule.`);
  return new SudokuError("DUPLICATE_VALUE", `The digit ${conflict.digit} stands in ${cells}, which see each other.`);
}

/** The only solution of a game's givens. */
export function solutionOf(game: Game, settings: Settings): string {
  const { count, solution } = libraryFor(game.rules).solveSudoku(game.givens, searchOptions(game, settings));
  if (count !== 1 || solution === undefined) throw whyUnsolved(game, count);
  return solution;
}

export const solve = command({
  run: (game: Game, settings) => ({ puzzle: game.givens, rules: game.rules, solution: solutionOf(game, settings) }),
  text: (result, settings) => drawBoard(solved(result), settings),
  drawings: (result) => [[solved(result)]],
  columns: ["puzzle", "solution"],
  rows: (result) => [[puzzleField(result), result.solution]],
});

export const rate = command({
  run: (game: Game, settings) => ({
    ...puzzleOf(game),
    ...libraryFor(game.rules).rate(game.givens, searchOptions(game, settings)),
  }),
  text: (result, settings) => ratedBoard(unplayed(result), result, settings),
  drawings: (result) => [[unplayed(result)]],
  columns: ["puzzle", ...RATING_COLUMNS, "isLowerBound"],
  rows: (result) => [[puzzleField(result), ...ratingFields(result), result.isLowerBound ? "true" : ""]],
});

/** The `puzzleStrategies` of `getPuzzleData`, in order. */
const CLASSIC_STRATEGIES = SUDOKU_STRATEGY_ARRAY.slice(2) as Strategy[];

export const data = command({
  run({ givens: puzzle, rules }: Game) {
    if (rules)
      throw new SudokuError("INVALID_INPUT", 'The data of sudokuru are for the standard 9×9 grid. Use "rate".');
    return { puzzle, ...getPuzzleData(puzzle) };
  },
  text(result, settings) {
    const names = CLASSIC_STRATEGIES.map((id) => nameOf(id, settings));
    const rows = {
      Difficulty: result.difficulty,
      Givens: result.givensCount,
      Strategies: names.filter((_, index) => result.puzzleStrategies[index]).join(", "),
      Drills: result.drills.flatMap((at, index) => (at < 0 ? [] : [`${names[index]} at ${at}`])).join(", ") || "none",
    };
    return `${drawBoard(solved(result), settings)}\n${facts(rows, settings)}`;
  },
  drawings: (result) => [[solved(result)]],
  columns: ["puzzle", "solution", "difficulty", "givensCount", "puzzleStrategies", "drills"],
  rows: ({ puzzle, solution, difficulty, givensCount, puzzleStrategies, drills }) => [
    [puzzle, solution, difficulty, givensCount, JSON.stringify(puzzleStrategies), JSON.stringify(drills)],
  ],
});

const formatted = (game: Game, { to, omitRules }: Settings): string =>
  libraryFor(game.rules).formatPosition(game, to, { rules: omitRules ? "omit" : "keep" });

export const convert = command({
  run: ({ givens, rules, values, notes }: Game) => ({
    puzzle: givens,
    rules,
    values: values === givens ? undefined : values,
    notes,
  }),
  text: (_, settings, game) => (settings.to ? formatted(game, settings) : drawBoard(game, settings)),
  drawings: (_result, _settings, game) => [[game]],
  columns: ["puzzle", "position"],
  rows: (result, game) => [[puzzleField(result), result.values || result.notes ? gameField(game) : ""]],
});
