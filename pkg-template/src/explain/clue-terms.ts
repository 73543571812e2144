// What the sentences about clues are made from, in every language.
import { CLUE_FACTS, CLUE_TYPES } from "../generated/rules.js";
import type { Clue, ClueType, MarkType } from "../types.js";
import type { Called, Unit } from "./terms.js";

/** A clue as its rule is stated, with its cells named and its defaults filled in. */
export interface ClueTerms {
  cells: string[];
  /** An arrow's circle, and the cells after it. */
  circle: string[];
  shaft: string[];
  sum: number;
  difference: number;
  size: number;
}

/** A language's words for one kind of clue. A kind that can be all marked also says what two cells without it can't do. */
export interface KindWords {
  noun: string;
  gender?: Called["gender"];
  /** A clause that states the rule. */
  means: (clue: ClueTerms) => string;
  never?: string;
}

export type Kinds = Record<ClueType, KindWords> & Record<MarkType, { never: string }>;

/** A language's ways to tell a clue from the others of its kind. */
export interface Places {
  between: (noun: string, one: string, other: string) => string;
  along: (noun: string, first: string, last: string) => string;
  inLine: (noun: string, line: Unit) => string;
  unmarked: (noun: string) => Called;
}

/** The names of clues in one language. */
export function clueNamer(kinds: Kinds, places: Places) {
  return {
    /** `line` is the row or column, if the clue is one. */
    called({ type }: Clue, cells: string[], line: Unit): Called {
      const { noun, gender } = kinds[type];
      const { shape, differs } = CLUE_FACTS[type];
      const [first, last] = [cells[0], cells.filter((cell) => cell !== cells[0]).pop() ?? cells[0]];
      if (shape === "anywhere" && !differs) return { noun, gender, phrase: noun };
      const phrase =
        shape === "lane"
          ? places.inLine(noun, line)
          : places[shape === "neighbours" ? "between" : "along"](noun, first, last);
      return { noun, gender, phrase };
    },
    /** The negative rule of the kind with this number. */
    unmarked: (kind: number): Called => places.unmarked(kinds[CLUE_TYPES[kind]].noun),
  };
}

/** Digits that cells take by turns. */
export type Side = "odd" | "even" | "low" | "high";

/** A cell that is at least or at most some digit. */
export interface Bound {
  cell: string;
  bound: number;
  isLeast: boolean;
}

/** "2–5" for a run of digits. */
export const spanOf = (digits: number[]): string => `${digits[0]}–${digits[digits.length - 1]}`;
