// The German sentences for jigsaws, diagonals and windows.
import { capital, entry, plural } from "../../explain/terms.js";
import type { OverlapSentences } from "../en/overlaps.js";
import { inUnits, object, oder, run, see, thatHolds, times, und } from "./words.js";

export const overlaps: OverlapSentences = {
  strategies: {
    CROSSOVER: entry(
      "Überkreuzung",
      "Eine Zelle, die alle Plätze einer Ziffer in einem Bereich sieht, kann diese Ziffer nicht enthalten.",
    ),
    LAW_OF_LEFTOVERS: entry(
      "Gesetz der Reste",
      "Decken sich einige Linien und ebenso viele Regionen fast, enthalten die übrigen Zellen beider Seiten dieselben Ziffern.",
    ),
  },

  overlaps: {
    seesPlaces: (losers, through, { cells, digit }) =>
      `${see(losers)} ${cells.length === 2 ? "beide" : "alle diese"} Zellen${through.length > 0 ? `, über ${und(through.map(object))},` : ""} und damit in jedem Fall eine ${digit}.`,
    leftoversNudge: (lines) =>
      `Vergleiche ${plural(lines, "", "die ")}${run(lines)} mit ${plural(lines, "der Region, die sie fast ausfüllt", "den Regionen, die sie fast ausfüllen")}.`,
    sameDigits: (lines, regions) =>
      `${capital(inUnits(lines))} steht jede Ziffer ${times(lines.length)}, und ${inUnits(regions)} ebenso.`,
    leftovers: (innies, lines, outies, regions) =>
      `Lass die gemeinsamen Zellen weg. Dann ${plural(innies, "bleibt", "bleiben")} ${und(innies)} ${inUnits(lines)} sowie ${und(outies)} ${inUnits(regions)}. Beide Seiten enthalten also ${plural(innies, "dieselbe Ziffer", "dieselben Ziffern")}.`,
    neitherSide: (lacking, digits, losers) =>
      `In ${oder(lacking)} kann keine ${oder(digits)} stehen, also auch nicht in ${oder(losers)}.`,
    otherSide: (held, cell) =>
      `Da ${thatHolds(held)}, braucht auch die andere Seite eine ${held.digit}, und die passt nur in ${cell}.`,
  },
};
