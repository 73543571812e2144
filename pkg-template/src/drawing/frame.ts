// The part of a picture that never changes in a game: the grid, the marks of its rules, and what stands around it.
import type { Rules } from "../types.js";
import { drawLines, type Room, type RuleMarks, WHOLE_CELL } from "./grid.js";
import { CELL } from "./shapes.js";
import { drawCoordinates, drawTitle, NO_MARGIN } from "./surround.js";
import type { Palette, PictureOptions, PicturePart } from "./types.js";

/** Every option that the frame depends on, but for its colours and words. */
export type FrameOptions = Pick<PictureOptions, "title" | "coordinates" | "notation" | "caption" | "sumSize">;

export interface Frame {
  /** A stage's outlines go between these two. */
  back: PicturePart;
  front: PicturePart;
  rooms: Room[];
  /** Where its sides lie. */
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function drawFrame(rules: Rules, marks: RuleMarks | undefined, colors: Palette, options: FrameOptions): Frame {
  const { size } = rules;
  const side = size * CELL;
  const { under = [], over = [], reach: [before, after] = [0, 0], caption = NO_MARGIN } = marks ?? {};
  const coordinates = options.coordinates ? drawCoordinates(size, before, options.notation, colors) : NO_MARGIN;
  const beside = before + coordinates.depth;
  const heading = options.title?.trim() ? drawTitle(options.title, side, beside, colors) : NO_MARGIN;
  return {
    back: { kind: "grid", shapes: [...under, ...drawLines(rules, colors)] },
    front: { kind: "grid", shapes: [...over, ...coordinates.shapes, ...heading.shapes, ...caption.shapes] },
    rooms: marks?.rooms ?? new Array(size * size).fill(WHOLE_CELL),
    left: -beside,
    top: -beside - heading.depth,
    right: side + after,
    bottom: side + after + caption.depth,
  };
}
