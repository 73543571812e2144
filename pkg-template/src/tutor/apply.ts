import { checkCell, checkInteger, checkObject, invalid } from "../runtime/arguments.js";
import { callEngine } from "../runtime/engine.js";
import { REST } from "../runtime/exchange.js";
import { packPosition, unpackPosition } from "../runtime/position.js";
import type { FullPosition, Position } from "../types.js";
import type { StepEffect } from "./types.js";

/** Each field in the order that the engine reads them: its name, and its entries' form, least and most length. */
const FIELDS = [
  ["erasures", "[row, column]", 2, 2],
  ["additions", "[row, column, ...digits]", 3, 11],
  ["removals", "[row, column, ...digits]", 3, 11],
  ["placements", "[row, column, digit]", 3, 3],
] as const;

const FIELD_BYTES = 162;
const MOST_ENTRIES = 729;

/**
 * The position after a step, with `givens` kept and all notes written and tidied. It reads only the step's effect,
 * so it also serves to make a player's own moves.
 *
 * @throws `INVALID_INPUT` if the step does not fit the position: it changes a given or a filled cell, repeats a
 * digit in a unit, or leaves a cell with no digit.
 */
export function applyStep(position: Position, step: StepEffect): FullPosition {
  checkObject(step, "step");
  return callEngine((engine, exchange) => {
    const bytes = exchange();
    packPosition(bytes, position);
    packEffect(bytes, step);
    engine.applyStep();
    return unpackPosition(exchange());
  });
}

function packEffect(bytes: Uint8Array, step: StepEffect): void {
  bytes.fill(0, REST, REST + FIELDS.length * FIELD_BYTES);
  FIELDS.forEach(([field, form, shortest, longest], place) => {
    const entries: unknown = step[field];
    if (!Array.isArray(entries) || entries.length > MOST_ENTRIES) {
      throw invalid(`step.${field}`, `an array of at most ${MOST_ENTRIES} entries`, entries);
    }
    for (let index = 0; index < entries.length; index++) {
      const entry: unknown = entries[index];
      const name = `step.${field}[${index}]`;
      if (!Array.isArray(entry) || entry.length < shortest || entry.length > longest) throw invalid(name, form, entry);
      const cell = checkCell(entry, name);
      let mask = entry.length === 2 ? 1 : 0;
      for (let at = 2; at < entry.length; at++) mask |= 1 << (checkInteger(entry[at], `${name}[${at}]`, 1, 9) - 1);
      const offset = REST + place * FIELD_BYTES + 2 * cell;
      bytes[offset] |= mask;
      bytes[offset + 1] |= mask >> 8;
    }
  });
}
