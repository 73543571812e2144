// Arrows between notes, and the bands that join grouped notes.
import type { LinkEnd } from "../tutor/types.js";
import { cellIndex, pointIn, range } from "./layout.js";
import { cellOf, type Scene, spotOf } from "./scene.js";
import { area, CELL, distance, line, type Point, pair, polygon, polyline, type Spot } from "./shapes.js";
import type { Palette, Shape } from "./types.js";

const HEAD_LENGTH = 14;
/** How far an arrow may bow, as a share of its length, straightest first. */
const BOWS = [0.05, -0.05, 0.11, -0.11, 0.18, -0.18, 0.26, -0.26];
/** Between neighbouring notes, only a wide bow leaves room for an arrow. */
const SHORTEST_STRAIGHT = 56;
const TIGHT_BOWS = [34, -34];
const SAMPLE_SPACING = 4;
/** Later arrows take the straightest way, since choosing one takes 3 ms in a crowd. */
const MOST_ROUTED = 100;
/** What it costs an arrow to pass over each of these. */
const COSTS = { outside: 20, mark: 12, digit: 3, arrow: 2, gridLine: 1 };

interface Obstacle extends Spot {
  cost: number;
}

/** A parabola, by its two ends and its control point. */
type Curve = [from: Point, control: Point, to: Point];

/** `pointOn(curve, t, t)` lies on the curve; `pointOn(curve, s, t)` is the control point of the piece from s to t. */
function pointOn([from, control, to]: Curve, s: number, t: number): Point {
  const mix = (axis: 0 | 1) => (1 - s) * (1 - t) * from[axis] + (s + t - 2 * s * t) * control[axis] + s * t * to[axis];
  return [mix(0), mix(1)];
}

function samplesOf(curve: Curve): { t: number; at: Point }[] {
  const count = Math.ceil((distance(curve[0], curve[1]) + distance(curve[1], curve[2])) / SAMPLE_SPACING) + 20;
  return range(count + 1).map((step) => ({ t: step / count, at: pointOn(curve, step / count, step / count) }));
}

/** The piece of a curve that lies outside both spots. */
function between(curve: Curve, from: Spot, to: Spot): Curve | undefined {
  const clear = samplesOf(curve).filter(
    ({ at }) => distance(at, from.at) > from.radius && distance(at, to.at) > to.radius,
  );
  if (clear.length < 2) return undefined;
  const [first, last] = [clear[0], clear[clear.length - 1]];
  return [first.at, pointOn(curve, first.t, last.t), last.at];
}

/** The ways from the rim of one spot to the rim of another. */
function routes(from: Spot, to: Spot, most?: number): Curve[] {
  const [[x, y], [toX, toY]] = [from.at, to.at];
  const length = distance(from.at, to.at);
  const bows = length < SHORTEST_STRAIGHT ? TIGHT_BOWS : BOWS.map((bow) => bow * Math.min(Math.max(length, 130), 360));
  return bows.slice(0, most).flatMap((bow) => {
    const control: Point = [
      (x + toX) / 2 - (2 * bow * (toY - y)) / length,
      (y + toY) / 2 + (2 * bow * (toX - x)) / length,
    ];
    const route = between([from.at, control, to.at], from, to);
    return route ? [route] : [];
  });
}

/** Solid for a strong link, and dashed for a weak one. */
export function drawArrow(curve: Curve, strong: boolean, colors: Palette): Shape[] {
  const tip = curve[2];
  const head = Math.min(HEAD_LENGTH, 0.55 * distance(curve[0], tip) + 3);
  const shaft = between(curve, { at: curve[0], radius: -1 }, { at: tip, radius: 0.75 * head }) ?? curve;
  const neck = shaft === curve ? curve[1] : shaft[2];
  const [backX, backY] = [0, 1].map((axis) => ((neck[axis] - tip[axis]) * head) / distance(neck, tip));
  const barb = (side: number): Point => [tip[0] + backX - side * backY, tip[1] + backY + side * backX];
  const d = `M${pair(shaft[0])}Q${pair(shaft[1])} ${pair(shaft[2])}`;
  return [
    strong ? line(d, colors.link, 3.4) : line(d, colors.link, 2.6, { dash: [7, 6] }),
    area(polygon([tip, barb(0.42), barb(-0.42)]), colors.link),
  ];
}

/** An end with no digit lies in the middle of its cells. */
function spotsOf(scene: Scene, { cells, digit }: LinkEnd): Spot[] {
  const { size } = scene.rules;
  const indices = cells.map((cell) => cellIndex(size, cell));
  return indices.map((index) =>
    digit ? spotOf(size, cellOf(scene, index), digit) : { at: pointIn(size, index), radius: 36 },
  );
}

/** Bands behind the notes that a link treats as one. */
export function drawBands(scene: Scene): Shape[] {
  const ends = scene.marks.links
    .flatMap(({ from, to }) => [from, to])
    .filter(({ cells, digit }) => digit && cells.length > 1);
  const bands = new Map(
    ends.map((end) => spotsOf(scene, end)).map((spots) => [polyline(spots.map(({ at }) => at)), spots[0].radius]),
  );
  return [...bands].map(([d, radius]) => line(d, scene.colors.link, 2.4 * radius, { round: true, opacity: 0.16 }));
}

/** Each arrow takes the way that hides the least. */
export function drawArrows(scene: Scene): Shape[] {
  const { size } = scene.rules;
  if (scene.marks.links.length === 0) return [];
  const cells = range(size * size).map((index) => cellOf(scene, index));
  const obstacles = cells.map((cell): Obstacle[] =>
    (cell.value ? [cell.value] : cell.notes).map((digit) => {
      const { at, radius } = spotOf(size, cell, digit);
      return cell.noteRoles[digit]
        ? { at, radius, cost: COSTS.mark }
        : { at, radius: 0.7 * radius, cost: cell.value ? COSTS.gridLine : COSTS.digit };
    }),
  );
  const near = ([x, y]: Point): Obstacle[] | undefined =>
    x >= 0 && x < size * CELL ? obstacles[Math.floor(y / CELL) * size + Math.floor(x / CELL)] : undefined;
  const costAt = (point: Point): number => {
    const hit = near(point)?.find(({ at, radius }) => distance(at, point) < radius);
    if (hit) return hit.cost;
    return near(point) ? COSTS.gridLine * Number(point.some((place) => (place + 5) % CELL < 10)) : COSTS.outside;
  };

  return scene.marks.links.flatMap(({ from, to, strong }, index) => {
    const [nearest] = spotsOf(scene, from)
      .flatMap((start) => spotsOf(scene, to).map((end) => ({ start, end, length: distance(start.at, end.at) })))
      .filter(({ length }) => length > 0)
      .sort((one, other) => one.length - other.length);
    const ways = nearest ? routes(nearest.start, nearest.end, index < MOST_ROUTED ? undefined : 1) : [];
    if (ways.length === 0) return [];
    if (index >= MOST_ROUTED) return drawArrow(ways[0], strong, scene.colors);
    const costs = ways.map((way) => samplesOf(way).reduce((sum, { at }) => sum + costAt(at), 0));
    const best = ways[costs.indexOf(Math.min(...costs))];
    for (const { at } of samplesOf(best)) near(at)?.push({ at, radius: 7, cost: COSTS.arrow });
    return drawArrow(best, strong, scene.colors);
  });
}
