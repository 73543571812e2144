import { refuseOtherGrids } from "../runtime/standard-rules.js";
import type { Cell, Group, Position, Rules } from "../types.js";
import { drawPositionOn, groupCellsOn, toSvgOn } from "./calls.js";
import type { Picture, PictureOptions } from "./types.js";

export { stageLegend } from "./calls.js";
export { roleName } from "./marks.js";
export type {
  CellDecoration,
  ColorOptions,
  LegendEntry,
  LegendId,
  MarkRole,
  Palette,
  PathShape,
  Picture,
  PictureOptions,
  Shape,
  StageMarks,
  TextShape,
  Theme,
} from "./types.js";

/** A self-contained picture of the position, with a stage's marks and links if given. It needs no DOM. */
export function toSvg(position: Position, options?: PictureOptions): string {
  return toSvgOn(refuseOtherGrids, position, options);
}

/** What {@link toSvg} draws, as paths and texts for a canvas, a PDF or an app's own components. */
export function drawPosition(position: Position, options?: PictureOptions): Picture {
  return drawPositionOn(refuseOtherGrids, position, options);
}

/** The cells of a group, in reading order. `rules` is a position's, which the standard grid has none of. */
export function groupCells(rules: Rules | undefined, group: Group): Cell[] {
  return groupCellsOn(refuseOtherGrids, rules, group);
}
