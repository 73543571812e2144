// The built-in languages' helpers as users get them, with their arguments checked.
import { type HintSentences, type HintTable, hintTable as tableOf } from "../explain/hint-table.js";
import type { Language } from "../explain/locale.js";
import * as terms from "../explain/terms.js";
import { checkObject, invalid } from "../runtime/arguments.js";
import { english as catalogueOf } from "./en/index.js";

function checkList<List>(value: List, name: string): List {
  if (!Array.isArray(value)) throw invalid(name, "an array", value);
  return value;
}

/** Every English sentence, for a language to start from. */
export const english: Language = (grid) => {
  for (const field of ["units", "peers"] as const) checkList(checkObject(grid, "grid")[field], `grid.${field}`);
  return catalogueOf(grid);
};

/** The sentences for all twenty of the drop-in's strategies. */
export function hintTable(sentences: HintSentences): HintTable {
  for (const kind of ["POINTING", "OBVIOUS", "HIDDEN"] as const) {
    const sentence = checkObject(sentences, "sentences")[kind];
    if (typeof sentence !== "function") throw invalid(`sentences.${kind}`, "a function", sentence);
  }
  return tableOf(sentences);
}

/** Whether the units can share one noun, as in "rows 1 and 4". Diagonals, cages and clues don't go by a number. */
export const isRun: typeof terms.isRun = (units) =>
  terms.isRun(checkList(units, "units").map((unit, at) => checkObject(unit, `units[${at}]`)));

/** The items with `comma` between them, but `last` before the last: "1, 2 and 3". */
export const list: typeof terms.list = (items, comma, last) => terms.list(checkList(items, "items"), comma, last);

/** The text with a capital first letter. */
export const capital: typeof terms.capital = (text) => {
  if (typeof text !== "string" || text === "") throw invalid("text", "a string with a first letter", text);
  return terms.capital(text);
};

/** The first form for one item, and the second for several. */
export const plural: typeof terms.plural = (items, one, several) =>
  terms.plural(checkList(items, "items"), one, several);
