// Unpacks what the module read. wasm/engine/src/formats.rs draws the layout.
import { type ErrorCode, SudokuError } from "../errors.js";
import { appendDigits } from "../runtime/exchange.js";
import type { ParsedPosition, PuzzleEntry } from "./types.js";

const HAS_ENTRIES = 1;
const HAS_NOTES = 2;
const FIRST_ERROR = 4;
const ERROR_CODES: readonly ErrorCode[] = ["INVALID_INPUT", "DUPLICATE_VALUE", "INPUT_TOO_LARGE"];

/** Appends the entries in `packed` to `entries`, and returns the reader's next state. */
export function unpackEntries(packed: Uint16Array, entries: PuzzleEntry[]): Uint16Array {
  let at = 0;
  const number = () => packed[at++] + packed[at++] * 0x10000;
  const words = (length: number) => {
    at += length;
    return packed.subarray(at - length, at);
  };
  const text = (length: number) => String.fromCharCode.apply(null, words(length) as unknown as number[]);

  const state = words(number()).slice();
  while (at < packed.length) {
    const flags = packed[at++];
    const line = number();
    if (flags >= FIRST_ERROR) {
      entries.push({ line, error: new SudokuError(ERROR_CODES[flags - FIRST_ERROR], text(packed[at++])) });
      continue;
    }
    const givens = text(81);
    const position: ParsedPosition = { givens, values: flags & HAS_ENTRIES ? text(81) : givens };
    if (flags & HAS_NOTES) position.notes = Array.from(words(81), (mask) => appendDigits([], mask));
    entries.push({ line, position });
  }
  return state;
}
