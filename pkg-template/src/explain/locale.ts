// Makes what a locale exports from one language's sentences.
import { type HintStrategy, STRATEGY_NAMES } from "../compat/strategies.js";
import type { HintText } from "../compat/texts.js";
import type { Level } from "../rating/types.js";
import type { Family, StepTexts } from "../tutor/types.js";
import type { AnyGroup } from "../types.js";
import { type AnyStepId, textsForAllGrids } from "./all-grids.js";
import type { AllSentences } from "./english-all-grids.js";
import { termsOf } from "./narrator.js";
import type { Entry, GridTerms } from "./terms.js";

/** Every sentence and name of a language. */
export interface Catalogue extends AllSentences {
  /** For the drop-in's `getHint`. {@link hintTable} makes it. */
  hint: Record<HintStrategy, HintText>;
  families: Record<Family, Entry>;
  levels: Record<Level, Entry>;
}

/** A language: its catalogue for a grid with these kinds of unit. */
export type Language = (grid: GridTerms) => Catalogue;

/** What each of `sudokuru-wasm/locales/*` exports. */
export interface Locale extends Pick<Catalogue, "hint" | "families" | "levels"> {
  /** For `setHintTexts` and the `texts` option, of the main entry and of `/variants`. */
  step: StepTexts & StepTexts<AnyGroup, AnyStepId>;
  /** Every strategy of any grid, and the two mistakes. */
  strategies: Record<AnyStepId, Entry>;
}

export function makeLocale(language: Language): Locale {
  const { hint, strategies, families, levels } = language(termsOf(undefined));
  // A step of the standard grid has only that grid's groups, and so have its stages.
  return { hint, step: textsForAllGrids(language) as Locale["step"], strategies, families, levels };
}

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
export function hintTable(sentences: HintSentences): Catalogue["hint"] {
  return everyHint((strategy) => {
    const [kind, sizeName] = strategy.split("_") as ["POINTING" | "OBVIOUS" | "HIDDEN", string];
    const place = SET_SIZES.indexOf(sizeName);
    return place < 0 ? sentences[strategy as "AMEND_NOTES"] : sentences[kind](place + 2);
  });
}

export const everyHint = (text: (strategy: HintStrategy) => HintText): Catalogue["hint"] =>
  Object.fromEntries(STRATEGY_NAMES.map((strategy) => [strategy, text(strategy)])) as Catalogue["hint"];
