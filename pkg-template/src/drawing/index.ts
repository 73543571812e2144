import { refuseOtherGrids } from "../runtime/standard-rules.js";
import type { Cell, Group, Position, Rules } from "../types.js";
import { type Artist, drawPositionOn, groupCellsOn, toSvgOn } from "./calls.js";
import type { Picture, PictureOptions, RedrawOptions } from "./types.js";

export { roleName, stageLegend } from "./calls.js";

const STANDARD: Artist = { rulesOf: refuseOtherGrids };

/** A self-contained picture of the position, with a stage's marks and links if given. It needs no DOM. */
export function toSvg(position: Position, options?: PictureOptions): string {
  return toSvgOn(STANDARD, position, options);
}

/**
 * What {@link toSvg} draws, as paths and texts for a canvas, a PDF or an app's own components. Pass the last picture as
 * `previous`, and it draws only the `parts` that have changed.
 */
export function drawPosition(position: Position, options?: RedrawOptions): Picture {
  return drawPositionOn(STANDARD, position, options);
}

/** The cells of a group, in reading order. `rules` is a position's, which the standard grid has none of. */
export function groupCells(rules: Rules | undefined, group: Group): Cell[] {
  return groupCellsOn(refuseOtherGrids, rules, group);
}
