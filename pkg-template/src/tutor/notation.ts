// How texts name a cell.
import { nameOfCell } from "../explain/narrator.js";
import { HIGHEST_SIZE } from "../generated/exchange.js";
import { checkCellPair, checkChoice } from "../runtime/arguments.js";
import type { Cell } from "../types.js";
import type { Notation } from "./types.js";

export const NOTATIONS: readonly Notation[] = ["r4c5", "E4"];

let standing: Notation = "r4c5";

/** Sets how texts name cells, until further notice. With no argument it restores `"r4c5"`. */
export function setCellNotation(notation: Notation = "r4c5"): void {
  standing = NOTATIONS[checkChoice(notation, "notation", NOTATIONS)];
}

/** The notation for a call with this option, which it checks. */
export function chooseNotation(option: Notation | undefined, name: string): Notation {
  return option === undefined ? standing : NOTATIONS[checkChoice(option, name, NOTATIONS)];
}

/**
 * A cell's name as the texts write it, such as "r4c5" for `[3, 4]`. The default notation is the one in force.
 *
 * @throws `INVALID_INPUT` if no grid has such a cell.
 */
export function cellName(cell: Readonly<Cell>, notation?: Notation): string {
  checkCellPair(cell, "cell", HIGHEST_SIZE);
  return nameOfCell(cell, chooseNotation(notation, "notation"));
}
