import { TEXT_FORMAT_IDS } from "../generated/lists.js";

/** Every format that `formatPosition` writes: those of the module, and then those that are JSON. */
export const FORMAT_IDS = [...TEXT_FORMAT_IDS, "json", "fpuzzles", "packed"] as const;
