// Checks and packs what a step changes.
import { checkCell, checkInteger, checkObject, invalid } from "../runtime/arguments.js";
import { REST } from "../runtime/exchange.js";
import type { StepEffect } from "../tutor/types.js";

/** Each field in the order that the module reads them: its name, and its entries' form, least and most digits. */
const FIELDS = [
  ["erasures", "[row, column]", 0, 0],
  ["additions", "[row, column, ...digits]", 1, Infinity],
  ["removals", "[row, column, ...digits]", 1, Infinity],
  ["placements", "[row, column, digit]", 1, 1],
] as const;

/** Packs each field as a set of digits for each cell. An erasure is any set that is not empty. */
export function packEffect(bytes: Uint8Array, given: StepEffect | undefined, stepName: string, size = 9): void {
  const step = checkObject(given, stepName);
  const [fieldBytes, mostEntries] = [2 * size * size, size * size * size];
  bytes.fill(0, REST, REST + FIELDS.length * fieldBytes);
  FIELDS.forEach(([field, form, least, most], place) => {
    const entries: unknown = step[field];
    if (!Array.isArray(entries) || entries.length > mostEntries) {
      throw invalid(`${stepName}.${field}`, `an array of at most ${mostEntries} entries`, entries);
    }
    for (let index = 0; index < entries.length; index++) {
      const entry = entries[index];
      const name = `${stepName}.${field}[${index}]`;
      const digits = Array.isArray(entry) ? entry.length - 2 : -1;
      if (digits < least || digits > Math.min(most, size)) throw invalid(name, form, entry);
      const cell = checkCell(entry, name, size);
      let set = digits === 0 ? 1 : 0;
      for (let at = 2; at < digits + 2; at++) set |= 1 << (checkInteger(entry[at], `${name}[${at}]`, 1, size) - 1);
      const offset = REST + place * fieldBytes + 2 * cell;
      bytes[offset] |= set;
      bytes[offset + 1] |= set >> 8;
    }
  });
}
