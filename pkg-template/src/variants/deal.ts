// Puzzles on any grid that are the same in every release. The standard grid's come from the lite module.
import { checkDate, levelIndex, unpackDealt } from "../deal/calls.js";
import * as standard from "../deal/index.js";
import type { DailyOptions, DailyPuzzle, DealOptions } from "../deal/types.js";
import { SudokuError } from "../errors.js";
import { checkKnownOptions } from "../runtime/arguments.js";
import { packSeed } from "../runtime/seed.js";
import { GRID_OPTIONS, otherGridField } from "../runtime/standard-rules.js";
import type { Rules } from "../types.js";
import { callVariants, type Variants } from "./host.js";
import { packShape } from "./order.js";
import { unpackRules } from "./rules.js";

type Dealt = DailyPuzzle & { rules: Rules };

const DEALT_FIELDS = ["size", "box", "jigsaw", "diagonals", "windows", "killer"];

function deal<T extends DailyOptions>(
  given: T | undefined,
  known: readonly string[],
  onStandardGrid: (options: Partial<T>) => DailyPuzzle,
  onOtherGrid: (module: Variants, shape: Uint8Array, level: number, bytes: Uint8Array) => Uint8Array,
): Dealt {
  const options = checkKnownOptions(given, [...known, ...GRID_OPTIONS] as (keyof T & string)[]);
  const shape = packShape(options);
  const undealt = otherGridField(
    options,
    GRID_OPTIONS.filter((field) => !DEALT_FIELDS.includes(field)),
  );
  if (undealt) {
    throw new SudokuError("INVALID_INPUT", `No puzzle is dealt with options.${undealt}. generatePuzzle makes those.`);
  }
  if (!otherGridField(options, DEALT_FIELDS)) return { ...onStandardGrid(options), rules: { size: 9, box: [3, 3] } };
  const asked = levelIndex(options.level);
  return callVariants((module, exchange) => {
    const level = options.level === undefined ? Math.min(asked, module.dealtLevelCount(shape) - 1) : asked;
    const rules = unpackRules(onOtherGrid(module, shape, level, exchange()));
    return { ...unpackDealt(exchange(), level, rules.size), rules };
  });
}

/**
 * A puzzle for a player on any size of grid, as a position that is ready to play. One seed, level and grid give one
 * puzzle in every release.
 *
 * @throws `INVALID_INPUT` if no rules fit the options, and `TARGET_NOT_REACHED` for a level that `levelsOf` doesn't list.
 */
export function dealPuzzle(options?: DealOptions): DailyPuzzle & { rules: Rules } {
  return deal(options, ["level", "seed"], standard.dealPuzzle, (module, shape, level, bytes) =>
    module.dealPuzzle(shape, level, packSeed(bytes, options?.seed)),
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
  return deal(
    options,
    ["level"],
    (known) => standard.dailyPuzzle(date, known),
    (module, shape, level) => module.dailyPuzzle(shape, level, ...day),
  );
}
