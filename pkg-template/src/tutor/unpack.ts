// Reads the steps that wasm/calls/src/packing.rs writes; the layout is drawn there.
import type { Part, Step } from "../explain/evidence.js";
import { DIGITS_SHIFT, MISSING_NOTE, WRONG_VALUE } from "../generated/exchange.js";
import { ROLES } from "../generated/lists.js";
import { EVERY_STRATEGY_ID } from "../generated/strategies.js";
import type { Cell, Group } from "../types.js";
import { type ChosenTexts, explain } from "./explain.js";
import type * as Tutor from "./types.js";

const lowestDigit = (set: number): number => 32 - Math.clz32(set & -set);

// Lists start from a literal or from their exact length: a first `push` onto `[]` reserves 17 slots, and that
// garbage would be the greater part of what a step costs.

function toDigits(set: number): number[] {
  if (set === 0) return [];
  const digits = [lowestDigit(set)];
  for (let rest = set & (set - 1); rest !== 0; rest &= rest - 1) digits.push(lowestDigit(rest));
  return digits;
}

function toGroups(words: Uint32Array, at: number): Group[] {
  const groups: Group[] = new Array(words[at]);
  for (let index = 0; index < groups.length; index++) {
    const word = words[at + 1 + index];
    groups[index] = [word >> 8, word & 255] as Group;
  }
  return groups;
}

/** The list at `at` as `[row, column, ...digits]` entries. */
function toChanges(words: Uint32Array, at: number): number[][] {
  const changes: number[][] = new Array(words[at]);
  for (let index = 0; index < changes.length; index++) {
    const word = words[at + 1 + index];
    const set = word >> DIGITS_SHIFT;
    const change = [(word >> 4) & 15, word & 15, lowestDigit(set)];
    for (let rest = set & (set - 1); rest !== 0; rest &= rest - 1) change.push(lowestDigit(rest));
    changes[index] = change;
  }
  return changes;
}

function toCells(words: Uint32Array, at: number): Cell[] {
  const cells: Cell[] = new Array(words[at]);
  for (let index = 0; index < cells.length; index++) {
    const word = words[at + 1 + index];
    cells[index] = [(word >> 4) & 15, word & 15];
  }
  return cells;
}

/** The cells of all `lists`, each once. */
function distinct(lists: Cell[][]): Cell[] {
  if (lists.length === 1) return lists[0].slice();
  const seen = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  const cells: Cell[] = [];
  for (const list of lists) {
    for (const cell of list) {
      if ((seen[cell[0]] & (1 << cell[1])) === 0) cells.push(cell);
      seen[cell[0]] |= 1 << cell[1];
    }
  }
  return cells;
}

/**
 * The explained steps packed in `words`. Those that were packed with a rating have it, and `skipped` is for a hint's
 * field of that name. It runs users' text functions, so call it outside the call of the module.
 */
export function unpackSteps(words: Uint32Array, texts: ChosenTexts, skipped?: Tutor.Strategy[]): Tutor.Step[] {
  const steps: Step[] = [];
  // For each part of the step in hand, where its cells begin.
  const cellsAt: number[] = [];
  for (let at = 0; at < words.length; ) {
    const kind = words[at] & 255;
    const variant = (words[at] >> 8) & 255;
    const tenths = words[at] >> 16;
    const placementsAt = at + 1;
    const changesAt = placementsAt + 1 + words[placementsAt];
    const groupsAt = changesAt + 1 + words[changesAt];
    at = groupsAt + 1 + words[groupsAt];

    const parts: Part[] = new Array(words[at++]);
    let ownCells: Cell[][] | undefined;
    for (let index = 0; index < parts.length; index++) {
      const head = words[at];
      const numbersAt = at + 1;
      at += head >> 24;
      const numbers = head >> 24 > 0 && Array.from(words.subarray(numbersAt, at + 1), (word) => word | 0);
      const groups = toGroups(words, at + 1);
      at += 2 + groups.length;
      const cells = toCells(words, at);
      parts[index] = {
        role: ROLES[head & 127],
        cells,
        digits: toDigits((head >> DIGITS_SHIFT) & 0xffff),
        groups,
      };
      if (numbers) parts[index].numbers = numbers;
      if (head & 128) {
        if (ownCells) ownCells.push(cells);
        else ownCells = [cells];
      }
      cellsAt[index] = at + 1;
      at += 1 + cells.length;
    }

    const links: Tutor.PartLink[] = new Array(words[at++]);
    for (let index = 0; index < links.length; index++, at += 2) {
      links[index] = { from: words[at] | 0, to: words[at + 1] >> 1, strong: (words[at + 1] & 1) === 1 };
    }

    const step: Step & { rating?: number } = {
      strategy: kind === WRONG_VALUE ? "WRONG_VALUE" : kind === MISSING_NOTE ? "MISSING_NOTE" : EVERY_STRATEGY_ID[kind],
      cause: distinct(ownCells ?? []),
      groups: toGroups(words, groupsAt),
      placements: toChanges(words, placementsAt),
      removals: kind < WRONG_VALUE ? toChanges(words, changesAt) : [],
      erasures: kind === WRONG_VALUE ? toCells(words, changesAt) : [],
      additions: kind === MISSING_NOTE ? toChanges(words, changesAt) : [],
      info: "",
      action: "",
      stages: [],
      variant,
      parts,
      links,
    };
    if (skipped?.length) step.skipped = skipped;
    explain(step, texts, words, cellsAt);
    if (tenths > 0) step.rating = tenths / 10;
    steps.push(step);
  }
  return steps;
}
