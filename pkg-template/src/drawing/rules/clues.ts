// How each type of clue looks. Each has a form of its own, so none rests on its colour.
import type { Clue, ClueType } from "../../types.js";
import { area, circle, line, type Point, polyline, rectangle, text } from "../shapes.js";
import type { Palette, Shape } from "../types.js";
import { dashed } from "./areas.js";
import { along, arrow, barbs, thermometer } from "./lines.js";

/** A clue with its cells' middles. */
export interface Course extends Clue {
  points: Point[];
}

/** Where a look goes, and what it needs for that. */
export type Look =
  /** Behind the digits. It draws all the clues of its type at once, at `scale` for a sample. */
  | { place: "cells"; draw(courses: Course[], colors: Palette, scale: number): Shape[] }
  /** On the side between two cells. `second` is the middle of the clue's second cell, seen from `at`. */
  | { place: "side"; draw(at: Point, colors: Palette, second: Point): Shape[] }
  /** Outside the grid, or around an area. These have a file of their own, and draw only their sample here. */
  | { place: "diagonal" | "lane" | "area"; draw(at: Point, colors: Palette): Shape[] };

/** One translucent stroke for all the courses. */
const stroke = (courses: Course[], path: (course: Course) => string, color: string, width: number, opacity: number) =>
  line(courses.map(path).join(""), color, width, { round: true, opacity });

const through = ({ points }: Course): string => polyline(points);

const onEachCell = (figure: (at: Point, scale: number) => string): Look => ({
  place: "cells",
  draw(courses, { shade }, scale) {
    const figures = new Set(courses.flatMap(({ points }) => points.map((at) => figure(at, scale))));
    return [area([...figures].join(""), shade, 0.22)];
  },
});

/** A dot keeps its colour in every theme, since the rule goes by that. */
const dot = (fill: string): Look => ({
  place: "side",
  draw: (at, { ink }) => [line(circle(at, 10), ink, 2.4, { fill })],
});

const letter = (name: string): Look => ({
  place: "side",
  draw: (at, { paper, ink }) => [area(circle(at, 13), paper), text(name, at, 29, ink, { bold: true })],
});

/** A small arrow that ends at `tip`, for a sum that stands outside the grid. */
export const pointer = (tip: Point, from: Point, { ink }: Palette): Shape =>
  line(polyline([along(tip, from, 22), tip]) + barbs(tip, from, 8), ink, 2.6, { round: true });

export const LOOKS: Record<ClueType, Look> = {
  thermo: {
    place: "cells",
    draw: (courses, { shade }, scale) => [
      stroke(courses, ({ points }) => thermometer(points, 38 * scale, 26 * scale), shade, 26 * scale, 0.24),
    ],
  },
  arrow: {
    place: "cells",
    draw: (courses, { shade }, scale) => [
      stroke(courses, ({ points, pill = 1 }) => arrow(points, pill, 41 * scale), shade, Math.max(4.5 * scale, 2), 0.45),
    ],
  },
  whiteDot: dot("#fff"),
  blackDot: dot("#000"),
  x: letter("X"),
  v: letter("V"),
  greater: {
    place: "side",
    draw: (at, { paper, ink }, second) => [
      area(circle(at, 13), paper),
      line(barbs(along(at, second, 7), along(at, second, -7), 13), ink, 3.6, { round: true }),
    ],
  },
  odd: onEachCell((at, scale) => circle(at, 39 * scale)),
  even: onEachCell(([x, y], scale) => rectangle(x - 37 * scale, y - 37 * scale, 74 * scale, 74 * scale)),
  whisper: {
    place: "cells",
    draw: (courses, { green }, scale) => [stroke(courses, through, green, 17 * scale, 0.32)],
  },
  renban: {
    place: "cells",
    draw: (courses, { violet, paper }, scale) => [
      stroke(courses, through, violet, 32 * scale, 0.36),
      stroke(courses, through, paper, 22 * scale, 0.6),
    ],
  },
  palindrome: {
    place: "cells",
    draw: (courses, { shade, paper }, scale) => [
      stroke(courses, through, shade, 19 * scale, 0.24),
      line(courses.map(through).join(""), paper, 5 * scale, { dash: [12 * scale, 8 * scale], opacity: 0.9 }),
    ],
  },
  littleKiller: {
    place: "diagonal",
    draw: ([x, y], colors) => [
      text(9, [x - 10, y - 10], 22, colors.ink, { bold: true }),
      pointer([x + 17, y + 17], [x, y], colors),
    ],
  },
  sandwich: { place: "lane", draw: (at, { ink }) => [text(12, at, 28, ink, { bold: true })] },
  distinct: { place: "area", draw: ([x, y], colors) => [dashed(rectangle(x - 17, y - 17, 34, 34), colors)] },
};
