// Puzzles on any grid that are the same in every release.
import { instantiate } from "#dealer-module";
import { checkDate, levelIndex, unpackDealt } from "../deal/calls.js";
import type { DailyOptions, DailyPuzzle, DealOptions } from "../deal/types.js";
import { checkKnownOptions } from "../runtime/arguments.js";
import { lazyModule } from "../runtime/instance.js";
import { packSeed } from "../runtime/seed.js";
import { GRID_OPTIONS } from "../runtime/standard-rules.js";
import type { Rules } from "../types.js";
import { packShape } from "./order.js";
import { unpackRules } from "./rules.js";

type Dealer = ReturnType<typeof instantiate>;
type Dealt = DailyPuzzle & { rules: Rules };

const callDealer = /* @__PURE__ */ lazyModule(instantiate);

function deal<T extends DailyOptions>(
  given: T | undefined,
  known: readonly string[],
  call: (dealer: Dealer, shape: Uint8Array, level: number | undefined, bytes: Uint8Array) => Uint8Array,
): Dealt {
  const options = checkKnownOptions(given, [...known, ...GRID_OPTIONS] as (keyof T & string)[]);
  const shape = packShape(options);
  const level = options.level === undefined ? undefined : levelIndex(options.level);
  return callDealer((dealer, exchange) => {
    const packed = call(dealer, shape, level, exchange());
    const rules = unpackRules(packed, 1);
    return { ...unpackDealt(exchange(), packed[0], rules.size), rules };
  });
}

/**
 * A puzzle for a player on any size of grid, as a position that is ready to play. One seed, level and grid give one
 * puzzle in every release.
 *
 * @throws `INVALID_INPUT` if no rules fit the options, and `TARGET_NOT_REACHED` for a level that `levelsOf` doesn't list.
 */
export function dealPuzzle(options?: DealOptions): DailyPuzzle & { rules: Rules } {
  return deal(options, ["level", "seed"], (dealer, shape, level, bytes) =>
    dealer.dealPuzzle(shape, level, packSeed(bytes, options?.seed)),
  );
}

/**
 * The puzzle for a date, level and grid: the same in every release and on every platform, and unrelated to every other.
 *
 * @param date As YYYY-MM-DD. The app decides in which time zone its day begins.
 * @throws as {@link dealPuzzle} does, and `INVALID_INPUT` for a date in any other form or not in the calendar.
 */
export function dailyPuzzle(date: string, options?: DailyOptions): DailyPuzzle & { rules: Rules } {
  const day = checkDate(date);
  return deal(options, ["level"], (dealer, shape, level) => dealer.dailyPuzzle(shape, level, ...day));
}
