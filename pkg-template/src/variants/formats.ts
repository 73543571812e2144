import { createPuzzleReaderOn, formatPositionOn, parsePuzzlesOn, readPuzzlesOn } from "../formats/calls.js";
import type { Accept } from "../formats/entries.js";
import type * as Standard from "../formats/types.js";
import { VARIANT_FORMAT_IDS } from "../generated/lists.js";
import { checkObject } from "../runtime/arguments.js";
import type { Position, Rules } from "../types.js";
import { checkRules } from "./rules.js";

/** A position as it was written. Its rules are well formed, but it may break them: reading does not judge it. */
export interface ParsedPosition extends Standard.ParsedPosition {
  /** With `box` or `regions`, and only those other fields that apply. */
  rules: Rules;
}

export type PuzzleEntry = Standard.PuzzleEntry<ParsedPosition>;
export type PuzzleReader = Standard.PuzzleReader<ParsedPosition>;

/** How {@link formatPosition} writes. Later releases may add members. */
export type PositionFormat = (typeof VARIANT_FORMAT_IDS)[number];

const withRules: Accept = (line, position, rules) => ({ line, position: { rules, ...position } });

/** Makes a reader for text that arrives in pieces. It reads what {@link parsePuzzles} reads. */
export function createPuzzleReader(): PuzzleReader {
  return createPuzzleReaderOn(withRules);
}

/** Reads lines as they come, and goes on after a bad puzzle. It reads what {@link parsePuzzles} reads. */
export function readPuzzles(lines: Iterable<string>): IterableIterator<PuzzleEntry> {
  return readPuzzlesOn(withRules, lines);
}

/**
 * Every puzzle in a text, with its rules: all that the main entry reads, stored positions with `rules`, Solo's game
 * IDs, and lines and drawn grids whose size is evident.
 *
 * @throws The first error, with its line in the message: `INVALID_INPUT`, `DUPLICATE_VALUE` or `INPUT_TOO_LARGE`.
 * @example
 * const [{ rules, givens }] = parsePuzzles("2x2k:p,_a______abaa_aaa,6_3a4a5_7a8b7d");
 */
export function parsePuzzles(text: string): ParsedPosition[] {
  return parsePuzzlesOn(withRules, text);
}

/**
 * A position as text, with no line end after the last line. **Only `json` and `solo` keep the rules.** The others
 * leave out regions, diagonals, windows and cages, and so read back as a plain puzzle.
 *
 * - `line` (the default): the values, one character each.
 * - `grid`: the values in rows, with rules between the boxes.
 * - `pencilmarks`: a framed grid of values and notes. A cell with one note looks filled.
 * - `hodoku`: as in the main entry, for standard rules only.
 * - `solo`: a game ID of Simon Tatham's Solo, with the values as givens.
 * - `json`: the whole position on one line.
 *
 * @throws `INVALID_INPUT` if `hodoku` or `solo` can't hold the rules.
 */
export function formatPosition(position: Position, format: PositionFormat = "line"): string {
  const { rules = { size: 9 } } = checkObject(position, "position");
  return formatPositionOn(VARIANT_FORMAT_IDS, position, format, checkRules(rules, "position.rules"));
}
