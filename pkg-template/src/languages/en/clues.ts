// The English sentences for clues, such as thermometers and arrows.
import { type Bound, clueNamer, type Kinds, type KindWords, type Side, spanOf } from "../../explain/clue-terms.js";
import type { Leap } from "../../explain/geometry.js";
import {
  type Blocked,
  capital,
  entry,
  list,
  type Note,
  type Notes,
  type NotesInUnit,
  plural,
  type Unit,
} from "../../explain/terms.js";
import { aDigit, and, clauses, digitIn, name, names, number, or, see, spelt } from "./words.js";

const clueKinds: Kinds = {
  thermo: { noun: "thermometer", means: ({ cells }) => `the digits rise from its bulb at ${cells[0]}` },
  arrow: {
    noun: "arrow",
    means: ({ circle, shaft }) =>
      `${and(shaft)} ${plural(shaft, "equals", "add up to")} the ${plural(circle, "digit", "number")} in its circle, ${and(circle)}`,
  },
  whiteDot: { noun: "white dot", means: () => "they differ by 1", never: "differ by 1" },
  blackDot: { noun: "black dot", means: () => "one is twice the other", never: "be a digit and its double" },
  x: { noun: "X", means: () => "they are different digits that add up to 10", never: "add up to 10" },
  v: { noun: "V", means: () => "they add up to 5", never: "add up to 5" },
  greater: { noun: "greater-than sign", means: ({ cells }) => `${cells[0]} is the greater` },
  odd: { noun: "grey circle", means: () => "a cell is odd" },
  even: { noun: "grey square", means: () => "a cell is even" },
  whisper: { noun: "whisper", means: ({ difference }) => `neighbours on it differ by at least ${difference}` },
  renban: {
    noun: "renban",
    means: ({ cells }) => `its cells hold a run of ${number(cells.length)} consecutive digits, in any order`,
  },
  palindrome: { noun: "palindrome", means: () => "cells equally far from its two ends hold the same digit" },
  littleKiller: { noun: "little killer", means: ({ sum }) => `the digits on that diagonal add up to ${sum}` },
  sandwich: {
    noun: "sandwich",
    means: ({ sum, size }) => `the digits between its ends, the 1 and the ${size}, add up to ${sum}`,
  },
  distinct: { noun: "extra region", means: () => "no digit repeats in it" },
};

const is = ({ cells, digits }: Notes): string => `${and(cells)} ${plural(cells, "is", "are each")} ${or(digits)}`;
const bounded = ({ cell, bound, isLeast }: Bound): string => `${cell} is at ${isLeast ? "least" : "most"} ${bound}`;
const cellsBetween = (fewest: number, most: number): string =>
  fewest === most
    ? `${number(most)} ${most === 1 ? "cell" : "cells"}`
    : `${number(fewest)} ${most > fewest + 1 ? "to" : "or"} ${number(most)} cells`;
const are = (cells: string[], side: Side): string => `${and(cells)} ${plural(cells, "is", "are")} ${side}`;

export const clues = {
  strategies: {
    CLUE_LAST_CELL: entry("Last Cell of a Clue", "A clue's only empty cell takes the one digit that completes it."),
    ODD_EVEN: entry("Odd or Even", "A cell that is marked as odd can't hold an even digit, and the other way round."),
    CLUE_PARTNER: entry(
      "Partner",
      "A dot, a sign or a line allows only some digits beside a given one, and some beside none.",
    ),
    THERMO_BOUNDS: entry(
      "Thermometer Bounds",
      "A cell of a thermometer must leave room for the cells below it and above it.",
    ),
    RENBAN_RANGE: entry("Renban Range", "A renban can't hold a digit that is in none of the runs left to it."),
    NO_MARK: entry("No Mark", "Where all marks of a kind are shown, neighbours without one can't have its relation."),
    SUM_BOUNDS: entry(
      "Sum Bounds",
      "The least and the most that an arrow or a little killer can make limit each of its cells.",
    ),
    SANDWICH_ENDS: entry("Sandwich Ends", "A sandwich's sum tells how far apart its lowest and highest digits stand."),
    SANDWICH_FILLING: entry(
      "Sandwich Filling",
      "The few ways to make a sandwich's sum tell which digits lie inside it and outside.",
    ),
    ALTERNATING_SIDES: entry(
      "Alternating Sides",
      "Along some clues the cells take turns at odd and even, or at low and high.",
    ),
    NO_PARTNER: entry("No Partner", "A candidate is false if the cell across a clue has no candidate to go with it."),
    SUM_GAP: entry("Sum Gap", "A candidate is false if the other cells of its sum can't make exactly what it leaves."),
    CLUE_DIGIT: entry("Clue Digit", "A digit that a clue can't do without must go somewhere on that clue."),
    CLUE_SQUEEZE: entry(
      "Squeeze",
      "A candidate is false if, through its clues, it would leave no room for some cell or digit.",
    ),
    SPOILED_CLUE: entry("Spoiled Clue", "A candidate is false if it would take away what a clue nearby needs."),
    KNOCK_ON: entry(
      "Knock-On",
      "A candidate is false if what it takes from the clues that it sees would leave no room somewhere else.",
    ),
    SIDE_COUNT: entry(
      "Side Count",
      "Cells that take turns can't go the way round that gives a unit too many of one side.",
    ),
  },

  clueKinds,

  clueNames: {
    .../* @__PURE__ */ clueNamer(clueKinds, {
      between: (noun, one, other) => `${noun} between ${one} and ${other}`,
      along: (noun, first, last) => `${noun} from ${first} to ${last}`,
      inLine: (noun, line) => `${noun} in ${name(line)}`,
      unmarked: (noun) => ({ noun: `“no ${noun}” rule`, phrase: `“no ${noun}” rule` }),
    }),
    /** Each pair has a cell, and the cells that it sees by this move. */
    leaps: (leap: Leap, pairs: Blocked[]) =>
      `${clauses(pairs.map(({ by, cells }) => `${by} is a ${leap === "antiKing" ? "king" : "knight"}'s move from ${and(cells)}`))}.`,
  },

  clues: {
    /** The `clue` goes by its bare noun here. */
    nudge: (clue: Unit, place: Unit) => `Look at ${name(place)}, and at what ${name(clue)} allows there.`,
    tryNudge: (digit: number, place: Unit) => `Try the places for ${digit} in ${name(place)} against the clues nearby.`,
    means: (clue: Unit, clause: string) => `${capital(name(clue))} means that ${clause}.`,
    unmarked: ({ noun, never }: KindWords, cell: string, others: string[]) =>
      `Every ${noun} is shown, and ${cell} has none with ${or(others)}. Neighbours without one can't ${never}.`,
    notEqual: "Nor can they be equal.",
    holds: (notes: Notes) => `${is(notes)}.`,

    only: ({ cells, digits }: Notes) => `So ${and(cells)} can only be ${or(digits)}.`,
    partners: (from: Notes, { cells, digits }: Notes) =>
      `${is(from)}, so ${digits.length > 0 ? `${cells[0]} can only be ${or(digits)}` : `no digit fits ${cells[0]}`}.`,
    but: (notes: Notes) => `But ${is(notes)}.`,
    needsPartner: (lonely: Notes, wanted: Notes) =>
      `With ${or(lonely.digits)} in ${lonely.cells[0]}, ${wanted.cells[0]} would have to be ${or(wanted.digits)}, which is ruled out.`,
    lonely: ({ cells, digits }: Notes) =>
      `No digit can be the partner of ${aDigit(digits[0])}${or(digits).slice(`${digits[0]}`.length)} in ${or(cells)}.`,
    barred: (from: Notes, barred: Notes[]) =>
      `${is(from)}, so ${clauses(barred.map(({ cells, digits }) => `${and(cells)} can't be ${or(digits)}`))}.`,
    pairsLeft: (cells: string[], pairs: number[][]) =>
      `With their candidates, ${and(cells)} can only be ${list(pairs.map(and), ", ", ", or ")}.`,

    rises: (from: Bound, isFilled: boolean, rest: Bound[]) =>
      `${isFilled ? `${from.cell} is ${from.bound}` : bounded(from)}, so going ${from.isLeast ? "up" : "down"} the thermometer, ${and(rest.map(bounded))}.`,

    runIncludes: (notes: Notes) =>
      `${is(notes)}, so the run includes ${plural(notes.digits, "that digit", "one of those")}.`,
    runLacks: (digit: number) => `None of its cells can be ${digit}.`,
    runMisfits: (run: number[]) => `Its candidates can't give each of ${spanOf(run)} a cell of its own.`,
    runsLeft: (runs: number[][]) =>
      runs.length > 0 ? `The renban can only hold ${or(runs.map(spanOf))}.` : "That leaves no run.",

    /** The lowest or highest digits of cells that see each other. */
    extreme: ({ cells, digits }: Notes, isHigh: boolean) =>
      `${and(cells)} ${plural(cells, "is", "see each other, so they make")} at ${isHigh ? "most" : "least"} ${digits.join(" + ")}.`,
    /** The added cells make at least or at most `added`, against the `goal`. Less than nothing to `spare` breaks it. */
    spare: (isHigh: boolean, added: number, goal: "sum" | "circle" | "filled", wanted: number, spare: number) => {
      const target =
        goal === "sum" ? "must make" : `the circle is${goal === "filled" ? "" : isHigh ? " at least" : " at most"}`;
      const verdict =
        spare < 0 ? `is ${-spare} too ${isHigh ? "little" : "much"}` : `leaves ${spare || "nothing"} to spare`;
      return `The ${goal === "sum" ? "diagonal" : "shaft"} makes at ${isHigh ? "most" : "least"} ${added} and ${target} ${wanted}, which ${verdict}.`;
    },
    limits: (limits: Bound[]) => `So ${and(limits.map(bounded))}.`,
    equation: (equation: string) => `So ${equation}, and cells that see each other differ.`,
    solves: (equation: string, { cells, digit }: Note) => `As ${equation}, ${cells[0]} must be ${digit}.`,
    /** With the note that is `tried`, if any, the `rest` would have to be `needed`. */
    misses: (tried: Note | undefined, rest: string, needed: string, nearest: string[]) =>
      `${tried ? `With ${digitIn(tried)}, ` : "Then "}${rest} would have to be ${needed}, ${nearest.length > 0 ? `but can come no closer than ${or(nearest)}` : "which is ruled out"}.`,

    distance: (sum: number, fewest: number, most: number, size: number) =>
      most === 0
        ? "So the ends stand side by side."
        : `With digits from 2 to ${size - 1}, it takes ${cellsBetween(fewest, most)} to make ${sum}.`,
    endPlaces: ({ cells, digit }: Note) => `The ${digit} ${plural(cells, "is", "can only go")} in ${or(cells)}.`,
    noOtherEnd: ({ cells, digits }: Notes, fewest: number, most: number) =>
      `With ${or(digits)} in ${or(cells)}, the other end would have no place with ${cellsBetween(fewest, most)} in between.`,
    mustBeEnd: ({ cells, digits }: Notes, fewest: number, most: number) =>
      `Every way to place the ends with ${cellsBetween(fewest, most)} in between uses ${and(cells)}, which must be ${(cells.length > 1 ? and : or)(digits)}.`,
    spans: (spans: string[][]) => `The ends can only be ${list(spans.map(and), ", ", ", or ")}.`,
    /** `bound` is the least or the most that the cells between can make, if that misses the sum. */
    spanFails: (ends: string[], sum: number, bound?: number) =>
      `Between ${and(ends)}, ${bound === undefined ? `no way to make ${sum} fits the candidates inside and outside` : `the cells make at ${bound > sum ? "least" : "most"} ${bound}`}.`,
    fillings: (spans: { ends: string[]; fillings: number[][] }[]) =>
      `The sandwich holds ${list(
        spans.map(({ ends, fillings }) => `${spelt(fillings) || "nothing"} between ${and(ends)}`),
        ", ",
        ", or ",
      )}. The other digits lie outside.`,

    without: (digit: number) => `Suppose none of its cells is ${digit}.`,
    needs: (clue: Unit, { cells, digit }: Note) =>
      `So ${name(clue)} needs ${aDigit(digit)}, which can only go in ${or(cells)}.`,
    seenBy: (losers: string[], { cells }: Note) =>
      `${see(losers)} ${["that cell", "both"][cells.length - 1] ?? "them all"}.`,

    /** There are no `clues` if they are too many to name. */
    turns: (clues: Unit[], one: Side, ones: number[], other: Side, others: number[]) =>
      `Across ${clues.length > 0 ? names(clues) : "each of the marked clues"}, one neighbour is always ${one} (${ones.join(", ")}) and the other ${other} (${others.join(", ")}).`,
    twoSets: (first: string[], second: string[]) =>
      `So ${and(first)} ${plural(first, "is", "are")} on one side, and ${and(second)} on the other.`,
    sideKnown: (notes: Notes, side: Side) => `${is(notes)}, which is ${side}.`,
    /** The `deadEnd` is a clause from `crowded`. */
    sideFails: (cells: string[], side: Side, deadEnd: string) =>
      `If ${are(cells, side)}, ${deadEnd}, which is impossible.`,
    sides: (first: string[], one: Side, second: string[], other: Side) =>
      `So ${are(first, one)}, and ${are(second, other)}.`,
    crowded: ({ cells, digits, unit }: NotesInUnit) =>
      `${and(cells)} in ${name(unit)} ${plural(digits, `must ${cells.length > 2 ? "all" : "both"} be ${digits[0]}`, `have only ${and(digits)} between them`)}`,

    leaves: (clue: Unit, left: Notes[]) =>
      `${capital(name(clue))} then leaves ${clauses(left.map(({ cells, digits }) => `${and(cells)} only ${or(digits)}`))}.`,
    takes: (note: Note, cells: string[]) => `The ${digitIn(note)} takes ${note.digit} from ${and(cells)}.`,
    likewise: (cells: string[]) =>
      `The same goes for ${and(cells)}, which ${plural(cells, "sees", "see")} the same cells.`,
  },
};

export type ClueSentences = typeof clues;
