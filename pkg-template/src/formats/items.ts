// What the reader passes around before it gives an entry.
import { type ErrorCode, SudokuError } from "../errors.js";
import type { ParsedPosition } from "./types.js";

/** A position. Without `rules`, it has the usual ones for its size. */
export interface Read {
  line: number;
  position: ParsedPosition;
  /** Whether it may be only a part of a puzzle that another field holds, as cages or a player's board may be. */
  isLoose?: boolean;
}

/** Why there is no puzzle where one should be. The clause follows the number of the line. */
export interface Fault {
  line: number;
  code: ErrorCode;
  clause: string;
}

/** A link of the demo's, JSON, or packed JSON. */
export interface Code {
  line: number;
  text: string;
}

export type Item = Read | Fault;

export const isRead = (item: Item | Code): item is Read => "position" in item;

export const fault = (line: number, clause: string, code: ErrorCode = "INVALID_INPUT"): Fault => ({
  line,
  code,
  clause,
});

export function refuse(clause: string, code: ErrorCode = "INVALID_INPUT"): never {
  throw new SudokuError(code, clause);
}

/** The result of `read`, or the fault that it throws. */
export function attempt<T>(line: number, read: () => T): T | Fault {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof SudokuError) || error.code === "INTERNAL_ERROR" || error.code === "WEBASSEMBLY_UNAVAILABLE")
      throw error;
    return fault(line, error.message, error.code);
  }
}

/** The start of a value as JSON, for a message. */
export function quote(value: unknown): string {
  const text = JSON.stringify(value);
  return text.length > 40 ? `${text.slice(0, 40)}[...]` : text;
}

/** As `lists.flat()`, which takes a third of the time for reading a list of rows. */
export const flat = <T>(lists: T[][]): T[] => ([] as T[]).concat(...lists);

export type JsonObject = Record<string, unknown>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Whether a value says nothing: it is null, false, 0 or "", or holds only such values. */
export const isEmpty = (value: unknown): boolean =>
  !value || (typeof value === "object" && Object.values(value).every(isEmpty));

/** The character of a digit from 0 to 16. */
export const symbolOf = (digit: number): string => digit.toString(17).toUpperCase();
