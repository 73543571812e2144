// Cells that hold no digit twice: a long diagonal is a line, an extra region is shaded, and the rest are cages.
import type { Clue, Rules } from "../../types.js";
import { ascending, cellIndex, cellsOf, pointIn } from "../layout.js";
import { outline } from "../outline.js";
import { area, CELL, circle, polygon, text } from "../shapes.js";
import type { Palette, Shape } from "../types.js";
import { dashed, drawDiagonals, shaded } from "./areas.js";

/** Inside the border of a cage with a sum, which may cover the same cells. */
const insetOf = ({ cages }: Rules): number => (cages?.length ? 12 : 7);

export function drawDistinct(rules: Rules, clues: Clue[], colors: Palette): Shape[] {
  const { size } = rules;
  const diagonals = [0, 1].map((index) => `${cellsOf(rules, [3, index])}`);
  let lettered = 0;
  return clues.flatMap((clue) => {
    const cells = ascending(clue.cells.map((cell) => cellIndex(size, cell)));
    if (diagonals.includes(`${cells}`)) return drawDiagonals(size, [diagonals.indexOf(`${cells}`)], colors);
    const loops = outline(size, cells, insetOf(rules));
    const shapes: Shape[] = cells.length === size ? [shaded(outline(size, cells, 0), colors)] : [];
    shapes.push(dashed(loops.map(polygon).join(""), colors));
    if (loops.length === 1 || clues.length === 1) return shapes;
    // A letter shows which pieces belong together.
    const name = (10 + lettered++).toString(36);
    const tags = cells.flatMap((cell) => {
      const at = pointIn(size, cell, 63, CELL - 9);
      return [area(circle(at, 8), colors.paper), text(name, at, 19, colors.ink, { bold: true })];
    });
    return [...shapes, ...tags];
  });
}
