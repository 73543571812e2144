// What a screen reader hears of a board.

import { roleName, type StageRole } from "sudokuru-wasm";
import { COLOURS, digitAt } from "../grid/position.js";
import { shapeOf } from "../grid/shape.js";
import { drawingOf, type Scene } from "./scene.js";

/** For each cell, all that the picture shows of it in words, and the role that marks it. */
export function describeCells(scene: Scene, conflicts: ReadonlySet<number>): { text: string; role?: StageRole }[] {
  const { position, supposed = [], lent, sketch } = scene;
  const shape = shapeOf(position);
  const drawing = drawingOf(scene);
  const roles = new Map(drawing.cells.map(({ cell, role }) => [shape.indexOf(cell), role]));
  const sets = drawing.cells.filter(({ label }) => label);
  const noteRoles = shape.cells.map(() => new Map<number, StageRole>());
  for (const { cell, digit, role } of drawing.notes) noteRoles[shape.indexOf(cell)].set(digit, role);

  return shape.cells.map((index) => {
    const [row, column] = shape.cellAt(index);
    const value = digitAt(position.values, index);
    const role = roles.get(index) ?? noteRoles[index].get(value);
    const colours = position.colours?.[index] ?? {};
    const spell = (name: string, digits: number[]): string | false =>
      !value &&
      digits.length > 0 &&
      `${name} ${digits.map((digit) => digit + aside(noteRoles[index].get(digit), colours[digit])).join(" ")}`;
    const isLent = (digit: number): boolean =>
      !position.notes[index].includes(digit) && (noteRoles[index].has(digit) || !!lent?.get(index)?.includes(digit));
    const kind = position.givens[index] !== "0" ? "given " : supposed.includes(index) ? "supposed " : "";
    const parts = [
      `Row ${row + 1}, column ${column + 1}: ${value ? kind + value : "empty"}${aside(role, colours[0])}`,
      spell("notes", position.notes[index]),
      spell("corner notes", position.corners?.[index] ?? []),
      spell("tutor's candidates", shape.digits.filter(isLent)),
      ...sets.filter(({ cell }) => shape.indexOf(cell) === index).map(({ label }) => `set ${label}`),
      sketch && (sketch[index] < 0 ? "in no region" : `region ${sketch[index] + 1}`),
      // Under a sketch, the first of these is a region that only stands in.
      ...shape.phrases[index].slice(sketch ? 1 : 0),
      conflicts.has(index) && "conflict",
    ];
    return { text: parts.filter(Boolean).join(", "), role };
  });
}

function aside(role: StageRole | undefined, colour: number | undefined): string {
  const words = [role && roleName(role).toLowerCase(), colour && COLOURS[colour - 1]];
  return words.map((word) => (word ? ` (${word})` : "")).join("");
}
