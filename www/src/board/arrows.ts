// Geometry on a board 900 units wide.

/** A place on the board. */
export interface Point {
  x: number;
  y: number;
}

/** Must agree with the inset of `.notes` in board.css. */
const NOTE_PITCH = 30;
const NOTE_RADIUS = 16;
const HEAD_LENGTH = 13;
/** Neighbouring notes leave no room for a head, so they get a plain tie, or nothing if they touch. */
const SHORTEST_ARROW = 50;
const BOWS = [0.08, -0.08, 0.16, -0.16, 0.26, -0.26];
const SAMPLES = 40;

/** The middle of a note. */
export function notePoint([row, column]: readonly number[], digit: number): Point {
  return {
    x: column * 100 + 50 + (((digit - 1) % 3) - 1) * NOTE_PITCH,
    y: row * 100 + 50 + (Math.floor((digit - 1) / 3) - 1) * NOTE_PITCH,
  };
}

/** The straight distance. */
export function distance(from: Point, to: Point): number {
  return Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
}

/** Path data for an arrow between two notes, bowed to keep clear of the `obstacles` and of running along a grid line. */
export function arrow(from: Point, to: Point, obstacles: Point[]): { shaft: string; head: string } {
  const length = distance(from, to);
  if (length < SHORTEST_ARROW) return { shaft: path(curve(from, to, 0)), head: "" };
  const bows = BOWS.map((bow) => bow * Math.min(Math.max(length, 160), 420));
  const others = obstacles.filter((point) => distance(point, from) > 1 && distance(point, to) > 1);
  const curves = bows.map((bow) => curve(from, to, bow));
  const costs = curves.map((points) => points.reduce((sum, point) => sum + costOf(point, others), 0));
  const points = curves[costs.indexOf(Math.min(...costs))];

  const tip = points[points.length - 1];
  const shaft = points.filter((point) => distance(point, tip) >= HEAD_LENGTH * 0.8);
  const neck = shaft[shaft.length - 1] ?? points[0];
  const angle = Math.atan2(neck.y - tip.y, neck.x - tip.x);
  const barb = (turn: number): Point => ({
    x: tip.x + HEAD_LENGTH * Math.cos(angle + turn),
    y: tip.y + HEAD_LENGTH * Math.sin(angle + turn),
  });
  return { shaft: path([points[0], ...shaft]), head: `${path([tip, barb(0.45), barb(-0.45)])}z` };
}

/** Points along a parabola, from the rim of one note to the rim of the other. */
function curve(from: Point, to: Point, bow: number): Point[] {
  const length = distance(from, to);
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const count = Math.max(SAMPLES, Math.round(length / 3));
  return Array.from({ length: count }, (_, index) => {
    const along = index / (count - 1);
    const aside = (2 * bow * along * (1 - along)) / length;
    return { x: from.x + dx * along - dy * aside, y: from.y + dy * along + dx * aside };
  }).filter((point) => distance(point, from) >= NOTE_RADIUS && distance(point, to) >= NOTE_RADIUS);
}

function costOf(point: Point, obstacles: Point[]): number {
  const isOutside = Math.min(point.x, point.y) < 4 || Math.max(point.x, point.y) > 896;
  if (isOutside || obstacles.some((obstacle) => distance(obstacle, point) < NOTE_RADIUS)) return 10;
  const isOnLine = (place: number): boolean => (place + 7) % 100 < 14;
  return isOnLine(point.x) || isOnLine(point.y) ? 1 : 0;
}

function path(points: Point[]): string {
  return points.map(({ x, y }, place) => `${place === 0 ? "M" : "L"}${x.toFixed(1)} ${y.toFixed(1)}`).join("");
}
