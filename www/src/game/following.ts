// How a hint's steps relate to a player's own work, as the player follows them by hand or has them applied.
import type { Step } from "sudokuru-wasm";
import type { Drawing, Scene } from "../board/scene.js";
import { digitAt, type Work } from "../grid/position.js";
import { shapeOf } from "../grid/shape.js";
import { move, place, possibleDigits } from "./moves.js";

/** The strategies whose steps can be followed with no notes at all. */
const NEEDS_NO_NOTES = /_SINGLE$|_LAST_CELL$|^INNIE_OUTIE$|^WRONG_VALUE$/;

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

  constructor(asked: Work, steps: Step[]) {
    this.steps = steps;
    this.#asked = asked;
  }

  /** What the hint is about: the cell that it fills or mends, or else the last that it takes a note from. */
  get subject(): string {
    const { strategy, placements, erasures, additions, removals } = this.steps[this.steps.length - 1];
    const index = shapeOf(this.#asked).indexOf([...placements, ...erasures, ...additions, ...removals][0]);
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

  /** Takes the steps up to one. A player who has read on to the digit gets the digit, and no new notes. */
  take(work: Work, last: number): Work {
    const next = this.#after(work, last);
    const keeps = (index: number): boolean => this.steps[last].placements.length === 0 || work.notes[index].length > 0;
    return {
      ...next,
      notes: next.notes.map((notes, index) => (keeps(index) ? notes : [])),
      corners: next.corners.map((marks, index) => marks.filter((mark) => !this.rulesOut(last, index, mark))),
    };
  }

  /**
   * A stage of a step, on the player's own notes. The digits of earlier steps stand on the board, and all that those
   * steps ruled out, and the player has not, is crossed out. Where the stage needs notes that the player lacks, the
   * tutor lends its own.
   */
  scene(work: Work, current: number, stage: Drawing): Scene {
    const { indexOf, cellAt } = shapeOf(work);
    const owed = this.#changesUpTo(current - 1, "placements").filter(([index]) => work.values[index] === "0");
    const position = owed.reduce((next, [index, digit]) => place(next, index, digit), work);
    const possible = possibleDigits(position);
    const gone = this.#changesUpTo(current - 1, "removals").filter(([index, digit]) => possible[index].includes(digit));

    const needsNotes = !NEEDS_NO_NOTES.test(this.steps[current].strategy);
    const staged = needsNotes ? [...(stage.cells ?? []), ...(stage.notes ?? [])] : [];
    const bare = staged
      .map(({ cell }) => indexOf(cell))
      .filter((index) => position.values[index] === "0" && position.notes[index].length === 0);
    const notes = possibleDigits(this.#after(work, current - 1));
    return {
      position,
      stage,
      supposed: owed.map(([index]) => index),
      marks: { notes: gone.map(([index, digit]) => ({ cell: cellAt(index), digit, role: "ruledOut" })) },
      lent: new Map(bare.map((index) => [index, notes[index]])),
    };
  }

  #after(work: Work, last: number): Work {
    return this.steps
      .slice(0, last + 1)
      .reduce((next, step, place) => (this.isTaken(next, place) ? next : move(next, { type: "step", step })), work);
  }

  #changesUpTo(last: number, kind: "placements" | "removals"): [index: number, digit: number][] {
    return this.steps.slice(0, last + 1).flatMap((step) => changesOf(this.#asked, step[kind]));
  }
}
