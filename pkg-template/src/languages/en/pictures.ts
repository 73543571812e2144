// The English words of pictures: the rules of a grid, and what a screen reader says of each cell.
import { type Entry, entry } from "../../explain/terms.js";
import type { RULE_FLAGS } from "../../generated/rules.js";
import type { ClueType, MarkType } from "../../types.js";
import { type MarkNames, markNames } from "./marks.js";
import { and } from "./words.js";

export interface RuleWords {
  /** For a menu or a heading. */
  name: string;
  /** The rule in a sentence, for a grid of this `size`. A whisper `isLabelled` with an unusual `difference`. */
  rule(grid: { size: number; difference: number; isLabelled: boolean }): string;
}

/** A clue as one of its cells sees it. Cells come as names. */
export interface SeenClue {
  /** In the clue's order. */
  cells: string[];
  /** This cell's place among them, from 0. */
  place: number;
  others: string[];
  /** Its neighbours along the line. */
  beside: string[];
  /** Whether the clue starts along a row. */
  isRow: boolean;
  sum: number;
  pill: number;
  difference: number;
}

export interface ClueWords extends RuleWords {
  /** A phrase for a screen reader. */
  cell(clue: SeenClue): string;
}

type GridRule = "units" | "jigsaw" | "killer" | (typeof RULE_FLAGS)[number];

export interface PictureWords {
  /** The key to a stage's marks. */
  marks: MarkNames;
  rules: Record<GridRule, RuleWords> & Record<ClueType, ClueWords>;
  /** The negative rules, on a grid that has dots or letters, or has none. */
  allMarked: Record<MarkType, (hasMarks: boolean) => Entry>;
  /** Phrases for a screen reader. An index counts from 0, and diagonal 0 falls from the top left. */
  cells: {
    region(index: number): string;
    diagonal(index: number): string;
    window(index: number): string;
    cage(sum: number, others: string[]): string;
  };
}

const along = (others: string[]): string => (others.length > 0 ? ` with ${and(others)}` : "");

const absent = (name: string, plainName: string, mark: string, relation: string) => (hasMarks: boolean) =>
  hasMarks
    ? entry(name, `Neighbours with no ${mark} between them never ${relation}.`)
    : entry(plainName, `Cells that share a side never ${relation}.`);

export const pictures: PictureWords = {
  marks: markNames,

  rules: {
    units: {
      name: "Sudoku",
      rule: ({ size }) => `Each row, column and outlined area holds every number from 1 to ${size} once.`,
    },
    jigsaw: { name: "Jigsaw", rule: () => "Irregular regions take the place of the boxes." },
    diagonals: { name: "Diagonal", rule: () => "Each of the two marked diagonals holds every number once." },
    windows: { name: "Windoku", rule: () => "Each of the four shaded windows holds every number once." },
    killer: { name: "Killer", rule: () => "The numbers in a dashed cage are all different, and add up to its sum." },
    antiKnight: { name: "Anti-knight", rule: () => "Cells that are a knight's move apart hold different numbers." },
    antiKing: { name: "Anti-king", rule: () => "Cells that touch at a corner hold different numbers." },
    disjoint: { name: "Disjoint groups", rule: () => "Cells in the same place of their boxes hold different numbers." },
    thermo: {
      name: "Thermometers",
      rule: () => "The numbers on a thermometer rise from its bulb.",
      cell: ({ place, cells, others }) =>
        place === 0
          ? `bulb of a thermometer through ${and(others)}`
          : `cell ${place + 1} of ${cells.length} on a thermometer, after ${cells[place - 1]}`,
    },
    arrow: {
      name: "Arrows",
      rule: () => "The numbers on an arrow add up to the number in its circle, and may repeat.",
      cell: ({ place, cells, pill }) =>
        place < pill
          ? `${pill > 1 ? `digit ${place + 1} of ${pill} in the ` : ""}circle of an arrow through ${and(cells.slice(pill))}`
          : `on an arrow whose circle is in ${and(cells.slice(0, pill))}`,
    },
    whiteDot: {
      name: "White dots",
      rule: () => "Two numbers with a white dot between them differ by 1.",
      cell: ({ others }) => `white dot${along(others)}`,
    },
    blackDot: {
      name: "Black dots",
      rule: () => "Of two numbers with a black dot between them, one is twice the other.",
      cell: ({ others }) => `black dot${along(others)}`,
    },
    x: {
      name: "X",
      rule: () => "Two numbers with an X between them add up to 10.",
      cell: ({ others }) => `X${along(others)}`,
    },
    v: {
      name: "V",
      rule: () => "Two numbers with a V between them add up to 5.",
      cell: ({ others }) => `V${along(others)}`,
    },
    greater: {
      name: "Greater than",
      rule: () => "A sign between two cells points to the smaller number.",
      cell: ({ place, others }) => `${place === 0 ? "greater" : "less"} than ${others[0]}`,
    },
    odd: { name: "Odd", rule: () => "A number in a grey circle is odd.", cell: () => "odd" },
    even: { name: "Even", rule: () => "A number in a grey square is even.", cell: () => "even" },
    whisper: {
      name: "Whispers",
      rule: ({ difference, isLabelled }) =>
        `Neighbours on a whisper line${isLabelled ? ` marked ${difference}` : ""} differ by at least ${difference}.`,
      cell: ({ beside, difference }) => `on a whisper line, at least ${difference} apart from ${and(beside)}`,
    },
    renban: {
      name: "Renban",
      rule: () => "A renban line holds consecutive numbers in any order, and none twice.",
      cell: ({ others }) => `on a renban line${along(others)}`,
    },
    palindrome: {
      name: "Palindromes",
      rule: () => "A palindrome line reads the same from both ends.",
      cell: ({ place, cells }) =>
        2 * place + 1 === cells.length
          ? "middle of a palindrome"
          : `on a palindrome, the same as ${cells[cells.length - 1 - place]}`,
    },
    littleKiller: {
      name: "Little killer",
      rule: () => "A number with an arrow outside the grid is the sum of that diagonal, where numbers may repeat.",
      cell: ({ sum, others }) => `on a diagonal that adds up to ${sum}${along(others)}`,
    },
    sandwich: {
      name: "Sandwich",
      rule: ({ size }) => `A number beside a row or column is the sum of the numbers between its 1 and its ${size}.`,
      cell: ({ sum, isRow }) => `in a ${isRow ? "row" : "column"} with a sandwich sum of ${sum}`,
    },
    distinct: {
      name: "Extra regions",
      rule: () => "No number repeats in a dashed area that has no sum, or along a marked diagonal.",
      cell: ({ others }) => `in an extra region${along(others)}`,
    },
  },

  allMarked: {
    whiteDot: absent("All white dots", "Non-consecutive", "dot", "differ by 1"),
    blackDot: absent("All black dots", "No doubles", "dot", "hold a number and its double"),
    x: absent("All Xs", "No tens", "X or V", "add up to 10"),
    v: absent("All Vs", "No fives", "X or V", "add up to 5"),
  },

  cells: {
    region: (index) => `region ${index + 1}`,
    diagonal: (index) => `on the ${index === 0 ? "falling" : "rising"} diagonal`,
    window: (index) => `window ${index + 1}`,
    cage: (sum, others) => `cage of ${sum}${along(others)}`,
  },
};
