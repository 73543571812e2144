// What the explanations of chains, sets and proofs share. A node is a part with one digit.
import type { Part, StageText } from "../types.js";
import { boxOf, cellList, groupName } from "./phrases.js";

export const unitOf = (part: Part): string => groupName(part.groups[0]);

/** "r1c2 is 5", or "r1c2 or r1c3 is 5". */
export const holds = (node: Part): string => `${cellList(node.cells, "or")} is ${node.digits[0]}`;

/** "r1c2 is not 5", or "there is no 5 in r1c2 or r1c3". */
export const lacks = ({ cells, digits: [digit] }: Part): string =>
  cells.length === 1 ? `${cellList(cells)} is not ${digit}` : `there is no ${digit} in ${cellList(cells, "or")}`;

/** "a 5", or "an 8". */
export const aDigit = (digit: number): string => `${digit === 8 ? "an" : "a"} ${digit}`;

/** A first stage, which points to the unit or box where `start` lies and names no cell. */
export function nudge(start: Part, say: (place: string) => string): StageText {
  const group = start.role === "set" || start.role === "pivot" ? start.groups[0] : undefined;
  const place = group ?? boxOf(start.cells[0]);
  return { text: say(groupName(place)), focus: [place] };
}

export const cellsOf = (part: Part, joint?: "or"): string => cellList(part.cells, joint);

/** The cells that lose a note, and the verb that agrees with them: "r1c2 sees", "r1c2 and r1c3 see". */
export const losersSee = (removals: number[][]): string =>
  `${cellList(removals)} ${removals.length > 1 ? "see" : "sees"}`;

/** The whole numbers from `start` up to but not including `end`. */
export function range(start: number, end: number): number[] {
  const numbers: number[] = [];
  for (let number = start; number < end; number++) numbers.push(number);
  return numbers;
}

/** A stage that draws only some of the parts. */
export interface Telling {
  text: string;
  parts: number[];
}

/** Cuts `count` sentences into the fewest runs of at most `most`, as even as can be, and tells each run. */
export function inRuns(count: number, most: number, tell: (start: number, end: number) => Telling): Telling[] {
  const runs = Math.ceil(count / most);
  return range(0, runs).map((run) => tell(Math.ceil((run * count) / runs), Math.ceil(((run + 1) * count) / runs)));
}
