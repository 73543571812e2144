// How many grids fit on a page, and where each goes. Lengths are in points.
import type { Picture, Rules } from "sudokuru-wasm";
import { CELL, SUM_SIZES } from "../../drawing/shapes.js";
import { UsageError } from "../errors.js";
import type { Paper } from "../types.js";
import { PAGE_LAYOUTS } from "../usage.js";

/** For the running head, and for the page number. */
const STRIP = 20;
const SMALLEST_PRINT = 6;

/** A grid to print, with all that stands around it. */
export interface Extent {
  rules?: Rules;
  viewBox: Picture["viewBox"];
}

/** The counts to choose from, and the side that a cell should have without and with sums or clues. */
export const WISHES = {
  puzzles: { counts: [4, 2, 1], plain: 24, marked: 29 },
  solutions: { counts: [12, 9, 6, 4, 2, 1], plain: 12, marked: 17 },
};

export interface Sheet {
  perPage: number;
  /** The font size of each grid's number. */
  size: number;
  /** The top left corner of a grid's slot, from that of the page without its gutter. */
  slot(place: number): [x: number, y: number];
  /** Of every slot. */
  width: number;
  /** Points to a unit of a picture. */
  scaleOf(extent: Extent): number;
}

function sheetOf(paper: Paper, perPage: number, extents: Extent[]): Sheet {
  const layout = PAGE_LAYOUTS[perPage];
  const [columns, rows] = paper.width > paper.height ? [layout[1], layout[0]] : layout;
  const gap = 0.46 * paper.margin;
  const across = paper.width - paper.gutter;
  const [room, depth] = [across - 2 * paper.margin + gap, paper.height - 2 * (paper.margin + STRIP) + gap];
  const size = room / columns < 200 ? 9 : 12;
  const heading = 1.6 * size;
  const scaleOf = ({ viewBox }: Extent) =>
    Math.min((room / columns - gap) / viewBox[2], (depth / rows - gap - heading) / viewBox[3]);
  const [width, height] = [2, 3].map((side) => Math.max(...extents.map((one) => one.viewBox[side] * scaleOf(one))));
  const down = Math.min(depth / rows, height + heading + 3 * gap);
  const left = (across - columns * (width + gap) + gap) / 2;
  const top = (paper.height - (rows - 1) * down - height + heading) / 2;
  const slot: Sheet["slot"] = (place) => [
    left + (place % columns) * (width + gap),
    top + Math.floor(place / columns) * down,
  ];
  return { perPage, size, slot, width, scaleOf };
}

/** The font size that makes a cage's sum readable in a picture of this scale. */
export const sumSizeAt = (scale: number): number => Math.max(SUM_SIZES.usual, Math.ceil(SMALLEST_PRINT / scale));

/** The sheet with `perPage` grids, or else with as many as leave the cells the size that they should have. */
export function chooseSheet(paper: Paper, extents: Extent[], wish: typeof WISHES.puzzles, perPage?: number): Sheet {
  const sheets = (perPage ? [perPage] : wish.counts).map((count) => sheetOf(paper, count, extents));
  const isRoomy = (sheet: Sheet) =>
    extents.every((extent) => {
      const { cages, clues } = extent.rules ?? {};
      return CELL * sheet.scaleOf(extent) >= (cages?.length || clues?.length ? wish.marked : wish.plain);
    });
  const sheet = sheets.find(isRoomy) ?? sheets[sheets.length - 1];
  const advice = sheet.perPage > 1 ? "lower --per-page" : "choose a larger --paper";
  for (const extent of extents) {
    const scale = sheet.scaleOf(extent);
    const hasSmallSums = extent.rules?.cages?.length && sumSizeAt(scale) > SUM_SIZES.largest;
    if (hasSmallSums || CELL * scale < SMALLEST_PRINT) {
      const what = hasSmallSums ? "cages' sums" : "cells";
      throw new UsageError(`the ${what} would be smaller than ${SMALLEST_PRINT} pt; ${advice}`, "book");
    }
  }
  return sheet;
}
