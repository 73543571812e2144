// All but `createPuzzleReader` need only the reader's module, so an app can read a text before it loads the rest.
import { type Accept, createPuzzleReaderOn, parsePuzzlesOn, readPuzzlesOn } from "../formats/read.js";
import type * as Main from "../formats/standard.js";
import type * as Standard from "../formats/types.js";
import { formatPositionOn } from "../formats/write.js";
import { checkObject } from "../runtime/arguments.js";
import { solveOn } from "../solver/calls.js";
import type { Rules } from "../types.js";
import { VARIANTS } from "./host.js";
import { checkRules } from "./rules.js";

/** Its rules have `box` or `regions`, and only those other fields that apply. */
export type ParsedPosition = Standard.ParsedPosition & { rules: Rules };
export type PuzzleEntry = Standard.PuzzleEntry<ParsedPosition>;
export type PuzzleReader = Standard.PuzzleReader<ParsedPosition>;

const withRules: Accept<ParsedPosition> = (position, rules = { size: 9, box: [3, 3] }) => ({ rules, ...position });

/** Makes a reader for text that arrives in pieces. It reads what {@link parsePuzzles} reads. */
export function createPuzzleReader(): PuzzleReader {
  return createPuzzleReaderOn(withRules, (...given) => solveOn(VARIANTS, ...given));
}

/** Reads lines as they come, and goes on after a bad puzzle. It reads what {@link parsePuzzles} reads. */
export function readPuzzles(lines: Iterable<string>): IterableIterator<PuzzleEntry> {
  return readPuzzlesOn(withRules, lines);
}

/**
 * Every puzzle in a text, on any grid, with its rules. A puzzle is given only if all that could be part of it is
 * accounted for.
 *
 * @throws The first error, with its line in the message.
 * @example
 * const [{ rules, givens }] = parsePuzzles("2x2k:p,_a______abaa_aaa,6_3a4a5_7a8b7d");
 */
export function parsePuzzles(text: string): ParsedPosition[] {
  return parsePuzzlesOn(withRules, text);
}

export const formatPosition: typeof Main.formatPosition = (position, format, options) => {
  const { rules } = checkObject(position, "position");
  return formatPositionOn(
    position,
    rules === undefined ? undefined : checkRules(rules, "position.rules"),
    format,
    options,
  );
};
