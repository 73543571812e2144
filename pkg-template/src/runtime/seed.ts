import { SudokuError } from "../errors.js";
import { invalid } from "./arguments.js";
import { REST } from "./exchange.js";

const LONGEST_SEED = 1024;

/** Packs a seed, and returns the length to pass to `random_from_seed`: negative if there is no seed. */
export function packSeed(bytes: Uint8Array, seed: unknown): number {
  if (seed === undefined) return -1;
  if (typeof seed !== "string" && !Number.isFinite(seed))
    throw invalid("options.seed", "a string or a finite number", seed);
  const text = String(seed);
  if (text.length > LONGEST_SEED) {
    throw new SudokuError(
      "INPUT_TOO_LARGE",
      `options.seed has ${text.length} characters; the limit is ${LONGEST_SEED}.`,
    );
  }
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    bytes[REST + 2 * index] = unit;
    bytes[REST + 2 * index + 1] = unit >> 8;
  }
  return text.length;
}
