// What dealing needs on any grid.
import { DEALT_LEVELS } from "../rating/levels.js";
import { checkChoice, invalid } from "../runtime/arguments.js";
import { SECOND, unpackGrid, VALUES } from "../runtime/exchange.js";
import type { DailyPuzzle } from "./types.js";

/** The modules' number for `options.level`. */
export const levelIndex = (level: unknown = "medium"): number => checkChoice(level, "options.level", DEALT_LEVELS);

/** The fields of a date. The module checks that the calendar has it. */
export function checkDate(date: unknown): [year: number, month: number, day: number] {
  const fields = typeof date === "string" && /^(\d{4})-(\d\d)-(\d\d)$/.exec(date);
  if (!fields) throw invalid("date", "a string of the form YYYY-MM-DD", date);
  return [+fields[1], +fields[2], +fields[3]];
}

/** The puzzle that a module left as the second grid, with its solution as the first. */
export function unpackDealt(bytes: Uint8Array, level: number, size = 9): DailyPuzzle {
  const [puzzle, solution] = [unpackGrid(bytes, SECOND, size), unpackGrid(bytes, VALUES, size)];
  return { puzzle, givens: puzzle, values: puzzle, solution, level: DEALT_LEVELS[level] };
}
