import { checkInteger, checkOptions, invalid } from "../runtime/arguments.js";
import { callEngine } from "../runtime/engine.js";
import { packGrid, unpackGrid, VALUES } from "../runtime/exchange.js";
import { refuseOtherGrids } from "../runtime/host.js";
import { packSeed } from "../runtime/seed.js";
import type { Grid, Seed, Symmetry } from "../types.js";
import { checkWork, symmetryIndex } from "./options.js";

/** Options of {@link makeSolution}. */
export interface MakeSolutionOptions {
  /** A seed gives the same grid on every platform and in every release. The default is a fresh one. */
  seed?: Seed;
}

/** Options of {@link makePuzzle}. */
export interface MakePuzzleOptions {
  /** A seed gives the same puzzle on every platform, but only within one release: store the puzzle, not its seed. */
  seed?: Seed;
  /** The pattern of the givens. The default is `"rotational"`. */
  symmetry?: Symmetry;
  /**
   * How many times to try taking givens away before giving up, from 1 to 1,000,000,000. The default, 1,000,000, lasts
   * about a second as WebAssembly and minutes in Hermes.
   */
  maxWork?: number;
}

/**
 * A random full grid. Every valid grid is equally likely.
 *
 * @throws `INVALID_INPUT` or `INPUT_TOO_LARGE` for a bad seed.
 */
export function makeSolution(options?: MakeSolutionOptions): string {
  refuseOtherGrids(options, "options");
  const { seed } = checkOptions(options);
  return callEngine((engine, exchange) => {
    engine.makeSolution(packSeed(exchange(), seed));
    return unpackGrid(exchange(), VALUES);
  });
}

/**
 * A puzzle with exactly `filled` givens whose only solution is `solution`.
 *
 * @param callback Gets each new lowest number of givens, ending with `filled`. It may call the library, and may throw
 * to stop the search: its exception passes through unchanged.
 * @throws `TARGET_NOT_REACHED` at once for fewer than 17 givens or a number that the symmetry rules out, and otherwise
 * after `maxWork`. `INVALID_INPUT` or `DUPLICATE_VALUE` unless `solution` is full and valid.
 */
export function makePuzzle(
  solution: Grid,
  filled: number,
  callback?: (filled: number) => void,
  options?: MakePuzzleOptions,
): string {
  refuseOtherGrids(options, "options");
  checkInteger(filled, "filled", 0, 81);
  if (callback !== undefined && typeof callback !== "function") throw invalid("callback", "a function", callback);
  const { seed, symmetry, maxWork } = checkOptions(options);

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
      packGrid(exchange(), VALUES, solution, "solution");
      engine.makePuzzle(filled, symmetryIndex(symmetry), checkWork(maxWork), packSeed(exchange(), seed), progress);
      return unpackGrid(exchange(), VALUES);
    });
  } catch (error) {
    throw thrown.length > 0 ? thrown[0] : error;
  }
}
