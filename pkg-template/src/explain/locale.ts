// Makes what a locale exports from one language's sentences.

import type { AllSentences } from "../languages/areas.js";
import type { PictureWords } from "../languages/en/pictures.js";
import type { Level } from "../rating/types.js";
import type { Family, StepTexts } from "../tutor/types.js";
import { type AnyStepId, textsForAllGrids } from "./all-grids.js";
import type { HintTable } from "./hint-table.js";
import { termsOf } from "./narrator.js";
import type { Entry, GridTerms } from "./terms.js";

/** What a language has beside the tutor's sentences. */
export interface Menus {
  /** For the drop-in's `getHint`. `hintTable` makes it. */
  hint: HintTable;
  families: Record<Family, Entry>;
  levels: Record<Level, Entry>;
  /** The key to a stage's marks, the rules of other grids, and what a screen reader says of a cell. */
  pictures: PictureWords;
}

/** Every sentence and name of a language. */
export interface Catalogue extends AllSentences, Menus {}

/** A language: its catalogue for a grid with these kinds of unit. */
export type Language = (grid: GridTerms) => Catalogue;

/** What each of `sudokuru-wasm/locales/*` exports. */
export interface Locale extends Menus {
  /** For `setHintTexts` and the `texts` option, of the main entry and of `/variants`. */
  step: StepTexts;
  /** Every strategy of any grid, and the two mistakes. */
  strategies: Record<AnyStepId, Entry>;
}

export function makeLocale(language: Language): Locale {
  const { hint, strategies, families, levels, pictures } = language(termsOf(undefined));
  return { hint, step: textsForAllGrids(language), strategies, families, levels, pictures };
}
