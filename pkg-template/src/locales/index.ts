// For writing a language of your own. docs/languages.md says how.

import { type Language, type Locale, makeLocale } from "../explain/locale.js";
import { completed } from "../languages/completed.js";
import { english as englishCatalogue } from "../languages/en/index.js";
import { checkObject, invalid } from "../runtime/arguments.js";

export type { HintSentences } from "../explain/hint-table.js";
export type { Catalogue, Language, Locale } from "../explain/locale.js";
export type * from "../explain/terms.js";
export { entry } from "../explain/terms.js";
export type { ClueWords, PictureWords, RuleWords, SeenClue } from "../languages/en/pictures.js";
export { capital, english, hintTable, isRun, list, plural } from "../languages/helpers.js";

/**
 * A language's `hint`, `step`, `strategies`, `families`, `levels` and `pictures`, like those of the built-in locales.
 *
 * The type checker asks for every sentence. At run time a missing one stays in English and an unknown one is passed
 * over, so that a language outlasts a release that adds strategies.
 *
 * @throws `INVALID_INPUT` if an entry is of another kind than the English one, such as a string for a function.
 */
export function defineLocale(language: Language): Locale {
  if (typeof language !== "function") throw invalid("language", "a function", language);
  return makeLocale((grid) =>
    completed(checkObject(language(grid), "language()"), englishCatalogue(grid), "language()"),
  );
}
