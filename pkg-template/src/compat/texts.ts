import { checkObject, invalid } from "../runtime/arguments.js";
import { type HintStrategy, STRATEGY_NAMES } from "./strategies.js";

/** The two sentences of a hint. */
export interface HintText {
  /** What the strategy is. */
  info: string;
  /** What to do about it. */
  action: string;
}

/** Replacements for the sentences of `getHint`, by strategy. */
export type HintTexts = { [Name in HintStrategy]?: Partial<HintText> };

const SET_SIZES = {
  PAIR: "two",
  TRIPLET: "three",
  QUADRUPLET: "four",
  QUINTUPLET: "five",
  SEXTUPLET: "six",
  SEPTUPLET: "seven",
  OCTUPLET: "eight",
};

export function englishHint(strategy: HintStrategy): HintText {
  switch (strategy) {
    case "AMEND_NOTES":
      return {
        info: "An empty cell's notes should list every digit that is not yet in its row, column or box.",
        action: "Note every digit in this cell except those that the highlighted cells already hold.",
      };
    case "SIMPLIFY_NOTES":
      return {
        info: "Once a digit is placed, no other cell in its row, column or box can hold it.",
        action: "Remove the note for the digit that the highlighted cell already holds.",
      };
    case "OBVIOUS_SINGLE":
      return {
        info: "An obvious single is a cell that has only one note left.",
        action: "Fill the highlighted cell with its only note.",
      };
    case "HIDDEN_SINGLE":
      return {
        info: "A hidden single is a digit that fits in only one cell of a row, column or box.",
        action: "Remove the other notes from the one cell in this group where that digit fits.",
      };
  }
  const [family, size] = strategy.split("_") as [string, keyof typeof SET_SIZES];
  const [name, count] = [`${family} ${size}`.toLowerCase(), SET_SIZES[size]];
  if (family === "POINTING") {
    return {
      info: `A ${name} is a digit whose only ${count} places in a box lie in one row or column.`,
      action: "Remove that digit from the notes of the cells on that line outside the box.",
    };
  }
  if (family === "OBVIOUS") {
    return {
      info: `An ${name} is ${count} cells of a row, column or box that have only ${count} digits between them.`,
      action: `Remove those ${count} digits from the notes of the other cells in the highlighted groups.`,
    };
  }
  return {
    info: `A ${name} is ${count} digits that fit in only the same ${count} cells of a row, column or box.`,
    action: `Remove every other note from the ${count} cells in this group where those digits fit.`,
  };
}

let current: HintText[] | undefined;

/** The sentences in use for the strategy with this number. */
export function hintText(strategy: number): HintText {
  current ??= STRATEGY_NAMES.map(englishHint);
  return current[strategy];
}

/** Puts `texts` in use, or changes nothing if they are malformed. */
export function replaceHintTexts(texts: HintTexts): void {
  const replaced = STRATEGY_NAMES.map(englishHint);
  for (const [name, text] of Object.entries(checkObject(texts, "texts.hint"))) {
    const target = replaced[STRATEGY_NAMES.indexOf(name as HintStrategy)];
    if (!target) throw invalid("Each key of texts.hint", "the name of a strategy", name);
    if (text === undefined) continue;
    for (const key of ["info", "action"] as const) {
      const sentence = checkObject(text, `texts.hint.${name}`)[key];
      if (typeof sentence === "string") target[key] = sentence;
      else if (sentence !== undefined) throw invalid(`texts.hint.${name}.${key}`, "a string", sentence);
    }
  }
  current = replaced;
}
