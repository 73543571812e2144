// The empty grid: lines, walls, and what other rules add.
import type { Rules } from "../types.js";
import { cellsOf, pointIn, range } from "./layout.js";
import { outline } from "./outline.js";
import { area, CELL, line, type Point, polygon, polyline, rectangle, text } from "./shapes.js";
import type { Palette, Shape } from "./types.js";

const CAGE_INSET = 8;
const SUM_SIZE = 23;
/** How far down its cell a cage's sum reaches. */
export const SUM_BOTTOM = 26;

/** How far into its cell a cage's sum reaches. */
export const sumRight = (sum: number): number => CAGE_INSET + 0.56 * SUM_SIZE * `${sum}`.length;

/** Windows and diagonals, which lie behind everything else. */
export function drawShading(rules: Rules, colors: Palette): Shape[] {
  const { size, windows, diagonals } = rules;
  const shapes: Shape[] = [];
  if (windows) {
    const panes = range(4).flatMap((index) => outline(size, cellsOf(rules, [4, index]), 0));
    shapes.push(area(panes.map(polygon).join(""), colors.shade, 0.15));
  }
  if (diagonals) {
    const side = size * CELL;
    shapes.push(line(`M0 0L${side} ${side}M${side} 0L0 ${side}`, colors.shade, 6, { opacity: 0.25 }));
  }
  return shapes;
}

export function drawLines(rules: Rules, colors: Palette): Shape[] {
  const { size } = rules;
  const side = size * CELL;
  const inner = range(size - 1).map((index) => `M${(index + 1) * CELL} 0v${side}M0 ${(index + 1) * CELL}h${side}`);
  const regions = range(size).flatMap((index) => outline(size, cellsOf(rules, [2, index]), 0));
  return [
    line(inner.join(""), colors.line, 1.5),
    // The eye can't guess where a jigsaw's walls are, so they are heavier.
    line(regions.map(polygon).join(""), colors.wall, rules.regions ? 6.5 : 4.5, { round: true }),
    line(rectangle(0, 0, side, side), colors.wall, 6.5),
  ];
}

/** Dashed borders, each with a gap for its sum, which therefore needs no patch of paper behind it. */
export function drawCages(rules: Rules, colors: Palette): Shape[] {
  const { size, cages = [] } = rules;
  if (cages.length === 0) return [];
  let borders = "";
  const sums = cages.map(({ sum }, index) => {
    const cells = cellsOf(rules, [5, index]);
    const [[, ...corners], ...otherLoops] = outline(size, cells, CAGE_INSET);
    const at = (x: number, y: number): Point => pointIn(size, cells[0], x, y);
    borders += polyline([at(sumRight(sum) + 1, CAGE_INSET), ...corners, at(CAGE_INSET, SUM_BOTTOM)]);
    borders += otherLoops.map(polygon).join("");
    return text(sum, at(CAGE_INSET - 2, 14.5), SUM_SIZE, colors.ink, { bold: true, anchor: "start" });
  });
  return [line(borders, colors.ink, 1.6, { dash: [6, 4] }), ...sums];
}
