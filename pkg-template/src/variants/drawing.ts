import { drawPositionOn, groupCellsOn, toSvgOn } from "../drawing/calls.js";
import type { Picture, PictureOptions } from "../drawing/types.js";
import type { Cell, Group, Position, Rules } from "../types.js";
import { soundRulesOf } from "./host.js";

export { stageLegend } from "../drawing/calls.js";
export { roleName } from "../drawing/marks.js";
export type * from "../drawing/types.js";

/** A self-contained picture of the position with its walls, diagonals, windows and cages, and a stage if given. */
export function toSvg(position: Position, options?: PictureOptions): string {
  return toSvgOn(soundRulesOf, position, options);
}

/** What {@link toSvg} draws, as paths and texts for a canvas, a PDF or an app's own components. */
export function drawPosition(position: Position, options?: PictureOptions): Picture {
  return drawPositionOn(soundRulesOf, position, options);
}

/** The cells of a unit or cage, in reading order. */
export function groupCells(rules: Rules | undefined, group: Group): Cell[] {
  return groupCellsOn(soundRulesOf, rules, group);
}
