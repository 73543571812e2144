// All that a picture shows, gathered by cell.
import type { Rules } from "../types.js";
import { SUM_BOTTOM, sumRight } from "./grid.js";
import { cellIndex, cellsOf, pointIn, range } from "./layout.js";
import { CELL, type Spot } from "./shapes.js";
import type { CellDecoration, MarkRole, Palette, PictureOptions, StageMarks } from "./types.js";

/** A position that has been checked. A digit is 0 where there is none. */
export interface Board {
  rules: Rules;
  givens: ArrayLike<number>;
  values: ArrayLike<number>;
  notes: readonly (readonly number[])[];
}

export interface SceneCell extends Omit<CellDecoration, "cell"> {
  index: number;
  value: number;
  isGiven: boolean;
  /** Ascending. A note that the stage marks or links shows, even if the player hasn't written it. */
  notes: number[];
  role?: MarkRole;
  noteRoles: Map<number, MarkRole>;
  /** Whether the notes stand together in the middle. */
  isCentred: boolean;
  isCaged: boolean;
  /** How much of the top strip a cage's sum takes. */
  sumWidth: number;
}

export interface Scene {
  rules: Rules;
  cells: SceneCell[];
  marks: StageMarks;
  colors: Palette;
  highlight?: number;
}

const LARGEST_NOTE_RADIUS = 18;
const VALUE_RADIUS = 37;

export function sceneOf(board: Board, marks: StageMarks, colors: Palette, options: PictureOptions): Scene {
  const { rules } = board;
  const cells = range(rules.size ** 2).map(
    (index): SceneCell => ({
      index,
      value: board.values[index],
      isGiven: board.givens[index] !== 0,
      notes: [...board.notes[index]],
      noteRoles: new Map(),
      isCentred: options.noteLayout === "centre",
      isCaged: false,
      sumWidth: 0,
    }),
  );
  rules.cages?.forEach(({ sum }, index) => {
    const members = cellsOf(rules, [5, index]);
    for (const member of members) cells[member].isCaged = true;
    cells[members[0]].sumWidth = sumRight(sum);
  });
  for (const { cell, ...decoration } of options.cells ?? []) {
    const stated = Object.entries(decoration).filter(([, value]) => value !== undefined);
    const decorated = Object.assign(cells[cellIndex(rules.size, cell)], Object.fromEntries(stated));
    decorated.notes.push(...(decoration.faint ?? []));
    if (decoration.faint?.length) decorated.isCentred = false;
  }
  for (const { cell, role, label } of marks.cells) {
    const marked = cells[cellIndex(rules.size, cell)];
    // A set's cells keep one wash, whatever else their notes do, so that the set shows as a whole.
    if (marked.role !== "set") marked.role = role;
    if (label && !marked.label?.includes(label)) marked.label = (marked.label ?? "") + label;
  }
  for (const { cell, digit, role } of marks.notes) cells[cellIndex(rules.size, cell)].noteRoles.set(digit, role);
  const ends = marks.links.flatMap(({ from, to }) => [from, to]);
  for (const { cell, digit } of [
    ...marks.notes,
    ...ends.flatMap((end) => end.cells.map((cell) => ({ ...end, cell }))),
  ]) {
    const marked = cells[cellIndex(rules.size, cell)];
    marked.notes.push(digit);
    marked.isCentred = false;
  }
  for (const cell of cells) cell.notes = cell.value ? [] : [...new Set(cell.notes)].sort((one, other) => one - other);
  return { rules, cells, marks, colors, highlight: options.highlight };
}

/** The place of a filled cell's digit, or else of a note, clear of a cage's border and sum and of corner marks. */
export function spotOf(size: number, cell: SceneCell, digit: number): Spot {
  // A digit to place that shares its cell with no note is shown at the size that it will have.
  const isPlacedAlone = cell.notes.length === 1 && cell.noteRoles.get(digit) === "place" && !cell.corner?.length;
  if (cell.value || isPlacedAlone) {
    if (cell.isCaged) return { at: pointIn(size, cell.index, CELL / 2, 54), radius: VALUE_RADIUS - 5 };
    return { at: pointIn(size, cell.index), radius: VALUE_RADIUS };
  }
  const columns = Math.ceil(Math.sqrt(size));
  const rows = Math.ceil(size / columns);
  const edge = cell.isCaged ? 10 : 5;
  const top = cell.isCaged || cell.corner?.length ? SUM_BOTTOM - 1 : edge;
  const [across, down] = [(CELL - 2 * edge) / columns, (CELL - edge - top) / rows];
  const [column, row] = [(digit - 1) % columns, Math.floor((digit - 1) / columns)];
  return {
    at: pointIn(size, cell.index, edge + (column + 0.5) * across, top + (row + 0.5) * down),
    radius: Math.min(across / 2, down / 2, LARGEST_NOTE_RADIUS),
  };
}
