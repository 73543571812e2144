// Packs arguments into a module's exchange buffer. wasm/bridge/src/lib.rs draws the layout.
import { SudokuError } from "../errors.js";
import { invalid } from "./arguments.js";

/** Offsets into the exchange buffer. */
export const VALUES = 0;
export const SECOND = 96;
export const NOTES = 192;
export const REST = 384;
export const EXCHANGE_BYTES = 2432;

const ZERO = 48;
const DOT = 46;

const BAD_LENGTH = "The board is not length 9";
const BAD_CHARACTER =
  "The board contains characters other than the empty value: 0 and the following candidates: 123456789";

export const cellName = (cell: number): string => `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;

/** A cell's index as `[row, column]`, or a unit's as `[kind, index]`. */
export const byNines = (index: number): [number, number] => [(index / 9) | 0, index % 9];

/** 0 to 9 for a digit given as a string or a number, and otherwise -1. */
export function digitOf(value: unknown): number {
  const digit = typeof value === "string" && value.length === 1 ? value.charCodeAt(0) - ZERO : wholeNumber(value);
  return digit >>> 0 <= 9 ? digit : -1;
}

function wholeNumber(value: unknown): number {
  return typeof value === "number" && (value | 0) === value ? value | 0 : -1;
}

/** Packs a grid in either form. */
export function packGrid(bytes: Uint8Array, offset: number, grid: unknown, name: string): void {
  if (typeof grid === "string") packText(bytes, offset, grid, name);
  else if (Array.isArray(grid)) packRows(bytes, offset, grid, name);
  else throw invalid(name, "81 characters or 9 rows of 9 digits", grid);
}

/** Packs 81 digits. Unless `strict`, a dot is empty too and white space is skipped. */
export function packText(bytes: Uint8Array, offset: number, text: string, name: string, strict = false): void {
  if (text.length === 81) {
    let cell = 0;
    for (; cell < 81; cell++) {
      const code = text.charCodeAt(cell);
      if (code >= ZERO && code <= ZERO + 9) bytes[offset + cell] = code - ZERO;
      else if (code === DOT && !strict) bytes[offset + cell] = 0;
      else break;
    }
    if (cell === 81) return;
  }
  packSpacedText(bytes, offset, text, name, strict);
}

function packSpacedText(bytes: Uint8Array, offset: number, text: string, name: string, strict: boolean): void {
  const marks = strict ? text : text.replace(/\s+/g, "");
  if (marks.length !== 81 && text.length !== 81) {
    throw new SudokuError("INVALID_INPUT", `${name} must have 81 cells, not ${marks.length}.`, BAD_LENGTH);
  }
  const cells = marks.length === 81 ? marks : text;
  const wrong = cells.search(strict ? /\D/ : /[^\d.]/);
  if (wrong >= 0)
    throw invalid(`Cell ${cellName(wrong)} of ${name}`, "a digit from 0 to 9", cells[wrong], BAD_CHARACTER);
  packText(bytes, offset, cells, name);
}

/** Packs 9 rows of 9 digits. */
export function packRows(bytes: Uint8Array, offset: number, rows: unknown, name: string): void {
  if (!Array.isArray(rows) || rows.length !== 9) throw invalid(name, "an array of 9 rows", rows);
  for (let row = 0, at = offset; row < 9; row++) {
    const cells: unknown = rows[row];
    if (!Array.isArray(cells) || cells.length !== 9) throw invalid(`${name}[${row}]`, "an array of 9 cells", cells);
    for (let column = 0; column < 9; column++) {
      const digit = digitOf(cells[column]);
      if (digit < 0) {
        throw invalid(`${name}[${row}][${column}] (${cellName(at - offset)})`, "a digit from 0 to 9", cells[column]);
      }
      bytes[at++] = digit;
    }
  }
}

/** Packs 81 lists of notes; `undefined` means none. A list may repeat digits, up to 81 entries. */
export function packNotes(bytes: Uint8Array, notes: unknown, name: string): void {
  if (notes === undefined) {
    bytes.fill(0, NOTES, NOTES + 162);
    return;
  }
  if (!Array.isArray(notes) || notes.length !== 81) throw invalid(name, "an array of 81 lists", notes);
  for (let cell = 0; cell < 81; cell++) {
    const list: unknown = notes[cell];
    if (!Array.isArray(list) || list.length > 81) {
      throw invalid(`${name}[${cell}] (${cellName(cell)})`, "an array of at most 81 digits", list);
    }
    let mask = 0;
    for (let index = 0; index < list.length; index++) {
      const digit = digitOf(list[index]);
      if (digit < 1)
        throw invalid(`${name}[${cell}][${index}] (${cellName(cell)})`, "a digit from 1 to 9", list[index]);
      mask |= 1 << (digit - 1);
    }
    bytes[NOTES + 2 * cell] = mask;
    bytes[NOTES + 2 * cell + 1] = mask >> 8;
  }
}

const codes: number[] = [];

/** The grid at `offset` as 81 characters. */
export function unpackGrid(bytes: Uint8Array, offset: number): string {
  for (let cell = 0; cell < 81; cell++) codes[cell] = bytes[offset + cell] + ZERO;
  return String.fromCharCode.apply(null, codes);
}

/** Appends the digits of a mask to `list`, ascending. */
export function appendDigits(list: number[], mask: number): number[] {
  for (let rest = mask; rest !== 0; rest &= rest - 1) list.push(32 - Math.clz32(rest & -rest));
  return list;
}
