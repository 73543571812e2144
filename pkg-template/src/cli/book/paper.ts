// The options that say how a book's pages are cut and bound. Lengths are in points.
import type { Options } from "../options.js";
import type { Paper } from "../types.js";
import { PAPERS } from "../usage.js";

const POINTS = { mm: 72 / 25.4, cm: 72 / 2.54, in: 72, pt: 1 };
const LENGTHS = /^(\d+(?:\.\d+)?)(?:[x×](\d+(?:\.\d+)?))? ?(mm|cm|in|pt)$/;
const [SHORTEST_MM, LONGEST_MM] = [70, 1200];
/** 17 mm: enough for any printer, and for staples. */
const WIDEST_MARGIN = 48;
/** 9.5 mm, which printers on demand ask for beside the edge. */
const NARROWEST_MARGIN = 27;

/** One or two numbers and a unit. */
function lengthsOf(text: string): number[] {
  const [, first, second, unit] = LENGTHS.exec(text) ?? [];
  return [first, second].filter(Boolean).map((length) => Number(length) * POINTS[unit as keyof typeof POINTS]);
}

export function paperOf(options: Options): Paper {
  const name = options.text("paper")?.toLowerCase() ?? "a4";
  const sides = lengthsOf(Object.hasOwn(PAPERS, name) ? PAPERS[name] : name);
  if (sides.length !== 2 || sides.some((side) => side < SHORTEST_MM * POINTS.mm || side > LONGEST_MM * POINTS.mm)) {
    const choices = `${Object.keys(PAPERS).join(", ")}, or a size such as 6x9in or 148x210mm`;
    throw options.wrong(`--paper must be ${choices} with sides of ${SHORTEST_MM} to ${LONGEST_MM} mm, not "${name}"`);
  }
  const [width, height] = sides;
  const text = options.text("gutter")?.toLowerCase() ?? "0";
  const [gutter, extra] = text === "0" ? [0] : lengthsOf(text);
  if (!(gutter <= width / 4) || extra !== undefined) {
    throw options.wrong(`--gutter must be a length such as 6mm or 0.25in, up to a quarter of the page, not "${text}"`);
  }
  const margin = Math.max(NARROWEST_MARGIN, Math.min(WIDEST_MARGIN, Math.min(width, height) / 12));
  return { width, height, margin, gutter };
}
