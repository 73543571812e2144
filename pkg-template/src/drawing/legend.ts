// What a stage's marks and arrows mean.
import type { PictureTable } from "../languages/chosen.js";
import { completed } from "../languages/completed.js";
import { markNames as english, type MarkNames } from "../languages/en/marks.js";
import { drawArrow } from "./links.js";
import { drawFigure, drawMark, markOf } from "./marks.js";
import type { Point } from "./shapes.js";
import { writeSvg } from "./svg.js";
import type { LegendId, Palette, Shape, StageMarks } from "./types.js";

/** A sample fits in a square of this side. */
export const SAMPLE = 44;

export interface Key {
  id: LegendId;
  name: string;
  /** The sample, centred on a point. */
  draw(at: Point): Shape[];
}

/** One key for each kind of mark and link that shows. */
export function keysOf({ cells, notes, links }: StageMarks, colors: Palette, names: MarkNames): Key[] {
  const noted = new Set(notes.map(({ cell }) => `${cell}`));
  const bare = cells.filter(({ cell }) => !noted.has(`${cell}`)).map((mark) => ({ ...mark, digit: 0 }));
  const shown = new Map([...bare, ...notes].map((mark) => [`${mark.cell} ${mark.digit}`, mark]));
  const samples = new Map([...shown.values()].map(({ role, digit }) => [role, digit]));
  const marks = [...samples].map(
    ([role, digit]): Key => ({
      id: role,
      name: names[markOf(role)],
      draw: (at) => (digit ? drawMark(role, digit, { at, radius: 14 }, colors) : drawFigure(role, at, 14, colors)[0]),
    }),
  );
  const arrows = [true, false]
    .filter((kind) => links.some(({ strong }) => Boolean(strong) === kind))
    .map(
      (strong): Key => ({
        id: strong ? "strongLink" : "weakLink",
        name: strong ? names.strongLink : names.weakLink,
        draw: ([x, y]) =>
          drawArrow(
            [
              [x - SAMPLE / 2, y],
              [x, y],
              [x + SAMPLE / 2, y],
            ],
            strong,
            colors,
          ),
      }),
    );
  return [...marks, ...arrows];
}

/** The names of the marks in a language. */
export const markNames = (words: PictureTable | undefined): MarkNames =>
  completed(words?.marks, english, "texts.pictures.marks");

/** A sample as a picture of its own. */
export function sampleSvg(draw: Key["draw"], title: string): string {
  return writeSvg({ viewBox: [0, 0, SAMPLE, SAMPLE], shapes: draw([SAMPLE / 2, SAMPLE / 2]) }, { title });
}
