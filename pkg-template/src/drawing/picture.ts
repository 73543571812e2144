// A checked position as shapes. Every picture is made here: the SVG, the demo's board and the book's pages.
import { checkColors, checkPictureOptions, checkStage } from "./check.js";
import { drawLabels, drawMarked, drawNotes, drawValues } from "./digits.js";
import { drawCages, drawLines, drawShading } from "./grid.js";
import { keysOf } from "./legend.js";
import { drawArrows, drawBands } from "./links.js";
import { type Board, sceneOf } from "./scene.js";
import { area, CELL, rectangle, tenths } from "./shapes.js";
import { drawCoordinates, drawLegend, drawTitle, NO_MARGIN } from "./surround.js";
import type { Picture, PictureOptions } from "./types.js";
import { drawFills, drawUnits, drawWashes } from "./washes.js";

export function drawBoard(board: Board, given: PictureOptions | undefined): Picture {
  const { rules } = board;
  const options = checkPictureOptions(given, rules);
  const { title, legend, margin = 12 } = options;
  const colors = checkColors(options);
  const marks = checkStage(options.stage, rules, "options.stage");
  const scene = sceneOf(board, marks, colors, options);
  const side = rules.size * CELL;

  const names = new Map(Object.entries(typeof legend === "object" ? legend : {}));
  const keys = legend ? keysOf(marks, colors).map((key) => ({ ...key, name: names.get(key.id) ?? key.name })) : [];
  const coordinates = options.coordinates ? drawCoordinates(rules.size, options.notation, colors) : NO_MARGIN;
  const heading = title?.trim() ? drawTitle(title, side, coordinates.depth, colors) : NO_MARGIN;
  const footing = drawLegend(keys, side, colors);

  const [left, top] = [margin + coordinates.depth, margin + coordinates.depth + heading.depth];
  const bounds = [-left, -top, left + side + margin, top + side + footing.depth + margin];
  const viewBox = bounds.map(tenths) as Picture["viewBox"];
  const layers = [
    options.background === false ? [] : [area(rectangle(...viewBox), colors.paper)],
    drawFills(scene),
    drawShading(rules, colors),
    drawWashes(scene),
    drawLines(rules, colors),
    drawUnits(scene),
    drawCages(rules, colors),
    drawBands(scene),
    drawValues(scene),
    drawNotes(scene),
    drawArrows(scene),
    drawMarked(scene),
    drawLabels(scene),
    coordinates.shapes,
    heading.shapes,
    footing.shapes,
  ];
  return { viewBox, shapes: layers.flat() };
}
