// Marks that cover an area: windows, diagonals, cages, and cells that hold no digit twice.
import type { Rules } from "../../types.js";
import { cellsOf, pointIn, range } from "../layout.js";
import { outline } from "../outline.js";
import { area, CELL, line, type Point, polygon, polyline, text } from "../shapes.js";
import type { Palette, PathShape, Shape } from "../types.js";

const CAGE_INSET = 8;

/** How far down its cell a cage's sum reaches. */
export const sumBottom = (fontSize: number): number => fontSize + 3;

/** How far into its cell a cage's sum reaches. */
export const sumRight = (sum: number | string, fontSize: number): number =>
  CAGE_INSET + 0.56 * fontSize * `${sum}`.length;

export const shaded = (loops: Point[][], colors: Palette): PathShape =>
  area(loops.map(polygon).join(""), colors.shade, 0.15);

export const dashed = (d: string, colors: Palette): PathShape => line(d, colors.ink, 1.6, { dash: [6, 4] });

/** Diagonal 0 falls from the top left, and 1 rises from the bottom left. */
export function drawDiagonals(size: number, indices: number[], colors: Palette): Shape[] {
  const side = size * CELL;
  const d = indices.map((index) => `M${index * side} 0L${(1 - index) * side} ${side}`).join("");
  return d ? [line(d, colors.shade, 6, { opacity: 0.25 })] : [];
}

export function drawWindows(rules: Rules, colors: Palette): Shape[] {
  const panes = range(rules.windows ? 4 : 0).flatMap((index) => outline(rules.size, cellsOf(rules, [4, index]), 0));
  return rules.windows ? [shaded(panes, colors)] : [];
}

/** Dashed borders, each with a gap for its sum, which therefore needs no patch of paper behind it. */
export function drawCages(rules: Rules, fontSize: number, colors: Palette): Shape[] {
  const { size, cages = [] } = rules;
  if (cages.length === 0) return [];
  let borders = "";
  const sums = cages.map(({ sum }, index) => {
    const cells = cellsOf(rules, [5, index]);
    const [[, ...corners], ...otherLoops] = outline(size, cells, CAGE_INSET);
    const at = (x: number, y: number): Point => pointIn(size, cells[0], x, y);
    borders += polyline([at(sumRight(sum, fontSize) + 1, CAGE_INSET), ...corners, at(CAGE_INSET, sumBottom(fontSize))]);
    borders += otherLoops.map(polygon).join("");
    return text(sum, at(CAGE_INSET - 2, 6 + 0.37 * fontSize), fontSize, colors.ink, { bold: true, anchor: "start" });
  });
  return [dashed(borders, colors), ...sums];
}
