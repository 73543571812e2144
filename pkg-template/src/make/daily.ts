import { DAILY_LEVELS } from "../rating/levels.js";
import { checkChoice, checkKnownOptions, invalid } from "../runtime/arguments.js";
import { callEngine } from "../runtime/engine.js";
import { SECOND, unpackGrid, VALUES } from "../runtime/exchange.js";

/** The levels of {@link dailyPuzzle}. Each is defined for good by the rules that finish the puzzle. */
export type DailyLevel = (typeof DAILY_LEVELS)[number];

/** Options of {@link dailyPuzzle}. */
export interface DailyOptions {
  /** The default is `"medium"`. */
  level?: DailyLevel;
}

/** A day's puzzle. */
export interface DailyPuzzle {
  /** The givens, as 81 characters with `0` for empty. */
  puzzle: string;
  /** Its only solution. */
  solution: string;
}

/**
 * The puzzle for a date and level: the same in every release and on every platform, and unrelated to every other.
 *
 * @param date As YYYY-MM-DD. The app decides in which time zone its day begins.
 * @throws `INVALID_INPUT` for any other form, or a day that is not in the calendar.
 */
export function dailyPuzzle(date: string, options?: DailyOptions): DailyPuzzle {
  const fields = typeof date === "string" && /^(\d{4})-(\d\d)-(\d\d)$/.exec(date);
  if (!fields) throw invalid("date", "a string of the form YYYY-MM-DD", date);
  const { level = "medium" } = checkKnownOptions(options, ["level"]);
  const index = checkChoice(level, "options.level", DAILY_LEVELS);
  return callEngine((engine, exchange) => {
    engine.dailyPuzzle(+fields[1], +fields[2], +fields[3], index);
    return { puzzle: unpackGrid(exchange(), SECOND), solution: unpackGrid(exchange(), VALUES) };
  });
}
