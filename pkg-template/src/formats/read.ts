import { SudokuError } from "../errors.js";
import { invalid } from "../runtime/arguments.js";
import { callEngine } from "../runtime/engine.js";
import { unpackEntries } from "./entries.js";
import type { ParsedPosition, PuzzleEntry, PuzzleReader } from "./types.js";

const LONGEST_TEXT = 20_000_000;
/** The module's limit, which it reports itself. */
const LONGEST_LINE = 4_000_000;
/** Text enters the module in pieces of about this size, because its memory never shrinks. */
const PIECE = 0x8000;
const LINE_ENDS = "\n\r\v\x85\u2028\u2029";

/**
 * Makes a reader for text that arrives in pieces, such as a download or a stream. It reads what
 * {@link readPuzzles} reads.
 *
 * @example
 * const reader = createPuzzleReader();
 * for await (const piece of stream) reader.write(piece).forEach(handle);
 * reader.end().forEach(handle);
 */
export function createPuzzleReader(): PuzzleReader {
  let state: Uint16Array = new Uint16Array(0);
  let unfinished = "";
  let afterReturn = false;

  function read(lines: string, last: boolean, entries: PuzzleEntry[]): PuzzleEntry[] {
    const units = new Uint16Array(lines.length);
    for (let index = 0; index < lines.length; index++) units[index] = lines.charCodeAt(index);
    const packed = callEngine((engine) => engine.readLines(state, units, last));
    state = unpackEntries(packed, entries);
    return entries;
  }

  return {
    write(text) {
      if (typeof text !== "string") throw invalid("text", "a string", text);
      const entries: PuzzleEntry[] = [];
      for (let start = 0; start < text.length; start += PIECE) {
        // A piece may end between the two halves of a CRLF.
        const piece = text.slice(afterReturn && text[start] === "\n" ? start + 1 : start, start + PIECE);
        afterReturn = piece.endsWith("\r");
        let end = piece.length;
        while (end > 0 && !LINE_ENDS.includes(piece[end - 1])) end--;
        if (end > 0) {
          read(unfinished + piece.slice(0, end), false, entries);
          unfinished = "";
        }
        if (unfinished.length <= LONGEST_LINE) unfinished += piece.slice(end);
      }
      return entries;
    },
    end() {
      const rest = unfinished;
      unfinished = "";
      afterReturn = false;
      return read(rest, true, []);
    },
  };
}

/**
 * Reads lines as they come, in any format, and goes on after a bad puzzle. Lines may keep their line ends. A grid is
 * given once the lines after it show that it ends. A line may have 4,000,000 characters; the text has no limit.
 *
 * @example
 * for (const { line, position, error } of readPuzzles(text.split("\n"))) console.log(line, position ?? error);
 */
export function readPuzzles(lines: Iterable<string>): IterableIterator<PuzzleEntry> {
  if (typeof lines?.[Symbol.iterator] !== "function") throw invalid("lines", "an iterable of strings", lines);
  // A string would come apart into characters.
  return entriesOf(typeof lines === "string" ? [lines] : lines);
}

function* entriesOf(lines: Iterable<string>): IterableIterator<PuzzleEntry> {
  const reader = createPuzzleReader();
  let count = 0;
  for (const line of lines) {
    count++;
    if (typeof line !== "string") throw invalid(`Line ${count}`, "a string", line);
    yield* reader.write(line.endsWith("\n") ? line : `${line}\n`);
  }
  yield* reader.end();
}

/**
 * Every puzzle in a text of up to 20,000,000 characters, in any format. Text with no puzzle gives an empty list.
 *
 * @throws The first error, with its line in the message: `INVALID_INPUT`, `DUPLICATE_VALUE` or `INPUT_TOO_LARGE`.
 * @example
 * const [position] = parsePuzzles(clipboardText);
 */
export function parsePuzzles(text: string): ParsedPosition[] {
  if (typeof text !== "string") throw invalid("text", "a string", text);
  if (text.length > LONGEST_TEXT) {
    const message = `text has ${text.length} characters; the limit is ${LONGEST_TEXT}. readPuzzles has none.`;
    throw new SudokuError("INPUT_TOO_LARGE", message);
  }
  const reader = createPuzzleReader();
  const positions: ParsedPosition[] = [];
  const take = ({ position, error }: PuzzleEntry) => {
    if (error) throw error;
    positions.push(position);
  };
  for (let start = 0; start < text.length; start += PIECE) reader.write(text.slice(start, start + PIECE)).forEach(take);
  reader.end().forEach(take);
  return positions;
}
