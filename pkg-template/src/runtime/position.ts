// Packs and unpacks positions.
import { SudokuError } from "../errors.js";
import type { FullPosition, Position } from "../types.js";
import { checkObject } from "./arguments.js";
import { appendDigits, cellName, NOTES, packGrid, packNotes, SECOND, unpackGrid, VALUES } from "./exchange.js";

/** Packs a position for `Exchange::position`, and checks that its values keep its givens. */
export function packPosition(bytes: Uint8Array, position: Position, name = "position"): void {
  const { values, givens, notes } = checkObject(position, name);
  packGrid(bytes, VALUES, values, `${name}.values`);
  if (givens === undefined) bytes.copyWithin(SECOND, VALUES, VALUES + 81);
  else packGrid(bytes, SECOND, givens, `${name}.givens`);
  packNotes(bytes, notes, `${name}.notes`);
  for (let cell = 0; cell < 81; cell++) {
    const given = bytes[SECOND + cell];
    if (given !== 0 && given !== bytes[VALUES + cell]) {
      throw new SudokuError("INVALID_INPUT", `${name}.values must keep the given ${given} in ${cellName(cell)}.`);
    }
  }
}

/** The position that `Exchange::set_position` left. */
export function unpackPosition(bytes: Uint8Array): FullPosition {
  const notes: number[][] = [];
  for (let at = NOTES; at < NOTES + 162; at += 2) notes.push(appendDigits([], bytes[at] | (bytes[at + 1] << 8)));
  return { givens: unpackGrid(bytes, SECOND), values: unpackGrid(bytes, VALUES), notes };
}
