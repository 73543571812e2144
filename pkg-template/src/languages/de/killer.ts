// The German sentences for cages, and for the rule of 45.
import { capital, entry, type Notes, plural } from "../../explain/terms.js";
import type { KillerSentences, Miss } from "../en/killer.js";
import { clauses, digitIn, holds, inUnit, inUnits, name, number, object, oder, spelt, und } from "./words.js";

const digitsIn = ({ cells, digits }: Notes): string => `${oder(digits)} in ${oder(cells)}`;

function reach({ below, above }: Miss): string | undefined {
  if (below && above) return `kommt aber nicht näher heran als ${below} oder ${above}`;
  return below ? `ist aber höchstens ${below}` : above && `ist aber mindestens ${above}`;
}

export const killer: KillerSentences = {
  strategies: {
    CAGE_LAST_CELL: entry(
      "Letzte Zelle im Käfig",
      "Die einzige leere Zelle eines Käfigs erhält den Rest seiner Summe.",
    ),
    CAGE_SINGLE: entry(
      "Einer im Käfig",
      "Setzt jede Art, die Summe eines Käfigs zu bilden, dieselbe Ziffer in eine Zelle, gehört sie dorthin.",
    ),
    CAGE_HIDDEN_SINGLE: entry(
      "Versteckter Einer durch Summen",
      "Schließen die Käfigsummen eine Ziffer an allen ihren Plätzen in einem Bereich bis auf einen aus, gehört sie dorthin.",
    ),
    CAGE_SUM: entry(
      "Käfigsumme",
      "Ein Käfig kann keine Ziffer enthalten, die in keiner Zerlegung seiner Summe vorkommt.",
    ),
    INNIE_OUTIE: entry(
      "Innie oder Outie",
      "Die Summe eines ganzen Bereichs ist bekannt, also verraten die Summen darin die Ziffer einer einzelnen Zelle, die fehlt oder übersteht.",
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
      "Zellen, die bei den Summen in ganzen Bereichen fehlen oder überstehen, wirken wie ein Käfig, wenn sie einander alle sehen.",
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
      "Zellen, die bei den Summen in ganzen Bereichen fehlen oder überstehen, haben eine bekannte Summe oder Differenz, auch wenn sie getrennt liegen.",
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
    areaNudge: (units, hasClues) =>
      `Addiere die ${hasClues ? "bekannten Summen" : "Käfige"} ${inUnits(units)} und vergleiche mit der Summe, die dort herauskommen muss.`,
    area: (units, working) => `Die Summe ${inUnits(units)} ist ${working}.`,
    cagesTotal: (count, working) =>
      `${count === 1 ? "Der markierte Käfig ergibt" : "Die markierten Käfige ergeben"} ${working}.`,
    clueMakes: (clue, equation) => `${capital(name(clue))} verlangt ${equation}.`,
    leftOver: (innies, outies) =>
      `Das ${clauses([innies.length > 0 && `lässt ${und(innies)} frei`, outies.length > 0 && `ragt mit ${und(outies)} hinaus`].filter((clause) => clause !== false))}.`,
    filled: (notes) => `Davon ist schon bekannt: ${und(notes.map(holds))}.`,
    make: (cells, working) =>
      `Also ${plural(cells, "ist", "ergeben")} ${und(cells)} ${plural(cells, "gleich", "zusammen")} ${working}.`,
    equals: (expression, working) => `Also ist ${expression} gleich ${working}.`,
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
    onlyTheyTake: (ways, { cells, digits }) =>
      `Bei ${spelt(ways)} ${plural(digits, "passt", "passen")} die ${und(digits)} nur in ${und(cells)}.`,
    theyOnlyTake: (ways, { cells, digits }) =>
      `Bei ${spelt(ways)} ${plural(digits, "bleibt", "bleiben")} für ${und(cells)} nur die ${und(digits)}.`,
    noWay: (cells, total, unused, misplaced) =>
      `Keine mögliche Art, mit ${und(cells)} auf ${total} zu kommen, hat eine ${[...(unused.length > 0 ? [oder(unused)] : []), ...misplaced.map(digitsIn)].join(" oder eine ")}.`,
    everyWayHas: (cells, total, note) => `${und(cells)} kommen nur mit einer ${digitIn(note)} auf ${total}.`,
    cannotTake: ({ cells, digits }) => `${cells[0]} kann aber keine ${oder(digits)} sein.`,
    hiddenNudge: (unit) => `Suche ${inUnit(unit)} nach einer Ziffer, der die Käfigsummen nur einen Platz lassen.`,
    hasNo: ({ cells, digit }) => `Also steht in ${oder(cells)} keine ${digit}.`,
    onlyPlace: ({ cells, digit }, unit) => `Die Käfigsummen lassen der ${digit} ${inUnit(unit)} nur ${cells[0]}.`,
    mustHave: (digits) => `Sie brauchen also ${und(digits.map((digit) => `eine ${digit}`))}.`,
    onlyTakes: ({ cells, digit }, total) =>
      `Die ${digit}, die für die Summe ${total} nötig ist, passt nur in ${cells[0]}.`,
    seesNeeded: ({ cells, digits }) =>
      `Die ${und(digits)} ${plural(digits, "muss", "müssen jeweils")} in ${oder(cells)} stehen, also kann eine Zelle, die ${["diese Zelle", "beide"][cells.length - 1] ?? "sie alle"} sieht, keine ${oder(digits)} sein.`,
    mustInclude: (digit) => `Die Summe muss diese ${digit} also verwenden.`,
    noSecond: ({ cells, digit }) =>
      `Die Summe hat ihre ${digit} woanders, also kann in ${oder(cells)} keine zweite stehen.`,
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
      `${capital(inUnit(unit))} brauchen ${number(digits.length)} Käfige oder Zellen je eine der Ziffern ${und(digits)}. Für die anderen Zellen dort bleibt keine übrig.`,
    everyWayFails: (note) => `Jede Art, die Summe mit einer ${digitIn(note)} zu bilden, scheitert.`,
    missesWith: (cell, digits, miss) =>
      `Mit ${oder(digits)} in ${cell} müsste ${miss.rest} gleich ${miss.need}${digits.length === 1 ? "" : miss.below ? " oder mehr" : " oder weniger"} sein, ${reach(miss) ?? `was eine zweite ${digits[0]} bräuchte, wo keine stehen darf`}.`,
    missesWithout: (note, miss) =>
      `Auch ohne eine ${digitIn(note)} müsste ${miss.rest} gleich ${miss.need} sein, ${reach(miss) ?? "was nicht geht"}.`,
    cannotEqual: (expression, total, notes) =>
      `Mit ${notes.map(digitsIn).join(" oder mit ")} kann ${expression} nicht ${total} sein.`,
  },
};
