import { otherGridField, RULE_FIELDS, refuseOtherGrids } from "../runtime/standard-rules.js";
import { solveSudoku } from "../solver/solve.js";
import type { Position } from "../types.js";
import { refuse } from "./items.js";
import { type Accept, createPuzzleReaderOn, parsePuzzlesOn, readPuzzlesOn } from "./read.js";
import type { FormatOptions, ParsedPosition, PositionFormat, PuzzleEntry, PuzzleReader } from "./types.js";
import { formatPositionOn } from "./write.js";

const onlyStandard: Accept<ParsedPosition> = (position, rules) => {
  if (!rules) return position;
  if (otherGridField(rules, RULE_FIELDS) === undefined) {
    const { rules: _, ...plain } = position;
    return plain;
  }
  const { size, cages, regions, windows, diagonals } = rules;
  const named = cages ? "killer" : regions ? "jigsaw" : windows ? "windoku" : diagonals && "puzzle with diagonals";
  const kind = named || (Object.keys(rules).length > 2 ? "puzzle with other rules" : "puzzle");
  return refuse(`this is a ${size}x${size} ${kind}, which only sudokuru-wasm/variants reads`);
};

/**
 * Makes a reader for text that arrives in pieces, such as a download or a stream. It reads what
 * {@link readPuzzles} reads. A puzzle is held back until the next one starts, since its regions or cages may follow.
 * But a piece that ends with a puzzle on one line gives it at once, if it has exactly one solution.
 *
 * @example
 * const reader = createPuzzleReader();
 * for await (const piece of stream) reader.write(piece).forEach(handle);
 * reader.end().forEach(handle);
 */
export function createPuzzleReader(): PuzzleReader {
  return createPuzzleReaderOn(onlyStandard, solveSudoku);
}

/**
 * Reads lines as they come, in any format, and goes on after a bad puzzle. Lines may keep their line ends. A puzzle is
 * given once the next one starts, since until then more of it may follow. A line may have 4,000,000 characters, unless
 * it is JSON; the text has no limit.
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
 * @throws The first error, with its line in the message. For a puzzle of another size or with other rules, the message
 * names `sudokuru-wasm/variants`, which reads it.
 * @example
 * const [position] = parsePuzzles(clipboardText);
 */
export function parsePuzzles(text: string): ParsedPosition[] {
  return parsePuzzlesOn(onlyStandard, text);
}

/**
 * A position as text that {@link parsePuzzles} reads back, with no line end after the last line. Without a `format` it
 * is `line` where that keeps the rules, and otherwise `json`.
 *
 * - `line`: the values, one character each, with `0` for empty.
 * - `grid`: the values in rows, with rules between the boxes.
 * - `pencilmarks`: a framed grid of values and notes. A cell with one note looks filled.
 * - `hodoku`: one line that keeps givens, entries and notes apart.
 * - `solo`: a game ID of Simon Tatham's Solo, with the values as givens.
 * - `json`: the whole position on one line.
 * - `fpuzzles`: a link that f-puzzles opens.
 * - `packed`: the JSON, compressed for a link of your own.
 *
 * @throws `INVALID_INPUT` if the format can't hold the rules, unless `options.rules` is `"omit"`.
 */
export function formatPosition(position: Position, format?: PositionFormat, options?: FormatOptions): string {
  return formatPositionOn(position, refuseOtherGrids(position, "position"), format, options);
}
