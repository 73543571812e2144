// Unpacks what a module read. wasm/calls/src/formats.rs draws the layout.
import { SudokuError } from "../errors.js";
import { ENGINE_ERROR_CODES } from "../generated/lists.js";
import { appendDigits } from "../runtime/exchange.js";
import type { Rules } from "../types.js";
import type { ParsedPosition, PuzzleEntry } from "./types.js";

/** What an entry point makes of a position that was read. */
export type Accept = (line: number, position: ParsedPosition, rules: Rules) => PuzzleEntry;

const HAS_ENTRIES = 1;
const HAS_NOTES = 2;
const HAS_RULES = 4;
const ERROR = 8;

/** Appends the entries in `packed` to `entries`, and returns how much text was read and the reader's next state. */
export function unpackEntries<P>(
  packed: Uint16Array,
  entries: PuzzleEntry<P>[],
  accept: Accept,
): [taken: number, state: Uint16Array] {
  let at = 0;
  const number = () => packed[at++] + packed[at++] * 0x10000;
  const words = (length: number) => {
    at += length;
    return packed.subarray(at - length, at);
  };
  const text = () => String.fromCharCode.apply(null, words(packed[at++]) as unknown as number[]);

  const taken = number();
  const state = words(number()).slice();
  while (at < packed.length) {
    const flags = packed[at++];
    const line = number();
    if (flags >= ERROR) {
      entries.push({ line, error: new SudokuError(ENGINE_ERROR_CODES[flags - ERROR], text()) });
      continue;
    }
    const rules: Rules | undefined = flags & HAS_RULES ? JSON.parse(text()) : undefined;
    const givens = text();
    const position: ParsedPosition = { givens, values: flags & HAS_ENTRIES ? text() : givens };
    if (flags & HAS_NOTES) position.notes = Array.from(words(givens.length), (mask) => appendDigits([], mask));
    entries.push(accept(line, position, rules as Rules) as PuzzleEntry<P>);
  }
  return [taken, state];
}
