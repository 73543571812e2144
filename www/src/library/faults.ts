// The package's messages name arguments and options. A player is told the cause in other words.
import { type ErrorCode, SudokuError } from "sudokuru-wasm/lite";

/** An error whose message is written for players. */
export class PlainError extends Error {}

const CAUSES: Partial<Record<ErrorCode, string>> = {
  ALREADY_SOLVED: "It has no empty cell.",
  INVALID_INPUT: "That can't be done with these rules.",
  MULTIPLE_SOLUTIONS: "It has several solutions.",
  NO_SOLUTION: "It has no solution.",
  TARGET_NOT_REACHED: "It takes more searching than this page allows.",
};

/** What to tell a player of an error. */
export function inPlainWords(error: unknown): string {
  if (error instanceof PlainError) return error.message;
  return (error instanceof SudokuError && CAUSES[error.code]) || "Something went wrong. Reload the page and try again.";
}

/** Whether the package threw an error, for one of these causes. */
export function hasCode(error: unknown, ...codes: ErrorCode[]): boolean {
  return error instanceof SudokuError && codes.includes(error.code);
}

/** A part of the page, or a {@link PlainError} if it can't be fetched. */
export function loading<Part>(part: Promise<Part>): Promise<Part> {
  return part.catch((cause: unknown) => {
    throw new PlainError("Part of the page could not be loaded. Go online, and reload it.", { cause });
  });
}
