// Packs and unpacks positions.
import { SudokuError } from "../errors.js";
import type { FullPosition, Position, Rules } from "../types.js";
import { checkObject } from "./arguments.js";
import { appendDigits, cellName, NOTES, packGrid, packNotes, SECOND, unpackGrid, VALUES } from "./exchange.js";

/** Packs a position for `Exchange::position`, and checks that its values keep its givens. */
export function packPosition(bytes: Uint8Array, position: Position, size = 9): void {
  const { values, givens, notes } = checkObject(position, "position");
  const count = size * size;
  packGrid(bytes, VALUES, values, "position.values", size);
  if (givens === undefined) bytes.copyWithin(SECOND, VALUES, VALUES + count);
  else packGrid(bytes, SECOND, givens, "position.givens", size);
  packNotes(bytes, notes, "position.notes", size);
  for (let cell = 0; cell < count; cell++) {
    const given = bytes[SECOND + cell];
    if (given !== 0 && given !== bytes[VALUES + cell]) {
      throw new SudokuError(
        "INVALID_INPUT",
        `position.values must keep the given ${given} in ${cellName(cell, size)}.`,
      );
    }
  }
}

/** The position that `Exchange::set_position` left, with `rules` if there are any. */
export function unpackPosition(bytes: Uint8Array, rules?: Rules): FullPosition {
  const size = rules?.size ?? 9;
  const notes: number[][] = [];
  for (let at = NOTES, end = NOTES + 2 * size * size; at < end; at += 2) {
    notes.push(appendDigits([], bytes[at] | (bytes[at + 1] << 8)));
  }
  const position = { givens: unpackGrid(bytes, SECOND, size), values: unpackGrid(bytes, VALUES, size), notes };
  return rules ? Object.assign({ rules }, position) : position;
}
