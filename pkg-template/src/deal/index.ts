// Standard puzzles that are the same in every release.
import { unpackGrid, VALUES } from "../runtime/exchange.js";
import { LITE } from "../runtime/lite.js";
import { packSeed } from "../runtime/seed.js";
import { checkStandardOptions } from "../runtime/standard-rules.js";
import { checkDate, levelIndex, unpackDealt } from "./calls.js";
import type { DailyOptions, DailyPuzzle, DealOptions, MakeSolutionOptions } from "./types.js";

/**
 * A puzzle for a player, as a position that is ready to play. It needs neither the rater nor the tutor. A level is
 * defined by the rules that finish the puzzle, so one seed and level give one puzzle in every release.
 *
 * @throws `INVALID_INPUT` for a malformed option, and `INPUT_TOO_LARGE` for too long a seed.
 */
export function dealPuzzle(options?: DealOptions): DailyPuzzle {
  const { level, seed } = checkStandardOptions(options, ["level", "seed"]);
  const index = levelIndex(level);
  return LITE.call(undefined, (module, exchange) => {
    module.dealPuzzle(index, packSeed(exchange(), seed));
    return unpackDealt(exchange(), index);
  });
}

/**
 * The puzzle for a date and level: the same in every release and on every platform, and unrelated to every other.
 *
 * @param date As YYYY-MM-DD. The app decides in which time zone its day begins.
 * @throws `INVALID_INPUT` for any other form, or a day that is not in the calendar.
 */
export function dailyPuzzle(date: string, options?: DailyOptions): DailyPuzzle {
  const day = checkDate(date);
  const index = levelIndex(checkStandardOptions(options, ["level"]).level);
  return LITE.call(undefined, (module, exchange) => {
    module.dailyPuzzle(index, ...day);
    return unpackDealt(exchange(), index);
  });
}

/**
 * A random full standard grid. Every valid grid is equally likely.
 *
 * @throws `INVALID_INPUT` or `INPUT_TOO_LARGE` for a bad seed.
 */
export function makeSolution(options?: MakeSolutionOptions): string {
  const { seed } = checkStandardOptions(options, ["seed"]);
  return LITE.call(undefined, (module, exchange) => {
    module.makeSolution(packSeed(exchange(), seed));
    return unpackGrid(exchange(), VALUES);
  });
}
