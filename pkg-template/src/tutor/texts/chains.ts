// Chains of notes, and colouring. src/strategies/chains and coloring.rs lay out the parts.
import type { Cell } from "../../types.js";
import type { Deduction, Part, StageText } from "../types.js";
import { aDigit, cellsOf, holds, inRuns, lacks, losersSee, nudge, range, type Telling, unitOf } from "./nodes.js";
import { boxOf, cellName, type Explanation, effectSentence, joined } from "./phrases.js";

const LOOP = 1;
const PLACING = 2;
const LINKS_A_STAGE = 3;

const isSameCell = (a: number[], b: number[]): boolean => a[0] === b[0] && a[1] === b[1];

/** What a strong link gives, once the part before `on` is false. */
function strongLink(on: Part): string {
  if (on.groups.length === 0) return `it must be ${on.digits[0]}, its only other note`;
  return `the ${on.digits[0]} of ${unitOf(on)} must go in ${cellsOf(on, "or")}`;
}

/** The sentence for one strong link, and the weak link before it. */
function hop(parts: Part[], index: number): string {
  const [off, on] = [parts[2 * index], parts[2 * index + 1]];
  if (index === 0) return `Suppose ${lacks(off)}. Then ${strongLink(on)}.`;
  const digit = off.digits[0];
  if (off.groups.length === 0) return `That cell is then not ${digit}, so ${strongLink(on)}.`;
  if (on.groups.length === 0)
    return `That takes ${digit} from ${cellsOf(off)} in ${unitOf(off)}, leaving it ${on.digits[0]}.`;
  return `That takes ${digit} from ${cellsOf(off)} in ${unitOf(off)}, so ${strongLink(on)}.`;
}

const walk = ({ parts }: Deduction): Telling[] =>
  inRuns(parts.length / 2, LINKS_A_STAGE, (start, end) => ({
    text: range(start, end)
      .map((index) => hop(parts, index))
      .join(" "),
    parts: range(0, 2 * end),
  }));

/** Why the removals follow when one of two ends is true. */
function eitherEnd(step: Deduction, first: Part, last: Part): string {
  const either = `So either ${holds(first)}, or ${holds(last)}.`;
  if (first.digits[0] === last.digits[0]) {
    const all = first.cells.length + last.cells.length > 2 ? "all of these cells" : "both cells";
    return `${either} Whichever it is, ${losersSee(step.removals)} ${all} and can't be ${first.digits[0]}.`;
  }
  const reasons = step.removals.map((removal) => {
    const [own, seen] = removal[2] === last.digits[0] ? [first, last] : [last, first];
    return `${cellName(removal)} can't be ${removal[2]}: it is ${own.digits[0]}, or it sees the ${removal[2]} in ${cellsOf(seen, "or")}.`;
  });
  return `${either} ${reasons.join(" ")}`;
}

/** What each weak link of a loop settles, for those that remove something. */
export function settledLinks({ parts, links, removals }: Deduction): string[] {
  const sees = (a: Cell, b: number[]): boolean =>
    !isSameCell(a, b) && (a[0] === b[0] || a[1] === b[1] || boxOf(a)[1] === boxOf(b as Cell)[1]);
  const settled: string[] = [];
  for (const { from, to, strong } of links) {
    if (strong) continue;
    const [cells, digit] = [[...parts[from].cells, ...parts[to].cells], parts[to].digits[0]];
    if (parts[to].groups.length === 0) {
      if (!removals.some((removal) => isSameCell(removal, cells[0]))) continue;
      settled.push(`${cellName(cells[0])} is ${parts[from].digits[0]} or ${digit}`);
    } else if (removals.some((removal) => removal.includes(digit, 2) && cells.every((cell) => sees(cell, removal)))) {
      settled.push(`${joined(cells.map(cellName), "or")} is ${digit}`);
    }
  }
  return settled;
}

function chainStages(step: Deduction, hint: (box: string) => string): StageText[] {
  const [first, last] = [step.parts[0], step.parts[step.parts.length - 1]];
  const stages: StageText[] = [nudge(first, hint), ...walk(step)];
  if (step.variant === PLACING) {
    stages.push(
      `So supposing that ${lacks(first)} proves that it is ${first.digits[0]} after all. It can be nothing else. ${effectSentence(step)}`,
    );
  } else if (step.variant === LOOP) {
    stages.push(
      `And that means ${lacks(first)}, which is where we began: the chain is a loop. Its notes are true and false by turns, one way round or the other, so every link has one true end.`,
      `Either way, ${settledLinks(step).join("; ")}. A note that clashes with both ends of a link is false. ${effectSentence(step)}`,
    );
  } else {
    stages.push(`${eitherEnd(step, first, last)} ${effectSentence(step)}`);
  }
  return stages;
}

export const xChain: Explanation = (step) =>
  chainStages(
    step,
    (box) => `Start in ${box}, and follow the ${step.parts[0].digits[0]}s through units that have only two.`,
  );

export const xyChain: Explanation = (step) =>
  chainStages(step, (box) => `Start in ${box}, and follow the cells that have only two notes.`);

export const aic: Explanation = (step) =>
  chainStages(step, (box) => `Start in ${box}, and follow cells with two notes and digits with two places.`);

export const groupedAic: Explanation = (step) =>
  chainStages(step, (box) => `Start a chain in ${box}. Where a box meets a line, count a digit's places there as one.`);

export function remotePair(step: Deduction): StageText[] {
  const cells = step.parts.filter((_, index) => index % 2 === 0).map((part) => cellsOf(part));
  const [a, b] = [step.parts[0].digits[0], step.parts[1].digits[0]].sort();
  const [first, last] = [cells[0], cells[cells.length - 1]];
  const turns = cells.slice(1).map((cell, index) => `${cell} is ${index % 2 ? a : b}`);
  return [
    nudge(step.parts[0], (box) => `Start in ${box}, and look for a run of cells with the same two notes.`),
    `${joined(cells)} can each be only ${a} or ${b}, and each sees the next, so the two digits take turns along them.`,
    `If ${first} is ${a}, then ${joined(turns)}. If ${first} is ${b}, they all swap.`,
    `Either way, one of ${first} and ${last} is ${a} and the other is ${b}. ${losersSee(step.removals)} both, and can be neither. ${effectSentence(step)}`,
  ];
}

export function simpleColoring(step: Deduction): StageText[] {
  const { parts, links } = step;
  const digit = parts[0].digits[0];
  const colored = (role: string): string =>
    joined(parts.filter((part) => part.role === role).map((part) => cellsOf(part)));
  const pairs = inRuns(links.length, 5, (start, end) => {
    const named = links
      .slice(start, end)
      .map(({ from, to }) => `${unitOf(parts[to])} (${cellsOf(parts[from])}, ${cellsOf(parts[to])})`);
    const text = start
      ? `The same goes for ${joined(named)}.`
      : `${digit} has just two places in ${joined(named)}. In each pair, one cell is ${digit} and the other is not.`;
    return { text, parts: range(0, end + 1) };
  });
  const clash = parts[parts.length - 1];
  const verdict = step.variant
    ? `But ${cellsOf(clash)} have the first colour and share ${unitOf(clash)}, so they can't both be ${digit}. The first colour is the false one.`
    : `${losersSee(step.removals)} a cell of each colour, and so ${aDigit(digit)} either way.`;
  return [
    { text: `Look at the rows, columns and boxes where ${digit} has only two places.`, parts: [] },
    ...pairs,
    {
      text: `Give the two cells of each pair different colours: one for ${colored("on")}, the other for ${colored("off")}. Every cell of one colour is ${digit}, and no cell of the other.`,
      parts: range(0, links.length + 1),
    },
    `${verdict} ${effectSentence(step)}`,
  ];
}
