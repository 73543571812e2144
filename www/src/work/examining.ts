// Whether some givens and rules make a puzzle, and if not, where the slip may be.
import type { Group, Rules } from "sudokuru-wasm";
import { type Puzzle, range, withDigit } from "../grid/position.js";
import { CAGE, CLUE } from "../grid/shape.js";
import { hasCode } from "../library/faults.js";
import { loadLibrary } from "../library/index.js";

/** Solutions of the standard grid are counted up to this. On others that could take long, so two are enough. */
const MOST_COUNTED = 1000;

/** What an examination finds. */
export interface Findings {
  count: number;
  /** Whether there may be more solutions than `count`. */
  isCapped: boolean;
}

/** Where a puzzle without exactly one solution may have gone wrong. */
export interface Suspects {
  /** With no solution, every given without which there is one. With several, cells that they leave open. */
  cells: number[];
  /** With no solution, every cage and clue without which there is one. */
  groups: Group[];
}

/** Counts the solutions. */
export async function examine({ givens, rules }: Puzzle): Promise<Findings> {
  const limit = rules ? 2 : MOST_COUNTED;
  const { count } = (await loadLibrary(rules)).solveSudoku({ values: givens, rules }, { limit });
  return { count, isCapped: count === limit };
}

/** Looks for the slip. This takes a search for each given and clue, so the count doesn't wait for it. */
export async function findSuspects({ givens, rules }: Puzzle): Promise<Suspects> {
  const { solveSudoku } = await loadLibrary(rules);
  const solve = (values: string, rules?: Rules): string | undefined =>
    solveSudoku({ values, rules }, { limit: 1 }).solution;
  const cells = range(givens.length);
  const solution = solve(givens, rules);
  if (solution) return { cells: openCells(givens, solution, (values) => solve(values, rules)), groups: [] };

  // What the search can't clear stays a suspect.
  const maySolve = (values: string, rules?: Rules): boolean => {
    try {
      return solve(values, rules) !== undefined;
    } catch (error) {
      if (hasCode(error, "TARGET_NOT_REACHED")) return true;
      throw error;
    }
  };
  const blocking = (kind: typeof CAGE | typeof CLUE, field: "cages" | "clues"): Group[] =>
    (rules?.[field] ?? []).flatMap((_, place, all): Group[] =>
      maySolve(givens, rules && { ...rules, [field]: all.toSpliced(place, 1) }) ? [[kind, place]] : [],
    );
  return {
    cells: cells.filter((index) => givens[index] !== "0" && maySolve(withDigit(givens, index, 0), rules)),
    groups: [...blocking(CAGE, "cages"), ...blocking(CLUE, "clues")],
  };
}

/** Every cell in which some solution differs from the first, or none once they are over a third of the grid. */
function openCells(givens: string, first: string, solve: (values: string) => string | undefined): number[] {
  const cells = range(givens.length);
  const open = new Set<number>();
  for (const index of cells.filter((index) => givens[index] === "0")) {
    for (const digit of range(Math.sqrt(givens.length), 1)) {
      const tried = withDigit(givens, index, digit);
      const other = open.has(index) || tried[index] === first[index] ? undefined : solve(tried);
      if (other) for (const cell of cells) if (other[cell] !== first[cell]) open.add(cell);
      if (open.size > givens.length / 3) return [];
    }
  }
  return cells.filter((index) => open.has(index));
}
