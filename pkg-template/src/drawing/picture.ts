// A checked position as shapes. Every picture is made here: the SVG, the demo's board and the book's pages.
import { chosenWords, type PictureTable } from "../languages/chosen.js";
import { invalid } from "../runtime/arguments.js";
import type { Rules } from "../types.js";
import { checkColors, checkStage } from "./check.js";
import { drawCell } from "./digits.js";
import { drawFrame, type Frame, type FrameOptions } from "./frame.js";
import type { RuleMarks } from "./grid.js";
import { cellAt } from "./layout.js";
import { keysOf, markNames } from "./legend.js";
import { drawArrows, drawBands } from "./links.js";
import { type Board, bitOf, cellOf, extrasOf, type Scene } from "./scene.js";
import { area, CELL, rectangle, tenths } from "./shapes.js";
import { drawLegend } from "./surround.js";
import type { Palette, Picture, PicturePart, RedrawOptions, Shape } from "./types.js";
import { drawFill, drawUnits, drawWashes } from "./washes.js";

/** Checks the sense of well-formed rules, and draws their marks. */
export type DrawRules = (
  rules: Rules,
  colors: Palette,
  words: PictureTable | undefined,
  options: FrameOptions,
) => RuleMarks;

/** What a picture was drawn from. A key is the same for two parts only if they look the same. */
interface Memory {
  frameKey: string;
  words: PictureTable | undefined;
  frame: Frame;
  cellKeys: (number | string)[];
  fills: PicturePart[];
  cells: PicturePart[];
  /** The parts that belong to no cell. */
  others: Map<PicturePart["kind"], [key: string, part: PicturePart]>;
}

const memories = /* @__PURE__ */ new WeakMap<Picture, Memory>();

/** The memory of the last picture if it has the same frame, and otherwise a new frame with nothing in it. */
function recall(rules: Rules, colors: Palette, options: RedrawOptions, drawRules?: DrawRules): Memory {
  const { previous, title, coordinates, notation, caption, sumSize } = options;
  if (previous !== undefined && !Array.isArray(previous?.parts)) {
    throw invalid("options.previous", "a result of drawPosition", previous);
  }
  const words = chosenWords(options.texts);
  const frameOptions: FrameOptions = { title, coordinates, notation, caption, sumSize };
  const frameKey = JSON.stringify([rules, colors, frameOptions, options.noteLayout]);
  const last = previous && memories.get(previous);
  if (last?.frameKey === frameKey && last.words === words) return last;
  const frame = drawFrame(rules, drawRules?.(rules, colors, words, frameOptions), colors, frameOptions);
  return { frameKey, words, frame, cellKeys: [], fills: [], cells: [], others: new Map() };
}

/** A number for most cells, so that a redraw builds nothing for them. */
function cellKey({ values, givens, notes, extras, highlight = 0 }: Scene, index: number): number | string {
  const value = values[index];
  const digits = value ? bitOf(value) : notes[index];
  const picked = extras[index] || (highlight && digits & bitOf(highlight)) ? highlight : 0;
  const key = (digits << 7) | (picked << 2) | (value ? 2 : 0) | (givens[index] ? 1 : 0);
  return extras[index] ? key + JSON.stringify(extras[index]) : key;
}

function redrawCells(scene: Scene, last: Memory): Pick<Memory, "cellKeys" | "fills" | "cells"> {
  const { size } = scene.rules;
  const [cellKeys, fills, cells] = [last.cellKeys.slice(), last.fills.slice(), last.cells.slice()];
  for (let index = 0; index < size * size; index++) {
    const key = cellKey(scene, index);
    if (key === cellKeys[index]) continue;
    const content = cellOf(scene, index);
    const cell = cellAt(size, index);
    const fill = drawFill(scene, content);
    cellKeys[index] = key;
    cells[index] = { kind: "cell", cell, shapes: drawCell(scene, content) };
    if (fill.length > 0 || fills[index]?.shapes.length !== 0) fills[index] = { kind: "fill", cell, shapes: fill };
  }
  return { cellKeys, fills, cells };
}

export function drawBoard(board: Board, options: RedrawOptions, drawRules?: DrawRules): Picture {
  const { rules } = board;
  const { legend, margin = 12, background = true, highlight } = options;
  const colors = checkColors(options);
  const last = recall(rules, colors, options, drawRules);
  const { frame } = last;
  const marks = checkStage(options.stage, rules, "options.stage");
  const extras = extrasOf(rules.size, marks, options);
  const centresNotes = options.noteLayout === "centre";
  const scene: Scene = { ...board, extras, rooms: frame.rooms, marks, colors, highlight, centresNotes };

  const memory: Memory = { ...last, ...redrawCells(scene, last), others: new Map() };
  const part = (kind: PicturePart["kind"], from: unknown, draw: () => Shape[]): PicturePart => {
    const [key, known] = [JSON.stringify(from), last.others.get(kind)];
    const entry = known?.[0] === key ? known : ([key, { kind, shapes: draw() }] satisfies typeof known);
    memory.others.set(kind, entry);
    return entry[1];
  };

  const names = new Map(Object.entries(typeof legend === "object" ? legend : {}));
  const keys = legend ? keysOf(marks, colors, markNames(last.words)) : [];
  const named = keys.map((key) => ({ ...key, name: names.get(key.id) ?? key.name }));
  const footing = drawLegend(named, rules.size * CELL, frame.bottom, colors);
  const [left, top] = [frame.left - margin, frame.top - margin];
  const bounds = [left, top, frame.right + margin - left, frame.bottom + footing.depth + margin - top];
  const viewBox = bounds.map(tenths) as Picture["viewBox"];

  // An arrow's way depends on every digit that it could hide.
  const links = marks.links.length > 0 && [
    marks.links.map(({ from, to, strong }) => [from.cells, from.digit, to.cells, to.digit, strong]),
    memory.cellKeys,
  ];
  const units = marks.units.map(({ group, role }) => [group, role]);
  const parts = [
    part("paper", background && viewBox, () => (background ? [area(rectangle(...viewBox), colors.paper)] : [])),
  ].concat(
    memory.fills,
    frame.back,
    part("units", [units, links], () => [...drawWashes(scene), ...drawUnits(scene), ...drawBands(scene)]),
    frame.front,
    memory.cells,
    part("links", links, () => drawArrows(scene)),
    part("legend", footing.shapes, () => footing.shapes),
  );
  const picture = { viewBox, shapes: parts.flatMap(({ shapes }) => shapes), parts };
  memories.set(picture, memory);
  return picture;
}
