// Sums that stand outside the grid.
import type { RuleMarks } from "../grid.js";
import { CELL, type Point, text } from "../shapes.js";
import type { Palette, Shape } from "../types.js";
import { type Course, pointer } from "./clues.js";

/** The depth of one row of sums. */
const STRIP = 66;

/** Diagonals' sums stand next to the grid. Those of rows and columns stand beyond them, on the left and above. */
export function drawOutside(
  size: number,
  diagonals: Course[],
  lanes: Course[],
  colors: Palette,
): [Shape[], RuleMarks["reach"]] {
  const inner = diagonals.length > 0 ? STRIP : 0;
  const away = -inner - 38;
  const laneSums = lanes.map(({ points: [[x, y], [, nextY]], sum }) =>
    text(`${sum}`, y === nextY ? [away, y] : [x, away], size > 9 ? 36 : 42, colors.ink, { bold: true }),
  );
  const shapes = [...diagonals.flatMap((course) => drawDiagonalSum(size * CELL, course, colors)), ...laneSums];
  return [shapes, [inner + (lanes.length > 0 ? STRIP : 0), inner]];
}

/** The sum keeps close to the corner where its diagonal enters, so that two sums fit beside one cell. */
function drawDiagonalSum(side: number, { points: [[x, y], next], sum }: Course, colors: Palette): Shape[] {
  // The diagonal of one cell cuts off a corner of the grid.
  const [across, down] = next
    ? [Math.sign(next[0] - x), Math.sign(next[1] - y)]
    : [x < CELL ? 1 : -1, y < CELL ? -1 : 1];
  const corner: Point = [x - (across * CELL) / 2, y - (down * CELL) / 2];
  const back = (sideways: number, upwards: number): Point => [
    corner[0] - across * sideways,
    corner[1] - down * upwards,
  ];
  const [isBeside, isAboveOrBelow] = corner.map((place) => place % side === 0);
  const at = back(isBeside ? 45 : 25, isAboveOrBelow ? 42 : 28);
  return [
    pointer(back(7, 7), back(20, 20), colors),
    text(`${sum}`, at, `${sum}`.length > 2 ? 24 : 29, colors.ink, { bold: true }),
  ];
}
