// All that a picture shows, gathered by cell.
import { appendDigits } from "../runtime/exchange.js";
import type { Cell, Rules } from "../types.js";
import type { Room } from "./grid.js";
import { cellIndex, pointIn } from "./layout.js";
import { CELL, type Spot } from "./shapes.js";
import type { CellDecoration, MarkRole, Palette, PictureOptions, StageMarks } from "./types.js";

/** A position that has been checked. A digit is 0 where there is none, and notes have bit 0 for a 1. */
export interface Board {
  rules: Rules;
  givens: Uint8Array;
  values: Uint8Array;
  notes: number[];
}

/** What the app and the stage add to a cell. */
export interface Extras extends Omit<CellDecoration, "cell"> {
  role?: MarkRole;
  noteRoles: Record<number, MarkRole>;
  /** Notes that show in their own places even if the player hasn't written them, as bits. */
  shown: number;
}

export interface Scene extends Board {
  /** By cell, with gaps. */
  extras: (Extras | undefined)[];
  rooms: Room[];
  marks: StageMarks;
  colors: Palette;
  highlight?: number;
  centresNotes: boolean;
}

export interface SceneCell extends Extras {
  index: number;
  value: number;
  isGiven: boolean;
  /** Ascending. */
  notes: number[];
  /** Whether the notes stand together in the middle. */
  isCentred: boolean;
  room: Room;
}

const LARGEST_NOTE_RADIUS = 18;
const VALUE_RADIUS = 37;
/** How far down its cell the strip for corner marks reaches. */
const CORNER_STRIP = 25;

export const bitOf = (digit: number): number => 1 << (digit - 1);

export function extrasOf(size: number, marks: StageMarks, options: PictureOptions): Scene["extras"] {
  const extras: Scene["extras"] = [];
  const at = (cell: Cell): Extras => {
    const index = cellIndex(size, cell);
    extras[index] ??= { noteRoles: {}, shown: 0 };
    return extras[index];
  };
  for (const { cell, ...decoration } of options.cells ?? []) {
    const stated = Object.entries(decoration).filter(([, value]) => value !== undefined);
    const decorated = Object.assign(at(cell), Object.fromEntries(stated));
    for (const digit of decoration.faint ?? []) decorated.shown |= bitOf(digit);
  }
  for (const { cell, role, label } of marks.cells) {
    const marked = at(cell);
    // A set's cells keep one wash, whatever else their notes do, so that the set shows as a whole.
    if (marked.role !== "set") marked.role = role;
    if (label && !marked.label?.includes(label)) marked.label = (marked.label ?? "") + label;
  }
  for (const { cell, digit, role } of marks.notes) {
    at(cell).noteRoles[digit] = role;
    at(cell).shown |= bitOf(digit);
  }
  for (const { cells, digit } of marks.links.flatMap(({ from, to }) => [from, to])) {
    if (digit) for (const cell of cells) at(cell).shown |= bitOf(digit);
  }
  return extras;
}

export function cellOf(scene: Scene, index: number): SceneCell {
  const extras = scene.extras[index] ?? { noteRoles: {}, shown: 0 };
  const value = scene.values[index];
  const cell = {
    index,
    value,
    isGiven: scene.givens[index] !== 0,
    notes: value ? [] : appendDigits([], scene.notes[index] | extras.shown),
    isCentred: scene.centresNotes && extras.shown === 0,
    room: scene.rooms[index],
  };
  return Object.assign(cell, extras);
}

/** The place of a filled cell's digit, or else of a note, clear of the rules' marks and of corner marks. */
export function spotOf(size: number, cell: SceneCell, digit: number): Spot {
  const { index, room } = cell;
  // A digit to place that shares its cell with no note is shown at the size that it will have.
  const isPlacedAlone = cell.notes.length === 1 && cell.noteRoles[digit] === "place" && !cell.corner?.length;
  if (cell.value || isPlacedAlone) {
    if (room.isCaged) return { at: pointIn(size, index, CELL / 2, 43 + 0.44 * room.top), radius: VALUE_RADIUS - 5 };
    return { at: pointIn(size, index), radius: VALUE_RADIUS };
  }
  const columns = Math.ceil(Math.sqrt(size));
  const top = cell.corner?.length ? Math.max(CORNER_STRIP, room.top) : room.top;
  const across = (CELL - 2 * room.edge) / columns;
  const down = (CELL - room.edge - top) / Math.ceil(size / columns);
  const column = (digit - 1) % columns;
  const row = Math.floor((digit - 1) / columns);
  return {
    at: pointIn(size, index, room.edge + (column + 0.5) * across, top + (row + 0.5) * down),
    radius: Math.min(across / 2, down / 2, LARGEST_NOTE_RADIUS),
  };
}
