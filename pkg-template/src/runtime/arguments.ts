// Checks of plain arguments. Callers without TypeScript can pass anything.
import { SudokuError } from "../errors.js";
import { nearest } from "./nearest.js";

/** A short account of any value, for a message. It runs none of the value's own code. */
export function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.length > 24 ? `${value.slice(0, 24)}...` : value);
  if (Array.isArray(value)) return `an array of ${value.length}`;
  if (typeof value === "object") return value === null ? "null" : "an object";
  return typeof value === "number" || typeof value === "boolean" || value === undefined
    ? `${value}`
    : `a ${typeof value}`;
}

/** The error for an argument that is not what it must be. */
export function invalid(name: string, expected: string, value: unknown, legacyMessage?: string): SudokuError {
  return new SudokuError("INVALID_INPUT", `${name} must be ${expected}, not ${describe(value)}.`, legacyMessage);
}

export function checkObject<T>(value: T, name: string): T & object {
  if (typeof value !== "object" || value === null || Array.isArray(value)) throw invalid(name, "an object", value);
  return value;
}

const NO_OPTIONS = {};

/** An options object that may be left out, and has none but the `known` keys. */
export function checkKnownOptions<T extends object>(
  options: T | undefined,
  known: readonly (keyof T & string)[],
  name = "options",
): Partial<T> {
  if (options === undefined) return NO_OPTIONS;
  const unknown = Object.keys(checkObject(options, name)).find((key) => !known.includes(key as keyof T & string));
  if (unknown === undefined) return options;
  const advice = `The nearest is "${nearest(unknown, known)}". It takes ${known.join(", ")}.`;
  throw new SudokuError("INVALID_INPUT", `${name} has no field ${describe(unknown)}. ${advice}`);
}

export function checkInteger(value: unknown, name: string, least: number, most: number): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) return value;
  throw invalid(name, `a whole number from ${least} to ${most}`, value);
}

/** The place of `value` among `choices`. */
export function checkChoice(value: unknown, name: string, choices: readonly string[]): number {
  const index = choices.indexOf(value as string);
  if (index < 0) throw invalid(name, `one of ${choices.join(", ")}`, value);
  return index;
}

/** The index of the cell whose row and column begin `entry`. */
export function checkCell(entry: readonly unknown[], name: string, size = 9): number {
  return checkInteger(entry[0], `${name}[0]`, 0, size - 1) * size + checkInteger(entry[1], `${name}[1]`, 0, size - 1);
}

/** The index of a cell that is given as `[row, column]`. */
export function checkCellPair(cell: unknown, name: string, size = 9): number {
  if (!Array.isArray(cell) || cell.length !== 2) throw invalid(name, "[row, column]", cell);
  return checkCell(cell, name, size);
}

/** A switch that may be left out, which is off. */
export function checkFlag(value: unknown, name: string): boolean {
  if (value === undefined || typeof value === "boolean") return value === true;
  throw invalid(name, "true or false", value);
}
