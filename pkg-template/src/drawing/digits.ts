// What stands in the cells: digits, notes, their marks, and labels.

import { ascending, pointIn } from "./layout.js";
import { drawFigure, drawMark } from "./marks.js";
import { type Scene, type SceneCell, spotOf } from "./scene.js";
import { area, CELL, circle, line, type Point, pair, rectangle, text, widthOf } from "./shapes.js";
import type { Shape } from "./types.js";

/** Font sizes, as multiples of the radius of the digit's spot. */
const VALUE_SCALE = 1.72;
const NOTE_SCALE = 1.74;
const WIDE_NOTE_SCALE = 1.45;
const LABEL_SIZE = 19;

/** All that stands in a cell, from back to front. */
export function drawCell(scene: Scene, cell: SceneCell): Shape[] {
  const digits = cell.value ? drawValue(scene, cell) : [...drawNotes(scene, cell), ...drawMarked(scene, cell)];
  return [...digits, ...drawLabel(scene, cell)];
}

/** Givens are bold, and entries are not. */
function drawValue({ rules: { size }, colors }: Scene, cell: SceneCell): Shape[] {
  const { index, value, isGiven, conflict } = cell;
  const spot = spotOf(size, cell, value);
  const role = cell.noteRoles[value] ?? cell.role;
  const ink = conflict ? colors.red : (cell.color ?? (isGiven ? colors.ink : colors.entry));
  const shapes = role
    ? drawMark(role, value, spot, colors, isGiven)
    : [text(value, spot.at, spot.radius * VALUE_SCALE * (size > 9 ? 0.92 : 1), ink, { bold: isGiven })];
  if (!conflict) return shapes;
  const underline = `M${pair(pointIn(size, index, 26, 84))}${"l6 -4l6 4".repeat(4)}`;
  return [...shapes, line(underline, colors.red, 3, { round: true })];
}

/** The notes that no stage marks. */
function drawNotes({ rules: { size }, colors: { note, ink, blue }, highlight }: Scene, cell: SceneCell): Shape[] {
  const patches: Shape[] = [];
  const digits: Shape[] = [];
  const write: Write = (digit, at, fontSize) => {
    const fill = cell.noteFills?.[digit];
    const bold = digit === highlight;
    if (fill || bold) patches.push(area(circle(at, 0.58 * fontSize), fill ?? blue, fill ? undefined : 0.22));
    digits.push(text(digit, at, fontSize, fill || bold ? ink : note, { bold }));
  };
  if (cell.isCentred) writeCentred(size, cell, write);
  else {
    for (const digit of cell.notes.filter((digit) => !cell.noteRoles[digit])) {
      const { at, radius } = spotOf(size, cell, digit);
      const fontSize = radius * (digit > 9 ? WIDE_NOTE_SCALE : NOTE_SCALE);
      if (cell.faint?.includes(digit)) digits.push({ ...text(digit, at, 0.82 * fontSize, note), opacity: 0.7 });
      else write(digit, at, fontSize);
    }
  }
  if (cell.corner) writeCorners(size, cell, ascending(cell.corner), write);
  return [...patches, ...digits];
}

type Write = (digit: number, at: Point, size: number) => void;

/** On one line, or on two if there are many. Where a number can have two figures, they stand further apart. */
function writeCentred(size: number, { index, notes }: SceneCell, write: Write): void {
  const [pitch, most] = size > 9 ? [1.3, 3] : [0.6, 5];
  const perLine = notes.length > most ? Math.ceil(notes.length / 2) : notes.length;
  const fontSize = Math.min(notes.length > most ? 22 : 28, 78 / (pitch * perLine));
  const lines = [notes.slice(0, perLine), notes.slice(perLine)].filter(({ length }) => length > 0);
  lines.forEach((digits, row) => {
    const y = CELL / 2 + (row - (lines.length - 1) / 2) * fontSize;
    digits.forEach((digit, place) => {
      const x = CELL / 2 + (place - (digits.length - 1) / 2) * pitch * fontSize;
      write(digit, pointIn(size, index, x, y), fontSize);
    });
  });
}

/** From corner to corner along the top, and along the bottom too unless notes have their places there. */
function writeCorners(size: number, cell: SceneCell, digits: number[], write: Write): void {
  const usesBottom = cell.isCentred || cell.notes.length === 0;
  const onTop = usesBottom && digits.length > 2 ? Math.ceil(digits.length / 2) : digits.length;
  const edge = cell.room.isCaged ? 20 : 16;
  const strip = (marks: number[], left: number, y: number) => {
    const pitch = (CELL - edge - left) / Math.max(marks.length - 1, 1);
    const fontSize = Math.min(cell.room.isCaged ? 17 : 22, pitch / (size > 9 ? 1.2 : 0.6));
    for (const [place, digit] of marks.entries())
      write(digit, pointIn(size, cell.index, left + place * pitch, y), fontSize);
  };
  strip(digits.slice(0, onTop), Math.max(edge, cell.room.sumWidth + 10), edge - 2);
  strip(digits.slice(onTop), edge, CELL - edge + 2);
}

/** The notes that a stage marks. */
function drawMarked({ rules: { size }, colors }: Scene, cell: SceneCell): Shape[] {
  const { role, noteRoles } = cell;
  const marked = cell.notes.filter((digit) => noteRoles[digit]);
  if (!role || marked.length > 0) {
    return marked.flatMap((digit) => drawMark(noteRoles[digit], digit, spotOf(size, cell, digit), colors));
  }
  // With no digit to carry the role's mark, it stands alone where there is room.
  const alone = (x: number, y: number, radius: number) =>
    drawFigure(role, pointIn(size, cell.index, x, y), radius, colors)[0];
  if (cell.notes.length === 0) return alone(CELL / 2, CELL / 2, 18);
  // On a side, it would look like a dot.
  return cell.room.isCaged ? alone(80, 18, 7.5) : alone(CELL - 4, CELL - 4, 7);
}

/** On the cell's top border, where it hides no note and no sum. */
function drawLabel({ rules: { size }, colors }: Scene, { index, label }: SceneCell): Shape[] {
  if (!label) return [];
  const width = LABEL_SIZE * widthOf(label) + 6;
  const [x, y] = pointIn(size, index, 72, index < size ? 3 : 0);
  const tag = area(rectangle(x - width / 2, y - 9.5, width, 19), colors.ink);
  return [tag, text(label, [x, y], LABEL_SIZE, colors.paper, { bold: true })];
}
