// Options that every search for a puzzle takes.
import { checkChoice, checkInteger } from "../runtime/arguments.js";
import type { Symmetry } from "../types.js";

/** In the order of the engine's `Symmetry::ALL`. */
const SYMMETRIES: readonly Symmetry[] = ["rotational", "quarter", "mirror", "diagonal", "none"];

/** The engine's number for `options.symmetry`. */
export const symmetryIndex = (value: unknown = "rotational"): number =>
  checkChoice(value, "options.symmetry", SYMMETRIES);

/** `options.maxWork`, or `undefined` for the engine's default. */
export const checkWork = (value: unknown): number | undefined =>
  value === undefined ? undefined : checkInteger(value, "options.maxWork", 1, 1e9);
