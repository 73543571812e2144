// Packs grids and notes into a module's exchange buffer. wasm/bridge/src/exchange.rs describes the layout.
import { SudokuError } from "../errors.js";
import { NOTES, SCRATCH } from "../generated/exchange.js";
import { invalid } from "./arguments.js";

export { NOTES, REST, SECOND, VALUES } from "../generated/exchange.js";

const { isArray } = Array;

const ZERO = 48;
const DOT = 46;
/** What to take from a capital's code to get the digit: A is 10. */
const BEFORE_A = 55;

const BAD_LENGTH = "The board is not length 9";
const BAD_CHARACTER =
  "The board contains characters other than the empty value: 0 and the following candidates: 123456789";

export const cellName = (cell: number, size = 9): string => `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;

/** On the standard grid, a cell's index as `[row, column]`, or a unit's as `[kind, index]`. */
export const byNines = (index: number): [number, number] => [(index / 9) | 0, index % 9];

/** The digit of a character: 0 to 9, and from 10 for a letter in either case. Otherwise -1. */
function digitOfCode(code: number): number {
  if (code <= ZERO + 9) return code < ZERO ? -1 : code - ZERO;
  const digit = (code & ~32) - BEFORE_A;
  return digit < 10 ? -1 : digit;
}

/** 0 to `size` for a digit given as a character or a number, and otherwise -1. */
export function digitOf(value: unknown, size = 9): number {
  if (typeof value === "number") return value >>> 0 === value && value <= size ? value : -1;
  const digit = typeof value === "string" && value.length === 1 ? digitOfCode(value.charCodeAt(0)) : -1;
  return digit <= size ? digit : -1;
}

/** Packs a grid in either form. */
export function packGrid(bytes: Uint8Array, offset: number, grid: unknown, name: string, size = 9): void {
  if (typeof grid === "string") packText(bytes, offset, grid, name, size);
  else if (Array.isArray(grid)) packRows(bytes, offset, grid, name, size);
  else throw invalid(name, `${size * size} characters or ${size} rows of ${size} digits`, grid);
}

/** Packs one character a cell. Unless `strict`, a dot is empty too and white space is skipped. */
export function packText(
  bytes: Uint8Array,
  offset: number,
  text: string,
  name: string,
  size = 9,
  strict = false,
): void {
  const count = size * size;
  if (text.length === count && packMarks(bytes, offset, text, size, strict) === count) return;
  const marks = strict ? text : text.replace(/\s+/g, "");
  if (marks.length !== count && text.length !== count) {
    throw new SudokuError("INVALID_INPUT", `${name} must have ${count} cells, not ${marks.length}.`, BAD_LENGTH);
  }
  const cells = marks.length === count ? marks : text;
  const wrong = packMarks(bytes, offset, cells, size, strict);
  if (wrong < count) {
    const highest = size.toString(17).toUpperCase();
    throw invalid(
      `Cell ${cellName(wrong, size)} of ${name}`,
      `a digit from 0 to ${highest}`,
      cells[wrong],
      BAD_CHARACTER,
    );
  }
}

/** Packs characters up to the first that is no digit, and returns how many it packed. */
function packMarks(bytes: Uint8Array, offset: number, marks: string, size: number, strict: boolean): number {
  const count = marks.length;
  for (let cell = 0; cell < count; cell++) {
    const code = marks.charCodeAt(cell);
    const digit = code === DOT && !strict ? 0 : digitOfCode(code);
    if (digit >>> 0 > size) return cell;
    bytes[offset + cell] = digit;
  }
  return count;
}

/**
 * Writes the first `count` digits of `list` from `at`, and returns their set, with bit 0 for a zero. If one is no
 * digit, the set has a bit above `size`.
 */
function packDigitsByCode(bytes: Uint8Array, at: number, list: unknown[], count: number, size: number): number {
  let set = 0;
  for (let index = 0; index < count; index++) {
    const value = list[index];
    let digit = typeof value === "string" && value.length === 1 ? value.charCodeAt(0) - ZERO : -1;
    if (digit >>> 0 > 9) digit = digitOf(value, size);
    bytes[at + index] = digit;
    set |= 1 << digit;
  }
  return set;
}

/** The same with no call for each digit. It takes a third less time in Hermes, but a tenth more where there is a JIT. */
function packDigitsBySwitch(bytes: Uint8Array, at: number, list: unknown[], count: number, size: number): number {
  let set = 0;
  for (let index = 0; index < count; index++) {
    const value = list[index];
    let digit: number;
    // biome-ignore format: a table
    switch (value) {
      case "0": digit = 0; break;
      case "1": digit = 1; break;
      case "2": digit = 2; break;
      case "3": digit = 3; break;
      case "4": digit = 4; break;
      case "5": digit = 5; break;
      case "6": digit = 6; break;
      case "7": digit = 7; break;
      case "8": digit = 8; break;
      case "9": digit = 9; break;
      default: digit = digitOf(value, size);
    }
    bytes[at + index] = digit;
    set |= 1 << digit;
  }
  return set;
}

/** Set by the build. */
declare const IS_PLAIN_JS: boolean;

const packDigits = IS_PLAIN_JS ? packDigitsBySwitch : packDigitsByCode;

/** The error for the first entry of `list` that is no digit from `least` up. The entries' cells go in `stride`s. */
function noDigit(
  list: unknown[],
  name: string,
  least: number,
  size: number,
  cell: number,
  stride: number,
): SudokuError {
  const index = list.findIndex((value) => digitOf(value, size) < least);
  return invalid(
    `${name}[${index}] (${cellName(cell + index * stride, size)})`,
    `a digit from ${least} to ${size}`,
    list[index],
  );
}

/** Packs rows of digits. */
export function packRows(bytes: Uint8Array, offset: number, rows: unknown, name: string, size = 9): void {
  if (!isArray(rows) || rows.length !== size) throw invalid(name, `an array of ${size} rows`, rows);
  for (let row = 0; row < size; row++) {
    const cells: unknown = rows[row];
    if (!isArray(cells) || cells.length !== size) throw invalid(`${name}[${row}]`, `an array of ${size} cells`, cells);
    if (packDigits(bytes, offset + row * size, cells, size, size) >>> size > 1) {
      throw noDigit(cells, `${name}[${row}]`, 0, size, row * size, 1);
    }
  }
}

/** Packs a list of notes for each cell; `undefined` means none. A list may repeat digits, up to 81 entries. */
export function packNotes(bytes: Uint8Array, notes: unknown, name: string, size = 9): void {
  const count = size * size;
  bytes.fill(0, NOTES, NOTES + 2 * count);
  if (notes === undefined) return;
  if (!isArray(notes) || notes.length !== count) throw invalid(name, `an array of ${count} lists`, notes);
  const notDigits = ~((2 << size) - 2);
  for (let cell = 0; cell < count; cell++) {
    const list: unknown = notes[cell];
    const length = isArray(list) ? list.length : Infinity;
    if (length === 0) continue;
    if (length > 81) throw invalid(`${name}[${cell}] (${cellName(cell, size)})`, "an array of at most 81 digits", list);
    const set = packDigits(bytes, SCRATCH, list as unknown[], length, size);
    if (set & notDigits) throw noDigit(list as unknown[], `${name}[${cell}]`, 1, size, cell, 0);
    bytes[NOTES + 2 * cell] = set >> 1;
    bytes[NOTES + 2 * cell + 1] = set >> 9;
  }
}

const codes: number[] = [];

/** The grid at `offset`, one character a cell. */
export function unpackGrid(bytes: Uint8Array, offset: number, size = 9): string {
  const count = size * size;
  if (codes.length > count) codes.length = count;
  for (let cell = 0; cell < count; cell++) {
    const digit = bytes[offset + cell];
    codes[cell] = digit + (digit > 9 ? BEFORE_A : ZERO);
  }
  return String.fromCharCode.apply(null, codes);
}

/** Appends the digits of a mask to `list`, ascending. */
export function appendDigits(list: number[], mask: number): number[] {
  for (let rest = mask; rest !== 0; rest &= rest - 1) list.push(32 - Math.clz32(rest & -rest));
  return list;
}
