// The marks of any grid's rules, and the caption that states them.
import type { PictureWords } from "../../languages/en/pictures.js";
import type { ClueType, Rules } from "../../types.js";
import type { FrameOptions } from "../frame.js";
import { type Room, type RuleMarks, WHOLE_CELL } from "../grid.js";
import { cellIndex, cellsOf, pointIn } from "../layout.js";
import { SAMPLE } from "../legend.js";
import { area, CELL, circle, type Point, SUM_SIZES, text } from "../shapes.js";
import { type Margin, wrap } from "../surround.js";
import type { Palette, Shape } from "../types.js";
import { drawCages, drawDiagonals, drawWindows, sumBottom, sumRight } from "./areas.js";
import { type Course, LOOKS, type Look } from "./clues.js";
import { drawDistinct } from "./distinct.js";
import { along } from "./lines.js";
import { drawOutside } from "./outside.js";
import { type Statement, statementsOf, usualDifference } from "./statements.js";

/** Notes keep clear of a mark on the cell's side, and of a dashed border. */
const NARROW_CELL: Room = { ...WHOLE_CELL, edge: 10, top: 10 };
/** Between two marks on one side. */
const SIDE_PITCH = 27;

const middleOf = ([[x, y], [toX, toY]]: Point[]): Point => [(x + toX) / 2, (y + toY) / 2];

export function drawRules(rules: Rules, colors: Palette, words: PictureWords, options: FrameOptions): RuleMarks {
  const { size, clues = [] } = rules;
  const { caption = "unmarked", sumSize = SUM_SIZES.usual } = options;
  const courses = clues.map(
    (clue): Course => ({ ...clue, points: clue.cells.map((cell) => pointIn(size, cellIndex(size, cell))) }),
  );
  const placed = (place: Look["place"]) => courses.filter(({ type }) => LOOKS[type].place === place);
  const [outside, reach] = drawOutside(size, placed("diagonal"), placed("lane"), colors);
  const stated = statementsOf(rules, words, colors).filter(
    ({ isMarked }) => caption === "all" || (caption === "unmarked" && !isMarked),
  );
  return {
    under: [
      ...drawWindows(rules, colors),
      ...drawDiagonals(size, rules.diagonals ? [0, 1] : [], colors),
      ...drawDistinct(rules, placed("area"), colors),
      ...drawInCells(courses, colors),
    ],
    over: [
      ...drawCages(rules, sumSize, colors),
      ...drawDifferences(size, courses, colors),
      ...drawOnSides(placed("side"), colors),
      ...outside,
    ],
    reach,
    rooms: roomsOf(rules, sumSize, placed("side").length + placed("area").length > 0),
    caption: drawCaption(stated, size * CELL, size * CELL + reach[1], colors),
  };
}

function drawInCells(courses: Course[], colors: Palette): Shape[] {
  return (Object.keys(LOOKS) as ClueType[]).flatMap((type) => {
    const [look, own] = [LOOKS[type], courses.filter((course) => course.type === type)];
    return look.place === "cells" && own.length > 0 ? look.draw(own, colors, 1) : [];
  });
}

/** Several marks on one side stand in a row along it. */
function drawOnSides(courses: Course[], colors: Palette): Shape[] {
  const sides = new Map<string, Course[]>();
  for (const course of courses) {
    const key = `${middleOf(course.points)}`;
    sides.set(key, [...(sides.get(key) ?? []), course]);
  }
  return [...sides.values()].flatMap((marks) =>
    marks.flatMap(({ type, points }, place) => {
      const look = LOOKS[type];
      const at = along(middleOf(points), marks[0].points[1], 0, (place - (marks.length - 1) / 2) * SIDE_PITCH);
      const second: Point = [at[0] + points[1][0] - points[0][0], at[1] + points[1][1] - points[0][1]];
      return look.place === "side" ? look.draw(at, colors, second) : [];
    }),
  );
}

/** A line with an unusual difference bears it between its first two cells. */
function drawDifferences(size: number, courses: Course[], colors: Palette): Shape[] {
  return courses.flatMap(({ points, difference = usualDifference(size) }) => {
    if (difference === usualDifference(size)) return [];
    const at = middleOf(points);
    return [area(circle(at, 13), colors.paper), text(difference, at, 22, colors.green, { bold: true })];
  });
}

/** Notes have one size on the whole grid, except in cages. */
function roomsOf(rules: Rules, sumSize: number, isNarrow: boolean): Room[] {
  const rooms: Room[] = new Array(rules.size ** 2).fill(isNarrow ? NARROW_CELL : WHOLE_CELL);
  const caged: Room = { ...NARROW_CELL, top: sumBottom(sumSize) - 1, isCaged: true };
  rules.cages?.forEach(({ sum }, index) => {
    const cells = cellsOf(rules, [5, index]);
    for (const cell of cells) rooms[cell] = caged;
    rooms[cells[0]] = { ...caged, sumWidth: sumRight(sum, sumSize) };
  });
  return rooms;
}

/** A paragraph for each rule, from `top` down, beside a sample of its mark. */
function drawCaption(statements: Statement[], side: number, top: number, colors: Palette): Margin {
  const size = 10 + side / 50;
  const indent = statements.some(({ sample }) => sample) ? SAMPLE + 12 : 0;
  let y = top + (statements.length > 0 ? 0.5 * size : 0);
  const shapes = statements.flatMap(({ text: rule, sample }) => {
    const lines = wrap(rule, (side - indent) / size);
    const first = y + 0.85 * size;
    y += (1.25 * lines.length + 0.35) * size;
    const write = (line: string, row: number) =>
      text(line, [indent, first + 1.25 * row * size], size, colors.ink, { anchor: "start" });
    return [...(sample?.([SAMPLE / 2, first]) ?? []), ...lines.map(write)];
  });
  return { shapes, depth: y - top };
}
