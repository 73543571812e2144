// Checks a puzzle that comes from a link or from storage.
import type { Rules } from "sudokuru-wasm";
import { digitAt, type Puzzle } from "../grid/position.js";
import { hasCode } from "../library/faults.js";
import { library, loadLibrary } from "../library/index.js";
import { Unreadable } from "./unreadable.js";

/** Checks the form alone, which needs no library. */
export function decodePuzzle(givens: unknown, rules: unknown): Puzzle {
  const size = rules === undefined ? 9 : Object(rules).size;
  if (!Number.isInteger(size) || size < 4 || size > 16) throw new Unreadable("its size is not from 4 to 16");
  const isGrid = typeof givens === "string" && givens.length === size * size && /^[\dA-G]+$/.test(givens);
  if (!isGrid || [...givens].some((_, index) => digitAt(givens, index) > size)) {
    throw new Unreadable(`its puzzle is not ${size * size} digits`);
  }
  // The list of games names these before the package has seen them.
  const { clues = [], allMarked = [] } = Object(rules);
  const kinds = Array.isArray(clues) && Array.isArray(allMarked) && [...clues.map((clue) => clue?.type), ...allMarked];
  if (!kinds || kinds.some((kind) => typeof kind !== "string")) throw new Unreadable("its rules are damaged");
  return { givens, rules: rules as Rules | undefined };
}

/** Loads a puzzle's library, and has it check the rules. Only then can the puzzle be drawn. */
export async function loadRules({ givens, rules }: Puzzle): Promise<void> {
  const { findConflicts } = await loadLibrary(rules);
  asUnreadable(() => findConflicts(givens, { rules }));
}

/** The only solution of a puzzle whose library is loaded. */
export function requireOneSolution({ givens, rules }: Puzzle): string {
  if (!givens.includes("0")) throw new Unreadable("its puzzle has no empty cell");
  const { count, solution } = asUnreadable(() => library(rules).solveSudoku(givens, { rules }));
  if (count === 1 && solution) return solution;
  throw new Unreadable(`its puzzle has ${count === 0 ? "no solution" : "several solutions"}`);
}

function asUnreadable<Value>(call: () => Value): Value {
  try {
    return call();
  } catch (error) {
    if (hasCode(error, "INVALID_INPUT")) throw new Unreadable("its rules are damaged");
    if (hasCode(error, "TARGET_NOT_REACHED")) throw new Unreadable("its puzzle takes too long to check");
    throw error;
  }
}
