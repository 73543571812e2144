// The German sentences for cages.
import { entry, plural } from "../../explain/terms.js";
import type { KillerSentences } from "../en/killer.js";
import { digitIn, holds, inUnit, inUnits, number, object, oder, spelt, und } from "./words.js";

export const killer: KillerSentences = {
  strategies: {
    CAGE_LAST_CELL: entry(
      "Letzte Zelle im Käfig",
      "Die einzige leere Zelle eines Käfigs erhält den Rest seiner Summe.",
    ),
    CAGE_SUM: entry(
      "Käfigsumme",
      "Ein Käfig kann keine Ziffer enthalten, die in keiner Zerlegung seiner Summe vorkommt.",
    ),
    INNIE_OUTIE: entry(
      "Innie oder Outie",
      "Die Summe eines ganzen Bereichs ist bekannt, also verraten seine Käfige die Ziffer einer einzelnen Zelle, die fehlt oder übersteht.",
    ),
    CAGE_COMBINATIONS: entry(
      "Käfigkombinationen",
      "Ein Kandidat ist falsch, wenn die anderen Zellen seines Käfigs den Rest der Summe nicht bilden können.",
    ),
    CAGE_DIGIT: entry(
      "Pflichtziffer",
      "Eine Ziffer, die in jeder Kombination eines Käfigs vorkommt, muss irgendwo in diesem Käfig stehen.",
    ),
    HIDDEN_CAGE: entry(
      "Versteckter Käfig",
      "Zellen, die bei den Käfigen ganzer Bereiche fehlen oder überstehen, wirken wie ein Käfig, wenn sie einander alle sehen.",
    ),
    LOCKED_IN_CAGE: entry(
      "Im Käfig gefangen",
      "Liegen alle Plätze einer Ziffer in einem Bereich in einem Käfig, muss dieser seine Summe mit ihr bilden.",
    ),
    CAGE_CONFLICT: entry(
      "Käfigkonflikt",
      "Ein Käfig kann keine Kombination verwenden, die einer anderen Zelle oder einem anderen Käfig nichts übrig ließe.",
    ),
    KILLER_SET: entry(
      "Killer-Paar oder -Tripel",
      "Zwei oder drei Käfige und Zellen eines Bereichs, die je eine von ebenso vielen Ziffern brauchen, brauchen diese auf.",
    ),
    SPLIT_SUM: entry(
      "Geteilte Summe",
      "Zellen, die bei den Käfigen ganzer Bereiche fehlen oder überstehen, haben eine bekannte Summe oder Differenz, auch wenn sie getrennt liegen.",
    ),
    SUM_CONFLICT: entry(
      "Summenkonflikt",
      "Ein Kandidat ist falsch, wenn jede Art, mit ihm seine Summe zu bilden, einer anderen Zelle oder einem Käfig nichts übrig ließe.",
    ),
    SUM_BLOCKER: entry(
      "Summensperre",
      "Geht eine Summe nicht ohne eine Ziffer in einigen ihrer Zellen auf, kann keine Zelle, die diese alle sieht, sie enthalten.",
    ),
  },

  sums: {
    cageNudge: (sum, place) =>
      `Sieh dir den ${sum}er-Käfig ${inUnit(place)} an und überlege, wie er auf seine Summe kommt.`,
    cage: (cells, sum) =>
      `${und(cells)} ${plural(cells, "ist allein ein", "bilden einen")} Käfig mit der Summe ${sum}.`,
    areaNudge: (units) =>
      `Addiere die Käfige ${inUnits(units)} und vergleiche mit der Summe, die dort herauskommen muss.`,
    area: (units, working) => `Die Summe ${inUnits(units)} ist ${working}.`,
    cagesMake: (count, working, innies, outies) => {
      const [cages, make, leave, stick] =
        count === 1 ? ["Käfig", "ergibt", "lässt", "ragt"] : ["Käfige", "ergeben", "lassen", "ragen"];
      const ends = [`${make} ${working}`];
      if (innies.length > 0) ends.push(`${leave} ${und(innies)} frei`);
      if (outies.length > 0) ends.push(`${stick} mit ${und(outies)} hinaus`);
      const inside = count === 1 ? "Der ganz darin liegende" : "Die ganz darin liegenden";
      return `${outies.length === 0 ? inside : count === 1 ? "Der markierte" : "Die markierten"} ${cages} ${und(ends)}.`;
    },
    filled: (notes) => `Davon ist schon bekannt: ${und(notes.map(holds))}.`,
    make: (cells, working) =>
      `Also ${plural(cells, "ist", "ergeben")} ${und(cells)} ${plural(cells, "gleich", "zusammen")} ${working}.`,
    difference: (more, less, working) => `Also ist ${[more.join(" + "), ...less].join(" − ")} gleich ${working}.`,
    actAsCage: "Sie sehen einander alle und wirken daher wie ein Käfig.",
    callIt: (cage) => `Wir nennen das ${object(cage)}.`,
    mayRepeat: "Zellen, die einander nicht sehen, dürfen dieselbe Ziffer enthalten.",
  },

  killer: {
    waysBySum: (total, ways, cutShort) =>
      `Da sich im Käfig keine Ziffer wiederholt, geht ${total} ${cutShort ? "auf viele Arten, etwa" : "nur"} als ${spelt(ways)}.`,
    waysByCandidates: (total, ways, cutShort) =>
      `Mit ihren Kandidaten geht ${total} ${cutShort ? "auf viele Arten, etwa" : "nur"} als ${spelt(ways)}.`,
    waysLeft: (ways, cutShort) => `Damit ${cutShort ? "bleiben Kombinationen wie" : "bleibt nur"} ${spelt(ways)}.`,
    unused: (digits, ways) =>
      `${ways === 1 ? "Darin kommt keine" : "In keiner Kombination kommt eine"} ${oder(digits)} vor.`,
    lacksPartner: (note, partner) =>
      `Eine ${digitIn(note)} bräuchte eine ${digitIn(partner)}, und die ist ausgeschlossen.`,
    misplaced: (notes) =>
      `Mit ${notes.map(({ cells, digits }) => `${oder(digits)} in ${oder(cells)}`).join(" oder mit ")} können die anderen Zellen den Rest nicht bilden.`,
    needs: ({ cells, digit }) => `Sie brauchen also eine ${digit}, und die passt nur in ${oder(cells)}.`,
    seesPlaces: ({ cells, digit }) =>
      `Eine Zelle, die ${["diese Zelle", "beide"][cells.length - 1] ?? "sie alle"} sieht, kann keine ${digit} sein.`,
    mustInclude: (digit) => `Die Summe muss diese ${digit} also verwenden.`,
    noSecond: ({ cells, digit }) => `In ${oder(cells)} kann keine zweite ${digit} stehen.`,
    starvesCell: (cells, ways, rival) => `Mit ${spelt(ways)} in ${und(cells)} bliebe für ${rival} keine Ziffer.`,
    starvesSum: (cells, ways, rivals, total) =>
      `Mit ${spelt(ways)} in ${und(cells)} kämen ${und(rivals)} nicht mehr auf ${total}.`,
    restMustBe: (ways) => `Die Summe braucht dann ${ways.map((way) => und(way.map(digitIn))).join(", oder aber ")}.`,
    wayStarves: (way, rivals, total) =>
      `Mit ${und(way.map(digitIn))} ${total === undefined ? `bliebe für ${rivals[0]} keine Ziffer` : `kämen ${und(rivals)} nicht mehr auf ${total}`}.`,
    setNudge: (unit, size) =>
      `Suche ${inUnit(unit)} nach Käfigen und Zellen, die um dieselben ${number(size)} Ziffern konkurrieren.`,
    needsOneOf: (digits) => `Jede Kombination enthält eine ${oder(digits)}.`,
    setUsedUp: (digits, unit) =>
      `Diese ${number(digits.length)} liegen alle ${inUnit(unit)} und brauchen je eine der Ziffern ${und(digits)}. Für die anderen Zellen dort bleibt keine übrig.`,
    cannotDoWithout: (note) => `Mit ihren Kandidaten geht das nicht ohne eine ${digitIn(note)}.`,
  },
};
