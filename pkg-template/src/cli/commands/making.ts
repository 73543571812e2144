// The commands that make puzzles.
import { type DailyLevel, type Level, STRATEGIES, type Strategy, SudokuError } from "sudokuru-wasm";
import { drawBoard } from "../board.js";
import { libraryFor, localeOf, wording } from "../library.js";
import { explained, facts, nameOf, ratedBoard } from "../prose.js";
import { paint, wrap } from "../style.js";
import type { Settings } from "../types.js";
import { WORDS } from "../words.js";
import {
  command,
  gameField,
  type Puzzle,
  puzzleField,
  puzzleOf,
  RATING_COLUMNS,
  ratingFields,
  unplayed,
} from "./command.js";
import { stepDrawing } from "./tutoring.js";

const DAY_MILLISECONDS = 86_400_000;

/** An order that fails with so many seeds in a row is out of reach. */
const MOST_TRIES = 10;
/** Before any has been filled, it more likely is. */
const MOST_FIRST_TRIES = 4;

/** The level of the puzzle with this number, and its place among those of that level. */
const placeOf = (index: number, { levels, count }: Settings): [Level | undefined, number] =>
  levels && levels.length > 1 ? [levels[Math.floor(index / count)], index % count] : [levels?.[0], index];

/** The first puzzle is the one that the library makes for the seed itself. */
const seedFor = (place: number, { seed }: Settings, attempt = 0): string | undefined =>
  seed === undefined || place + attempt === 0 ? seed : `${seed}/${place}${attempt > 0 ? `/${attempt}` : ""}`;

/** A search that runs out of work starts again with another seed, so that a run makes as many as were asked for. */
function persist<T>(place: number, settings: Settings, search: (seed: string | undefined) => T): T {
  for (let attempt = 0; ; attempt++) {
    try {
      return search(seedFor(place, settings, attempt));
    } catch (error) {
      const isLast = attempt + 1 === (place === 0 ? MOST_FIRST_TRIES : MOST_TRIES);
      if (isLast || !(error instanceof SudokuError) || error.code !== "TARGET_NOT_REACHED") throw error;
    }
  }
}

const isForOtherGrids = (strategy: Strategy | undefined) =>
  strategy !== undefined && !STRATEGIES.some(({ id }) => id === strategy);

export const generate = command({
  run(index: number, settings) {
    const { strategy, symmetry, maxWork, grid } = settings;
    const [level, place] = placeOf(index, settings);
    const { generatePuzzle } = libraryFor(grid ?? isForOtherGrids(strategy));
    const order = { level, strategy, symmetry, maxWork, ...grid };
    const { puzzle, ...rest } = persist(place, settings, (seed) => generatePuzzle({ ...order, seed }));
    return { puzzle, ...rest };
  },
  text: (result, settings) => ratedBoard(unplayed(result), result, settings),
  drawings: (result) => [[unplayed(result)]],
  columns: ["puzzle", "solution", ...RATING_COLUMNS],
  rows: (result) => [[puzzleField(result), result.solution, ...ratingFields(result)]],
});

const labelledBoard = (result: Puzzle & { level: Level }, label: string, settings: Settings): string =>
  `${drawBoard(unplayed(result), settings)}\n${facts({ [label]: localeOf(settings).levels[result.level].name }, settings)}`;

export const deal = command({
  run(index: number, settings) {
    const [level, place] = placeOf(index, settings);
    const order = { level: level as DailyLevel, seed: seedFor(place, settings), ...settings.grid };
    return libraryFor(settings.grid).dealPuzzle(order);
  },
  text: (result, settings) => labelledBoard(result, WORDS[settings.language].level, settings),
  drawings: (result) => [[unplayed(result)]],
  columns: ["puzzle", "solution", "level"],
  rows: (result) => [[puzzleField(result), result.solution, result.level]],
});

export const daily = command({
  run(index: number, settings) {
    const [level, place] = placeOf(index, settings);
    const [date] = new Date(Date.parse(settings.date as string) + place * DAY_MILLISECONDS).toISOString().split("T");
    const order = { level: level as DailyLevel, ...settings.grid };
    return { ...libraryFor(settings.grid).dailyPuzzle(date, order), date };
  },
  text: (result, settings) => labelledBoard(result, result.date, settings),
  drawings: (result) => [[unplayed(result)]],
  columns: ["puzzle", "solution", "date", "level"],
  rows: (result) => [[puzzleField(result), result.solution, result.date, result.level]],
});

export const drill = command({
  run(index: number, settings) {
    const { strategy, maxWork, grid } = settings;
    const { makeDrill } = libraryFor(grid ?? isForOtherGrids(strategy));
    const options = { maxWork, ...wording(settings), ...grid };
    const made = persist(index, settings, (seed) => makeDrill(strategy as Strategy, { ...options, seed }));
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
