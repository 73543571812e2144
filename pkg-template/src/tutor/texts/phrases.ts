// The English that all explanations share. People count rows, columns and boxes from 1.
import type { Cell, Group } from "../../types.js";
import type { Deduction, StageText } from "../types.js";

/** Our stages for one strategy: first the nudge, last the conclusion. */
export type Explanation = (step: Deduction) => StageText[];

type Joint = "and" | "or";

const KINDS = ["row", "column", "box"];
const CELL_NAMES = /* @__PURE__ */ Array.from(
  { length: 81 },
  (_, cell) => `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`,
);
const GROUP_NAMES = /* @__PURE__ */ Array.from(
  { length: 27 },
  (_, unit) => `${KINDS[Math.floor(unit / 9)]} ${(unit % 9) + 1}`,
);

/** "r1c2", also for a placement or a removal. */
export const cellName = (cell: readonly number[]): string => CELL_NAMES[cell[0] * 9 + cell[1]];

/** "row 3". */
export const groupName = (group: Group): string => GROUP_NAMES[group[0] * 9 + group[1]];

/** "row", "column" or "box". */
export const kindName = (group: Group): string => KINDS[group[0]];

/** "two", up to nine. */
export const numberName = (count: number): string =>
  ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"][count] ?? `${count}`;

/** The box that holds a cell. */
export const boxOf = (cell: Cell): Group => [2, cell[0] - (cell[0] % 3) + ((cell[1] / 3) | 0)];

export const capital = (text: string): string => text[0].toUpperCase() + text.slice(1);

/** The first word for one item, the second for several. */
export const plural = (items: readonly unknown[], one: string, several: string): string =>
  items.length === 1 ? one : several;

/** "a, b and c". */
export function list<T>(items: readonly T[], name: (item: T) => string | number, joint: Joint = "and"): string {
  let text = `${name(items[0])}`;
  for (let index = 1; index < items.length; index++) {
    text += (index < items.length - 1 ? ", " : joint === "and" ? " and " : " or ") + name(items[index]);
  }
  return text;
}

const itself = <T>(item: T): T => item;

/** "r1c1, r1c2 and r1c3". */
export const cellList = (cells: readonly (readonly number[])[], joint?: Joint): string => list(cells, cellName, joint);

/** "1, 2 and 3", of digits or of ready words. */
export const joined = (items: readonly (string | number)[], joint?: Joint): string => list(items, itself, joint);

/** "rows 1 and 4", or "row 1 and box 2". */
export function groupList(groups: readonly Group[], joint?: Joint): string {
  const kind = groups[0][0];
  if (groups.length === 1 || joint === "or" || groups.some((group) => group[0] !== kind)) {
    return list(groups, groupName, joint);
  }
  return `${KINDS[kind]}${kind === 2 ? "es" : "s"} ${list(groups, (group) => group[1] + 1)}`;
}

/** "3 and 5 from r1c1 and r1c2; 4 from r2c2": cells with the same digits go together. */
export function changeList(changes: readonly number[][], preposition: string): string {
  if (changes.length === 1 && changes[0].length === 3) return `${changes[0][2]} ${preposition} ${cellName(changes[0])}`;
  const cellsByDigits = new Map<string, number[][]>();
  for (const change of changes) {
    const digits = joined(change.slice(2));
    const cells = cellsByDigits.get(digits);
    if (cells) cells.push(change);
    else cellsByDigits.set(digits, [change]);
  }
  let text = "";
  cellsByDigits.forEach((cells, digits) => {
    text += `${text && "; "}${digits} ${preposition} ${cellList(cells)}`;
  });
  return text;
}

/** What to do, such as "Remove 3 from r1c1 and r1c2." It is every step's `action`. */
export function effectSentence({ placements, removals, erasures, additions }: Deduction): string {
  if (erasures.length > 0) return `Erase ${cellList(erasures)}.`;
  if (additions.length > 0) return `Write ${changeList(additions, "back into the notes of")}.`;
  if (placements.length === 0) return `Remove ${changeList(removals, "from")}.`;
  // Any removals beside a placement are just the notes that it clears.
  return `Place ${changeList(placements, "in")}.`;
}
