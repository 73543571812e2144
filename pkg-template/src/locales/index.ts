// For writing a language of your own. docs/languages.md says how.

import { type Catalogue, type Language, type Locale, makeLocale } from "../explain/locale.js";
import { english as englishCatalogue } from "../languages/en/index.js";
import { checkObject, invalid } from "../runtime/arguments.js";

export { type HintSentences, hintTable } from "../explain/hint-table.js";
export type { Catalogue, Language, Locale } from "../explain/locale.js";
export * from "../explain/terms.js";
export { english } from "../languages/en/index.js";

/**
 * A language's `hint`, `step`, `strategies`, `families` and `levels`, like those of the built-in locales.
 *
 * The type checker asks for every sentence. At run time a missing one stays in English and an unknown one is passed
 * over, so that a language outlasts a release that adds strategies.
 *
 * @throws `INVALID_INPUT` if an entry is of another kind than the English one, such as a string for a function.
 */
export function defineLocale(language: Language): Locale {
  if (typeof language !== "function") throw invalid("language", "a function", language);
  return makeLocale((grid) => completed(language(grid), englishCatalogue(grid), "language()") as Catalogue);
}

function completed(given: unknown, english: unknown, name: string): unknown {
  if (typeof english !== "object") {
    if (typeof given !== typeof english) throw invalid(name, `a ${typeof english}`, given);
    return given;
  }
  const own = checkObject(given, name) as Record<string, unknown>;
  return Object.fromEntries(
    Object.entries(english as object).map(([key, ours]) => [
      key,
      own[key] === undefined ? ours : completed(own[key], ours, `${name}.${key}`),
    ]),
  );
}
