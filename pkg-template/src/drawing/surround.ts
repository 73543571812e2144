// What stands around the grid: coordinates, a title and a legend.
import { range } from "./layout.js";
import { type Key, SAMPLE } from "./legend.js";
import { CELL, text, widthOf } from "./shapes.js";
import type { Palette, PictureOptions, Shape } from "./types.js";

/** Shapes, and how far they reach beyond the grid. */
export interface Margin {
  shapes: Shape[];
  depth: number;
}

export const NO_MARGIN: Margin = { shapes: [], depth: 0 };

const LEGEND_SIZE = 24;

/** Outside whatever reaches `beyond` the grid. */
export function drawCoordinates(
  size: number,
  beyond: number,
  notation: PictureOptions["notation"],
  colors: Palette,
): Margin {
  const away = -beyond - 22;
  const shapes = range(size).flatMap((index) => {
    const middle = (index + 0.5) * CELL;
    const column = notation === "E4" ? String.fromCharCode(65 + index) : index + 1;
    return [text(column, [middle, away], 26, colors.note), text(index + 1, [away, middle], 26, colors.note)];
  });
  return { shapes, depth: 36 };
}

/** Lines of at most `ems`. A word too long for one, as Japanese text is, is broken anywhere but before a stop. */
export function wrap(title: string, ems: number): string[] {
  const pieces = title
    .split(/(?= )/)
    .flatMap((word) => (widthOf(word) > ems ? (word.match(/.[、。]?/gu) ?? []) : [word]));
  const lines = [""];
  for (const piece of pieces) {
    if (widthOf(lines[lines.length - 1] + piece) > ems) lines.push(piece.trim());
    else lines[lines.length - 1] += piece;
  }
  return lines;
}

/** Centred over a grid that is `side` wide, and `above` away from it. */
export function drawTitle(title: string, side: number, above: number, colors: Palette): Margin {
  const size = 14 + side / 32;
  const lines = wrap(title.replace(/\s+/g, " ").trim(), side / size);
  const middleOf = (index: number) => -above - (lines.length - index - 0.3) * 1.25 * size;
  return {
    shapes: lines.map((line, index) => text(line, [side / 2, middleOf(index)], size, colors.ink, { bold: true })),
    depth: (lines.length + 0.3) * 1.25 * size,
  };
}

/** In rows, from `top` down, under a grid that is `side` wide. */
export function drawLegend(keys: Key[], side: number, top: number, colors: Palette): Margin {
  let [x, depth] = [0, keys.length > 0 ? SAMPLE + 14 : 0];
  const shapes = keys.flatMap(({ name, draw }) => {
    const width = SAMPLE + 6 + LEGEND_SIZE * widthOf(name);
    if (x > 0 && x + width > side) [x, depth] = [0, depth + SAMPLE];
    const [left, y] = [x, top + depth - SAMPLE / 2];
    x += width + 14;
    const caption = text(name, [left + SAMPLE + 6, y], LEGEND_SIZE, colors.ink, { anchor: "start" });
    return [...draw([left + SAMPLE / 2, y]), caption];
  });
  return { shapes, depth };
}
