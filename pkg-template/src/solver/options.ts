// Options that every search for a puzzle takes.

import { SYMMETRY_IDS } from "../generated/lists.js";
import { checkChoice, checkInteger } from "../runtime/arguments.js";

/** The engine's number for `options.symmetry`. */
export const symmetryIndex = (value: unknown = "rotational"): number =>
  checkChoice(value, "options.symmetry", SYMMETRY_IDS);

/** `options.maxWork`, or `undefined` for the engine's default. */
export const checkWork = (value: unknown): number | undefined =>
  value === undefined ? undefined : checkInteger(value, "options.maxWork", 1, 1e9);
