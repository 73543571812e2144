// What lies behind the digits: the player's colours, and the cells and groups that a stage points at.
import { cellsOf, pointIn } from "./layout.js";
import { lookOf } from "./marks.js";
import { outline } from "./outline.js";
import type { Scene, SceneCell } from "./scene.js";
import { area, CELL, line, polygon, rectangle } from "./shapes.js";
import type { MarkRole, Shape } from "./types.js";

/** Each link of a chain has a unit, and outlines of them all would bury the arrows. */
const CHAIN_ROLES: MarkRole[] = ["on", "off", "assumedOn", "assumedOff", "set"];
const SOLID_ROLES: string[] = ["base", "focus", "cage", "clue", "area"];

/** The player's colours, as stripes where a cell has several, and a translucent wash that lets them show through. */
export function drawFill({ rules: { size }, colors, highlight }: Scene, cell: SceneCell): Shape[] {
  const { index, fills = [], role, value, conflict } = cell;
  const stripe = (place: number, width: number) => rectangle(...pointIn(size, index, place * width, 0), width, CELL);
  const stripes = fills.map((fill, place) => area(stripe(place, CELL / fills.length), fill));
  const tone = role ? lookOf(role).tone : conflict ? "red" : value === highlight ? "blue" : undefined;
  return tone ? [...stripes, area(stripe(0, CELL), colors[tone], 0.13)] : stripes;
}

/** A faint wash over the groups to look at. */
export function drawWashes({ rules, marks, colors }: Scene): Shape[] {
  const groups = marks.units.filter(({ role }) => role === "focus" || role === "blocker");
  return groups.map(({ group, role }) => {
    const border = outline(rules.size, cellsOf(rules, group), 0);
    return area(border.map(polygon).join(""), colors[lookOf(role).tone], 0.08);
  });
}

/** Solid for the groups that hold a pattern, dashed for those where it takes effect, and dotted for the rest. */
export function drawUnits({ rules, rooms, marks, colors }: Scene): Shape[] {
  const inset = rooms.some(({ isCaged }) => isCaged) ? 3 : 5;
  const outlined = marks.units.filter(({ role }) => role !== "blocker" && !CHAIN_ROLES.includes(role));
  return outlined.map(({ group, role }) => {
    const border = outline(rules.size, cellsOf(rules, group), inset);
    const dash: [number, number] | undefined = SOLID_ROLES.includes(role)
      ? undefined
      : role === "cover"
        ? [16, 9]
        : [6, 6];
    return line(border.map(polygon).join(""), colors[lookOf(role).tone], 6, { opacity: 0.55, ...(dash && { dash }) });
  });
}
