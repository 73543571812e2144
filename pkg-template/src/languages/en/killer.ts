// The English sentences for cages.
import { capital, entry, type Note, type Notes, plural, type Unit } from "../../explain/terms.js";
import { aDigit, and, digitIn, holds, name, names, number, or, spelt } from "./words.js";

export const killer = {
  strategies: {
    CAGE_LAST_CELL: entry("Last Cell of a Cage", "A cage's only empty cell takes what is left of its sum."),
    CAGE_SUM: entry("Cage Sum", "A cage can't hold a digit that is in none of the ways to make its sum."),
    INNIE_OUTIE: entry(
      "Innie or Outie",
      "A whole unit has a known total, so its cages tell the digit of a single cell that they leave out or take in.",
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
      "Cells that the cages of whole units leave out or take in act as a cage, if they all see each other.",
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
      "Cells that the cages of whole units leave out or take in have a known sum or difference, even if they lie apart.",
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
    areaNudge: (units: Unit[]) =>
      `Add up the cages of ${names(units)}, and compare that with what ${plural(units, "it", "they")} must make.`,
    area: (units: Unit[], working: string) =>
      `${capital(names(units))} ${plural(units, "adds", "add")} up to ${working}.`,
    /** The `count` cages leave out the `innies`, and stick out at the `outies`. One of these may be empty. */
    cagesMake: (count: number, working: string, innies: string[], outies: string[]) => {
      const s = count === 1 ? "s" : "";
      const cages = `The ${count === 1 ? "cage" : "cages"}`;
      if (outies.length === 0) return `${cages} wholly inside make${s} ${working}, and leave${s} out ${and(innies)}.`;
      if (innies.length === 0) return `${cages} there make${s} ${working}, and stick${s} out at ${and(outies)}.`;
      return `The marked ${count === 1 ? "cage" : "cages"} make${s} ${working}, leave${s} out ${and(innies)}, and stick${s} out at ${and(outies)}.`;
    },
    filled: (notes: Note[]) => `Of those, ${and(notes.map(holds))}.`,
    make: (cells: string[], working: string) => `So ${and(cells)} ${plural(cells, "is", "make")} ${working}.`,
    difference: (more: string[], less: string[], working: string) =>
      `So ${[more.join(" + "), ...less].join(" − ")} must be ${working}.`,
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
    unused: (digits: number[], ways: number) => `${ways === 1 ? "That has no" : "None of the ways has"} ${or(digits)}.`,
    lacksPartner: (note: Note, partner: Note) =>
      `${capital(aDigit(note.digit))} in ${note.cells[0]} would need ${aDigit(partner.digit)} in ${partner.cells[0]}, which is ruled out.`,
    misplaced: (notes: Notes[]) =>
      `The other cells can't make up the rest with ${notes.map(({ cells, digits }) => `${or(digits)} in ${or(cells)}`).join(", or with ")}.`,
    needs: ({ cells, digit }: Note) => `So they need ${aDigit(digit)}, and it can only go in ${or(cells)}.`,
    seesPlaces: ({ cells, digit }: Note) =>
      `A cell that sees ${["it", "both of them"][cells.length - 1] ?? "all of them"} can't be ${digit}.`,
    mustInclude: (digit: number) => `So the sum must use that ${digit}.`,
    noSecond: ({ cells, digit }: Note) => `There can't be a second ${digit} in ${or(cells)}.`,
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
      `These ${number(digits.length)} all lie in ${name(unit)}, and each takes one of ${and(digits)}. That leaves none for its other cells.`,
    cannotDoWithout: ({ cells, digit }: Note) =>
      `With their candidates, that can't be done without ${aDigit(digit)} in ${or(cells)}.`,
  },
};

export type KillerSentences = typeof killer;
