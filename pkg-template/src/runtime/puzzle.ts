// The argument of the calls that take either a grid or a position.
import { SudokuError } from "../errors.js";
import type { Grid, Position, Rules } from "../types.js";
import { packGrid, SECOND, VALUES } from "./exchange.js";
import type { Runner } from "./host.js";
import { packPosition } from "./position.js";

export const isPosition = (puzzle: Grid | Position): puzzle is Position =>
  typeof puzzle === "object" && puzzle !== null && !Array.isArray(puzzle);

/** The checked rules of a position, or else of the options. */
export function rulesOfPuzzle(runner: Runner<unknown>, puzzle: Grid | Position, options: object): Rules | undefined {
  const asked = runner.rulesOf(options, "options");
  const own = isPosition(puzzle) ? runner.rulesOf(puzzle, "position") : undefined;
  if (own && asked && JSON.stringify(own) !== JSON.stringify(asked)) {
    throw new SudokuError("INVALID_INPUT", "options.rules differ from position.rules. Pass only one of them.");
  }
  return own ?? asked;
}

/** Packs a grid, or this field of a position, as the first grid. */
export function packPuzzle(
  bytes: Uint8Array,
  puzzle: Grid | Position,
  field: "givens" | "values",
  size = 9,
  name = "grid",
): void {
  if (isPosition(puzzle)) {
    packPosition(bytes, puzzle, size);
    if (field === "givens") bytes.copyWithin(VALUES, SECOND, SECOND + size * size);
  } else packGrid(bytes, VALUES, puzzle, name, size);
}
