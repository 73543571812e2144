import type { Group, LinkEnd, Stage, StageRole } from "sudokuru-wasm";
import { svg } from "../ui/dom.js";
import { arrow, distance, notePoint, type Point } from "./arrows.js";
import { cellAt, cellsOf } from "./cells.js";
import { type Drawing, lookOf } from "./roles.js";

/** Each link of a chain has a unit, and outlines of them all would bury the arrows. */
const CHAIN_ROLES: StageRole[] = ["on", "off", "assumedOn", "assumedOff", "set"];

/** What lies over the cells: outlines of units, bands that join grouped notes, and arrows for links. */
export function overlayShapes({ units = [], notes = [], links = [] }: Drawing): SVGElement[] {
  const obstacles = notes.map(({ cell, digit }) => notePoint(cell, digit));
  const groups = new Map(links.flatMap(({ from, to }) => [from, to]).map((end) => [JSON.stringify(end), end]));
  return [
    ...units.filter(({ role }) => !CHAIN_ROLES.includes(role)).map(({ group, role }) => unitOutline(group, role)),
    ...[...groups.values()].filter((end) => end.cells.length > 1).map(groupBand),
    ...links.flatMap((link) => linkArrow(link, obstacles)),
  ];
}

function unitOutline(group: Group, role: StageRole): SVGElement {
  const cells = cellsOf(group);
  const [[top, left], [bottom, right]] = [cellAt(cells[0]), cellAt(cells[8])];
  const box = {
    x: left * 100 + 2,
    y: top * 100 + 2,
    width: (right - left) * 100 + 96,
    height: (bottom - top) * 100 + 96,
  };
  return svg("rect", { class: `unit ${role}`, "data-tone": lookOf(role).tone, rx: 8, ...box });
}

function groupBand(end: LinkEnd): SVGElement {
  return svg("polyline", {
    class: "band",
    points: pointsOf(end)
      .map(({ x, y }) => `${x},${y}`)
      .join(" "),
  });
}

function linkArrow({ from, to, strong }: Stage["links"][number], obstacles: Point[]): SVGElement[] {
  const [nearest] = pointsOf(from)
    .flatMap((start) => pointsOf(to).map((end) => ({ start, end, length: distance(start, end) })))
    .filter(({ length }) => length > 0)
    .sort((first, second) => first.length - second.length);
  if (!nearest) return [];
  const { shaft, head } = arrow(nearest.start, nearest.end, obstacles);
  return [svg("path", { class: strong ? "link" : "link weak", d: shaft }), svg("path", { class: "head", d: head })];
}

function pointsOf({ cells, digit }: LinkEnd): Point[] {
  return cells.map((cell) => notePoint(cell, digit));
}
