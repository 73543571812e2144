import { LEVEL_IDS } from "../generated/lists.js";
import type { Level } from "./types.js";

/** Every level, gentlest first. */
export const LEVELS: readonly Level[] = /* @__PURE__ */ Object.freeze(LEVEL_IDS);

/** The levels of dealt puzzles. They are fixed for good, in the order of `deal::Level::ALL`. */
export const DEALT_LEVELS = ["beginner", "easy", "medium", "hard", "expert"] as const;
