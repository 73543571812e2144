// How links and saves write a position. docs/demo.md promises this format for good.
import { type FullPosition, solveSudoku } from "sudokuru-wasm";
import { DIGITS } from "../board/cells.js";
import { emptyCells, startOf, withDigit } from "./moves.js";

/** Codes below this are sets of notes, with bit 0 for the digit 1. An entry is this plus its digit. */
const ENTRY = 512;

/** A link or a save that can't be opened. The message is a clause that says why. */
export class Unreadable extends Error {}

/** Two base-36 characters for each cell that is not a given, in reading order. */
export function encodeProgress({ givens, values, notes }: FullPosition): string {
  const code = (index: number): number =>
    values[index] === "0"
      ? notes[index].reduce((mask, note) => mask | (1 << (note - 1)), 0)
      : ENTRY + Number(values[index]);
  return emptyCells(startOf(givens))
    .map((index) => code(index).toString(36).padStart(2, "0"))
    .join("");
}

/** The reverse of {@link encodeProgress}. */
export function decodeProgress(givens: string, progress: unknown): FullPosition {
  const position = startOf(givens);
  const open = emptyCells(position);
  if (typeof progress !== "string" || progress.length !== 2 * open.length || /[^0-9a-z]/.test(progress)) {
    throw new Unreadable("its entries and notes do not fit its puzzle");
  }
  open.forEach((index, place) => {
    const code = Number.parseInt(progress.slice(2 * place, 2 * place + 2), 36);
    if (code === ENTRY || code > ENTRY + 9) throw new Unreadable("it holds an entry that is not a digit");
    if (code > ENTRY) position.values = withDigit(position.values, index, code - ENTRY);
    else position.notes[index] = DIGITS.filter((digit) => code & (1 << (digit - 1)));
  });
  return position;
}

/** Checks that stored givens are a puzzle with one solution. */
export function decodePuzzle(puzzle: unknown): string {
  if (typeof puzzle !== "string" || !/^\d{81}$/.test(puzzle)) throw new Unreadable("its puzzle is not 81 digits");
  if (!puzzle.includes("0")) throw new Unreadable("its puzzle has no empty cell");
  const { count } = solveSudoku(puzzle);
  if (count !== 1) throw new Unreadable(`its puzzle has ${count === 0 ? "no solution" : "several solutions"}`);
  return puzzle;
}

/** Checks the format's version. */
export function requireVersion(version: unknown): void {
  if (version === 1) return;
  const isNewer = typeof version === "number" && version > 1;
  throw new Unreadable(isNewer ? "it comes from a newer version of this page" : "it has no version");
}
