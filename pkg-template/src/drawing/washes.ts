// What lies behind the digits: the player's colours, and the cells and groups that a stage points at.
import { cellsOf, pointIn } from "./layout.js";
import { lookOf } from "./marks.js";
import { outline } from "./outline.js";
import type { Scene } from "./scene.js";
import { area, CELL, line, polygon, rectangle } from "./shapes.js";
import type { MarkRole, Shape } from "./types.js";

/** Each link of a chain has a unit, and outlines of them all would bury the arrows. */
const CHAIN_ROLES: MarkRole[] = ["on", "off", "assumedOn", "assumedOff", "set"];
const SOLID_ROLES: MarkRole[] = ["base", "focus", "cage", "area"];

/** The player's colours, as stripes where a cell has several. */
export function drawFills({ rules: { size }, cells }: Scene): Shape[] {
  return cells.flatMap(({ index, fills = [] }) =>
    fills.map((fill, place) => {
      const width = CELL / fills.length;
      return area(rectangle(...pointIn(size, index, place * width, 0), width, CELL), fill);
    }),
  );
}

/** Translucent, so that windows and an app's own backgrounds show through. */
export function drawWashes({ rules, cells, marks, colors, highlight }: Scene): Shape[] {
  const groups = marks.units.filter(({ role }) => role === "focus" || role === "blocker");
  const behind = groups.map(({ group, role }) => {
    const border = outline(rules.size, cellsOf(rules, group), 0);
    return area(border.map(polygon).join(""), colors[lookOf(role).tone], 0.08);
  });
  const washes = cells.flatMap(({ index, role, value, conflict }) => {
    const tone = role ? lookOf(role).tone : conflict ? "red" : value === highlight ? "blue" : undefined;
    return tone ? [area(rectangle(...pointIn(rules.size, index, 0, 0), CELL, CELL), colors[tone], 0.13)] : [];
  });
  return [...behind, ...washes];
}

/** Solid for the groups that hold a pattern, dashed for those where it takes effect, and dotted for the rest. */
export function drawUnits({ rules, marks, colors }: Scene): Shape[] {
  const outlined = marks.units.filter(({ role }) => role !== "blocker" && !CHAIN_ROLES.includes(role));
  return outlined.map(({ group, role }) => {
    const border = outline(rules.size, cellsOf(rules, group), rules.cages?.length ? 3 : 5);
    const dash: [number, number] | undefined = SOLID_ROLES.includes(role)
      ? undefined
      : role === "cover"
        ? [16, 9]
        : [6, 6];
    return line(border.map(polygon).join(""), colors[lookOf(role).tone], 6, { opacity: 0.55, ...(dash && { dash }) });
  });
}
