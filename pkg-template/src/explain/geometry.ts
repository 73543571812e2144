// Which units a cell lies in, for the few sentences that name one that the evidence doesn't.

import { cellsOf, groupCounts, range, regionsOf, STANDARD_RULES } from "../drawing/layout.js";
import type { Cell, Rules } from "../types.js";
import type { Group } from "./evidence.js";

type Placed = readonly number[];

/** The kind of a group that is a cage. */
export const CAGE = 5;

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

/** For each cell, every unit and cage that holds it. */
const groupsByCell = /* @__PURE__ */ perGrid((rules) => {
  const table = range(rules.size * rules.size).map((): Group[] => []);
  groupCounts(rules).forEach((count, kind) => {
    for (const group of range(count).map((index) => [kind, index] as Group)) {
      for (const cell of cellsOf(rules, group)) table[cell].push(group);
    }
  });
  return table;
});

const indexOf = (rules: Rules | undefined, cell: Placed): number => cell[0] * (rules ?? STANDARD_RULES).size + cell[1];

/** The box or region that holds a cell. */
export const boxOf = (rules: Rules | undefined, cell: Placed): Group => [2, regions(rules)[indexOf(rules, cell)]];

/** The units and cages that hold both cells. They are shared, so keep them out of a step. */
export function sharedGroups(rules: Rules | undefined, one: Placed, other: Placed): Group[] {
  const table = groupsByCell(rules);
  return table[indexOf(rules, one)].filter((group) => table[indexOf(rules, other)].includes(group));
}

/** A cage's sum, and its first cell in reading order, where a picture writes the sum. */
export function cageOf(rules: Rules | undefined, index: number): { sum: number; first: Readonly<Cell> } {
  const { sum, cells } = (rules?.cages ?? [])[index];
  return { sum, first: cells.reduce((first, cell) => (inReadingOrder(cell, first) < 0 ? cell : first)) };
}
