// What sentences are made from. Cells reach them already named, in the notation in force.

/** In the order of a group's kinds, with a jigsaw's regions in the place of boxes. */
export type UnitKind = "row" | "column" | "box" | "region" | "diagonal" | "window" | "cage" | "disjoint" | "clue";

/** A language's words for one clue, with no article. */
export interface Called {
  /** "white dot". */
  noun: string;
  /** "white dot between r1c1 and r1c2". */
  phrase: string;
  gender?: "m" | "f" | "n";
}

/** A group of cells, or the negative rule of one kind of mark. */
export interface Unit {
  kind: UnitKind;
  /** From 0. Diagonal 0 falls from the top left, and diagonal 1 rises from the bottom left. */
  index: number;
  /** What players call it: its number from 1, a column's letter, or the name of a cage's first cell. */
  label: string;
  /** What a cage adds up to. Otherwise 0. */
  sum: number;
  /** For a clue. */
  called?: Called;
}

/** The kinds of unit that the grid has, for sentences that speak of any of them. */
export interface GridTerms {
  /** Whether it is the main entry's 9×9 grid. */
  isStandard: boolean;
  box: "box" | "region";
  /** Those that hold every digit. */
  units: UnitKind[];
  /** Those that hold no digit twice, and so cages and some clues too. */
  peers: UnitKind[];
}

/** A digit in one cell, or somewhere in a few. */
export interface Note {
  cells: string[];
  digit: number;
}

/** Some cells, and the digits that they have or lose. */
export interface Notes {
  cells: string[];
  digits: number[];
}

/** Some cells of a unit, and their digits. */
export interface NotesInUnit extends Notes {
  unit: Unit;
}

/** A note, and the units in which something bears on it. There are none for what happens inside its cell. */
export interface LinkedNote extends Note {
  units: Unit[];
}

/** Places for a digit, and the cell whose copy of that digit rules them out. */
export interface Blocked {
  by: string;
  cells: string[];
}

/** A name for display, and what it stands for in one sentence. */
export interface Entry {
  name: string;
  description: string;
}

/** Names or digits, to be listed. */
export type Items = readonly (string | number)[];

/** Whether the units can share one noun, as in "rows 1 and 4". Diagonals, cages and clues don't go by a number. */
export const isRun = (units: Unit[]): boolean =>
  units.length > 1 && units.every(({ kind }) => kind === units[0].kind && !/diagonal|cage|clue/.test(kind));

/** The items with `comma` between them, but `last` before the last: "1, 2 and 3". */
export function list(items: Items, comma: string, last: string): string {
  let text = `${items[0]}`;
  for (let index = 1; index < items.length; index++) text += (index < items.length - 1 ? comma : last) + items[index];
  return text;
}

/** The text with a capital first letter. */
export const capital = (text: string): string => text[0].toUpperCase() + text.slice(1);

/** The first form for one item, and the second for several. */
export const plural = (items: readonly unknown[], one: string, several: string): string =>
  items.length === 1 ? one : several;

/** A name and its description. */
export const entry = (name: string, description: string): Entry => ({ name, description });
