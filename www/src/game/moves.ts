// What a player does with a pencil. Each function returns a new position.
import type { FullPosition } from "sudokuru-wasm";
import { CELLS, DIGITS, PEERS } from "../board/cells.js";

/** A puzzle before any move. */
export function startOf(givens: string): FullPosition {
  return { givens, values: givens, notes: CELLS.map(() => []) };
}

/** A board with nothing on it. */
export const BLANK: FullPosition = startOf("0".repeat(81));

/** A grid with one cell changed. */
export function withDigit(grid: string, index: number, digit: number): string {
  return grid.slice(0, index) + digit + grid.slice(index + 1);
}

/** The cells with no digit. */
export function emptyCells({ values }: FullPosition): number[] {
  return CELLS.filter((index) => values[index] === "0");
}

/** The digits that none of a cell's peers holds. */
function candidates({ values }: FullPosition, index: number): number[] {
  const taken = new Set([...PEERS[index]].map((peer) => Number(values[peer])));
  return DIGITS.filter((digit) => !taken.has(digit));
}

/** Whether the player writes every candidate, rather than a few reminders. Then most empty cells have notes. */
export function keepsFullNotes(position: FullPosition): boolean {
  const empty = emptyCells(position);
  return empty.filter((index) => position.notes[index].length > 0).length > 0.8 * empty.length;
}

/** Writes a digit, and rubs it out of the notes of the cell's peers. */
export function place(position: FullPosition, index: number, digit: number): FullPosition {
  if (position.givens[index] !== "0") return position;
  const { givens, values, notes } = position.values[index] === "0" ? position : erase(position, [index]);
  const tidied = notes.map((list, other) => (PEERS[index].has(other) ? list.filter((note) => note !== digit) : list));
  return { givens, values: withDigit(values, index, digit), notes: tidied.with(index, []) };
}

/** Clears entries and notes. If the player keeps full notes, those that an entry displaced come back. */
export function erase(position: FullPosition, cells: number[]): FullPosition {
  const restoresNotes = keepsFullNotes(position);
  const next = { ...position, notes: [...position.notes] };
  const own = cells.filter((index) => position.givens[index] === "0");
  for (const index of own) {
    next.values = withDigit(next.values, index, 0);
    next.notes[index] = [];
  }
  for (const index of restoresNotes ? own.filter((index) => position.values[index] !== "0") : []) {
    const digit = Number(position.values[index]);
    next.notes[index] = candidates(next, index);
    for (const peer of PEERS[index]) {
      const isOwed = next.notes[peer].length > 0 && candidates(next, peer).includes(digit);
      if (isOwed) next.notes[peer] = withNote(next.notes[peer], digit);
    }
  }
  return next;
}

/** Adds a note to the empty cells among `cells`, or removes it if they all have it. */
export function toggleNote(position: FullPosition, cells: number[], digit: number): FullPosition {
  const empty = cells.filter((index) => position.values[index] === "0");
  const removes = empty.every((index) => position.notes[index].includes(digit));
  const toggled = (list: number[]): number[] =>
    removes ? list.filter((note) => note !== digit) : withNote(list, digit);
  return { ...position, notes: position.notes.map((list, index) => (empty.includes(index) ? toggled(list) : list)) };
}

/** Gives every empty cell its candidates. A player who already keeps full notes keeps their eliminations. */
export function fillNotes(position: FullPosition): FullPosition {
  const keeps = keepsFullNotes(position);
  const notes = position.notes.map((list, index) => {
    if (position.values[index] !== "0") return [];
    const possible = candidates(position, index);
    return keeps && list.length > 0 ? list.filter((note) => possible.includes(note)) : possible;
  });
  return { ...position, notes };
}

/** Gives some empty cells all their candidates again. */
export function resetNotes(position: FullPosition, cells: number[]): FullPosition {
  const notes = position.notes.map((list, index) => (cells.includes(index) ? candidates(position, index) : list));
  return { ...position, notes };
}

function withNote(list: number[], digit: number): number[] {
  return DIGITS.filter((note) => note === digit || list.includes(note));
}
