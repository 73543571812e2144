import { SudokuError } from "../errors.js";
import { FORMAT_IDS } from "../generated/lists.js";
import { refuseOtherGrids } from "../runtime/standard-rules.js";
import type { Position } from "../types.js";
import { createPuzzleReaderOn, formatPositionOn, parsePuzzlesOn, readPuzzlesOn } from "./calls.js";
import type { Accept } from "./entries.js";
import type { ParsedPosition, PositionFormat, PuzzleEntry, PuzzleReader } from "./types.js";

const onlyStandard: Accept = (line, position, rules) => {
  if (rules.size === 9 && rules.box && Object.keys(rules).length === 2) return { line, position };
  const message = `Line ${line}: this is a ${rules.size}x${rules.size} puzzle, which only sudokuru-wasm/variants reads.`;
  return { line, error: new SudokuError("INVALID_INPUT", message) };
};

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
  return createPuzzleReaderOn(onlyStandard);
}

/**
 * Reads lines as they come, in any format, and goes on after a bad puzzle. Lines may keep their line ends. A grid is
 * given once the lines after it show that it ends. A line may have 4,000,000 characters, unless it is JSON; the text
 * has no limit.
 *
 * @example
 * for (const { line, position, error } of readPuzzles(text.split("\n"))) console.log(line, position ?? error);
 */
export function readPuzzles(lines: Iterable<string>): IterableIterator<PuzzleEntry> {
  return readPuzzlesOn(onlyStandard, lines);
}

/**
 * Every puzzle in a text of up to 20,000,000 characters, in any format. Text with no puzzle gives an empty list.
 *
 * @throws The first error, with its line in the message: `INVALID_INPUT`, `DUPLICATE_VALUE` or `INPUT_TOO_LARGE`. For
 * a puzzle of another size or with other rules, the message names `sudokuru-wasm/variants`, which reads it.
 * @example
 * const [position] = parsePuzzles(clipboardText);
 */
export function parsePuzzles(text: string): ParsedPosition[] {
  return parsePuzzlesOn(onlyStandard, text);
}

/**
 * A position as text that {@link parsePuzzles} reads back, with no line end after the last line.
 *
 * - `line` (the default): the values as 81 characters, `0` for empty.
 * - `grid`: the values as nine rows, with rules between the boxes.
 * - `pencilmarks`: a framed grid of values and notes. A cell with one note looks filled.
 * - `hodoku`: one line that keeps givens, entries and notes apart.
 */
export function formatPosition(position: Position, format: PositionFormat = "line"): string {
  return formatPositionOn(FORMAT_IDS, position, format, refuseOtherGrids(position, "position"));
}
