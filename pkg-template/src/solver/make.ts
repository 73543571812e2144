import { checkInteger, invalid } from "../runtime/arguments.js";
import { callEngine } from "../runtime/engine.js";
import { unpackGrid, VALUES } from "../runtime/exchange.js";
import { checkWork } from "../runtime/options.js";
import { isPosition, packPuzzle } from "../runtime/puzzle.js";
import { packSeed } from "../runtime/seed.js";
import { checkStandardOptions, refuseOtherGrids } from "../runtime/standard-rules.js";
import type { Grid, Position } from "../types.js";
import { symmetryIndex } from "./options.js";
import type { MakePuzzleOptions } from "./types.js";

/**
 * A puzzle with exactly `filled` givens whose only solution is `solution`: a full grid, or a position's values.
 *
 * @param callback Gets each new lowest number of givens, ending with `filled`. It may call the library, and may throw
 * to stop the search: its exception passes through unchanged.
 * @throws `TARGET_NOT_REACHED` at once for fewer than 17 givens or a number that the symmetry rules out, and otherwise
 * after `maxWork`. `INVALID_INPUT` or `DUPLICATE_VALUE` unless `solution` is full and valid.
 */
export function makePuzzle(
  solution: Grid | Position,
  filled: number,
  callback?: (filled: number) => void,
  options?: MakePuzzleOptions,
): string {
  if (isPosition(solution)) refuseOtherGrids(solution, "position");
  checkInteger(filled, "filled", 0, 81);
  if (callback !== undefined && typeof callback !== "function") throw invalid("callback", "a function", callback);
  const { seed, symmetry, maxWork } = checkStandardOptions(options, ["seed", "symmetry", "maxWork"]);

  // The engine only learns that the callback threw, and stops. What it threw waits here.
  const thrown: unknown[] = [];
  const progress =
    callback &&
    ((givens: number): void => {
      try {
        callback(givens);
      } catch (error) {
        thrown.push(error);
        throw error;
      }
    });
  try {
    return callEngine((engine, exchange) => {
      packPuzzle(exchange(), solution, "values", 9, "solution");
      engine.makePuzzle(filled, symmetryIndex(symmetry), checkWork(maxWork), packSeed(exchange(), seed), progress);
      return unpackGrid(exchange(), VALUES);
    });
  } catch (error) {
    throw thrown.length > 0 ? thrown[0] : error;
  }
}
