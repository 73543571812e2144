// What stands in the cells: digits, notes, their marks, and labels.
import { pointIn } from "./layout.js";
import { drawFigure, drawMark } from "./marks.js";
import { type Scene, type SceneCell, spotOf } from "./scene.js";
import { area, CELL, circle, line, type Point, pair, rectangle, text, widthOf } from "./shapes.js";
import type { Shape } from "./types.js";

/** Font sizes, as multiples of the radius of the digit's spot. */
const VALUE_SCALE = 1.72;
const NOTE_SCALE = 1.74;
const WIDE_NOTE_SCALE = 1.45;
const LABEL_SIZE = 19;

const valueRole = ({ value, role, noteRoles }: SceneCell) => noteRoles.get(value) ?? role;

/** Givens are bold, and entries are not. Shapes of one style come together, which keeps an SVG short. */
export function drawValues({ rules: { size }, cells, colors }: Scene): Shape[] {
  const plain = cells.filter((cell) => cell.value && !valueRole(cell));
  const digits = [...plain.filter(({ isGiven }) => isGiven), ...plain.filter(({ isGiven }) => !isGiven)].map((cell) => {
    const { at, radius } = spotOf(size, cell, cell.value);
    const ink = cell.conflict ? colors.red : (cell.color ?? (cell.isGiven ? colors.ink : colors.entry));
    return text(cell.value, at, radius * VALUE_SCALE * (size > 9 ? 0.92 : 1), ink, { bold: cell.isGiven });
  });
  const clashing = cells.filter(({ value, conflict }) => value && conflict);
  const underlines = clashing.map(({ index }) => `M${pair(pointIn(size, index, 26, 84))}${"l6 -4l6 4".repeat(4)}`);
  return [...digits, ...underlines.map((d) => line(d, colors.red, 3, { round: true }))];
}

/** The notes that no stage marks. */
export function drawNotes(scene: Scene): Shape[] {
  const { size } = scene.rules;
  const { note, ink, blue } = scene.colors;
  const [patches, plain, wide, faint, picked]: Shape[][] = [[], [], [], [], []];
  for (const cell of scene.cells.filter(({ value }) => !value)) {
    const write: Write = (digit, at, fontSize) => {
      const fill = cell.noteFills?.[digit];
      const isPicked = digit === scene.highlight;
      if (fill || isPicked) patches.push(area(circle(at, 0.58 * fontSize), fill ?? blue, fill ? undefined : 0.22));
      if (isPicked) picked.push(text(digit, at, fontSize, ink, { bold: true }));
      else (digit > 9 ? wide : plain).push(text(digit, at, fontSize, fill ? ink : note));
    };
    if (cell.isCentred) writeCentred(size, cell, write);
    else {
      for (const digit of cell.notes.filter((digit) => !cell.noteRoles.has(digit))) {
        const { at, radius } = spotOf(size, cell, digit);
        const fontSize = radius * (digit > 9 ? WIDE_NOTE_SCALE : NOTE_SCALE);
        if (cell.faint?.includes(digit)) faint.push({ ...text(digit, at, 0.82 * fontSize, note), opacity: 0.7 });
        else write(digit, at, fontSize);
      }
    }
    writeCorners(size, cell, write);
  }
  return [...patches, ...plain, ...wide, ...faint, ...picked];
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
function writeCorners(size: number, cell: SceneCell, write: Write): void {
  const digits = [...new Set(cell.corner)].sort((one, other) => one - other);
  const usesBottom = cell.isCentred || cell.notes.length === 0;
  const onTop = usesBottom && digits.length > 2 ? Math.ceil(digits.length / 2) : digits.length;
  const edge = cell.isCaged ? 20 : 16;
  const strip = (marks: number[], left: number, y: number) => {
    const pitch = (CELL - edge - left) / Math.max(marks.length - 1, 1);
    const fontSize = Math.min(cell.isCaged ? 17 : 22, pitch / (size > 9 ? 1.2 : 0.6));
    for (const [place, digit] of marks.entries())
      write(digit, pointIn(size, cell.index, left + place * pitch, y), fontSize);
  };
  strip(digits.slice(0, onTop), Math.max(edge, cell.sumWidth + 10), edge - 2);
  strip(digits.slice(onTop), edge, CELL - edge + 2);
}

/** The digits and notes that a stage marks. */
export function drawMarked({ rules: { size }, cells, colors }: Scene): Shape[] {
  return cells.flatMap((cell) => {
    const mark = (digit: number, role = cell.noteRoles.get(digit), bold = true) =>
      role ? drawMark(role, digit, spotOf(size, cell, digit), colors, bold) : [];
    if (cell.value) return mark(cell.value, valueRole(cell), cell.isGiven);
    const { role } = cell;
    if (!role || cell.noteRoles.size > 0) return cell.notes.flatMap((digit) => mark(digit));
    // With no digit to carry the role's mark, it stands alone where there is room.
    const alone = (x: number, y: number, radius: number) =>
      drawFigure(role, pointIn(size, cell.index, x, y), radius, colors)[0];
    if (cell.notes.length === 0) return alone(CELL / 2, CELL / 2, 18);
    return cell.isCaged ? alone(80, 18, 7.5) : alone(CELL / 2, CELL - 3, 7);
  });
}

/** On the cell's top border, where they hide no note and no sum. */
export function drawLabels({ rules: { size }, cells, colors }: Scene): Shape[] {
  return cells.flatMap(({ index, label }) => {
    if (!label) return [];
    const width = LABEL_SIZE * widthOf(label) + 6;
    const [x, y] = pointIn(size, index, 65, index < size ? 3 : 0);
    const tag = area(rectangle(x - width / 2, y - 9.5, width, 19), colors.ink);
    return [tag, text(label, [x, y], LABEL_SIZE, colors.paper, { bold: true })];
  });
}
