// What the editor asks about a text, and about the givens in it.
import { gridOf } from "../grid/choice.js";
import { digitAt, type Position, type Puzzle, range, withDigit } from "../grid/position.js";
import type { Library } from "../library/calls.js";
import { library, loadLibrary } from "../library/index.js";

/** Solutions are counted up to this. */
const MOST_COUNTED = 1000;

/** The puzzles of a text, and what is wrong with each part of it that is not one. */
export interface Reading {
  positions: (Omit<Position, "notes"> & Partial<Position>)[];
  faults: string[];
}

/** Reads on after a bad line. The module for other grids loads only if the standard reader points to it. */
export async function read(text: string): Promise<Reading> {
  const reading = readWith(library(undefined), text);
  const hasOtherGrids = reading.faults.some((fault) => fault.includes("/variants"));
  return hasOtherGrids ? readWith(await loadLibrary({ size: 9 }), text) : reading;
}

function readWith({ readPuzzles }: Library, text: string): Reading {
  const entries = [...readPuzzles([text])];
  return {
    positions: entries.flatMap(({ position }) => (position ? withoutStandardRules(position) : [])),
    faults: entries.flatMap(({ error }) => error?.message ?? []),
  };
}

/** The reader for other grids gives rules even to a standard puzzle. */
function withoutStandardRules(position: Reading["positions"][number]): Reading["positions"][number] {
  const isStandard = !gridOf(position.rules) && (position.rules?.box?.[0] ?? 3) === 3;
  return isStandard ? { ...position, rules: undefined } : position;
}

/** How many solutions some givens have. If none, the `suspects` are the givens that may have been mistyped. */
export async function examine({
  givens,
  rules,
}: Puzzle): Promise<{ count: number; isCapped: boolean; suspects: number[] }> {
  const { solveSudoku } = await loadLibrary(rules);
  const countOf = (grid: string, limit = 2): number => solveSudoku(grid, { rules, limit }).count;
  const count = countOf(givens, MOST_COUNTED);
  if (count > 0) return { count, isCapped: count === MOST_COUNTED, suspects: [] };

  const blocking = range(givens.length).filter(
    (index) => givens[index] !== "0" && countOf(withDigit(givens, index, 0), 1) > 0,
  );
  // After a single slip, the right digit in the right cell makes a proper puzzle.
  const mendable = blocking.filter((index) =>
    range(rules?.size ?? 9, 1).some(
      (digit) => digit !== digitAt(givens, index) && countOf(withDigit(givens, index, digit)) === 1,
    ),
  );
  return { count, isCapped: false, suspects: mendable.length > 0 ? mendable : blocking };
}
