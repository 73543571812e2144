// The three ways to read a text, for the main entry and `/variants` alike.
import { SudokuError } from "../errors.js";
import { invalid } from "../runtime/arguments.js";
import type { WorkOptions } from "../runtime/options.js";
import type { SolveResult } from "../solver/types.js";
import type { Rules } from "../types.js";
import { attempt, type Item, isRead, type Read } from "./items.js";
import { soundRules } from "./module.js";
import { PIECE, Stream } from "./stream.js";
import type { ParsedPosition, PuzzleEntry, PuzzleReader } from "./types.js";

const LONGEST_TEXT = 20_000_000;
/** The work for telling whether a puzzle is complete: about a tenth of a second. */
const QUICK_LOOK = 100_000;

/** What an entry point makes of a position. It has no `rules` if the text says nothing and the size is 9. It may throw. */
export type Accept<P> = (position: ParsedPosition, rules: Rules | undefined) => P;

function entryOf<P>(item: Item, accept: Accept<P>): PuzzleEntry<P> {
  const { line } = item;
  const result = !isRead(item)
    ? item
    : attempt(line, () => {
        const { position } = item;
        const size = Math.sqrt(position.givens.length);
        return {
          line,
          position: accept(position, position.rules ?? (size === 9 ? undefined : soundRules({ size }, false))),
        };
      });
  if ("position" in result) return result;
  const clause = result.clause
    .replace(/^[A-Z](?![A-Za-z]*[A-Z]|imple Sudoku)/, (first) => first.toLowerCase())
    .replace(/\.?$/, ".");
  return { line, error: new SudokuError(result.code, `Line ${line}: ${clause}`) };
}

export function createPuzzleReaderOn<P>(
  accept: Accept<P>,
  solve: (position: P, options: WorkOptions) => SolveResult,
): PuzzleReader<P> {
  const stream = new Stream();
  // A puzzle whose regions or cages are still to come hardly ever has just one solution without them.
  const isComplete = (read: Read): boolean => {
    const entry = entryOf(read, accept);
    return entry.error !== undefined || attempt(0, () => solve(entry.position, { maxWork: QUICK_LOOK }).count) === 1;
  };
  return {
    write(text) {
      if (typeof text !== "string") throw invalid("text", "a string", text);
      return stream.write(text, isComplete).map((item) => entryOf(item, accept));
    },
    flush: () => stream.flush().map((item) => entryOf(item, accept)),
    end: () => stream.end().map((item) => entryOf(item, accept)),
  };
}

export function readPuzzlesOn<P>(accept: Accept<P>, lines: Iterable<string>): IterableIterator<PuzzleEntry<P>> {
  if (typeof lines?.[Symbol.iterator] !== "function") throw invalid("lines", "an iterable of strings", lines);
  // A string would come apart into characters.
  return entriesOf(accept, typeof lines === "string" ? [lines] : lines);
}

function* entriesOf<P>(accept: Accept<P>, lines: Iterable<string>): IterableIterator<PuzzleEntry<P>> {
  const stream = new Stream();
  try {
    let count = 0;
    for (const line of lines) {
      count++;
      if (typeof line !== "string") throw invalid(`Line ${count}`, "a string", line);
      for (const item of stream.write(line.endsWith("\n") ? line : `${line}\n`)) yield entryOf(item, accept);
    }
    for (const item of stream.end()) yield entryOf(item, accept);
  } finally {
    stream.close();
  }
}

export function parsePuzzlesOn<P>(accept: Accept<P>, text: string): P[] {
  if (typeof text !== "string") throw invalid("text", "a string", text);
  if (text.length > LONGEST_TEXT) {
    const message = `text has ${text.length} characters; the limit is ${LONGEST_TEXT}. readPuzzles has none.`;
    throw new SudokuError("INPUT_TOO_LARGE", message);
  }
  const [stream, positions]: [Stream, P[]] = [new Stream(), []];
  const take = (item: Item): void => {
    const entry = entryOf(item, accept);
    if (entry.error) throw entry.error;
    positions.push(entry.position);
  };
  try {
    for (let start = 0; start < text.length; start += PIECE)
      stream.write(text.slice(start, start + PIECE)).forEach(take);
    stream.end().forEach(take);
  } finally {
    stream.close();
  }
  return positions;
}
