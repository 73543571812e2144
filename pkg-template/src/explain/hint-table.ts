// The drop-in's hints in one language.
import { type HintStrategy, STRATEGY_NAMES } from "../compat/strategies.js";
import type { HintText } from "../compat/texts.js";

export type HintTable = Record<HintStrategy, HintText>;

/** The drop-in's hints, with one function for each kind of set. */
export interface HintSentences
  extends Record<"AMEND_NOTES" | "SIMPLIFY_NOTES" | "OBVIOUS_SINGLE" | "HIDDEN_SINGLE", HintText> {
  /** For 2 or 3 places. */
  POINTING: (size: number) => HintText;
  /** For 2 to 8 cells, as is the next. */
  OBVIOUS: (size: number) => HintText;
  HIDDEN: (size: number) => HintText;
}

const SET_SIZES = ["PAIR", "TRIPLET", "QUADRUPLET", "QUINTUPLET", "SEXTUPLET", "SEPTUPLET", "OCTUPLET"];

/** The sentences for all twenty of the drop-in's strategies. */
export function hintTable(sentences: HintSentences): HintTable {
  return everyHint((strategy) => {
    const [kind, sizeName] = strategy.split("_") as ["POINTING" | "OBVIOUS" | "HIDDEN", string];
    const place = SET_SIZES.indexOf(sizeName);
    return place < 0 ? sentences[strategy as "AMEND_NOTES"] : sentences[kind](place + 2);
  });
}

export const everyHint = (text: (strategy: HintStrategy) => HintText): HintTable =>
  Object.fromEntries(STRATEGY_NAMES.map((strategy) => [strategy, text(strategy)])) as HintTable;
