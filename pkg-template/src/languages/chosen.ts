// The language that a call was given, or that `setHintTexts` left in force. The drop-in holds this file, so it stays small.
import { SudokuError } from "../errors.js";
import { checkKnownOptions, checkObject } from "../runtime/arguments.js";

/** A language's `pictures`, whose entries are checked where they are used. */
export interface PictureTable {
  marks?: object;
}

/** A whole language, as `import * as de from "sudokuru-wasm/locales/de"` or `defineLocale` gives it. */
export interface WholeLanguage {
  hint?: object;
  step?: object;
  pictures?: PictureTable;
}

/** A locale's exports, and what loaders add to a module. */
const EXPORTS = [
  "hint",
  "step",
  "pictures",
  "strategies",
  "families",
  "levels",
  "default",
  "module.exports",
  "__esModule",
];

/** The ids of strategies, of this release or of any other. */
export const isStrategyId = (key: string): boolean => /^[A-Z][A-Z\d_]*$/.test(key);

/** An object that holds its entries as fields, as a promise of a module or a `Map` does not. */
export function checkTable<T>(table: T, name: string): T & object {
  const kind = Object.prototype.toString.call(checkObject(table, name)).slice(8, -1);
  if (kind !== "Object" && kind !== "Module") throw notWhole(name, `a ${kind}`);
  return table as T & object;
}

const notWhole = (name: string, given: string): SudokuError =>
  new SudokuError("INVALID_INPUT", `${name} must be a whole language, as "import * as de" gives it, not ${given}.`);

/** A language, or some of its tables. */
export function checkLanguage<T extends WholeLanguage>(language: T, name: string): T {
  const id = Object.keys(checkTable(language, name)).find(isStrategyId);
  if (id) throw notWhole(name, "one of its tables");
  checkKnownOptions(language as Record<string, unknown>, EXPORTS, name);
  const { hint, step, pictures } = language;
  if ("default" in language && !(hint || step || pictures))
    throw notWhole(name, "a module that holds one as its default");
  if (pictures !== undefined) checkTable(pictures, `${name}.pictures`);
  return language;
}

let standing: PictureTable | undefined;

export function replaceStandingWords(words: PictureTable): void {
  standing = words;
}

/** The words of pictures for a call with this `texts` option. With none, they are English. */
export function chosenWords(texts: WholeLanguage | undefined): PictureTable | undefined {
  return (texts === undefined ? undefined : checkLanguage(texts, "options.texts").pictures) ?? standing;
}
