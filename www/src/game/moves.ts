// What a player does with a pencil. The package makes each move; the page adds the corner marks and the colours.
import type { Move } from "sudokuru-wasm";
import { digitAt, positionOf, type Work } from "../grid/position.js";
import { shapeOf } from "../grid/shape.js";
import { library } from "../library/index.js";

/** Centre notes are all of a cell's candidates. Corner marks are only reminders. */
export type NoteKind = "notes" | "corners";

/** Makes one of the package's moves. A digit that it enters leaves the corner marks of its peers too. */
export function move(work: Work, move: Move): Work {
  const { values, notes } = library(work.rules).makeMove(positionOf(work), move);
  const { cells, peersOf } = shapeOf(work);
  const entered = cells.filter((index) => values[index] !== "0" && values[index] !== work.values[index]);
  const isTaken = (index: number, mark: number): boolean =>
    entered.some((cell) => cell === index || (digitAt(values, cell) === mark && peersOf(cell).has(index)));
  const corners = work.corners.map((marks, index) => marks.filter((mark) => !isTaken(index, mark)));
  return { ...work, values, notes, corners };
}

/** Writes a digit in a cell. */
export function place(work: Work, index: number, digit: number): Work {
  return move(work, { type: "enter", cell: shapeOf(work).cellAt(index), digit });
}

/** Clears some cells of their entries, notes and marks. */
export function erase(work: Work, cells: number[]): Work {
  const open = cells.filter((index) => work.givens[index] === "0");
  const next = open.reduce((next, index) => move(next, { type: "erase", cell: shapeOf(work).cellAt(index) }), work);
  return { ...next, corners: next.corners.map((marks, index) => (open.includes(index) ? [] : marks)) };
}

/** For each cell, the digits that the player has not ruled out. */
export function possibleDigits(work: Work): number[][] {
  return library(work.rules)
    .candidates(positionOf(work))
    .map((digits, index) =>
      work.notes[index].length > 0 ? digits.filter((digit) => work.notes[index].includes(digit)) : digits,
    );
}

/** Adds a note or mark to the empty cells among `cells`, or removes it if they all have it. */
export function toggleNote(work: Work, kind: NoteKind, cells: number[], digit: number): Work {
  const empty = cells.filter((index) => work.values[index] === "0");
  const lacking = empty.filter((index) => !work[kind][index].includes(digit));
  const toggle = (next: Work, index: number): Work => {
    if (kind === "notes") return move(next, { type: "note", cell: shapeOf(work).cellAt(index), digit });
    const marks = next.corners[index];
    return { ...next, corners: next.corners.with(index, (lacking.length > 0 ? withNote : without)(marks, digit)) };
  };
  return (lacking.length > 0 ? lacking : empty).reduce(toggle, work);
}

/** Rules a digit out of an empty cell. One with no centre notes gets its other candidates, to say so. */
export function crossOut(work: Work, index: number, digit: number): Work {
  const { notes } = move(work, { type: "fillNotes" });
  return {
    ...work,
    notes: work.notes.with(index, without(notes[index], digit)),
    corners: work.corners.with(index, without(work.corners[index], digit)),
  };
}

/** Gives some cells all their candidates again. */
export function resetNotes(work: Work, cells: number[]): Work {
  const { notes: full } = move({ ...work, notes: work.notes.map(() => []) }, { type: "fillNotes" });
  return { ...work, notes: work.notes.map((notes, index) => (cells.includes(index) ? full[index] : notes)) };
}

/** Turns all centre notes into corner marks. */
export function notesToCorners(work: Work): Work {
  const corners = work.corners.map((marks, index) => work.notes[index].reduce(withNote, marks));
  return { ...work, corners, notes: work.notes.map(() => []) };
}

/** Colours a digit's note in some cells, or with the digit 0 the cells themselves. The same again takes it off. */
export function toggleColour(work: Work, cells: number[], digit: number, colour: number): Work {
  const hasNote = (index: number): boolean => [...work.notes[index], ...work.corners[index]].includes(digit);
  const chosen = cells.filter((index) => digit === 0 || hasNote(index));
  const removes = chosen.every((index) => work.colours[index][digit] === colour);
  const colours = work.colours.map((colouring, index) => {
    if (!chosen.includes(index)) return colouring;
    const { [digit]: _, ...others } = colouring;
    return removes ? others : { ...others, [digit]: colour };
  });
  return { ...work, colours };
}

/** Takes all colour off some cells and their notes. */
export function clearColours(work: Work, cells: number[]): Work {
  return { ...work, colours: work.colours.map((colouring, index) => (cells.includes(index) ? {} : colouring)) };
}

/** The cells of the units through a cell that hold every digit. */
export function finishedUnits(work: Work, index: number): number[] {
  const { units, size } = shapeOf(work);
  const isFinished = (cells: number[]): boolean =>
    new Set([0, ...cells.map((cell) => digitAt(work.values, cell))]).size > size;
  return units.filter((cells) => cells.includes(index) && isFinished(cells)).flat();
}

/** A list of notes with one more, in order. */
function withNote(notes: number[], digit: number): number[] {
  return [...without(notes, digit), digit].sort((one, other) => one - other);
}

function without(notes: number[], digit: number): number[] {
  return notes.filter((note) => note !== digit);
}
