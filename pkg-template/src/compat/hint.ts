import { appendDigits, byNines, packNotes, packRows, REST, SECOND, VALUES } from "../runtime/exchange.js";
import type { Cell } from "../types.js";
import { callDropIn, packStrategies } from "./module.js";
import { type HintStrategy, STRATEGY_NAMES } from "./strategies.js";
import { hintText } from "./texts.js";

type Unit = [kind: 0 | 1 | 2, index: number];

/** A hint as `sudokuru` gives it. It and its arrays are yours to change. Rows and columns count from 0. */
export interface Hint {
  strategy: HintStrategy;
  /** The cells that the reasoning rests on. For a hidden set, those are the unit's *other* empty cells. */
  cause: Cell[];
  /** The rows, columns and boxes that it looks at. */
  groups: Unit[];
  /** `[row, column, digit]`. Only an obvious single places a digit. */
  placements: number[][];
  /** `[row, column, ...digits]`. For `AMEND_NOTES`, set the cell's notes to the digits that are not listed. */
  removals: number[][];
  /** What the strategy is. */
  info: string;
  /** What to do about it. */
  action: string;
}

type Lists = readonly (readonly (string | number)[])[];

/**
 * The first instance of the first of `strategies` that applies. The board is not checked for mistakes; `nextStep`
 * does that.
 *
 * @param board 9 rows of 9 digits, `"0"` for empty.
 * @param notes 81 lists of digits in reading order, or `undefined` for no notes.
 * @param strategies Names to try, in order; unknown ones are passed over. The default is `SUDOKU_STRATEGY_ARRAY`
 * without `POINTING_TRIPLET`.
 * @param solution In the form of `board`. With it, a cell that lacks its right note gets `AMEND_NOTES`.
 * @throws {SudokuError} `NO_STRATEGY_APPLIES`, `ALREADY_SOLVED` or `INVALID_INPUT`.
 */
export function getHint(board: Lists, notes?: Lists, strategies?: readonly string[], solution?: Lists): Hint {
  return callDropIn((dropIn, exchange) => {
    const bytes = exchange();
    packRows(bytes, VALUES, board, "board");
    packNotes(bytes, notes, "notes");
    if (solution !== undefined) packRows(bytes, SECOND, solution, "solution");
    dropIn.hint(packStrategies(bytes, strategies, "strategies", "string"), solution !== undefined);
    return unpackHint(exchange());
  });
}

const END = 255;

/** wasm/drop-in/src/lib.rs describes the layout. */
function unpackHint(bytes: Uint8Array): Hint {
  const strategy = bytes[REST];
  const removed = bytes[REST + 1] | (bytes[REST + 2] << 8);
  const cause: Cell[] = [];
  const groups: Unit[] = [];
  const placements: number[][] = [];
  const removals: number[][] = [];
  let at = REST + 3;
  for (; bytes[at] !== END; at++) cause.push(byNines(bytes[at]));
  for (at++; bytes[at] !== END; at++) groups.push(byNines(bytes[at]) as Unit);
  for (at++; bytes[at] !== END; at += 2) placements.push([(bytes[at] / 9) | 0, bytes[at] % 9, bytes[at + 1]]);
  for (at++; bytes[at] !== END; at++) removals.push(appendDigits(byNines(bytes[at]), removed));
  const { info, action } = hintText(strategy);
  return { strategy: STRATEGY_NAMES[strategy], cause, groups, placements, removals, info, action };
}
