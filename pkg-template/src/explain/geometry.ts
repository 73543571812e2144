// Which units a cell lies in, for the few sentences that name one that the evidence doesn't.

import { cellsOf, groupCounts, range, regionsOf, STANDARD_RULES } from "../drawing/layout.js";
import { CLUE_FACTS } from "../generated/rules.js";
import type { Cell, ClueType, Rules } from "../types.js";
import type { Group } from "./evidence.js";

type Placed = readonly number[];

export type Leap = "antiKnight" | "antiKing";

/** The kind of a group that is a cage. */
export const CAGE = 5;
/** The kind of a group that is a clue. */
export const CLUE = 7;

/** For sorting cells. */
export const inReadingOrder = (one: Placed, other: Placed): number => one[0] - other[0] || one[1] - other[1];

/** Works out a table once for each grid. No rules means the standard one. */
function perGrid<T>(make: (rules: Rules) => T): (rules?: Rules) => T {
  const made = new WeakMap<Rules, T>();
  return (rules = STANDARD_RULES) => {
    if (!made.has(rules)) made.set(rules, make(rules));
    return made.get(rules) as T;
  };
}

const regions = /* @__PURE__ */ perGrid(regionsOf);

/** For each cell, every group of different digits that holds it. */
const groupsByCell = /* @__PURE__ */ perGrid((rules) => {
  const table = range(rules.size * rules.size).map((): Group[] => []);
  groupCounts(rules).forEach((count, kind) => {
    for (const group of range(count).map((index) => [kind, index] as Group)) {
      if (kind === CLUE && !CLUE_FACTS[rules.clues?.[group[1]].type as ClueType].differs) continue;
      for (const cell of cellsOf(rules, group)) table[cell].push(group);
    }
  });
  return table;
});

const indexOf = (rules: Rules | undefined, cell: Placed): number => cell[0] * (rules ?? STANDARD_RULES).size + cell[1];

/** The box or region that holds a cell. */
export const boxOf = (rules: Rules | undefined, cell: Placed): Group => [2, regions(rules)[indexOf(rules, cell)]];

/** Whether a group of different digits holds both cells. */
export function shareGroup(rules: Rules | undefined, one: Placed, other: Placed): boolean {
  const table = groupsByCell(rules);
  return table[indexOf(rules, one)].some((group) => table[indexOf(rules, other)].includes(group));
}

/** The rule that makes two cells peers, if no group does. */
export function leapBetween(rules: Rules | undefined, one: Placed, other: Placed): Leap | undefined {
  const area = Math.abs((one[0] - other[0]) * (one[1] - other[1]));
  const leap = area === 1 ? "antiKing" : "antiKnight";
  return (area === 1 || area === 2) && rules?.[leap] && !shareGroup(rules, one, other) ? leap : undefined;
}

/** A cage's sum, and its first cell in reading order, where a picture writes the sum. */
export function cageOf(rules: Rules | undefined, index: number): { sum: number; first: Readonly<Cell> } {
  const { sum, cells } = (rules?.cages ?? [])[index];
  return { sum, first: cells.reduce((first, cell) => (inReadingOrder(cell, first) < 0 ? cell : first)) };
}
