// What the stages of all families share.

import type { Sentences } from "../../languages/en/standard.js";
import type { Deduction, Part, StageText } from "../evidence.js";
import type { Narrator } from "../narrator.js";

/** A step whose parts are laid out as its finder documents. */
export type StepWith<Parts extends (Part | undefined)[]> = Omit<Deduction, "parts"> & { parts: Parts } & Deduction;

/**
 * The stages of one kind of step, and what each draws: first the nudge, last the conclusion. It chooses sentences and
 * writes none.
 */
export type Explanation<Parts extends (Part | undefined)[] = Part[], S extends Sentences = Sentences> = (
  step: StepWith<Parts>,
  tell: Narrator<S>,
) => StageText[];

/** A stage that draws only some of the parts. */
export interface Telling {
  text: string;
  parts: number[];
  depth?: number;
}

/** The whole numbers from `start` up to but not including `end`. */
export function range(start: number, end: number): number[] {
  const numbers: number[] = [];
  for (let number = start; number < end; number++) numbers.push(number);
  return numbers;
}

/** Cuts `count` sentences into the fewest runs of at most `most`, as even as can be, and tells each run. */
export function inRuns(count: number, most: number, tell: (start: number, end: number) => Telling): Telling[] {
  const runs = Math.ceil(count / most);
  return range(0, runs).map((run) => tell(Math.ceil((run * count) / runs), Math.ceil(((run + 1) * count) / runs)));
}

/** The items in groups of `size`. */
export const chunks = <T>(items: T[], size: number): T[][] =>
  range(0, items.length / size).map((index) => items.slice(index * size, (index + 1) * size));

export const distinct = <T>(items: T[]): T[] => items.filter((item, index) => items.indexOf(item) === index);

export const ascending = (numbers: number[]): number[] => numbers.slice().sort((a, b) => a - b);

/** Of two digits, the one that is not `digit`. */
export const otherThan = ([one, other]: number[], digit: number): number => (one === digit ? other : one);

/** A step's removals, one note to an entry. */
export const notesRemoved = ({ removals }: Deduction): number[][] =>
  removals.flatMap(([row, column, ...digits]) => digits.map((digit) => [row, column, digit]));

/** The digit that a step removes, where it removes only one. */
export const removedDigit = ({ removals: [[, , digit]] }: Deduction): number => digit;
