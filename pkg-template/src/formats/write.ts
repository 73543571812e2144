import { checkChoice } from "../runtime/arguments.js";
import { callEngine } from "../runtime/engine.js";
import { packPosition } from "../runtime/position.js";
import type { Position } from "../types.js";
import type { PositionFormat } from "./types.js";

const FORMATS: readonly PositionFormat[] = ["line", "grid", "pencilmarks", "hodoku"];

/**
 * A position as text that {@link parsePuzzles} reads back, with no line end after the last line.
 *
 * - `line` (the default): the values as 81 characters, `0` for empty.
 * - `grid`: the values as nine rows, with rules between the boxes.
 * - `pencilmarks`: a framed grid of values and notes. A cell with one note looks filled.
 * - `hodoku`: one line that keeps givens, entries and notes apart.
 */
export function formatPosition(position: Position, format: PositionFormat = "line"): string {
  const index = checkChoice(format, "format", FORMATS);
  return callEngine((engine, exchange) => {
    packPosition(exchange(), position);
    return engine.formatPosition(index);
  });
}
