// Erasing an entry gives back what the entry took from the notes, and nothing that the player had ruled out.
import { digitAt, emptyCells, type Work } from "../grid/position.js";
import { shapeOf } from "../grid/shape.js";
import { candidatesOf, move, withNote } from "./moves.js";

/** Clears the entries among some cells, and the notes and marks of the empty ones. `past` led to `work`, oldest first. */
export function erase(work: Work, cells: number[], past: readonly Work[]): Work {
  let next = work;
  for (const index of cells.filter((index) => work.givens[index] === "0")) {
    if (work.values[index] !== "0") next = takeBack(next, index, past);
  }
  for (const index of cells.filter((index) => work.values[index] === "0")) {
    next = { ...next, notes: next.notes.with(index, []), corners: next.corners.with(index, []) };
  }
  return next;
}

function takeBack(work: Work, index: number, past: readonly Work[]): Work {
  const { cellAt, peers } = shapeOf(work);
  const digit = digitAt(work.values, index);
  const next = move(work, { type: "erase", cell: cellAt(index) });
  const candidates = candidatesOf(next);
  const [notes, corners] = [[...next.notes], [...next.corners]];

  // A game from a link has no past. Then nothing is known to have been ruled out.
  const place = past.findLastIndex(({ values }) => values[index] !== work.values[index]);
  const [before, after]: (Work | undefined)[] = [past[place], past[place + 1] ?? work];
  const wasRuledOut = ruledOutIn(before);
  for (const peer of peers[index]) {
    if (!candidates[peer].includes(digit)) continue;
    const wasTaken = (kind: "notes" | "corners"): boolean =>
      !!before?.[kind][peer].includes(digit) && !after[kind][peer].includes(digit);
    const isOwed = notes[peer].length > 0 ? !wasRuledOut(peer, digit) : wasTaken("notes") && !after.notes[peer].length;
    if (isOwed) notes[peer] = withNote(notes[peer], digit);
    if (wasTaken("corners")) corners[peer] = withNote(corners[peer], digit);
  }

  const whenEmpty = past.findLast(({ values }) => values[index] === "0");
  const others = emptyCells(work.values);
  const hasFullNotes = others.length > 0 && others.every((other) => notes[other].length > 0);
  if (hasFullNotes || whenEmpty?.notes[index].length) {
    const wasRuledOut = ruledOutIn(whenEmpty);
    notes[index] = candidates[index].filter((note) => !wasRuledOut(index, note));
  }
  corners[index] = whenEmpty?.corners[index].filter((mark) => candidates[index].includes(mark)) ?? [];
  return { ...next, notes, corners };
}

/** Tells whether the player had left a candidate out of a cell's centre notes. */
function ruledOutIn(work: Work | undefined): (index: number, digit: number) => boolean {
  if (!work) return () => false;
  const candidates = candidatesOf(work);
  return (index, digit) =>
    work.notes[index].length > 0 && !work.notes[index].includes(digit) && candidates[index].includes(digit);
}
