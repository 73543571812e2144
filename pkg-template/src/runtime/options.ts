import type { Rules } from "../types.js";
import { checkInteger } from "./arguments.js";

/** For every call that may have to search. */
export interface WorkOptions {
  /**
   * The bound on the whole call's work, from 1 to 1,000,000,000. The default, 2,000,000, lasts about two seconds as
   * WebAssembly. When it is used up, `nextPlacement` and `rate` give what they have, and the rest `TARGET_NOT_REACHED`.
   * Solving, hints and ratings in the main entry are always quick, so by default they have no bound.
   */
  maxWork?: number;
}

/** For a call that takes a bare grid as well as a position. */
export interface RulesOptions extends WorkOptions {
  /** The grid's rules. A position carries its own. */
  rules?: Rules;
}

/** `options.maxWork`, or `undefined` for the module's default. */
export const checkWork = (value: unknown): number | undefined =>
  value === undefined ? undefined : checkInteger(value, "options.maxWork", 1, 1e9);

/** A call's options, unless they are the index that `puzzles.map(call)` passes before the list. */
export const unlessMapped = <T>(options: T, list: unknown): T | undefined =>
  Array.isArray(list) ? undefined : options;
