// Almost locked sets.
import type { Part, StageText } from "../evidence.js";
import { formOf } from "../forms.js";
import { letter, type Narrator } from "../narrator.js";
import type { Note } from "../terms.js";
import { settledLinks } from "./chains.js";
import { chunks, distinct, type Explanation, inRuns, range, removedDigit, type Telling } from "./shared.js";

/** A set, the places in it of the digit that it loses, and those of the digit that it then holds. */
type SetParts = [set: Part, lost: Part, held: Part];
/** One of the stem's digits, and the set that it locks. */
type PetalParts = [assumed: Part, ...SetParts];

const PARTS_A_SET = 3;
const PARTS_A_PETAL = 4;

/** What follows for a set that has lost a digit. */
function locks(tell: Narrator, [set, lost, held]: SetParts, index: number): string {
  const rest = set.digits.filter((digit) => digit !== lost.digits[0]);
  return tell.say.almostLocked.locks(letter(index), rest, tell.note(held));
}

/** The stages that name the sets, a few at a time, and draw them with the parts in `also`. */
function introduce(parts: Part[], tell: Narrator, also: number[] = []): Telling[] {
  const say = tell.say.almostLocked;
  const places = range(0, parts.length).filter((index) => parts[index].role === "set");
  const sets = places.map((place) => parts[place]);
  const sentences = sets.map((set, index) => say.set(letter(index), tell.notes(set), tell.units(set.groups)[0]));
  const cells = sets.flatMap((set) => tell.cells(set.cells));
  const closing = tell.join(distinct(cells).length < cells.length && say.mayShare, say.oneToSpare);
  return inRuns(sets.length, 4, (start, end) => ({
    text: tell.join(...sentences.slice(start, end), end === sets.length && closing),
    parts: [...also, ...places.slice(0, end)],
  }));
}

/** A digit somewhere in the cells of these parts. */
const somewhereIn = (tell: Narrator, parts: Part[], digit: number): Note => ({
  cells: distinct(parts.flatMap((part) => tell.cells(part.cells))),
  digit,
});

export const alsChain: Explanation = (step, tell) => {
  const say = tell.say.almostLocked;
  const sets = chunks(step.parts, PARTS_A_SET) as SetParts[];
  const [[firstSet, start]] = sets;
  const [, , end] = sets[sets.length - 1];
  const digit = start.digits[0];
  const hops = sets.map((parts, index) => {
    const [, lost] = parts;
    const loss = index === 0 ? say.suppose(letter(0), digit) : say.loses(letter(index), tell.linkedNote(lost));
    return tell.join(loss, locks(tell, parts, index));
  });
  const stages: StageText[] = [
    tell.nudgeToPart(firstSet, say.nudge),
    ...introduce(step.parts, tell),
    ...inRuns(sets.length, 2, (from, to) => ({
      text: tell.join(...hops.slice(from, to)),
      parts: range(0, PARTS_A_SET * to),
    })),
  ];
  if (formOf(step) !== "loop") {
    const held = somewhereIn(tell, [start, end], digit);
    const either = say.eitherSet(letter(0), letter(sets.length - 1), held);
    return [...stages, tell.conclude(step, either, say.seesEvery(tell.cells(step.removals), held))];
  }
  const kept = sets.flatMap(([set, lost, held], index) => {
    const isUseful = (own: number): boolean =>
      own !== lost.digits[0] && own !== held.digits[0] && step.removals.some((removal) => removal.includes(own, 2));
    const digits = set.digits.filter(isUseful);
    return digits.length > 0 ? [say.keeps(letter(index), digits)] : [];
  });
  return [
    ...stages,
    say.loop(letter(0), tell.linkedNote(start)),
    tell.conclude(step, say.loopSettles([...settledLinks(step, tell), ...kept])),
  ];
};

export const deathBlossom: Explanation<[stem: Part, ...petals: Part[]]> = (step, tell) => {
  const say = tell.say.almostLocked;
  const [stem, ...rest] = step.parts;
  const petals = chunks(rest, PARTS_A_PETAL) as PetalParts[];
  const [cell, digit] = [tell.cellOf(stem), removedDigit(step)];
  const holdsDigit = stem.digits.length > petals.length;
  const ends = [...(holdsDigit ? [stem] : []), ...petals.map(([, , , held]) => held)];
  return [
    tell.nudgeToPart(stem, say.stemNudge),
    { text: say.stem(cell, stem.digits), parts: [0] },
    ...introduce(step.parts, tell, [0]),
    ...petals.map(([, set, lost, held], index) => ({
      text: tell.join(say.petal(cell, tell.note(lost)), locks(tell, [set, lost, held], index)),
      parts: [0, ...range(1 + PARTS_A_PETAL * index, 1 + PARTS_A_PETAL * (index + 1))],
    })),
    tell.conclude(
      step,
      holdsDigit && say.stemItself(cell, digit),
      say.whateverStem(cell, somewhereIn(tell, ends, digit)),
      say.seesEvery(tell.cells(step.removals), somewhereIn(tell, ends, digit)),
    ),
  ];
};
