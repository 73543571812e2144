// Chains of notes, and colouring. A chain's parts are its nodes: false, true, false and so on.
import type { Deduction, Part, StageText } from "../evidence.js";
import { formOf } from "../forms.js";
import { isSameCell, type Narrator } from "../narrator.js";
import type { Unit } from "../terms.js";
import { ascending, chunks, type Explanation, inRuns, notesRemoved, range, type Telling } from "./shared.js";

const LINKS_A_STAGE = 3;
const PAIRS_A_STAGE = 5;

/** A sentence for each strong link, with the weak link before it. */
function walk(parts: Part[], tell: Narrator): Telling[] {
  const say = tell.say.chains;
  const hops = chunks(parts, 2).map(([off, on], index) => {
    if (index === 0) return say.start(tell.note(off), tell.linkedNote(on));
    if (off.numbers) return say.ruleHop(tell.ruleOf(off), tell.note(off), tell.linkedNote(on));
    const before = parts[2 * index - 1];
    const hop =
      before.digits[0] === off.digits[0]
        ? say.hop(tell.linkedNote(off), tell.linkedNote(on))
        : say.cellHop(off.digits[0], tell.linkedNote(on));
    return tell.join(tell.leaps(before.cells, off.cells), hop);
  });
  return inRuns(hops.length, LINKS_A_STAGE, (start, end) => ({
    text: tell.join(...hops.slice(start, end)),
    parts: range(0, 2 * end),
  }));
}

/** Whether a true node rules out a note without the help of a cage or a clue: it fills the cell, or sees it with that digit. */
export function clashes({ cells, digits: [digit] }: Part, note: number[], tell: Narrator): boolean {
  return note[2] === digit
    ? cells.every((cell) => tell.sees(cell, note))
    : cells.every((cell) => isSameCell(cell, note));
}

/** Why the removals follow when one of two ends is true. */
function eitherEnd(step: Deduction, tell: Narrator, first: Part, last: Part): string {
  const say = tell.say.chains;
  const either = say.eitherEnd(tell.note(first), tell.note(last));
  const removed = notesRemoved(step);
  const covers = step.parts.filter(({ role }) => role === "cover");
  const isPlain = (note: number[]): boolean => clashes(first, note, tell) && clashes(last, note, tell);
  if (first.digits[0] === last.digits[0] && removed.every(isPlain)) {
    const ends = first.cells.length + last.cells.length;
    return tell.join(
      either,
      tell.leaps(removed, [...first.cells, ...last.cells]),
      say.seesEnds(tell.cells(removed), first.digits[0], ends),
    );
  }
  const reasons = removed.flatMap((note) => {
    const [, , digit] = note;
    const [own, seen] = digit === last.digits[0] ? [first, last] : [last, first];
    if (isPlain(note) && own.digits[0] !== digit)
      return say.losesToEither(tell.cell(note), own.digits[0], tell.note(seen));
    const lost = { cells: [tell.cell(note)], digit };
    const ways = covers.filter(({ cells, digits }) => isSameCell(cells[0], note) && digits[0] === digit);
    return [first, last].map((end, at) =>
      say.endTakes(tell.note(end), lost, ways[at]?.numbers && tell.ruleOf(ways[at])),
    );
  });
  return tell.join(either, ...reasons);
}

/** What each weak link of a loop settles, for those that remove something. */
export function settledLinks(step: Deduction, tell: Narrator): string[] {
  const say = tell.say.chains;
  const { parts, links } = step;
  const removed = notesRemoved(step);
  return links.flatMap(({ from, to, strong }) => {
    const [one, other] = [parts[from], parts[to]];
    if (strong || !removed.some((note) => clashes(one, note, tell) && clashes(other, note, tell))) return [];
    if (one.digits[0] !== other.digits[0] && !other.numbers)
      return say.settledCell(tell.cellOf(one), [one.digits[0], other.digits[0]]);
    if (one.digits[0] !== other.digits[0]) return say.settledEither(tell.note(one), tell.note(other));
    return say.settledDigit({ cells: tell.cells([...one.cells, ...other.cells]), digit: one.digits[0] });
  });
}

function chain(step: Deduction, tell: Narrator, nudge: (box: Unit) => string): StageText[] {
  const say = tell.say.chains;
  // Any `cover`s tell how the ends rule a note out through a cage or a clue.
  const nodes = step.parts.filter(({ role }) => role !== "cover");
  const [first, last] = [nodes[0], nodes[nodes.length - 1]];
  const stages = [tell.nudge(first.cells[0], nudge), ...walk(nodes, tell)];
  switch (formOf(step)) {
    case "placing":
      return [...stages, tell.conclude(step, say.provesItself(tell.note(first)))];
    case "loop":
      return [...stages, say.loop(tell.note(first)), tell.conclude(step, say.loopSettles(settledLinks(step, tell)))];
    default:
      return [...stages, tell.conclude(step, eitherEnd(step, tell, first, last))];
  }
}

export const xChain: Explanation<[first: Part, ...rest: Part[]]> = (step, tell) => {
  const [first] = step.parts;
  return chain(step, tell, (box) => tell.say.chains.oneDigitNudge(box, first.digits[0]));
};

export const xyChain: Explanation = (step, tell) => chain(step, tell, tell.say.chains.twoNotesNudge);

export const aic: Explanation = (step, tell) => chain(step, tell, tell.say.chains.mixedNudge);

export const groupedAic: Explanation = (step, tell) => chain(step, tell, tell.say.chains.groupedNudge);

export const remotePair: Explanation<[off: Part, on: Part, ...rest: Part[]]> = (step, tell) => {
  const say = tell.say.chains;
  const [off, on] = step.parts;
  const cells = chunks(step.parts, 2).map(([node]) => tell.cellOf(node));
  const digits = ascending([off.digits[0], on.digits[0]]);
  const turns = cells.map((cell, index) => ({ cells: [cell], digit: digits[index % 2] }));
  return [
    tell.nudge(off.cells[0], say.remoteNudge),
    say.remoteCells({ cells, digits }),
    say.remoteTurns(turns[0], turns.slice(1), digits[1]),
    tell.conclude(step, say.remoteEnds([cells[0], cells[cells.length - 1]], digits, tell.cells(step.removals))),
  ];
};

/** A part for each cell, `on` or `off` by its colour, and last the `contradiction`, if a colour has one. */
export const simpleColoring: Explanation<[first: Part, ...rest: Part[]]> = (step, tell) => {
  const say = tell.say.coloring;
  const { parts, links } = step;
  const [first] = parts;
  const digit = first.digits[0];
  const colored = (role: string): string[] => parts.flatMap((part) => (part.role === role ? tell.cellOf(part) : []));
  const pairs = links.map(({ from, to }) => ({
    unit: tell.unitOf(parts[to]),
    cells: [tell.cellOf(parts[from]), tell.cellOf(parts[to])],
    digits: [digit],
  }));
  const clash = parts.find((part) => part.role === "contradiction");
  return [
    { text: say.nudge(digit), parts: [] },
    ...inRuns(pairs.length, PAIRS_A_STAGE, (start, end) => ({
      text: start === 0 ? say.pairs(digit, pairs.slice(start, end)) : say.morePairs(pairs.slice(start, end)),
      parts: range(0, end + 1),
    })),
    { text: say.colors(digit, colored("on"), colored("off")), parts: range(0, links.length + 1) },
    tell.conclude(
      step,
      clash ? say.clash(tell.note(clash), tell.units(clash.groups)[0]) : say.seesBoth(tell.cells(step.removals), digit),
    ),
  ];
};
