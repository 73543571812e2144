// How each role looks. No two have the same form, so none rests on its colour.
import type { MarkName } from "../languages/en/marks.js";
import { range } from "./layout.js";
import { circle, line, type Point, polygon, polyline, rectangle, type Spot, tenths, text } from "./shapes.js";
import type { MarkRole, Palette, Shape } from "./types.js";

interface Look {
  tone: "blue" | "amber" | "violet" | "green" | "red";
  figure?: "circle" | "square" | "diamond" | "pentagon" | "hexagon" | "shield";
  /** `ringed` is solid, inside a second border. */
  style?: "solid" | "open" | "dashed" | "ringed";
  /** How many strokes cross the digit out. */
  strikes?: 1 | 2;
}

const LOOKS: Record<MarkName, Look> = {
  focus: { tone: "amber", figure: "diamond", style: "dashed" },
  base: { tone: "blue", figure: "square", style: "solid" },
  cover: { tone: "amber", figure: "square", style: "open" },
  extra: { tone: "violet", figure: "diamond", style: "solid" },
  pivot: { tone: "violet", figure: "hexagon", style: "solid" },
  wing: { tone: "blue", figure: "hexagon", style: "open" },
  blocker: { tone: "violet", figure: "diamond", style: "open" },
  ruledOut: { tone: "amber", strikes: 1 },
  set: { tone: "violet", figure: "square", style: "dashed" },
  on: { tone: "blue", figure: "circle", style: "solid" },
  off: { tone: "amber", figure: "circle", style: "open" },
  assumedOn: { tone: "violet", figure: "square", style: "ringed" },
  assumedOff: { tone: "violet", figure: "circle", style: "dashed" },
  contradiction: { tone: "red", figure: "diamond", style: "ringed" },
  cage: { tone: "blue", figure: "pentagon", style: "open" },
  clue: { tone: "blue", figure: "shield", style: "open" },
  area: { tone: "amber", figure: "pentagon", style: "dashed" },
  innies: { tone: "violet", figure: "pentagon", style: "solid" },
  outies: { tone: "amber", figure: "hexagon", style: "ringed" },
  place: { tone: "green", figure: "circle", style: "ringed" },
  add: { tone: "green", figure: "hexagon", style: "dashed" },
  remove: { tone: "red", figure: "circle", style: "open", strikes: 1 },
  wrong: { tone: "red", strikes: 2 },
};

/** A role of a later release counts as `"focus"`. So does "constructor", which finds something that is no look. */
export const markOf = (role: MarkRole): MarkName =>
  typeof role === "string" && LOOKS[role as MarkName]?.tone ? (role as MarkName) : "focus";

export const lookOf = (role: MarkRole): Look => LOOKS[markOf(role)];

/** How many corners each has, and how far out they lie, so that all look as large as the circle. A shield points down. */
const POLYGONS = { diamond: [4, 1.2], pentagon: [5, 1.14], hexagon: [6, 1.1], shield: [5, -1.14] };

function figureAt(figure: NonNullable<Look["figure"]>, [x, y]: Point, radius: number): string {
  if (figure === "circle") return circle([x, y], radius);
  if (figure === "square") return rectangle(x - 0.88 * radius, y - 0.88 * radius, 1.76 * radius, 1.76 * radius);
  const [corners, reach] = POLYGONS[figure];
  const angles = range(corners).map((corner) => (2 * Math.PI * corner) / corners);
  return polygon(angles.map((angle) => [x + reach * radius * Math.sin(angle), y - reach * radius * Math.cos(angle)]));
}

/** A role's mark, and the colour for a digit that stands in it. */
export function drawFigure(role: MarkRole, at: Point, radius: number, colors: Palette): [Shape[], ink: string] {
  const { tone, figure, style, strikes = 0 } = lookOf(role);
  const [ink, pen] = [colors[tone], Math.min(radius / 7, 3.5)];
  const isFilled = style === "solid" || style === "ringed";
  const shapes: Shape[] = [];
  if (figure && style === "ringed")
    shapes.push(line(figureAt(figure, at, radius + 2 * pen), ink, pen, { fill: colors.paper }));
  if (figure) {
    const dash: [number, number] = [tenths(2.2 * pen), tenths(1.4 * pen)];
    const filling = { fill: isFilled ? ink : colors.paper, ...(style === "dashed" && { dash }) };
    shapes.push(line(figureAt(figure, at, radius - pen / 2), ink, pen, filling));
  }
  const [x, y] = at;
  for (const slope of [-1, 1].slice(0, strikes)) {
    const ends = [-radius, radius].map((offset): Point => [x + offset, y + slope * offset]);
    // At full strength it would make a 3, a 5 and an 8 look alike.
    shapes.push(line(polyline(ends), ink, 1.3 * pen, { round: true, opacity: 0.5 }));
  }
  return [shapes, isFilled ? colors.paper : ink];
}

/** A digit inside its role's mark. */
export function drawMark(role: MarkRole, digit: number, { at, radius }: Spot, colors: Palette, bold = true): Shape[] {
  const [figure, ink] = drawFigure(role, at, radius, colors);
  return [...figure, text(digit, at, radius * (digit > 9 ? 1.2 : 1.5), ink, { bold })];
}
