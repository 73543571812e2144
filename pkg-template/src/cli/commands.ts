// What each command computes, and how that reads as text and as CSV.
import {
  analyze,
  applyStep,
  findConflicts,
  formatPosition,
  generatePuzzle,
  getPuzzleData,
  makeDrill,
  nextStep,
  type ParsedPosition,
  type RatedStep,
  type Rating,
  rate,
  type Strategy,
  SUDOKU_STRATEGY_ARRAY,
  SudokuError,
  solveSudoku,
} from "sudokuru-wasm";
import { drawBoard } from "./board.js";
import { explained, facts, isSingle, nameOf, ratingFacts, reasoning } from "./prose.js";
import { paint, wrap } from "./style.js";
import type { CommandName, Settings } from "./types.js";

export type Field = string | number;

/** `Input` is a position for a command that reads puzzles, and a count from 0 for one that makes them. */
export interface Command<Input = never, Result = never> {
  /** The result, which is also the line of JSON. */
  run(input: Input, settings: Settings): Result;
  text(result: Result, settings: Settings, input: Input): string;
  columns: string[];
  rows(result: Result, input: Input): Field[][];
}

/** Ties the parts of a command to one type of result. */
const command = <Input, Result extends { puzzle: string }>(parts: Command<Input, Result>) =>
  parts as Command<ParsedPosition | number, unknown>;

const start = (puzzle: string): ParsedPosition => ({ givens: puzzle, values: puzzle });

const drawRated = <Result extends Rating & { puzzle: string }>(result: Result, settings: Settings): string =>
  `${drawBoard(start(result.puzzle), settings)}\n${ratingFacts(result, settings)}`;

const RATING_COLUMNS = ["rating", "level", "hardest", "effort"];
const ratingFields = ({ rating, level, hardest, effort }: Rating): Field[] => [rating, level, hardest, effort];

/** The `puzzleStrategies` of `getPuzzleData`, in order. */
const CLASSIC_STRATEGIES = SUDOKU_STRATEGY_ARRAY.slice(2) as Strategy[];
const classicStrategies = (used: boolean[]) => CLASSIC_STRATEGIES.filter((_, index) => used[index]);

/** The first puzzle is the one that the library makes for the seed itself. */
const seedFor = (index: number, { seed }: Settings) => (seed === undefined || index === 0 ? seed : `${seed}/${index}`);

/** The position with a note for every candidate, where it has none of its own. */
function withNotes({ givens, values, notes }: ParsedPosition): ParsedPosition {
  const box = (cell: number) => 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3);
  const sees = (a: number, b: number) => a % 9 === b % 9 || a - (a % 9) === b - (b % 9) || box(a) === box(b);
  const candidates = (cell: number) => {
    const seen = [...values].filter((_, other) => sees(cell, other));
    return [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => !seen.includes(`${digit}`));
  };
  const notesOf = (cell: number) => (notes?.[cell].length ? notes[cell] : candidates(cell));
  return { givens, values, notes: Array.from(values, (value, cell) => (value === "0" ? notesOf(cell) : [])) };
}

function whyUnsolved(puzzle: string, count: number): SudokuError {
  if (count > 1) return new SudokuError("MULTIPLE_SOLUTIONS", "The puzzle has more than one solution.");
  const [conflict] = findConflicts(puzzle);
  if (conflict === undefined) return new SudokuError("NO_SOLUTION", "The puzzle has no solution.");
  const cells = conflict.cells.map(([row, column]) => `r${row + 1}c${column + 1}`).join(" and ");
  return new SudokuError("DUPLICATE_VALUE", `The digit ${conflict.digit} stands in ${cells}, which see each other.`);
}

function drawPath(puzzle: string, steps: RatedStep[], settings: Settings): string[] {
  let position = start(puzzle);
  return steps.map((step, index) => {
    const name = paint(nameOf(step.strategy), "strong", settings);
    const title = `${`${index + 1}.`.padStart(4)} ${name} ${paint(`(${step.rating.toFixed(1)})`, "faint", settings)}`;
    const before = position;
    if (settings.boards) position = applyStep(position, step);
    if (isSingle(step)) return `${title} ${step.action}`;
    const board = settings.boards ? [drawBoard(withNotes(before), settings, step).replace(/^/gm, "     ")] : [];
    return [title, ...board, reasoning(step, settings, 5)].join("\n");
  });
}

export const COMMANDS: Record<CommandName, Command<ParsedPosition | number, unknown>> = {
  solve: command({
    run({ givens: puzzle }: ParsedPosition) {
      const { count, solution } = solveSudoku(puzzle);
      if (count !== 1 || solution === undefined) throw whyUnsolved(puzzle, count);
      return { puzzle, solution };
    },
    text: ({ puzzle, solution }, settings) => drawBoard({ givens: puzzle, values: solution }, settings),
    columns: ["puzzle", "solution"],
    rows: ({ puzzle, solution }) => [[puzzle, solution]],
  }),

  hint: command({
    run: (position: ParsedPosition, { notes }) => ({ puzzle: position.givens, ...nextStep(position, { notes }) }),
    text(result, settings, position) {
      if (result.status !== "step") return `${drawBoard(position, settings)}\nThe puzzle is solved.`;
      const { step } = result;
      const own = settings.notes === "ignore" ? { ...position, notes: undefined } : position;
      const needsNotes = own.notes !== undefined || step.removals.length > 0;
      return `${drawBoard(needsNotes ? withNotes(own) : own, settings, step)}\n${explained(step, settings)}`;
    },
    columns: ["puzzle", "status", "strategy", "action"],
    rows: (result) => [
      [
        result.puzzle,
        result.status,
        ...(result.status === "step" ? [result.step.strategy, result.step.action] : ["", ""]),
      ],
    ],
  }),

  explain: command({
    run: ({ givens: puzzle }: ParsedPosition) => ({ puzzle, ...analyze(puzzle) }),
    text: (result, settings) =>
      [
        drawRated(result, settings),
        drawPath(result.puzzle, result.steps, settings).join("\n"),
        drawBoard({ givens: result.puzzle, values: result.solution }, settings),
      ].join("\n\n"),
    columns: ["puzzle", "step", "strategy", "rating", "action"],
    rows: ({ puzzle, steps }) =>
      steps.map((step, index) => [puzzle, index + 1, step.strategy, step.rating, step.action]),
  }),

  rate: command({
    run: ({ givens: puzzle }: ParsedPosition) => ({ puzzle, ...rate(puzzle) }),
    text: drawRated,
    columns: ["puzzle", ...RATING_COLUMNS],
    rows: (result) => [[result.puzzle, ...ratingFields(result)]],
  }),

  data: command({
    run: ({ givens: puzzle }: ParsedPosition) => ({ puzzle, ...getPuzzleData(puzzle) }),
    text({ puzzle, solution, difficulty, givensCount, puzzleStrategies, drills }, settings) {
      const drillAt = (filled: number, index: number) =>
        filled < 0 ? [] : [`${nameOf(CLASSIC_STRATEGIES[index])} at ${filled}`];
      const rows = {
        Difficulty: difficulty,
        Givens: givensCount,
        Strategies: classicStrategies(puzzleStrategies).map(nameOf).join(", "),
        Drills: drills.flatMap(drillAt).join(", ") || "none",
      };
      return `${drawBoard({ givens: puzzle, values: solution }, settings)}\n${facts(rows, settings)}`;
    },
    columns: ["puzzle", "solution", "difficulty", "givensCount", "puzzleStrategies", "drills"],
    rows: ({ puzzle, solution, difficulty, givensCount, puzzleStrategies, drills }) => [
      [puzzle, solution, difficulty, givensCount, JSON.stringify(puzzleStrategies), JSON.stringify(drills)],
    ],
  }),

  generate: command({
    run(index: number, settings) {
      const { level, strategy, symmetry, maxWork } = settings;
      const { puzzle, ...rest } = generatePuzzle({
        level,
        strategy,
        symmetry,
        maxWork,
        seed: seedFor(index, settings),
      });
      return { puzzle, ...rest };
    },
    text: drawRated,
    columns: ["puzzle", "solution", ...RATING_COLUMNS],
    rows: (result) => [[result.puzzle, result.solution, ...ratingFields(result)]],
  }),

  drill: command({
    run(index: number, settings) {
      const drill = makeDrill(settings.strategy as Strategy, {
        seed: seedFor(index, settings),
        maxWork: settings.maxWork,
      });
      return { puzzle: drill.position.givens, ...drill };
    },
    text({ position, step }, settings) {
      if (settings.answer) return `${drawBoard(position, settings, step)}\n${explained(step, settings)}`;
      const question = paint(`Find: ${nameOf(step.strategy)}`, "strong", settings);
      return `${drawBoard(position, settings)}\n${question}\n${wrap(step.info, settings.width)}`;
    },
    columns: ["puzzle", "position", "strategy", "action"],
    rows: ({ puzzle, position, step }) => [[puzzle, formatPosition(position, "hodoku"), step.strategy, step.action]],
  }),

  convert: command({
    run: ({ givens, values, notes }: ParsedPosition) => ({
      puzzle: givens,
      values: values === givens ? undefined : values,
      notes,
    }),
    text: (_, settings, position) =>
      settings.to ? formatPosition(position, settings.to) : drawBoard(position, settings),
    columns: ["puzzle", "position"],
    rows: ({ puzzle, values, notes }, position) => [
      [puzzle, values || notes ? formatPosition(position, "hodoku") : ""],
    ],
  }),
};
