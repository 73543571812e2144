// Forcing chains, nets and trials. The parts are the lines of a proof, and every stage has its depth.
import type { Group, Part } from "../evidence.js";
import { formOf } from "../forms.js";
import { goesByCell, type Narrator } from "../narrator.js";
import { ProofLines } from "./proof-lines.js";
import { ascending, distinct, type Explanation, inRuns, range, type Telling } from "./shared.js";

const SENTENCES_A_STAGE = 4;
/** Nobody steps through more than this, between a proof's outline and its conclusion. */
const MOST_STAGES = 60;
/** An outline that names more tests than this is no easier to take in than the proof. */
const MOST_IN_OUTLINE = 6;

/** Sentences under the same open suppositions, a few to a stage. Each stage draws the suppositions too. */
function inStages(sentences: Telling[], open: number[], tell: Narrator, most = SENTENCES_A_STAGE): Telling[] {
  return inRuns(sentences.length, most, (start, end) => {
    const run = sentences.slice(start, end);
    const drawn = distinct(open.concat(...run.map(({ parts }) => parts)));
    return { text: tell.join(...run.map(({ text }) => text)), parts: ascending(drawn), depth: open.length };
  });
}

/** The unit that a line speaks of, or else the box of its cell. A nudge names no cell, and so no cage or clue. */
const placeOf = ({ groups, cells }: Part, tell: Narrator): Group =>
  groups.find(([kind]) => !goesByCell(kind)) ?? tell.boxOf(cells[0]);

/** The clause for a line that is a contradiction. */
function deadEndOf(end: Part, tell: Narrator): string {
  return end.numbers ? tell.say.proofs.ruleFails(tell.ruleOf(end)) : tell.say.proofs.deadEnd(tell.linkedNote(end));
}

/** A test within a proof: the lines that open and close it, and how many suppositions are open around it. */
interface Test {
  start: number;
  end: number;
  depth: number;
}

function testsOf(lines: ProofLines): Test[] {
  const open: number[] = [];
  return lines.parts.flatMap(({ role }, line) => {
    if (role === "assumedOn") open.push(line);
    return lines.isRefutation(line) ? { start: open.pop() as number, end: line, depth: open.length } : [];
  });
}

/** The lines of a proof by contradiction, in runs under the same suppositions. Each `summed` test gets one sentence. */
function runsOf(lines: ProofLines, summed: Test[], tell: Narrator): { sentences: Telling[]; open: number[] }[] {
  const say = tell.say.proofs;
  const { parts } = lines;
  const ends = new Map(summed.map(({ start, end }) => [start, end]));
  const runs: { sentences: Telling[]; open: number[] }[] = [];
  let [open, sentences, alike, previous]: [number[], Telling[], number[], number] = [[], [], [], 0];
  const startRun = (supposed: number[]): void => {
    [open, sentences] = [supposed, []];
    runs.push({ sentences, open });
  };
  for (let line = 0; line < parts.length; line++) {
    const part = parts[line];
    const end = ends.get(line);
    if (end !== undefined) {
      const count = range(line, end).filter((own) => parts[own].role === "on").length;
      sentences.push({ text: say.testInShort(tell.note(part), count, deadEndOf(parts[end - 1], tell)), parts: [end] });
      line = end;
    } else if (part.role === "assumedOn") {
      const outer = parts[open[open.length - 1]];
      startRun([...open, line]);
      sentences.push({
        text: outer ? say.test(tell.note(outer), tell.note(part)) : say.suppose(tell.note(part)),
        parts: [],
      });
    } else if (lines.isRefutation(line)) {
      const last = sentences[sentences.length - 1];
      last.text = tell.join(last.text, say.testFails(tell.note(part)));
      startRun(open.slice(0, -1));
    } else if (lines.isInference(line)) {
      alike = lines.areAlike(line, previous) ? [...alike, line] : [line];
      if (alike.length > 1) sentences[sentences.length - 1] = lines.together(alike);
      else sentences.push(lines.inference(line, previous));
    } else {
      continue;
    }
    previous = line;
  }
  return runs;
}

/** A proof that is too long has its innermost tests summed up, level by level, and then more sentences to a stage. */
function bodyOf(lines: ProofLines, tests: Test[], tell: Narrator): Telling[] {
  for (let told = Math.max(0, ...tests.map(({ depth }) => depth)); ; told--) {
    const runs = runsOf(
      lines,
      tests.filter(({ depth }) => depth > told),
      tell,
    );
    const most =
      told > 0 ? SENTENCES_A_STAGE : Math.max(SENTENCES_A_STAGE, Math.ceil(runs[0].sentences.length / MOST_STAGES));
    const stages = runs.flatMap(({ sentences, open }) => inStages(sentences, open, tell, most));
    if (stages.length <= MOST_STAGES || told === 0) return stages;
  }
}

const byContradiction: Explanation<[assumed: Part, ...lines: Part[]]> = (step, tell) => {
  const say = tell.say.proofs;
  const { parts } = step;
  const lines = new ProofLines(step, tell);
  const tests = testsOf(lines);
  const body = bodyOf(lines, tests, tell);
  /** The lines that close the tests made directly under the first supposition. */
  const verdicts = tests.filter(({ depth }) => depth === 1).map(({ end }) => end);
  const [assumed] = parts;
  const last = parts.length - 1;
  const [note, end] = [tell.note(assumed), parts[last]];
  const deadEnd = deadEndOf(end, tell);
  const inner = tests.length - verdicts.length;
  const named = verdicts.length > MOST_IN_OUTLINE ? [] : verdicts;
  const start = tell.boxOf(assumed.cells[0]);
  const finish = placeOf(end, tell);
  const isNear = `${start}` === `${finish}`;
  return [
    {
      text: tell.join(
        say.tryNudge(note.digit, tell.unit(start), isNear ? undefined : tell.unit(finish)),
        verdicts.length > 0 && say.testsNudge,
      ),
      focus: isNear ? [start] : [start, finish],
      depth: 0,
    },
    {
      text: tell.join(
        say.outline(note, deadEnd),
        verdicts.length > 0 &&
          say.outlineTests(
            verdicts.length,
            named.map((line) => tell.note(parts[line])),
          ),
        inner > 0 && say.outlineInnerTests(inner),
      ),
      parts: [0, ...named, last],
      depth: 0,
    },
    ...body,
    { text: tell.conclude(step, say.impossible(note, deadEnd)), parts: [0, last], depth: 0 },
  ];
};

/** How many items at the end of two lists are equal. */
function sharedEnding(one: string[], other: string[]): number {
  let length = 0;
  while (length < one.length && one[one.length - 1 - length] === other[other.length - 1 - length]) length++;
  return length;
}

const byCases: Explanation<[pivot: Part, ...lines: Part[]]> = (step, tell) => {
  const say = tell.say.proofs;
  const { parts } = step;
  const [pivot] = parts;
  const lines = new ProofLines(step, tell);
  const starts = range(0, parts.length).filter((line) => parts[line].role === "assumedOn");
  const cases = starts.map((start, index) => {
    const inferences = range(start, starts[index + 1] ?? parts.length).filter((line) => lines.isInference(line));
    const signatures = inferences.map((line) => lines.signature(line));
    return { start, inferences, signatures, end: inferences[inferences.length - 1] ?? start };
  });

  const body = cases.flatMap(({ start, inferences, signatures, end }, index) => {
    const shared = cases.slice(0, index).map((earlier) => sharedEnding(signatures, earlier.signatures));
    const repeated = Math.max(0, ...shared);
    const told = inferences.map((line, at) => lines.inference(line, inferences[at - 1] ?? start));
    const sentences = [{ text: say.case(index + 1, tell.note(parts[start])), parts: [start] }, ...told];
    if (told.length === 0) sentences.push({ text: say.atOnce, parts: [] });
    if (repeated > 0) {
      const drawn = sentences.splice(-repeated).flatMap((sentence) => sentence.parts);
      sentences.push({ text: say.asInCase(shared.indexOf(repeated) + 1, tell.note(parts[end])), parts: drawn });
    }
    return inStages(sentences, [start], tell);
  });

  const ends = cases.map(({ end }) => end);
  const outcomes = new Map(ends.map((end) => [`${parts[end].cells} ${parts[end].digits}`, tell.note(parts[end])]));
  const changes = tell.changes(step.removals);
  const place = placeOf(pivot, tell);
  const [nudge, choices] =
    formOf(step) === "cellCases"
      ? [say.cellNudge(tell.unit(place), cases.length), say.cellCases(tell.cellOf(pivot), pivot.digits)]
      : [say.unitNudge(tell.unit(place), pivot.digits[0]), say.unitCases(tell.note(pivot), tell.unit(place))];
  return [
    { text: nudge, focus: [place], depth: 0 },
    { text: tell.join(choices, say.outlineCases(changes)), parts: [0], depth: 0 },
    ...body,
    { text: tell.conclude(step, say.everyCase(Array.from(outcomes.values()), changes)), parts: [0, ...ends], depth: 0 },
  ];
};

const lastNote: Explanation<[note: Part, emptied: Part]> = (step, tell) => {
  const say = tell.say.proofs;
  const [note] = step.parts;
  const box = tell.boxOf(note.cells[0]);
  return [
    { text: say.lastNoteNudge(tell.unit(box)), focus: [box], depth: 0 },
    { text: tell.conclude(step, say.lastNote(tell.cellOf(note), note.digits[0])), depth: 0 },
  ];
};

export const proof: Explanation<never> = (step, tell) => {
  const form = formOf(step);
  return (form === "contradiction" ? byContradiction : form === "lastNote" ? lastNote : byCases)(step, tell);
};
