/** The strategies of `sudokuru`, by number. It gains no members. */
export enum StrategyEnum {
  INVALID = -1,
  AMEND_NOTES = 0,
  SIMPLIFY_NOTES = 1,
  OBVIOUS_SINGLE = 2,
  HIDDEN_SINGLE = 3,
  OBVIOUS_PAIR = 4,
  HIDDEN_PAIR = 5,
  POINTING_PAIR = 6,
  OBVIOUS_TRIPLET = 7,
  HIDDEN_TRIPLET = 8,
  POINTING_TRIPLET = 9,
  OBVIOUS_QUADRUPLET = 10,
  HIDDEN_QUADRUPLET = 11,
  OBVIOUS_QUINTUPLET = 12,
  HIDDEN_QUINTUPLET = 13,
  OBVIOUS_SEXTUPLET = 14,
  HIDDEN_SEXTUPLET = 15,
  OBVIOUS_SEPTUPLET = 16,
  HIDDEN_SEPTUPLET = 17,
  OBVIOUS_OCTUPLET = 18,
  HIDDEN_OCTUPLET = 19,
  COUNT = 20,
}

/** The name of one of the strategies numbered 0 to 11. It gains no members. */
export type SudokuStrategy =
  | "AMEND_NOTES"
  | "SIMPLIFY_NOTES"
  | "OBVIOUS_SINGLE"
  | "HIDDEN_SINGLE"
  | "OBVIOUS_PAIR"
  | "HIDDEN_PAIR"
  | "POINTING_PAIR"
  | "OBVIOUS_TRIPLET"
  | "HIDDEN_TRIPLET"
  | "POINTING_TRIPLET"
  | "OBVIOUS_QUADRUPLET"
  | "HIDDEN_QUADRUPLET";

/** The name of any of the twenty strategies that `getHint` knows. */
export type HintStrategy = Exclude<keyof typeof StrategyEnum, "INVALID" | "COUNT">;

const namesBelow = (end: number): string[] => Array.from({ length: end }, (_, number) => StrategyEnum[number]);

/** The names of the strategies numbered 0 to 11, in that order. It gains no members. */
export const SUDOKU_STRATEGY_ARRAY = /* @__PURE__ */ namesBelow(12) as SudokuStrategy[];

/** All twenty names by number. Apps can change the two exports above, so the library reads only this. */
export const STRATEGY_NAMES = /* @__PURE__ */ namesBelow(20) as readonly HintStrategy[];
