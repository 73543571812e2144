// The German sentences for clues, such as thermometers and arrows.
import { type Bound, clueNamer, type Kinds, type Side, spanOf } from "../../explain/clue-terms.js";
import { capital, entry, list, type Notes, plural } from "../../explain/terms.js";
import type { ClueSentences } from "../en/clues.js";
import { can, clauses, digitIn, inUnit, name, number, object, oder, see, spelt, und } from "./words.js";

/** ~ stands for an adjective's ending. */
const clueKinds: Kinds = {
  thermo: {
    noun: "Thermometer",
    gender: "n",
    means: ({ cells }) => `Die Ziffern steigen von der Kugel in ${cells[0]} an`,
  },
  arrow: {
    noun: "Pfeil",
    gender: "m",
    means: ({ circle, shaft }) =>
      `${und(shaft)} ${plural(shaft, "ergibt", "ergeben zusammen")} die Zahl in seinem Kreis, ${und(circle)}`,
  },
  whiteDot: {
    noun: "weiß~ Punkt",
    gender: "m",
    means: () => "Die beiden unterscheiden sich um 1",
    never: "um 1 auseinanderliegen",
  },
  blackDot: {
    noun: "schwarz~ Punkt",
    gender: "m",
    means: () => "Eine Ziffer ist das Doppelte der anderen",
    never: "eine Ziffer und ihr Doppeltes sein",
  },
  x: {
    noun: "X",
    gender: "n",
    means: () => "Die beiden sind verschieden und ergeben zusammen 10",
    never: "zusammen 10 ergeben",
  },
  v: { noun: "V", gender: "n", means: () => "Die beiden ergeben zusammen 5", never: "zusammen 5 ergeben" },
  greater: { noun: "Größer-Zeichen", gender: "n", means: ({ cells }) => `${cells[0]} ist größer` },
  odd: { noun: "grau~ Kreis", gender: "m", means: () => "Die Ziffer ist ungerade" },
  even: { noun: "grau~ Quadrat", gender: "n", means: () => "Die Ziffer ist gerade" },
  whisper: {
    noun: "Flüsterlinie",
    gender: "f",
    means: ({ difference }) => `Nachbarn auf ihr unterscheiden sich um mindestens ${difference}`,
  },
  renban: {
    noun: "Renban-Linie",
    gender: "f",
    means: ({ cells }) =>
      `Sie enthält eine Folge von ${number(cells.length)} aufeinanderfolgenden Ziffern, in beliebiger Ordnung`,
  },
  palindrome: {
    noun: "Palindrom",
    gender: "n",
    means: () => "Zellen, die gleich weit von seinen Enden liegen, sind gleich",
  },
  littleKiller: {
    noun: "Little Killer",
    gender: "m",
    means: ({ sum }) => `Die Ziffern dieser Diagonale ergeben ${sum}`,
  },
  sandwich: {
    noun: "Sandwich",
    gender: "n",
    means: ({ sum, size }) => `Die Ziffern zwischen seinen Enden, der 1 und der ${size}, ergeben ${sum}`,
  },
  distinct: { noun: "Extraregion", gender: "f", means: () => "Keine Ziffer wiederholt sich darin" },
};

const SIDES: Record<Side, string> = { odd: "ungerade", even: "gerade", low: "niedrig", high: "hoch" };
const is = ({ cells, digits }: Notes): string =>
  `${und(cells)} ${plural(cells, "ist", "sind jeweils")} ${oder(digits)}`;
const limit = (isLeast: boolean): string => (isLeast ? "mindestens" : "höchstens");
const bounded = ({ cell, bound, isLeast }: Bound): string => `${cell} ${limit(isLeast)} ${bound}`;
const cellsBetween = (fewest: number, most: number): string =>
  fewest === most
    ? `${number(most)} ${most === 1 ? "Zelle" : "Zellen"}`
    : `${number(fewest)} ${most > fewest + 1 ? "bis" : "oder"} ${number(most)} Zellen`;
const either = (items: string[]): string => list(items, ", ", ", oder ");

export const clues: ClueSentences = {
  strategies: {
    CLUE_LAST_CELL: entry(
      "Letzte Zelle einer Markierung",
      "Die einzige leere Zelle einer Markierung erhält die Ziffer, die sie erfüllt.",
    ),
    ODD_EVEN: entry(
      "Gerade oder ungerade",
      "Eine als ungerade markierte Zelle kann keine gerade Ziffer enthalten, und umgekehrt.",
    ),
    CLUE_PARTNER: entry(
      "Partner",
      "Ein Punkt, ein Zeichen oder eine Linie erlaubt neben einer Ziffer nur bestimmte andere, und manche nie.",
    ),
    THERMO_BOUNDS: entry(
      "Thermometer-Grenzen",
      "Eine Zelle eines Thermometers muss den Zellen darunter und darüber Platz lassen.",
    ),
    RENBAN_RANGE: entry(
      "Renban-Bereich",
      "Eine Renban-Linie enthält keine Ziffer, die in keiner ihrer möglichen Folgen vorkommt.",
    ),
    NO_MARK: entry(
      "Fehlendes Zeichen",
      "Sind alle Zeichen einer Art gegeben, stehen Nachbarn ohne Zeichen nicht in dieser Beziehung.",
    ),
    SUM_BOUNDS: entry(
      "Summengrenzen",
      "Die kleinste und die größte Summe eines Pfeils oder Little Killers begrenzen jede seiner Zellen.",
    ),
    SANDWICH_ENDS: entry(
      "Sandwich-Enden",
      "Die Summe eines Sandwichs sagt, wie weit die kleinste und die größte Ziffer auseinander stehen.",
    ),
    SANDWICH_FILLING: entry(
      "Sandwich-Füllung",
      "Die wenigen Wege zur Summe eines Sandwichs sagen, welche Ziffern innen und außen liegen.",
    ),
    ALTERNATING_SIDES: entry(
      "Wechselnde Seiten",
      "Entlang mancher Markierungen wechseln sich gerade und ungerade oder niedrig und hoch ab.",
    ),
    NO_PARTNER: entry(
      "Kein Partner",
      "Ein Kandidat ist falsch, wenn die Zelle jenseits der Markierung keinen passenden Kandidaten hat.",
    ),
    SUM_GAP: entry(
      "Summenlücke",
      "Ein Kandidat ist falsch, wenn die anderen Zellen seiner Summe den Rest nicht genau ergeben können.",
    ),
    CLUE_DIGIT: entry("Nötige Ziffer", "Eine Ziffer, ohne die eine Markierung nicht auskommt, muss auf ihr stehen."),
    CLUE_SQUEEZE: entry(
      "Engpass",
      "Ein Kandidat ist falsch, wenn er über seine Markierungen einer Zelle oder Ziffer keinen Platz ließe.",
    ),
    SPOILED_CLUE: entry(
      "Verletzte Markierung",
      "Ein Kandidat ist falsch, wenn er einer Markierung in der Nähe nähme, was sie braucht.",
    ),
    KNOCK_ON: entry(
      "Folgewirkung",
      "Ein Kandidat ist falsch, wenn das, was er den Markierungen in Sicht nimmt, anderswo keinen Platz ließe.",
    ),
    SIDE_COUNT: entry(
      "Seiten zählen",
      "Wechselnde Zellen liegen nicht so herum, dass eine Einheit zu viele von einer Seite bekommt.",
    ),
  },

  clueKinds,

  clueNames: {
    .../* @__PURE__ */ clueNamer(clueKinds, {
      between: (noun, one, other) => `${noun} zwischen ${one} und ${other}`,
      along: (noun, first, last) => `${noun} von ${first} bis ${last}`,
      inLine: (noun, line) => `${noun} ${inUnit(line)}`,
      unmarked(mark) {
        const noun = `Regel „kein ${mark.replace("~", "er")}“`;
        return { noun, phrase: noun, gender: "f" };
      },
    }),
    leaps: (leap, pairs) =>
      `${clauses(pairs.map(({ by, cells }) => `${by} ist einen ${leap === "antiKing" ? "Königszug" : "Springerzug"} von ${und(cells)} entfernt`))}.`,
  },

  clues: {
    nudge: (clue, place) => `Sieh dir ${object(place)} an, und was ${name(clue)} dort erlaubt.`,
    tryNudge: (digit, place) => `Prüfe die Plätze der ${digit} ${inUnit(place)} an den Markierungen in der Nähe.`,
    means: (clue, clause) => `${capital(name(clue))} bedeutet: ${clause}.`,
    unmarked: ({ noun, gender, never }, cell, others) =>
      `${gender === "m" ? "Jeder" : "Jedes"} ${noun.replace("~", "e")} ist eingezeichnet, und zwischen ${cell} und ${oder(others)} steht ${gender === "m" ? "keiner" : "keines"}. Solche Nachbarn dürfen nicht ${never}.`,
    notEqual: "Gleich sein dürfen sie auch nicht.",
    holds: (notes) => `${is(notes)}.`,

    only: ({ cells, digits }) => `Also ${can(cells)} ${und(cells)} nur ${oder(digits)} sein.`,
    partners: (from, { cells, digits }) =>
      `${is(from)}, also ${digits.length > 0 ? `kann ${cells[0]} nur ${oder(digits)} sein` : `passt keine Ziffer in ${cells[0]}`}.`,
    but: (notes) => `Aber ${is(notes)}.`,
    needsPartner: (lonely, wanted) =>
      `Mit ${oder(lonely.digits)} in ${lonely.cells[0]} müsste ${wanted.cells[0]} ${oder(wanted.digits)} sein, und das ist ausgeschlossen.`,
    lonely: ({ cells, digits }) => `Zu einer ${oder(digits)} in ${oder(cells)} passt keine Ziffer.`,
    barred: (from, barred) =>
      `${is(from)}, also ${clauses(barred.map(({ cells, digits }) => `${can(cells)} ${und(cells)} keine ${oder(digits)} sein`))}.`,
    pairsLeft: (cells, pairs) => `Mit ihren Kandidaten sind ${und(cells)} nur ${either(pairs.map(und))}.`,

    rises: (from, isFilled, rest) =>
      `${from.cell} ist ${isFilled ? "" : `${limit(from.isLeast)} `}${from.bound}. Das Thermometer ${from.isLeast ? "hinauf" : "hinab"} ist also ${und(rest.map(bounded))}.`,

    runIncludes: (notes) =>
      `${is(notes)}, also enthält die Folge ${plural(notes.digits, "diese Ziffer", "eine davon")}.`,
    runLacks: (digit) => `Keine ihrer Zellen kann ${digit} sein.`,
    runMisfits: (run) => `Ihre Kandidaten geben nicht jeder Ziffer von ${spanOf(run)} eine eigene Zelle.`,
    runsLeft: (runs) =>
      runs.length > 0 ? `Die Renban-Linie kann nur ${oder(runs.map(spanOf))} enthalten.` : "Es bleibt keine Folge.",

    extreme: ({ cells, digits }, isHigh) =>
      `${und(cells)} ${plural(cells, "ist", "sehen einander und ergeben daher")} ${limit(!isHigh)} ${digits.join(" + ")}.`,
    spare(isHigh, added, goal, wanted, spare) {
      const target =
        goal === "sum"
          ? `muss ${wanted} ergeben`
          : `der Kreis ist ${goal === "filled" ? "" : `${limit(isHigh)} `}${wanted}`;
      const verdict =
        spare < 0
          ? `Das ist um ${-spare} zu ${isHigh ? "wenig" : "viel"}`
          : spare > 0
            ? `Der Spielraum ist ${spare}`
            : "Es bleibt kein Spielraum";
      return `${goal === "sum" ? "Die Diagonale" : "Der Schaft"} ergibt ${limit(!isHigh)} ${added} und ${target}. ${verdict}.`;
    },
    limits: (limits) => `Also ist ${und(limits.map(bounded))}.`,
    equation: (equation) => `Also gilt ${equation}, und Zellen, die einander sehen, sind verschieden.`,
    solves: (equation, { cells, digit }) => `Da ${equation} gilt, muss ${cells[0]} eine ${digit} sein.`,
    misses: (tried, rest, needed, nearest) =>
      `${tried ? `Mit ${digitIn(tried)}` : "Dann"} müsste ${rest} gleich ${needed} sein, ${nearest.length > 0 ? `kommt aber nicht näher heran als ${oder(nearest)}` : "und das ist ausgeschlossen"}.`,

    distance: (sum, fewest, most, size) =>
      most === 0
        ? "Die Enden stehen also nebeneinander."
        : `Mit Ziffern von 2 bis ${size - 1} braucht die Summe ${sum} ${cellsBetween(fewest, most)}.`,
    endPlaces: ({ cells, digit }) => `Die ${digit} ${plural(cells, "steht in", "kann nur nach")} ${oder(cells)}.`,
    noOtherEnd: ({ cells, digits }, fewest, most) =>
      `Mit ${oder(digits)} in ${oder(cells)} hätte das andere Ende keinen Platz, der ${cellsBetween(fewest, most)} dazwischen lässt.`,
    mustBeEnd: ({ cells, digits }, fewest, most) =>
      `Jede Lage der Enden, die ${cellsBetween(fewest, most)} dazwischen lässt, nutzt ${und(cells)}. Dort ${plural(cells, "steht", "stehen")} also ${(cells.length > 1 ? und : oder)(digits)}.`,
    spans: (spans) => `Die Enden können nur ${either(spans.map(und))} sein.`,
    spanFails: (ends, sum, bound) =>
      `Zwischen ${und(ends)} ${bound === undefined ? `passt kein Weg zur ${sum} zu den Kandidaten innen und außen` : `ergeben die Zellen ${limit(bound > sum)} ${bound}`}.`,
    fillings: (spans) =>
      `Das Sandwich enthält ${either(spans.map(({ ends, fillings }) => `${spelt(fillings) || "nichts"} zwischen ${und(ends)}`))}. Die anderen Ziffern liegen außen.`,

    without: (digit) => `Angenommen, keine dieser Zellen ist eine ${digit}.`,
    needs: (clue, { cells, digit }) =>
      `Also braucht ${name(clue)} eine ${digit}, und die kann nur nach ${oder(cells)}.`,
    seenBy: (losers, { cells }) => `${see(losers)} ${["diese Zelle", "beide"][cells.length - 1] ?? "sie alle"}.`,

    turns: (clues, one, ones, other, others) =>
      `Durch ${clues.length > 0 ? und(clues.map(object)) : "jede der hervorgehobenen Markierungen"} ist stets ein Nachbar ${SIDES[one]} (${ones.join(", ")}) und der andere ${SIDES[other]} (${others.join(", ")}).`,
    twoSets: (first, second) =>
      `Also ${plural(first, "liegt", "liegen")} ${und(first)} auf der einen Seite und ${und(second)} auf der anderen.`,
    sideKnown: (notes, side) => `${is(notes)} und damit ${SIDES[side]}.`,
    sideFails: (cells, side, deadEnd) =>
      `Wenn ${und(cells)} ${SIDES[side]} ${plural(cells, "ist", "sind")}, ${deadEnd}, und das ist unmöglich.`,
    sides: (first, one, second, other) =>
      `Also ${plural(first, "ist", "sind")} ${und(first)} ${SIDES[one]} und ${und(second)} ${SIDES[other]}.`,
    crowded: ({ cells, digits, unit }) =>
      `${plural(digits, "bleibt", "bleiben")} für ${und(cells)} ${inUnit(unit)} zusammen nur ${und(digits)}`,

    leaves: (clue, left) =>
      `${capital(name(clue))} lässt dann ${clauses(left.map(({ cells, digits }) => `für ${und(cells)} nur ${oder(digits)}`))}.`,
    takes: (note, cells) => `Die ${digitIn(note)} streicht die ${note.digit} aus ${und(cells)}.`,
    likewise: (cells) => `Dasselbe gilt für ${und(cells)}, von wo aus dieselben Zellen zu sehen sind.`,
  },
};
