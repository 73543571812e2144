// The two kinds of shape, and path data.
import type { PathShape, TextShape } from "./types.js";

export type Point = [x: number, y: number];

/** Where a digit stands, and the room that it has. */
export interface Spot {
  at: Point;
  radius: number;
}

/** The side of a cell. */
export const CELL = 100;

/** The font size of a cage's sum. The largest leaves room for a digit, but hardly for notes. */
export const SUM_SIZES = { usual: 23, largest: 36 };

/** Half the height of a digit, in ems. Renderers disagree on `dominant-baseline`, so text is centred by this. */
const HALF_DIGIT = 0.355;

/** Every number in a picture passes through here, so that engines whose last bits differ write the same text. */
export const tenths = (value: number): number => Math.round(value * 10) / 10 || 0;

export const distance = ([x, y]: Point, [toX, toY]: Point): number => Math.sqrt((toX - x) ** 2 + (toY - y) ** 2);

export const pair = ([x, y]: Point): string => `${tenths(x)} ${tenths(y)}`;

export const polyline = (points: Point[]): string => `M${points.map(pair).join("L")}`;

export const polygon = (points: Point[]): string => `${polyline(points)}Z`;

export const rectangle = (x: number, y: number, width: number, height: number): string =>
  `M${pair([x, y])}h${tenths(width)}v${tenths(height)}h${tenths(-width)}Z`;

export function circle([x, y]: Point, radius: number): string {
  const half = (to: number) => `A${pair([radius, radius])} 0 0 0 ${pair([to, y])}`;
  return `M${pair([x - radius, y])}${half(x + radius)}${half(x - radius)}Z`;
}

export const area = (d: string, fill: string, opacity?: number): PathShape => ({
  kind: "path",
  d,
  fill,
  ...(opacity && { opacity }),
});

export const line = (d: string, stroke: string, width: number, more?: Partial<PathShape>): PathShape => ({
  kind: "path",
  d,
  stroke,
  strokeWidth: tenths(width),
  ...more,
});

/** Text whose digits are centred on the point's height. */
export function text(
  content: string | number,
  [x, y]: Point,
  size: number,
  fill: string,
  { bold = false, anchor = "middle" }: Partial<Pick<TextShape, "bold" | "anchor">> = {},
): TextShape {
  const baseline = tenths(y + HALF_DIGIT * size);
  return { kind: "text", text: `${content}`, x: tenths(x), y: baseline, size: tenths(size), fill, bold, anchor };
}

/** A generous guess in ems, since the font is the viewer's. */
export function widthOf(content: string): number {
  let width = 0;
  for (const character of content) {
    if (/[ ,.:;'!ijl]/.test(character)) width += 0.3;
    else if (/[MWmw@%]/.test(character) || character >= "\u1100") width += 1;
    else width += character === character.toLowerCase() ? 0.58 : 0.75;
  }
  return width;
}
