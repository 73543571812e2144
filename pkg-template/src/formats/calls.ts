// Reading and writing text, for the main entry and `/variants` alike.
import { SudokuError } from "../errors.js";
import { checkChoice, invalid } from "../runtime/arguments.js";
import { packPosition } from "../runtime/position.js";
import type { Position, Rules } from "../types.js";
import { packRules } from "../variants/rules.js";
import { type Accept, unpackEntries } from "./entries.js";
import { callReader } from "./module.js";
import type { PuzzleEntry, PuzzleReader } from "./types.js";

const LONGEST_TEXT = 20_000_000;
/** The module's limit, which it reports itself. */
const LONGEST_LINE = 4_000_000;
/** Text enters the module in pieces of about this size, because its memory never shrinks. */
const PIECE = 0x8000;
const LINE_ENDS = "\n\r\v\x85\u2028\u2029";

export function createPuzzleReaderOn<P>(accept: Accept): PuzzleReader<P> {
  let state: Uint16Array = new Uint16Array(0);
  let unfinished = "";
  let afterReturn = false;

  /** Returns how much of `text` was read, which is all unless it is only the `start` of a line. */
  function read(text: string, entries: PuzzleEntry<P>[], start = false, last = false): number {
    const units = new Uint16Array(text.length);
    for (let index = 0; index < text.length; index++) units[index] = text.charCodeAt(index);
    const packed = callReader((module) => module.readLines(state, units, start, last));
    const unpacked = unpackEntries(packed, entries, accept);
    state = unpacked[1];
    return unpacked[0];
  }

  /** Reads what it can of a line that has grown too long. That is nothing unless it is bracketed, as JSON is. */
  function shorten(entries: PuzzleEntry<P>[]): void {
    for (let length = PIECE; unfinished.length > PIECE; ) {
      const taken = read(unfinished.slice(0, Math.min(length, LONGEST_LINE)), entries, true);
      if (taken === 0 && length >= Math.min(unfinished.length, LONGEST_LINE)) return;
      unfinished = unfinished.slice(taken);
      // One string may be longer than a piece.
      length = taken > 0 ? PIECE : 8 * length;
    }
  }

  return {
    write(text) {
      if (typeof text !== "string") throw invalid("text", "a string", text);
      const entries: PuzzleEntry<P>[] = [];
      for (let start = 0; start < text.length; start += PIECE) {
        // A piece may end between the two halves of a CRLF.
        const piece = text.slice(afterReturn && text[start] === "\n" ? start + 1 : start, start + PIECE);
        afterReturn = piece.endsWith("\r");
        let end = piece.length;
        while (end > 0 && !LINE_ENDS.includes(piece[end - 1])) end--;
        if (end > 0) {
          read(unfinished + piece.slice(0, end), entries);
          unfinished = "";
        }
        if (unfinished.length > LONGEST_LINE) continue;
        unfinished += piece.slice(end);
        if (unfinished.length > LONGEST_LINE) shorten(entries);
      }
      return entries;
    },
    end() {
      const [rest, entries] = [unfinished, []];
      unfinished = "";
      afterReturn = false;
      read(rest, entries, false, true);
      return entries;
    },
  };
}

export function readPuzzlesOn<P>(accept: Accept, lines: Iterable<string>): IterableIterator<PuzzleEntry<P>> {
  if (typeof lines?.[Symbol.iterator] !== "function") throw invalid("lines", "an iterable of strings", lines);
  // A string would come apart into characters.
  return entriesOf(createPuzzleReaderOn(accept), typeof lines === "string" ? [lines] : lines);
}

function* entriesOf<P>(reader: PuzzleReader<P>, lines: Iterable<string>): IterableIterator<PuzzleEntry<P>> {
  let count = 0;
  for (const line of lines) {
    count++;
    if (typeof line !== "string") throw invalid(`Line ${count}`, "a string", line);
    yield* reader.write(line.endsWith("\n") ? line : `${line}\n`);
  }
  yield* reader.end();
}

export function parsePuzzlesOn<P>(accept: Accept, text: string): P[] {
  if (typeof text !== "string") throw invalid("text", "a string", text);
  if (text.length > LONGEST_TEXT) {
    const message = `text has ${text.length} characters; the limit is ${LONGEST_TEXT}. readPuzzles has none.`;
    throw new SudokuError("INPUT_TOO_LARGE", message);
  }
  const reader = createPuzzleReaderOn<P>(accept);
  const positions: P[] = [];
  const take = (entry: PuzzleEntry<P>) => {
    if (entry.error) throw entry.error;
    positions.push(entry.position);
  };
  for (let start = 0; start < text.length; start += PIECE) reader.write(text.slice(start, start + PIECE)).forEach(take);
  reader.end().forEach(take);
  return positions;
}

/** `formats` lists the ids that the entry offers, in the module's order. */
export function formatPositionOn(
  formats: readonly string[],
  position: Position,
  format: string,
  rules: Rules = { size: 9 },
): string {
  const index = checkChoice(format, "format", formats);
  return callReader((module, exchange) => {
    packRules(exchange(), rules);
    packPosition(exchange(), position, rules.size);
    return module.formatPosition(index);
  });
}
