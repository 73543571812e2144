import { LEVEL_IDS } from "../generated/lists.js";
import type { Level } from "./types.js";

/** Every level, gentlest first. */
export const LEVELS: readonly Level[] = /* @__PURE__ */ Object.freeze(LEVEL_IDS);

/** Fixed for good, as is the order of the engine's `DailyLevel::ALL`. */
export const DAILY_LEVELS = ["easy", "medium", "hard", "expert"] as const;
