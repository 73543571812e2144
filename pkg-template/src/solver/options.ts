import { SYMMETRY_IDS } from "../generated/lists.js";
import { checkChoice } from "../runtime/arguments.js";

export { checkWork } from "../runtime/options.js";

/** The engine's number for `options.symmetry`. */
export const symmetryIndex = (value: unknown = "rotational"): number =>
  checkChoice(value, "options.symmetry", SYMMETRY_IDS);
