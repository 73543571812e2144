// Turns a step's cells and groups into the terms that sentences take.

import { HIGHEST_SIZE } from "../generated/exchange.js";
import { CLUE_FACTS } from "../generated/rules.js";
import type { ClueSentences } from "../languages/en/clues.js";
import type { Sentences } from "../languages/en/standard.js";
import type { Notation, TextContext } from "../tutor/types.js";
import type { Cell, Clue, Rules } from "../types.js";
import type { Deduction, Group, Part, StageText } from "./evidence.js";
import { boxOf, CAGE, CLUE, cageOf, leapBetween, shareGroup } from "./geometry.js";
import type { Entry, GridTerms, LinkedNote, Note, Notes, NotesInUnit, Unit, UnitKind } from "./terms.js";

/** A cell, or a placement or removal, which begins with one. */
type Placed = readonly number[];

const KINDS: readonly UnitKind[] = ["row", "column", "box", "diagonal", "window", "cage", "disjoint", "clue"];

/** "A" for 0. */
export const letter = (index: number): string => String.fromCharCode(65 + index);

/** Made on first use, since most of a hint's text is the names of cells. */
const cellNames: Partial<Record<Notation, string[]>> = {};

function namesIn(notation: Notation): string[] {
  cellNames[notation] ??= Array.from({ length: HIGHEST_SIZE * HIGHEST_SIZE }, (_, cell) => {
    const [row, column] = [Math.floor(cell / HIGHEST_SIZE), cell % HIGHEST_SIZE];
    return notation === "E4" ? `${letter(column)}${row + 1}` : `r${row + 1}c${column + 1}`;
  });
  return cellNames[notation];
}

/** The name of a cell that is known to be on a grid. */
export const nameOfCell = (cell: Placed, notation: Notation): string =>
  namesIn(notation)[cell[0] * HIGHEST_SIZE + cell[1]];

/** Gives a language's sentences for a grid, and makes them only once for each mix of units. */
export function sentencesByGrid<S>(language: (grid: GridTerms) => S): (rules: Rules | undefined) => S {
  const made = new Map<string, S>();
  return (rules) => {
    const mix = rules ? `${termsOf(rules).peers}` : "";
    if (!made.has(mix)) made.set(mix, language(termsOf(rules)));
    return made.get(mix) as S;
  };
}

export function termsOf(rules: Rules | undefined): GridTerms {
  const box = rules?.regions ? "region" : "box";
  const units: UnitKind[] = ["row", "column", box];
  if (rules?.diagonals) units.push("diagonal");
  if (rules?.windows) units.push("window");
  if (rules?.disjoint) units.push("disjoint");
  const peers = [...units];
  if (rules?.cages?.length) peers.push("cage");
  if (rules?.clues?.some(({ type }) => CLUE_FACTS[type].differs)) peers.push("clue");
  return { isStandard: !rules, box, units, peers };
}

/** A language's sentences, and the names that things have on one grid. */
export class Narrator<S extends Sentences = Sentences> {
  readonly say: S;
  readonly context: TextContext;
  private readonly names: string[];

  constructor(say: S, context: TextContext) {
    this.say = say;
    this.context = context;
    this.names = namesIn(context.notation);
  }

  cell(cell: Placed): string {
    return this.names[cell[0] * HIGHEST_SIZE + cell[1]];
  }

  cells(cells: readonly Placed[]): string[] {
    return cells.map((cell) => this.cell(cell));
  }

  /** The name of a part's first cell, which is mostly its only one. */
  cellOf(part: Part): string {
    return this.cell(part.cells[0]);
  }

  unit(group: Group): Unit {
    const { rules, notation } = this.context;
    const kind = group[0] === 2 && rules?.regions ? "region" : KINDS[group[0]];
    const index = group[1];
    if (kind === "cage") {
      const { sum, first } = cageOf(rules, index);
      return { kind, index, label: this.cell(first), sum };
    }
    if (kind === "clue") {
      const clue = rules?.clues?.[index] as Clue;
      const [[row, column], [otherRow] = []] = clue.cells;
      const called = this.clueNames.called(
        clue,
        this.cells(clue.cells),
        this.unit(row === otherRow ? [0, row] : [1, column]),
      );
      return { kind, index, label: this.cell(clue.cells[0]), sum: clue.sum ?? 0, called };
    }
    return { kind, index, label: kind === "column" && notation === "E4" ? letter(index) : `${index + 1}`, sum: 0 };
  }

  units(groups: readonly Group[]): Unit[] {
    return groups.map((group) => this.unit(group));
  }

  /** A part's first unit, which is mostly its only one. */
  unitOf(part: Part): Unit {
    return this.unit(part.groups[0]);
  }

  /** A strategy's name. */
  nameOf(strategy: string): string {
    return (this.say.strategies as Record<string, Entry>)[strategy].name;
  }

  note(part: Part): Note {
    return { cells: this.cells(part.cells), digit: part.digits[0] };
  }

  linkedNote(part: Part): LinkedNote {
    return { cells: this.cells(part.cells), digit: part.digits[0], units: this.units(part.groups) };
  }

  notes(part: Part): Notes {
    return { cells: this.cells(part.cells), digits: part.digits };
  }

  notesInUnit(part: Part): NotesInUnit {
    return { cells: this.cells(part.cells), digits: part.digits, unit: this.unitOf(part) };
  }

  /** `[row, column, ...digits]` entries, with the cells that have the same digits together. */
  changes(changes: readonly number[][]): Notes[] {
    const grouped: Notes[] = [];
    for (const change of changes) {
      const digits = change.slice(2);
      const same = grouped.find((other) => isSameList(other.digits, digits));
      if (same) same.cells.push(this.cell(change));
      else grouped.push({ cells: [this.cell(change)], digits });
    }
    return grouped;
  }

  /** The same for entries that have one digit each, with each cell's together. */
  changesByCell(notes: readonly number[][]): Notes[] {
    const merged: number[][] = [];
    for (const note of notes) {
      const same = merged.find((other) => isSameCell(other, note));
      if (same) same.push(...note.slice(2));
      else merged.push(note.slice());
    }
    return this.changes(merged);
  }

  /** The box or region that holds a cell. */
  boxOf(cell: Placed): Group {
    return boxOf(this.context.rules, cell);
  }

  sees(one: Placed, other: Placed): boolean {
    const { rules } = this.context;
    return !isSameCell(one, other) && (shareGroup(rules, one, other) || leapBetween(rules, one, other) !== undefined);
  }

  /** Sentences that say which of `some` see which of `others` only by a knight's or a king's move. */
  leaps(some: readonly Placed[], others: readonly Placed[]): string {
    const { rules } = this.context;
    if (!rules?.antiKnight && !rules?.antiKing) return "";
    const sentences = (["antiKnight", "antiKing"] as const).map((leap) => {
      const pairs = some.flatMap((one) => {
        const seen = others.filter((other) => leapBetween(rules, one, other) === leap);
        return seen.length > 0 ? [{ by: this.cell(one), cells: this.cells(seen) }] : [];
      });
      return pairs.length > 0 && this.clueNames.leaps(leap, pairs);
    });
    return this.join(...sentences);
  }

  /** The cage or clue that a part rests on. Without a group it is a negative rule, and the first number is its mark. */
  ruleOf({ groups, numbers }: Part): Unit {
    if (groups.length > 0) return this.unit(groups[0]);
    const called = this.clueNames.unmarked(numbers?.[0] ?? 0);
    return { kind: "clue", index: 0, label: "", sum: 0, called };
  }

  /** Only a grid with clues asks for these, and only the sentences for all grids have them. */
  private get clueNames(): ClueSentences["clueNames"] {
    return (this.say as S & ClueSentences).clueNames;
  }

  /** A first stage, which points to the box or region of a cell and names no cell. */
  nudge(cell: Cell, sentence: (place: Unit) => string): StageText {
    return this.nudgeTo(this.boxOf(cell), sentence);
  }

  /** The same for a part's unit. A cage or a clue won't do, since it goes by the name of a cell. */
  nudgeToPart({ groups, cells }: Part, sentence: (place: Unit) => string): StageText {
    return this.nudgeTo(groups.find(([kind]) => !goesByCell(kind)) ?? this.boxOf(cells[0]), sentence);
  }

  nudgeTo(group: Group, sentence: (place: Unit) => string): StageText {
    return { text: sentence(this.unit(group)), focus: [group] };
  }

  /** Sentences in a row. Those that don't apply are left out. */
  join(...sentences: (string | false | undefined)[]): string {
    let text = "";
    for (const sentence of sentences) if (sentence) text = text ? text + this.say.gap + sentence : sentence;
    return text;
  }

  /** What to do, such as "Remove 3 from r1c1 and r1c2." It is every step's `action`. */
  action({ placements, removals, erasures, additions }: Deduction): string {
    const { actions } = this.say;
    // Any removals beside a placement are just the notes that it clears.
    if (placements.length > 0) return actions.place(this.cell(placements[0]), placements[0][2]);
    if (erasures.length > 0) return actions.erase(this.cells(erasures));
    if (additions.length > 0) return actions.restore(this.cell(additions[0]), additions[0].slice(2));
    return actions.remove(this.changes(removals));
  }

  /** A last stage: the sentences, and then what to do. */
  conclude(step: Deduction, ...sentences: (string | false | undefined)[]): string {
    return this.join(...sentences, this.action(step));
  }
}

/** Whether groups of this kind are named after their cells. */
export const goesByCell = (kind: number): boolean => kind === CAGE || kind === CLUE;

export const isSameCell = (one: Placed, other: Placed): boolean => one[0] === other[0] && one[1] === other[1];

const isSameList = (one: number[], other: number[]): boolean =>
  one.length === other.length && one.every((item, index) => item === other[index]);
