// The empty grid, and what other rules may add to it.
import type { Rules } from "../types.js";
import { boxesOf, range } from "./layout.js";
import { outline } from "./outline.js";
import { CELL, line, polygon, rectangle } from "./shapes.js";
import type { Margin } from "./surround.js";
import type { Palette, Shape } from "./types.js";

/** The space that the marks of the rules leave in a cell for its digits. */
export interface Room {
  /** How far notes keep from the cell's sides and bottom. */
  edge: number;
  /** How far they keep from its top. */
  top: number;
  isCaged: boolean;
  /** How much of the top strip a cage's sum takes. */
  sumWidth: number;
}

export const WHOLE_CELL: Room = { edge: 5, top: 5, isCaged: false, sumWidth: 0 };

/** The marks of a grid's rules. Only `/variants` draws any. */
export interface RuleMarks {
  /** Behind the grid's lines. */
  under: Shape[];
  /** In front of them, and of a stage's outlines. */
  over: Shape[];
  /** How far sums reach beyond the grid: above and to the left, and below and to the right. */
  reach: [before: number, after: number];
  /** By cell. */
  rooms: Room[];
  /** The rules in words, under the grid. */
  caption: Margin;
}

export function drawLines(rules: Rules, colors: Palette): Shape[] {
  const { size } = rules;
  const side = size * CELL;
  const inner = range(size - 1).map((index) => `M${(index + 1) * CELL} 0v${side}M0 ${(index + 1) * CELL}h${side}`);
  const regions = boxesOf(rules).flatMap((cells) => outline(size, cells, 0));
  return [
    line(inner.join(""), colors.line, 1.5),
    // The eye can't guess where a jigsaw's walls are, so they are heavier.
    line(regions.map(polygon).join(""), colors.wall, rules.regions ? 6.5 : 4.5, { round: true }),
    line(rectangle(0, 0, side, side), colors.wall, 6.5),
  ];
}
