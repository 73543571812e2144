// The paths of clues that run through cells.
import { circle, distance, type Point, pair, polyline } from "../shapes.js";

/** The point that lies `length` from `from` on the way to `to`, and `aside` to the right of that way. */
export function along(from: Point, to: Point, length: number, aside = 0): Point {
  const [x, y] = [0, 1].map((axis) => (to[axis] - from[axis]) / (distance(from, to) || 1));
  return [from[0] + length * x - aside * y, from[1] + length * y + aside * x];
}

/** Two barbs at `tip`, for an arrow that comes from `from`. */
export const barbs = (tip: Point, from: Point, length: number): string =>
  polyline([along(tip, from, length, 0.8 * length), tip, along(tip, from, length, -0.8 * length)]);

/**
 * For a pen that is `width` wide. The bulb is rings of the same stroke, so that a translucent thermometer is of one
 * shade all over, where it branches too.
 */
export function thermometer(points: Point[], bulb: number, width: number): string {
  return circle(points[0], bulb - width / 2) + circle(points[0], width / 4) + polyline(points);
}

/** A circle about the first `pill` points, and a shaft from its rim through the rest. */
export function arrow(points: Point[], pill: number, radius: number): string {
  const [first, last, shaft] = [points[0], points[pill - 1], points.slice(pill)];
  const [start] = points.slice(0, pill).sort((one, other) => distance(one, shaft[0]) - distance(other, shaft[0]));
  const course = [along(start, shaft[0], radius), ...shaft];
  const [before, end] = course.slice(-2);
  const tip = along(end, before, -0.7 * radius);
  return (
    (pill > 1 ? stadium(first, last, radius) : circle(first, radius)) +
    polyline([...course, tip]) +
    barbs(tip, before, 0.42 * radius)
  );
}

function stadium(one: Point, other: Point, radius: number): string {
  const end = (at: Point, far: Point) =>
    `${pair(along(at, far, 0, radius))}A${pair([radius, radius])} 0 0 1 ${pair(along(at, far, 0, -radius))}`;
  return `M${end(one, other)}L${end(other, one)}Z`;
}
