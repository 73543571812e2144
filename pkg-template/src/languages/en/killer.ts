// The English sentences for cages, and for the rule of 45.
import { capital, entry, type Note, type Notes, plural, type Unit } from "../../explain/terms.js";
import { aDigit, and, clauses, digitIn, holds, name, names, number, or, spelt } from "./words.js";

/** What the `rest` of a sum would have to be, and the nearest that it can come on either side. */
export interface Miss {
  rest: string;
  need: string;
  below?: string;
  above?: string;
}

const digitsIn = ({ cells, digits }: Notes): string => `${or(digits)} in ${or(cells)}`;

function reach({ below, above }: Miss): string | undefined {
  if (below && above) return `but the nearest that it can be is ${below} or ${above}`;
  return below ? `but is at most ${below}` : above && `but is at least ${above}`;
}

export const killer = {
  strategies: {
    CAGE_LAST_CELL: entry("Last Cell of a Cage", "A cage's only empty cell takes what is left of its sum."),
    CAGE_SINGLE: entry(
      "Cage Single",
      "If every way to make a cage's sum puts the same digit in one cell, it goes there.",
    ),
    CAGE_HIDDEN_SINGLE: entry(
      "Hidden Single by Sums",
      "If the cages' sums rule a digit out of all but one of its places in a unit, it goes in that one.",
    ),
    CAGE_SUM: entry("Cage Sum", "A cage can't hold a digit that is in none of the ways to make its sum."),
    INNIE_OUTIE: entry(
      "Innie or Outie",
      "A whole unit has a known total, so the sums in it tell the digit of a single cell that they leave out or take in.",
    ),
    CAGE_COMBINATIONS: entry(
      "Cage Combinations",
      "A candidate is false if the other cells of its cage can't make the rest of the sum.",
    ),
    CAGE_DIGIT: entry(
      "Cage Digit",
      "A digit that is in every way to make a cage's sum must go somewhere in that cage.",
    ),
    HIDDEN_CAGE: entry(
      "Hidden Cage",
      "Cells that the sums in whole units leave out or take in act as a cage, if they all see each other.",
    ),
    LOCKED_IN_CAGE: entry(
      "Locked in a Cage",
      "When all of a digit's places in a unit lie in one cage, the cage must make its sum with that digit.",
    ),
    CAGE_CONFLICT: entry(
      "Cage Conflict",
      "A cage can't use a combination that would leave nothing for another cell or cage.",
    ),
    KILLER_SET: entry(
      "Killer Pair or Triplet",
      "Two or three cages and cells of a unit that each need one of as many digits use those digits up.",
    ),
    SPLIT_SUM: entry(
      "Split Sum",
      "Cells that the sums in whole units leave out or take in have a known sum or difference, even if they lie apart.",
    ),
    SUM_CONFLICT: entry(
      "Sum Conflict",
      "A candidate is false if every way to make its sum with it would leave nothing for some other cell or cage.",
    ),
    SUM_BLOCKER: entry(
      "Sum Blocker",
      "If a sum can't be made without a digit in some of its cells, no cell that sees all of those can hold it.",
    ),
  },

  /** A `working` is arithmetic, such as "45 − 38 = 7", or just a number. */
  sums: {
    cageNudge: (sum: number, place: Unit) =>
      `Look at the ${sum} cage in ${name(place)}, and at how it can make its sum.`,
    cage: (cells: string[], sum: number) =>
      cells.length === 1
        ? `${cells[0]} is a cage of its own, with the sum ${sum}.`
        : `${and(cells)} form a cage that adds up to ${sum}.`,
    areaNudge: (units: Unit[], hasClues: boolean) =>
      `Add up the ${hasClues ? "sums that the clues give in" : "cages of"} ${names(units)}, and compare that with what ${plural(units, "it", "they")} must make.`,
    area: (units: Unit[], working: string) =>
      `${capital(names(units))} ${plural(units, "adds", "add")} up to ${working}.`,
    cagesTotal: (count: number, working: string) =>
      `The marked ${count === 1 ? "cage makes" : "cages make"} ${working}.`,
    clueMakes: (clue: Unit, equation: string) => `By ${name(clue)}, ${equation}.`,
    /** What is counted leaves out the `innies`, and sticks out at the `outies`. One of these may be empty. */
    leftOver: (innies: string[], outies: string[]) =>
      `That ${clauses([innies.length > 0 && `leaves out ${and(innies)}`, outies.length > 0 && `sticks out at ${and(outies)}`].filter((clause) => clause !== false))}.`,
    filled: (notes: Note[]) => `Of those, ${and(notes.map(holds))}.`,
    make: (cells: string[], working: string) => `So ${and(cells)} ${plural(cells, "is", "make")} ${working}.`,
    equals: (expression: string, working: string) => `So ${expression} must be ${working}.`,
    actAsCage: "They all see each other, so they act as a cage.",
    callIt: (cage: Unit) => `We will call that ${name(cage)}.`,
    mayRepeat: "Those that don't see each other may hold the same digit.",
  },

  /** Each of the `ways` is a set of digits. They are `cutShort` if there may be more. */
  killer: {
    waysBySum: (total: number, ways: number[][], cutShort: boolean) =>
      `As no digit repeats in a cage, ${total} can ${cutShort ? "be made in many ways, such as" : "only be"} ${spelt(ways)}.`,
    waysByCandidates: (total: number, ways: number[][], cutShort: boolean) =>
      `With their candidates, ${total} can ${cutShort ? "be made in many ways, such as" : "only be"} ${spelt(ways)}.`,
    waysLeft: (ways: number[][], cutShort: boolean) =>
      `That leaves ${cutShort ? "ways such as" : "only"} ${spelt(ways)}.`,
    onlyTheyTake: (ways: number[][], { cells, digits }: Notes) =>
      `In ${spelt(ways)}, only ${and(cells)} can take the ${and(digits)}.`,
    theyOnlyTake: (ways: number[][], { cells, digits }: Notes) =>
      `In ${spelt(ways)}, ${and(cells)} can only take the ${and(digits)}.`,
    /** The `unused` digits are in no way at all. */
    noWay: (cells: string[], total: number, unused: number[], misplaced: Notes[]) =>
      `No possible way to make ${total} in ${and(cells)} has ${[...(unused.length > 0 ? [or(unused)] : []), ...misplaced.map(digitsIn)].join(", or ")}.`,
    everyWayHas: (cells: string[], total: number, note: Note) =>
      `Every way to make ${total} in ${and(cells)} has ${aDigit(note.digit)} in ${note.cells[0]}.`,
    cannotTake: ({ cells, digits }: Notes) => `But ${cells[0]} can't be ${or(digits)}.`,
    hiddenNudge: (unit: Unit) => `Look in ${name(unit)} for a digit that the cages' sums leave only one place.`,
    hasNo: ({ cells, digit }: Note) => `So there is no ${digit} in ${or(cells)}.`,
    onlyPlace: ({ cells, digit }: Note, unit: Unit) =>
      `The cages' sums leave ${cells[0]} as the only place for ${digit} in ${name(unit)}.`,
    mustHave: (digits: number[]) => `So they need ${and(digits.map(aDigit))}.`,
    onlyTakes: ({ cells, digit }: Note, total: number) =>
      `Only ${cells[0]} can take the ${digit} that is needed to make ${total}.`,
    seesNeeded: ({ cells, digits }: Notes) =>
      `${capital(and(digits.map(aDigit)))} must ${plural(digits, "go", "each go")} in ${or(cells)}, so a cell that sees ${["it", "both"][cells.length - 1] ?? "them all"} can't be ${or(digits)}.`,
    mustInclude: (digit: number) => `So the sum must use that ${digit}.`,
    noSecond: ({ cells, digit }: Note) =>
      `The sum has its ${digit} elsewhere, so there can't be a second in ${or(cells)}.`,
    starvesCell: (cells: string[], ways: number[][], rival: string) =>
      `So ${spelt(ways)} in ${and(cells)} would leave ${rival} no digit.`,
    starvesSum: (cells: string[], ways: number[][], rivals: string[], total: number) =>
      `So ${spelt(ways)} in ${and(cells)} would leave ${and(rivals)} no way to make ${total}.`,
    /** Each way gives the digits of a sum's other cells. */
    restMustBe: (ways: Note[][]) =>
      `The sum then needs ${ways.map((way) => and(way.map(digitIn))).join(", or else ")}.`,
    /** The `rivals` are a single cell, or the cells of a sum with this `total`. */
    wayStarves: (way: Note[], rivals: string[], total?: number) =>
      `So ${and(way.map(digitIn))} would leave ${and(rivals)} ${total === undefined ? "no digit" : `no way to make ${total}`}.`,
    setNudge: (unit: Unit, size: number) =>
      `Look in ${name(unit)} for cages and cells that compete for the same ${number(size)} digits.`,
    needsOneOf: (digits: number[]) => `Each way has ${or(digits.map(aDigit))}.`,
    setUsedUp: (digits: number[], unit: Unit) =>
      `In ${name(unit)}, ${number(digits.length)} cages or cells each take one of ${and(digits)}. That leaves none for its other cells.`,
    everyWayFails: (note: Note) => `Every way to make the sum with ${digitIn(note)} fails.`,
    /** Of several digits, the `miss` is the nearest. If it has no bounds, the other cells could make their part only with the same digit. */
    missesWith: (cell: string, digits: number[], miss: Miss) =>
      `With ${or(digits)} in ${cell}, ${miss.rest} would have to be ${miss.need}${digits.length === 1 ? "" : miss.below ? " or more" : " or less"}, ${reach(miss) ?? `which takes a second ${digits[0]} where that is not allowed`}.`,
    missesWithout: (note: Note, miss: Miss) =>
      `Without ${aDigit(note.digit)} in ${or(note.cells)}, ${miss.rest} would still have to be ${miss.need}, ${reach(miss) ?? "but can't"}.`,
    cannotEqual: (expression: string, total: number, notes: Notes[]) =>
      `${expression} can't be ${total} with ${notes.map(digitsIn).join(", or with ")}.`,
  },
};

export type KillerSentences = typeof killer;
