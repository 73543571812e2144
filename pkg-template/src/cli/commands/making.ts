// The commands that make puzzles.
import { type DailyLevel, dailyPuzzle, STRATEGIES, type Strategy } from "sudokuru-wasm";
import { drawBoard } from "../board.js";
import { libraryFor, localeOf, wording } from "../library.js";
import { explained, facts, nameOf, ratedBoard } from "../prose.js";
import { paint, wrap } from "../style.js";
import type { Settings } from "../types.js";
import { WORDS } from "../words.js";
import { command, gameField, puzzleField, puzzleOf, RATING_COLUMNS, ratingFields, unplayed } from "./command.js";
import { stepDrawing } from "./tutoring.js";

const DAY_MILLISECONDS = 86_400_000;

/** The first puzzle is the one that the library makes for the seed itself. */
const seedFor = (index: number, { seed }: Settings) => (seed === undefined || index === 0 ? seed : `${seed}/${index}`);

const isForOtherGrids = (strategy: Strategy | undefined) =>
  strategy !== undefined && !STRATEGIES.some(({ id }) => id === strategy);

export const generate = command({
  run(index: number, settings) {
    const { level, strategy, symmetry, maxWork, grid } = settings;
    const order = { level, strategy, symmetry, maxWork, seed: seedFor(index, settings), ...grid };
    const { puzzle, ...rest } = libraryFor(grid ?? isForOtherGrids(strategy)).generatePuzzle(order);
    return { puzzle, ...rest };
  },
  text: (result, settings) => ratedBoard(unplayed(result), result, settings),
  drawings: (result) => [[unplayed(result)]],
  columns: ["puzzle", "solution", ...RATING_COLUMNS],
  rows: (result) => [[puzzleField(result), result.solution, ...ratingFields(result)]],
});

export const daily = command({
  run(index: number, settings) {
    const day = new Date(Date.parse(settings.date as string) + index * DAY_MILLISECONDS);
    const [date] = day.toISOString().split("T");
    const level = settings.level as DailyLevel;
    return { ...dailyPuzzle(date, { level }), date, level };
  },
  text: (result, settings) =>
    `${drawBoard(unplayed(result), settings)}\n${facts({ [result.date]: localeOf(settings).levels[result.level].name }, settings)}`,
  drawings: (result) => [[unplayed(result)]],
  columns: ["puzzle", "solution", "date", "level"],
  rows: ({ puzzle, solution, date, level }) => [[puzzle, solution, date, level]],
});

export const drill = command({
  run(index: number, settings) {
    const { strategy, maxWork, grid } = settings;
    const options = { seed: seedFor(index, settings), maxWork, ...wording(settings), ...grid };
    const made = libraryFor(grid ?? isForOtherGrids(strategy)).makeDrill(strategy as Strategy, options);
    return { ...puzzleOf(made.position), ...made };
  },
  text({ position, step }, settings) {
    if (settings.answer) return `${drawBoard(position, settings, step)}\n${explained(step, settings)}`;
    const question = paint(WORDS[settings.language].find(nameOf(step.strategy, settings)), "strong", settings);
    return `${drawBoard(position, settings)}\n${question}\n${wrap(step.info, settings.width)}`;
  },
  drawings: ({ position, step }, settings) => [settings.answer ? stepDrawing(position, step, settings) : [position]],
  columns: ["puzzle", "position", "strategy", "action"],
  rows: (result) => [[puzzleField(result), gameField(result.position), result.step.strategy, result.step.action]],
});
