// Reads the steps that wasm/engine/src/tutor/packing.rs writes; the layout is drawn there.
import { byNines } from "../runtime/exchange.js";
import type { Cell, Group } from "../types.js";
import { type ChosenTexts, explain } from "./explain.js";
import { STRATEGY_IDS } from "./ids.js";
import type { Part, PartLink, PartRole, Step } from "./types.js";

const WRONG_VALUE = 254;
const MISSING_NOTE = 255;

/** In the order of `Role`. */
const ROLES: readonly PartRole[] = [
  "base",
  "cover",
  "extra",
  "pivot",
  "wing",
  "blocker",
  "ruledOut",
  "set",
  "on",
  "off",
  "assumedOn",
  "assumedOff",
  "contradiction",
];

const lowestBit = (mask: number): number => 31 - Math.clz32(mask & -mask);

// Lists start from a literal or from their exact length: a first `push` onto `[]` reserves 17 slots, and that
// garbage would be the greater part of what a step costs.

function toDigits(mask: number): number[] {
  if (mask === 0) return [];
  const digits = [lowestBit(mask) + 1];
  for (let rest = mask & (mask - 1); rest !== 0; rest &= rest - 1) digits.push(lowestBit(rest) + 1);
  return digits;
}

function toGroups(mask: number): Group[] {
  let count = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) count++;
  const groups: Group[] = new Array(count);
  for (let rest = mask, index = 0; rest !== 0; rest &= rest - 1) groups[index++] = byNines(lowestBit(rest)) as Group;
  return groups;
}

/** The list at `at` as `[row, column, ...digits]` entries. */
function toChanges(words: Uint32Array, at: number): number[][] {
  const changes: number[][] = new Array(words[at]);
  for (let index = 0; index < changes.length; index++) {
    const cell = words[at + 1 + index] & 127;
    const mask = words[at + 1 + index] >> 7;
    const change = [(cell / 9) | 0, cell % 9, lowestBit(mask) + 1];
    for (let rest = mask & (mask - 1); rest !== 0; rest &= rest - 1) change.push(lowestBit(rest) + 1);
    changes[index] = change;
  }
  return changes;
}

function toCells(words: Uint32Array, at: number): Cell[] {
  const cells: Cell[] = new Array(words[at]);
  for (let index = 0; index < cells.length; index++) cells[index] = byNines(words[at + 1 + index] & 127);
  return cells;
}

/** The cells of all `lists`, each once. */
function distinct(lists: Cell[][]): Cell[] {
  if (lists.length === 1) return lists[0].slice();
  const seen = [0, 0, 0, 0, 0, 0, 0, 0, 0];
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
 * The explained steps packed in `words`, from `start` to the end. It runs users' text functions, so call it outside
 * `callEngine`.
 */
export function unpackSteps(words: Uint32Array, texts: ChosenTexts, start = 0): Step[] {
  const steps: Step[] = [];
  // For each part of the step in hand, where its cells begin.
  const cellsAt: number[] = [];
  for (let at = start; at < words.length; ) {
    const kind = words[at] & 255;
    const variant = words[at] >> 8;
    const placementsAt = at + 1;
    const changesAt = placementsAt + 1 + words[placementsAt];
    at = changesAt + 1 + words[changesAt];

    const parts: Part[] = new Array(words[at++]);
    let ownCells: Cell[][] | undefined;
    let ownUnits = 0;
    for (let index = 0; index < parts.length; index++) {
      const role = ROLES[words[at] & 127];
      const cells = toCells(words, at + 2);
      parts[index] = { role, cells, digits: toDigits(words[at] >> 7), groups: toGroups(words[at + 1]) };
      // These two only tell why some notes are absent.
      if (role !== "blocker" && role !== "ruledOut") {
        if (ownCells) ownCells.push(cells);
        else ownCells = [cells];
        ownUnits |= words[at + 1];
      }
      cellsAt[index] = at + 3;
      at += 3 + cells.length;
    }

    const links: PartLink[] = new Array(words[at++]);
    for (let index = 0; index < links.length; index++, at += 2) {
      links[index] = { from: words[at] | 0, to: words[at + 1] >> 1, strong: (words[at + 1] & 1) === 1 };
    }

    const step: Step = {
      strategy: kind === WRONG_VALUE ? "WRONG_VALUE" : kind === MISSING_NOTE ? "MISSING_NOTE" : STRATEGY_IDS[kind],
      cause: distinct(ownCells ?? []),
      groups: toGroups(ownUnits),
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
    explain(step, texts, words, cellsAt);
    steps.push(step);
  }
  return steps;
}
