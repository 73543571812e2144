// The English sentences for jigsaws, diagonals and windows.
import { capital, entry, type Note, plural, type Unit } from "../../explain/terms.js";
import { aDigit, and, holds, names, number, or, see } from "./words.js";

export const overlaps = {
  strategies: {
    CROSSOVER: entry("Crossover", "A cell that sees all of a digit's places in some unit can't hold that digit."),
    LAW_OF_LEFTOVERS: entry(
      "Law of Leftovers",
      "Where some lines and as many regions nearly match, the cells left over on each side hold the same digits.",
    ),
  },

  overlaps: {
    /** The `losers` see the digit's places through these units. */
    seesPlaces: (losers: string[], through: Unit[], { cells, digit }: Note) =>
      `${see(losers)} ${cells.length === 2 ? "both" : "all"} of these cells${through.length > 0 ? `, through ${names(through)}` : ""}. So ${plural(losers, "it sees", "they see")} that ${digit} wherever it goes.`,
    leftoversNudge: (lines: Unit[]) =>
      `Compare ${names(lines)} with the ${plural(lines, "region", "regions")} that nearly ${plural(lines, "fills it", "fill them")}.`,
    sameDigits: (lines: Unit[], regions: Unit[]) =>
      `${capital(names(lines))} ${plural(lines, "holds", "hold")} each digit ${["once", "twice"][lines.length - 1] ?? `${number(lines.length)} times`}, and so ${plural(lines, "does", "do")} ${names(regions)}.`,
    /** The `innies` are in the lines but not the regions, and the `outies` the other way round. */
    leftovers: (innies: string[], lines: Unit[], outies: string[], regions: Unit[]) =>
      `Take away the cells that they share. That leaves ${and(innies)} of ${names(lines)}, and ${and(outies)} of ${names(regions)}. So these two sides hold the same ${plural(innies, "digit", "digits")}.`,
    neitherSide: (lacking: string[], digits: number[], losers: string[]) =>
      `There can be no ${or(digits)} in ${or(lacking)}, so there is none in ${or(losers)}.`,
    otherSide: (held: Note, cell: string) =>
      `As ${holds(held)}, the other side needs ${aDigit(held.digit)} too, and only ${cell} can take it.`,
  },
};

export type OverlapSentences = typeof overlaps;
