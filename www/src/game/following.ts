// How a hint's steps relate to a player's own work, as the player follows them by hand or has them applied.
import type { Step } from "sudokuru-wasm/variants";
import type { Drawing, Scene } from "../board/scene.js";
import { digitAt, positionOf, type Work, withDigit } from "../grid/position.js";
import { shapeOf } from "../grid/shape.js";
import { library } from "../library/index.js";
import { erase } from "./erase.js";
import { crossOut, place, possibleDigits, withNote } from "./moves.js";

/** Steps that can be followed with no notes at all. */
const NEED_NO_NOTES: Step["strategy"][] = [
  "HIDDEN_SINGLE",
  "OBVIOUS_SINGLE",
  "CAGE_LAST_CELL",
  "INNIE_OUTIE",
  "WRONG_VALUE",
];

/** The `[row, column, ...digits]` of a step, as a cell and a digit each. */
export function changesOf(work: Pick<Work, "rules">, changes: number[][]): [index: number, digit: number][] {
  const { indexOf } = shapeOf(work);
  return changes.flatMap((change) => change.slice(2).map((digit): [number, number] => [indexOf(change), digit]));
}

/** Whether a step mends a mistake. */
export function isMistake({ erasures, additions }: Step): boolean {
  return erasures.length + additions.length > 0;
}

/** The steps of a hint, and the work that it was asked about. */
export class Lead {
  readonly steps: Step[];
  readonly #asked: Work;
  /** The tutor's own notes before each step. */
  readonly #notes: number[][][];

  constructor(asked: Work, steps: Step[]) {
    this.steps = steps;
    this.#asked = asked;
    this.#notes = [possibleDigits(asked)];
    let position = positionOf(asked);
    for (const step of steps.slice(0, -1)) {
      position = library(asked.rules).applyStep(position, step);
      this.#notes.push(position.notes);
    }
  }

  /** What the hint is about: the cell that it fills or mends. */
  get subject(): string {
    const { strategy, placements, erasures, additions } = this.steps[this.steps.length - 1];
    const index = shapeOf(this.#asked).indexOf([...placements, ...erasures, ...additions][0]);
    return placements.length > 0 ? String(index) : `${index}:${strategy}`;
  }

  /** Whether the hint has more to say: the digits that it rests on still stand, and its last step is not taken. */
  holds(work: Work): boolean {
    const stands = [...this.#asked.values].every((symbol, index) => symbol === "0" || symbol === work.values[index]);
    return stands && !this.isTaken(work, this.steps.length - 1);
  }

  isTaken(work: Work, place: number): boolean {
    const { placements, removals, erasures, additions } = this.steps[place];
    const possible = possibleDigits(work);
    const erased = erasures.map(shapeOf(work).indexOf);
    const isFilled = (index: number): boolean => work.values[index] !== "0";
    return (
      changesOf(work, placements).every(([index, digit]) => digitAt(work.values, index) === digit) &&
      changesOf(work, removals).every(([index, digit]) => !possible[index].includes(digit)) &&
      changesOf(work, additions).every(([index, digit]) => isFilled(index) || possible[index].includes(digit)) &&
      erased.every((index) => work.values[index] !== this.#asked.values[index])
    );
  }

  /** Whether a step, or one before it, rules a digit out of a cell. */
  rulesOut(last: number, index: number, digit: number): boolean {
    return this.#changesUpTo(last, "removals").some(([cell, note]) => cell === index && note === digit);
  }

  /**
   * Takes the steps up to one. Centre notes are written only where that step itself removes some: a player who has
   * read on to the digit gets the digit, and has only the notes that they keep tidied.
   */
  take(work: Work, last: number, past: readonly Work[]): Work {
    const { erasures, additions, placements } = this.steps[last];
    let next = erase(work, erasures.map(shapeOf(work).indexOf), past);
    for (const [index, digit] of changesOf(work, additions)) {
      next = { ...next, notes: next.notes.with(index, withNote(next.notes[index], digit)) };
    }
    for (const [index, digit] of this.#changesUpTo(last, "placements")) {
      if (digitAt(next.values, index) === digit) continue;
      next = place(next.values[index] === "0" ? next : erase(next, [index], past), index, digit);
    }
    for (const [index, digit] of this.#changesUpTo(last, "removals")) {
      if (next.values[index] !== "0") continue;
      const crossed = crossOut(next, index, digit);
      const isUnasked = placements.length > 0 && next.notes[index].length === 0;
      next = isUnasked ? { ...next, corners: crossed.corners } : crossed;
    }
    return next;
  }

  /**
   * A stage of a step, drawn on the player's own notes. What earlier steps did, and the player has not, is marked as
   * such, and so are the candidates that the stage needs in cells without centre notes.
   */
  scene(work: Work, place: number, stage: Drawing): Scene {
    const { indexOf, cellAt } = shapeOf(work);
    const position = { ...work };
    const supposed: number[] = [];
    for (const [index, digit] of this.#changesUpTo(place - 1, "placements")) {
      if (digitAt(work.values, index) === digit) continue;
      position.values = withDigit(position.values, index, digit);
      position.notes = position.notes.with(index, []);
      supposed.push(index);
    }
    const staged = [...(stage.cells ?? []), ...(stage.notes ?? [])].map(({ cell }) => indexOf(cell));
    const bare = staged.filter((index) => position.values[index] === "0" && work.notes[index].length === 0);
    const gone = this.#changesUpTo(place - 1, "removals").filter(
      ([index, digit]) => position.notes[index].includes(digit) || bare.includes(index),
    );
    const needsNotes = !NEED_NO_NOTES.includes(this.steps[place].strategy);
    return {
      position,
      stage,
      supposed,
      marks: { notes: gone.map(([index, digit]) => ({ cell: cellAt(index), digit, role: "ruledOut" })) },
      lent: new Map(needsNotes ? bare.map((index) => [index, this.#notes[place][index]]) : []),
    };
  }

  #changesUpTo(last: number, kind: "placements" | "removals"): [index: number, digit: number][] {
    return this.steps.slice(0, last + 1).flatMap((step) => changesOf(this.#asked, step[kind]));
  }
}
