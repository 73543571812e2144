// Reads the sums that killer steps rest on, and works out their arithmetic.

import type { AllSentences } from "../../languages/areas.js";
import type { Cell } from "../../types.js";
import type { Part, StageText } from "../evidence.js";
import { isSameCell, type Narrator } from "../narrator.js";
import { range, type Telling } from "./shared.js";

export type KillerNarrator = Narrator<AllSentences>;

/** The most combinations that the evidence lists. Only a grid larger than 9×9 can have more. */
const MOST_LISTED = 12;

/** A cage, or some units less their cages, with what its empty cells must make. */
export interface Sum {
  /** The places in `parts` of all that gives it. */
  parts: number[];
  /** The place of the part after those. */
  next: number;
  isCage: boolean;
  /** The empty cells. */
  open: Cell[];
  /** What the open cells make, or for a difference how much more some make than the others. */
  total: number;
  isDifference: boolean;
  /** The sets of digits that the step lists for the open cells. */
  combinations: number[][];
  /** Whether there may be more of those than it lists. */
  isCutShort: boolean;
  nudge: StageText;
  /** Where the sum comes from, and then what it says of the open cells. */
  facts: string;
  result: string;
}

const total = (numbers: number[]): number => numbers.reduce((sum, number) => sum + number, 0);

/** "45 + 2 − 38 = 9", or just the number if there is nothing to work out. */
function working(added: number[], taken: number[] = []): string {
  const terms = [added.join(" + "), ...taken].join(" − ");
  return added.length + taken.length > 1 ? `${terms} = ${total(added) - total(taken)}` : terms;
}

/** The parts from `start` on that have this role. */
function runOf(parts: Part[], start: number, role: Part["role"]): Part[] {
  let end = start;
  while (parts[end]?.role === role) end++;
  return parts.slice(start, end);
}

/** A part's empty cells, and the digits of its filled ones. */
function divide({ cells }: Part, filled: Part[]): { open: Cell[]; digits: number[] } {
  const digitsIn = (cell: Cell): number[] => filled.find((part) => isSameCell(part.cells[0], cell))?.digits ?? [];
  return { open: cells.filter((cell) => digitsIn(cell).length === 0), digits: cells.flatMap(digitsIn) };
}

type Arithmetic = Pick<Sum, "open" | "total" | "isDifference" | "nudge" | "facts" | "result">;

function ofCage([cage]: Part[], filled: Part[], tell: KillerNarrator): Arithmetic {
  const say = tell.say.sums;
  const { sum } = tell.unitOf(cage);
  const { open, digits } = divide(cage, filled);
  return {
    open,
    total: sum - total(digits),
    isDifference: false,
    nudge: { text: say.cageNudge(sum, tell.unit(tell.boxOf(open[0]))), focus: cage.groups },
    facts: say.cage(tell.cells(cage.cells), sum),
    result: filled.length > 0 || open.length === 1 ? say.make(tell.cells(open), working([sum], digits)) : "",
  };
}

function ofArea([area, innies, outies]: Part[], filled: Part[], tell: KillerNarrator): Arithmetic {
  const say = tell.say.sums;
  const { size = 9, cages = [] } = tell.context.rules ?? {};
  const units = tell.units(area.groups);
  const each = (size * (size + 1)) / 2;
  const whole = units.length * each;
  const counted = cages.filter(({ cells }) => area.cells.some((cell) => isSameCell(cell, cells[0])));
  const sums = counted.map(({ sum }) => sum);
  const [inside, outside] = [divide(innies, filled), divide(outies, filled)];

  // The open innies and the first of these make as much as the open outies and the second.
  const withInnies = [...(sums.length > 0 ? [total(sums)] : []), ...inside.digits];
  const withOuties = [whole, ...outside.digits];
  const excess = total(withOuties) - total(withInnies);
  const [more, less] = excess >= 0 ? [inside.open, outside.open] : [outside.open, inside.open];
  const worked = excess >= 0 ? working(withOuties, withInnies) : working(withInnies, withOuties);
  return {
    open: [...more, ...less],
    total: Math.abs(excess),
    isDifference: less.length > 0,
    nudge: { text: say.areaNudge(units), focus: area.groups },
    facts: tell.join(
      say.area(units, units.length > 1 ? `${units.length} × ${each} = ${whole}` : `${each}`),
      sums.length > 0 && say.cagesMake(sums.length, working(sums), tell.cells(innies.cells), tell.cells(outies.cells)),
    ),
    result:
      less.length > 0 ? say.difference(tell.cells(more), tell.cells(less), worked) : say.make(tell.cells(more), worked),
  };
}

/** The sum whose parts begin at `start`: a `cage`, or an `area` and its `innies` and `outies`; then its filled cells. */
export function readSum(parts: Part[], start: number, tell: KillerNarrator): Sum {
  const isCage = parts[start].role === "cage";
  const source = parts.slice(start, start + (isCage ? 1 : 3));
  const filled = runOf(parts, start + source.length, "blocker");
  const listed = runOf(parts, start + source.length + filled.length, "set");
  const next = start + source.length + filled.length + listed.length;
  const arithmetic = (isCage ? ofCage : ofArea)(source, filled, tell);
  return {
    ...arithmetic,
    facts: tell.join(
      arithmetic.facts,
      filled.length > 0 && tell.say.sums.filled(filled.map((part) => tell.note(part))),
    ),
    parts: range(start, next),
    next,
    isCage,
    combinations: listed.map(({ digits }) => digits),
    isCutShort: listed.length === MOST_LISTED && (tell.context.rules?.size ?? 9) > 9,
  };
}

/** The stage that gives a sum whose open cells hold different digits, as a cage's do. */
export const tellCage = (sum: Sum, tell: KillerNarrator): Telling => ({
  text: tell.join(sum.facts, sum.result, !sum.isCage && sum.open.length > 1 && tell.say.sums.actAsCage),
  parts: sum.parts,
});
