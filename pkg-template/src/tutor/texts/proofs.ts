// Forcing chains, nets and trials. src/strategies/forcing lays out the parts.
import type { Deduction, Part, StageText } from "../types.js";
import { cellsOf, holds, inRuns, lacks, nudge, range, type Telling, unitOf } from "./nodes.js";
import { changeList, effectSentence, joined, numberName } from "./phrases.js";

const BY_CONTRADICTION = 0;
const LAST_NOTE = 3;
const SENTENCES_A_STAGE = 4;

const noteKey = (cell: number[], digit: number): number => cell[0] * 81 + cell[1] * 9 + digit;

/** Tells a proof line by line. A stage never runs across the start or the end of an assumption. */
function tellLines({ parts, links, variant, removals }: Deduction): Telling[] {
  const premises: number[][] = parts.map(() => []);
  for (const { from, to } of links) premises[to].push(from);
  const ruledOut = new Map<number, number>();
  const stages: Telling[] = [];
  const open: number[] = [];
  let sentences: Telling[] = [];
  let previous = -1;

  const endRun = (): void => {
    const tell = (start: number, end: number): Telling => {
      const run = sentences.slice(start, end);
      const drawn = new Set(open.concat(...run.map((sentence) => sentence.parts)));
      return { text: run.map(({ text }) => text).join(" "), parts: Array.from(drawn).sort((a, b) => a - b) };
    };
    stages.push(...inRuns(sentences.length, SENTENCES_A_STAGE, tell));
    sentences = [];
  };

  /** Says that `result` follows from some ruled-out notes, by naming what ruled them out. */
  const infer = (index: number, offs: number[], result: string): void => {
    const causes = offs.map((off) => premises[off][0] ?? off).filter((cause, at, all) => all.indexOf(cause) === at);
    const name = (cause: number): string =>
      `${parts[cause].role === "off" ? "no " : ""}${parts[cause].digits[0]} in ${cellsOf(parts[cause])}`;
    const isImmediate = causes.every((cause) => cause === previous);
    const then = causes.length === 0 ? "As it is," : parts[previous].role === "assumedOn" ? "Then" : "So";
    const lead = isImmediate ? then : `With ${joined(causes.map(name))},`;
    sentences.push({ text: `${lead} ${result}.`, parts: [...causes, ...offs, index] });
    previous = index;
  };

  parts.forEach((part, index) => {
    const digit = part.digits[0];
    if (part.role === "assumedOn") {
      endRun();
      if (variant !== BY_CONTRADICTION) open.length = 0;
      const lead = open.length
        ? `Still supposing that ${holds(parts[open[open.length - 1]])}, test whether`
        : "Suppose";
      open.push(index);
      sentences.push({ text: `${lead} ${holds(part)}.`, parts: [] });
      previous = index;
    } else if (part.role === "on") {
      const result = part.groups.length
        ? `the only place for ${digit} in ${unitOf(part)} is ${cellsOf(part)}`
        : `${cellsOf(part)} can only be ${digit}`;
      infer(index, premises[index], result);
    } else if (part.role === "contradiction") {
      const offs = part.cells.flatMap((cell) => part.digits.map((own) => ruledOut.get(noteKey(cell, own)) as number));
      infer(index, offs, deadEnd(part));
    } else if (part.role === "off") {
      ruledOut.set(noteKey(part.cells[0], digit), index);
      if (parts[index - 1].role !== "contradiction") return;
      sentences[sentences.length - 1].text += ` So that test fails: ${lacks(part)}.`;
      endRun();
      open.pop();
      previous = index;
    }
    if (variant !== BY_CONTRADICTION && index > 0 && (parts[index + 1]?.role ?? "assumedOn") === "assumedOn") {
      sentences[sentences.length - 1].text += ` That takes ${changeList(removals, "from")}.`;
    }
  });
  endRun();
  return stages;
}

const deadEnd = (part: Part): string =>
  part.groups.length ? `${unitOf(part)} has no place left for ${part.digits[0]}` : `${cellsOf(part)} has no digit left`;

function byContradiction(step: Deduction): StageText[] {
  const { parts } = step;
  const tests = parts.filter((part) => part.role === "assumedOn").length - 1;
  const stages = [nudge(parts[0], (box) => `Try a note in ${box}, and follow the singles to see where it leads.`)];
  if (tests > 0) {
    stages.push({
      text: `We will show that ${cellsOf(parts[0])} can't be ${parts[0].digits[0]}. The singles run out on the way, so the proof stops ${["once", "twice"][tests - 1] ?? `${numberName(tests)} times`} to test another note and rule it out.`,
      parts: [0],
    });
  }
  const last = parts.length - 1;
  const text = `So if ${holds(parts[0])}, ${deadEnd(parts[last])}, which is impossible. ${effectSentence(step)}`;
  return [...stages, ...tellLines(step), { text, parts: [0, last] }];
}

function byCases(step: Deduction): StageText[] {
  const { parts } = step;
  const [pivot] = parts;
  const starts = range(0, parts.length).filter((index) => parts[index].role === "assumedOn");
  const ends = starts.map((_, index) => (starts[index + 1] ?? parts.length) - 1);
  const [subject, cases] = pivot.groups.length
    ? ["place for one digit", `The ${pivot.digits[0]} of ${unitOf(pivot)} must go in ${cellsOf(pivot, "or")}`]
    : ["note of one cell", `${cellsOf(pivot)} must be ${joined(pivot.digits, "or")}`];
  return [
    nudge(pivot, (place) => `In ${place}, follow each ${subject} in turn, and look for something that they agree on.`),
    { text: `${cases}. Take the cases one at a time.`, parts: [0] },
    ...tellLines(step),
    {
      text: `One of the cases is true, and every one of them takes ${changeList(step.removals, "from")}. ${effectSentence(step)}`,
      parts: [0, ...ends],
    },
  ];
}

export function proof(step: Deduction): StageText[] {
  if (step.variant !== LAST_NOTE) return step.variant === BY_CONTRADICTION ? byContradiction(step) : byCases(step);
  const [note, empty] = step.parts;
  return [
    nudge(note, (box) => `Look for a cell in ${box} with only one note.`),
    `If ${lacks(note)}, ${deadEnd(empty)}. ${effectSentence(step)}`,
  ];
}
