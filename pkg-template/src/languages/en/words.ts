// The English nouns, lists and phrases that the sentences of every area share.
import {
  type Items,
  isRun,
  type LinkedNote,
  list,
  type Note,
  type Notes,
  type NotesInUnit,
  plural,
  type Unit,
  type UnitKind,
} from "../../explain/terms.js";

export const and = (items: Items): string => list(items, ", ", " and ");
export const or = (items: Items): string => list(items, ", ", " or ");
export const NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
export const number = (count: number): string => NUMBERS[count] ?? `${count}`;
export const aDigit = (digit: number): string => `${digit === 8 || digit === 11 ? "an" : "a"} ${digit}`;
export const noun = (kind: UnitKind): string => (kind === "disjoint" ? "disjoint group" : kind);
export const nounOf = ({ kind, called }: Unit): string => called?.noun ?? noun(kind);
export const kinds = (kind: UnitKind): string => (kind === "box" ? "boxes" : `${noun(kind)}s`);

/** "row 3". */
export function name({ kind, index, label, sum, called }: Unit): string {
  if (called) return `the ${called.phrase}`;
  if (kind === "diagonal") return index === 0 ? "the falling diagonal" : "the rising diagonal";
  return kind === "cage" ? `the ${sum} cage at ${label}` : `${noun(kind)} ${label}`;
}

/** A cage or a clue as the subject of a sentence, and the clause that it fails. */
export const ruling = (rule: Unit): string => (rule.kind === "cage" ? `the sum of ${name(rule)}` : name(rule));
export const ruleFails = (rule: Unit): string =>
  `${name(rule)} ${rule.kind === "cage" ? "can't make its sum" : "is broken"}`;
/** " in row 1", or nothing for peers that share no group. */
export const within = (units: Unit[]): string => (units.length > 0 ? ` in ${names(units)}` : "");

/** "rows 1 and 4", or "row 1 and box 2". */
export function names(units: Unit[]): string {
  const [{ kind }] = units;
  return isRun(units) ? `${kinds(kind)} ${and(units.map(({ label }) => label))}` : and(units.map(name));
}

/** "3 and 5 from r1c1 and r1c2; 4 from r2c2". */
export const from = (changes: Notes[]): string =>
  changes.map(({ cells, digits }) => `${and(digits)} from ${and(cells)}`).join("; ");

export const holds = ({ cells, digit }: Note): string => `${or(cells)} is ${digit}`;
export const lacks = ({ cells, digit }: Note): string =>
  cells.length === 1 ? `${cells[0]} is not ${digit}` : `there is no ${digit} in ${or(cells)}`;
export const see = (cells: string[]): string => `${and(cells)} ${plural(cells, "sees", "see")}`;
export const digitIn = ({ cells, digit }: Note): string => `${digit} in ${or(cells)}`;
export const clauses = (items: string[]): string => list(items, ", ", ", and ");
export const fishNeeds = (digit: number, lines: Unit[], [{ kind }]: Unit[]): string =>
  `these ${number(lines.length)} ${kinds(lines[0].kind)} need ${number(lines.length)} ${digit}s, one in each of those ${kinds(kind)}, which leaves none for the other cells there.`;
export const strongLink = ({ cells, digit, units: [unit] }: LinkedNote): string =>
  unit ? `the ${digit} of ${name(unit)} must go in ${or(cells)}` : `it must be ${digit}, its only other candidate`;
export const pairList = (pairs: NotesInUnit[]): string =>
  and(pairs.map(({ unit, cells }) => `${name(unit)} (${cells.join(", ")})`));

export const spelt = (combinations: number[][]): string => or(combinations.map((digits) => digits.join("+")));
