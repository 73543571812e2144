// Reads the sums that killer steps rest on. The evidence has every result, and this only writes the working out.
import type { AllSentences } from "../../languages/areas.js";
import type { Cell } from "../../types.js";
import type { Part, StageText } from "../evidence.js";
import { inReadingOrder } from "../geometry.js";
import { isSameCell, type Narrator } from "../narrator.js";
import { range, type Telling } from "./shared.js";

export type KillerNarrator = Narrator<AllSentences>;

/** A cell's name or a number, and how many times it is added. */
export type Term = [item: string | number, weight: number];

/** A cage, or some units less their cages and clues, with what its empty cells must make. */
export interface Sum {
  /** The places in `parts` of all that gives it. */
  parts: number[];
  /** The place of the part after those. */
  next: number;
  isCage: boolean;
  /** The empty cells, and the same as the terms that make the total. */
  open: Cell[];
  terms: Term[];
  total: number;
  /** -1 if the sum is told the other way round than the evidence has it, so that its total is not negative. */
  sign: number;
  /** The sets of digits that the step lists for the open cells. */
  combinations: number[][];
  /** Whether there are more of those than it lists. */
  isCutShort: boolean;
  /** Whether the total alone leaves just those, whatever the candidates are. */
  isPlain: boolean;
  nudge: StageText;
  /** Where the sum comes from, and then what it says of the open cells. */
  facts: string;
  result: string;
}

export const signed = (terms: Term[], sign: number): Term[] => terms.map(([item, weight]) => [item, weight * sign]);

/** "r1c1 + 2 × r1c2 − r2c1". Some term must be added. */
export function expression(terms: Term[]): string {
  const side = (sign: number): (string | number)[] =>
    signed(terms, sign).flatMap(([item, weight]) => (weight > 1 ? `${weight} × ${item}` : weight > 0 ? item : []));
  return [side(1).join(" + "), ...side(-1)].join(" − ");
}

/** "45 + 2 − 38 = 9", or just the result if there is nothing to work out. */
function working(terms: Term[], result: number): string {
  const left = expression(terms.filter(([item]) => item !== 0));
  return left === `${result}` ? left : `${left} = ${result}`;
}

/** The parts from `start` on that have one of these roles. */
export function runOf(parts: Part[], start: number, ...roles: Part["role"][]): Part[] {
  let end = start;
  while (roles.includes(parts[end]?.role)) end++;
  return parts.slice(start, end);
}

export const numbersOf = (part: Part): number[] => part.numbers ?? [];

/** What is known of some cells before their digits are looked at: with these weights, they make the `known` terms. */
interface Source {
  weights: [cell: Cell, weight: number][];
  known: Term[];
  nudge: (open: Cell[]) => StageText;
  facts: string;
}

function ofCage([cage]: Part[], tell: KillerNarrator): Source {
  const say = tell.say.sums;
  const { sum } = tell.unitOf(cage);
  return {
    weights: cage.cells.map((cell) => [cell, 1]),
    known: [[sum, 1]],
    nudge: (open) => ({ text: say.cageNudge(sum, tell.unit(tell.boxOf(open[0]))), focus: cage.groups }),
    facts: say.cage(tell.cells(cage.cells), sum),
  };
}

/** After the outies come the counted clues, each with a `pivot` for each cell of its circle. */
function ofArea([area, innies, outies, ...rest]: Part[], tell: KillerNarrator): Source {
  const say = tell.say.sums;
  const [each, all, inCages] = numbersOf(area);
  const units = tell.units(area.groups);
  const cages = (tell.context.rules?.cages ?? []).filter(({ cells }) =>
    area.cells.some((cell) => isSameCell(cell, cells[0])),
  );
  const clues = rest.filter(({ role }) => role === "clue");
  const equations = clues.map((clue) => {
    const circle = runOf(rest, rest.indexOf(clue) + 1, "pivot").map(
      (end): Term => [tell.cellOf(end), numbersOf(end)[0]],
    );
    const result = circle.length > 0 ? expression(circle) : numbersOf(clue)[0];
    return say.clueMakes(tell.unitOf(clue), `${tell.cells(clue.cells).join(" + ")} = ${result}`);
  });
  // A circle's own weight stands for all that its cell counts.
  const weights = [...rest.filter(({ role }) => role === "pivot"), innies, outies]
    .flatMap((part) => {
      const weight = part === innies ? 1 : part === outies ? -1 : numbersOf(part)[1];
      return part.cells.map((cell): [Cell, number] => [cell, weight]);
    })
    .filter(([cell], place, list) => list.findIndex(([other]) => isSameCell(cell, other)) === place)
    .sort(([one], [other]) => inReadingOrder(one, other));
  const inCagesTerms = cages.map(({ sum }): Term => [sum, 1]);
  return {
    weights,
    known: [[all, 1], [inCages, -1], ...clues.map((clue): Term => [numbersOf(clue)[0], -1])],
    nudge: () => ({ text: say.areaNudge(units, clues.length > 0), focus: area.groups }),
    facts: tell.join(
      say.area(units, working([[each, units.length]], all)),
      cages.length > 0 && say.cagesTotal(cages.length, working(inCagesTerms, inCages)),
      ...equations,
      innies.cells.length + outies.cells.length > 0 && say.leftOver(tell.cells(innies.cells), tell.cells(outies.cells)),
    ),
  };
}

/** The sum whose parts begin at `start`: a `cage`, or an `area` and its `innies` and `outies`; then its filled cells. */
export function readSum(parts: Part[], start: number, tell: KillerNarrator): Sum {
  const say = tell.say.sums;
  const isCage = parts[start].role === "cage";
  const source = isCage
    ? [parts[start]]
    : [parts[start], ...runOf(parts, start + 1, "innies", "outies", "clue", "pivot")];
  const filled = runOf(parts, start + source.length, "blocker");
  const listed = runOf(parts, start + source.length + filled.length, "set");
  const next = start + source.length + filled.length + listed.length;
  const [total, , ways, plainWays] = numbersOf(source[isCage ? 0 : 1]);
  const { weights, known, nudge, facts } = (isCage ? ofCage : ofArea)(source, tell);

  const open: Cell[] = [];
  const unknown: Term[] = [];
  for (const [cell, weight] of weights.filter(([, weight]) => weight !== 0)) {
    const digit = filled.find(({ cells }) => isSameCell(cells[0], cell))?.digits[0];
    if (digit) known.push([digit, -weight]);
    else {
      open.push(cell);
      unknown.push([tell.cell(cell), weight]);
    }
  }
  const sign = total < 0 ? -1 : 1;
  const terms = signed(unknown, sign);
  const worked = working(signed(known, sign), total * sign);
  const result = terms.every(([, weight]) => weight === 1)
    ? say.make(tell.cells(open), worked)
    : say.equals(expression(terms), worked);
  return {
    parts: range(start, next),
    next,
    isCage,
    open,
    terms,
    total: total * sign,
    sign,
    combinations: listed.map(({ digits }) => digits),
    isCutShort: ways > listed.length,
    isPlain: ways === plainWays,
    nudge: nudge(open),
    facts: tell.join(facts, filled.length > 0 && say.filled(filled.map((part) => tell.note(part)))),
    result: isCage && filled.length === 0 && open.length > 1 ? "" : result,
  };
}

/** The stage that gives a sum whose open cells hold different digits, as a cage's do. */
export const tellCage = (sum: Sum, tell: KillerNarrator): Telling => ({
  text: tell.join(sum.facts, sum.result, !sum.isCage && sum.open.length > 1 && tell.say.sums.actAsCage),
  parts: sum.parts,
});
