import type { Rules } from "../types.js";

/** What the calls of `/variants` take when they have to find a solution. */
export interface WorkOptions {
  /**
   * The bound on the whole call's work, from 1 to 1,000,000,000. The default, 2,000,000, lasts about two seconds as
   * WebAssembly. When it is used up, `nextPlacement` and `rate` give what they have, and the rest `TARGET_NOT_REACHED`.
   */
  maxWork?: number;
}

/** The same, for a call that takes a grid and not a position. */
export interface RulesOptions extends WorkOptions {
  rules: Rules;
}
