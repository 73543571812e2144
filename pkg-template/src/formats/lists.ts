// What a list in a bracketed value is: a grid, a list of cells, or neither.
import { flat, isObject, symbolOf } from "./items.js";
import type { Part, Role } from "./scanner.js";

const { isArray } = Array;

/** Whether a grid can have this many cells. */
export const isSquare = (count: number): boolean => count >= 16 && count <= 256 && Number.isInteger(Math.sqrt(count));

const isSmall = (value: unknown, end: number): value is number =>
  Number.isInteger(value) && (value as number) >= 0 && (value as number) < end;

/** One cell as the module reads it, unless `value` is none. */
function cellText(value: unknown, role: Role): string | undefined {
  if (value === null || value === "") return ".";
  if (typeof value === "number" || typeof value === "boolean") return String(+value);
  if (typeof value === "string")
    return value.length <= (role === "notes" ? 16 : 3) && !value.includes(",") ? value : undefined;
  if (role !== "notes" || !isArray(value)) return undefined;
  const digits = [...new Set(value.map((note) => (typeof note === "string" ? Number.parseInt(note, 17) : note)))];
  return digits.every((digit) => isSmall(digit, 17)) ? digits.filter(Boolean).map(symbolOf).join("") || "." : undefined;
}

/** `value` as a part for the module, if it is a string, a list of rows or a list of a grid's cells. */
export function partOf(value: unknown, line: number, role: Role): Part | undefined {
  if (typeof value === "string") return { line, role, text: value };
  if (!isArray(value) || value.length < 4 || value.length > 256) return undefined;
  const rows = value.map((row) => (typeof row === "string" || typeof row === "number" ? [...String(row)] : row));
  const isDrawn = value.length <= 16 && rows.every((row) => isArray(row) && row.length === value.length);
  const cells = (isDrawn ? flat(rows) : value).map((cell) => cellText(cell, role));
  // Words of one length, such as four tags of four letters, are no grid.
  const isWords = value.every(
    (row) => typeof row === "string" && /^[A-Za-z][a-z]+$/.test(row) && !/(.)\1.*(.)\2/.test(row),
  );
  if (isSquare(cells.length) && !cells.includes(undefined) && !isWords)
    return { line, role, text: cells.join(), isDrawn };
  // Its strings may be the lines of a drawing.
  const isLines = value.length <= 40 && value.every((row) => typeof row === "string" && /^[^A-Za-z]{7,80}$/.test(row));
  return isLines ? { line, role, text: value.join("\n") } : undefined;
}

/** Whether a list that is no grid has most of one's cells. */
export function isDamagedGrid(list: unknown[]): boolean {
  const isCell = (value: unknown): boolean =>
    value === null || /^(\d|1[0-6]|-1|[.\-_]?)$/.test(typeof value === "object" ? "?" : String(value));
  const rows = list.map((row) =>
    isArray(row) ? row : typeof row === "string" && /^[\d.]{4,17}$/.test(row) ? [...row] : undefined,
  );
  const cells = rows.some(Boolean) ? rows.flatMap((row) => (row && row.length >= 4 ? row : [])) : list;
  return (
    list.length <= 512 &&
    cells.filter(isCell).length >= (cells === list ? 36 : 16) &&
    (cells === list || rows.every((row) => row?.length !== 16) || list.length > 8)
  );
}

/** Whether a list names cells: as pairs, as names such as `r1c1`, as objects, or as lists of their indices. */
export function listsCells(list: unknown[]): boolean {
  const isCell = (value: unknown): boolean => {
    if (typeof value === "string") return /^(r\d+c\d+|[a-i][1-9])$/i.test(value);
    if (isArray(value)) return value.length > 1 && value.every((number) => isSmall(number, 256));
    return (
      isObject(value) &&
      (("row" in value && ("col" in value || "column" in value)) ||
        ("x" in value && "y" in value) ||
        ("r" in value && "c" in value))
    );
  };
  return list.some(isCell) && list.filter(isCell).length * 2 >= list.length;
}

/** Whether a list has an object for each cell of a grid, in rows or not. */
export function hasCellObjects(list: unknown[]): boolean {
  const cells = list.length <= 16 ? list.flat() : list;
  return isSquare(cells.length) && cells.length >= 36 && cells.every(isObject);
}
