// Killer Sudoku. Each step begins with the sum that it rests on, but for a killer set.
import type { AllSentences } from "../../languages/areas.js";
import type { Part } from "../evidence.js";
import { isSameCell } from "../narrator.js";
import type { Note } from "../terms.js";
import { ascending, distinct, type Explanation, notesRemoved, range, type Telling } from "./shared.js";
import { type KillerNarrator, readSum, type Sum, tellCage } from "./sums.js";

type KillerExplanation<Parts extends Part[] = Part[]> = Explanation<Parts, AllSentences>;

/** Why these notes of a sum's open cells complete none of its combinations. */
function whyUnusable(notes: number[][], sum: Sum, tell: KillerNarrator): string {
  const say = tell.say.killer;
  const isUnused = ([, , digit]: number[]): boolean =>
    !sum.isCutShort && !sum.combinations.some((digits) => digits.includes(digit));
  const unused = ascending(distinct(notes.filter(isUnused).map(([, , digit]) => digit)));
  const misplaced = notes.filter((note) => !isUnused(note));
  const asNote = (cell: readonly number[], digit: number) => ({ cells: [tell.cell(cell)], digit });
  const needsPartner = ([row, column, digit]: number[]): string => {
    const [partner] = sum.open.filter((cell) => !isSameCell(cell, [row, column]));
    return say.lacksPartner(asNote([row, column], digit), asNote(partner, sum.total - digit));
  };
  const reasons =
    sum.open.length === 2
      ? misplaced.map(needsPartner)
      : misplaced.length > 0
        ? [say.misplaced(tell.changesByCell(misplaced))]
        : [];
  return tell.join(unused.length > 0 && say.unused(unused, sum.combinations.length), ...reasons);
}

const ways = ({ combinations, total, isCutShort }: Sum, tell: KillerNarrator): string =>
  tell.say.killer.waysByCandidates(total, combinations, isCutShort);

/** A cage's last cell, an innie or an outie. */
export const onlyOpenCell: KillerExplanation = (step, tell) => {
  const sum = readSum(step.parts, 0, tell);
  return [sum.nudge, sum.facts, tell.conclude(step, sum.result)];
};

export const cageSum: KillerExplanation = (step, tell) => {
  const say = tell.say.killer;
  const sum = readSum(step.parts, 0, tell);
  const unused = ascending(distinct(notesRemoved(step).map(([, , digit]) => digit)));
  return [
    sum.nudge,
    tellCage(sum, tell),
    say.waysBySum(sum.total, sum.combinations, sum.isCutShort),
    tell.conclude(step, say.unused(unused, sum.combinations.length)),
  ];
};

/** For a cage, or a hidden one. */
export const combinations: KillerExplanation = (step, tell) => {
  const sum = readSum(step.parts, 0, tell);
  return [
    sum.nudge,
    tellCage(sum, tell),
    ways(sum, tell),
    tell.conclude(step, whyUnusable(notesRemoved(step), sum, tell)),
  ];
};

/** The sum is followed by the places of the digit that it needs. */
export const cageDigit: KillerExplanation = (step, tell) => {
  const say = tell.say.killer;
  const sum = readSum(step.parts, 0, tell);
  const needed = tell.note(step.parts[sum.next]);
  return [
    sum.nudge,
    tellCage(sum, tell),
    tell.join(ways(sum, tell), say.needs(needed)),
    tell.conclude(
      step,
      step.placements.length > 0 ? tell.say.uniqueness.mustBe(needed.cells[0], [needed.digit]) : say.seesPlaces(needed),
    ),
  ];
};

/** The sum is followed by a digit's places in a unit, which all lie in it. */
export const lockedInCage: KillerExplanation = (step, tell) => {
  const say = tell.say.killer;
  const sum = readSum(step.parts, 0, tell);
  const places = step.parts[sum.next];
  const locked = tell.note(places);
  const isCopy = (note: number[]): boolean =>
    note[2] === locked.digit && !places.cells.some((cell) => isSameCell(cell, note));
  const removed = notesRemoved(step);
  const copies = removed.filter(isCopy);
  return [
    sum.nudge,
    tellCage(sum, tell),
    tell.join(
      tell.say.wings.onlyIn(locked, tell.unitOf(places)),
      say.mustInclude(locked.digit),
      say.waysLeft(sum.combinations, sum.isCutShort),
    ),
    tell.conclude(
      step,
      whyUnusable(
        removed.filter((note) => !isCopy(note)),
        sum,
        tell,
      ),
      copies.length > 0 && say.noSecond({ cells: tell.cells(copies), digit: locked.digit }),
    ),
  ];
};

/** A cell (`wing`) or a sum that needs digits of its own. `text` says what it can be. */
interface Member extends Telling {
  next: number;
  /** Its empty cells. */
  cells: string[];
  sum?: Sum;
}

function readMember(parts: Part[], start: number, tell: KillerNarrator): Member {
  const first = parts[start];
  if (first.role === "wing") {
    return {
      text: tell.say.proofs.cellCases(tell.cellOf(first), first.digits),
      parts: [start],
      next: start + 1,
      cells: tell.cells(first.cells),
    };
  }
  const sum = readSum(parts, start, tell);
  const text = tell.join(tellCage(sum, tell).text, sum.combinations.length > 0 && ways(sum, tell));
  return { text, parts: sum.parts, next: sum.next, cells: tell.cells(sum.open), sum };
}

/** The sum lists the combinations that it keeps. Each one that it loses follows as an `off`, with its rival. */
export const cageConflict: KillerExplanation = (step, tell) => {
  const say = tell.say.killer;
  const { parts } = step;
  const sum = readSum(parts, 0, tell);
  const rivals: { rival: Member; lost: number[][] }[] = [];
  for (let at = sum.next; at < parts.length; ) {
    const [{ digits }, rival] = [parts[at], readMember(parts, at + 1, tell)];
    const known = rivals.find((other) => other.rival.text === rival.text);
    if (known) known.lost.push(digits);
    else rivals.push({ rival, lost: [digits] });
    at = rival.next;
  }
  const before = [...sum.combinations, ...rivals.flatMap(({ lost }) => lost)].sort(inTableOrder);
  const cells = tell.cells(sum.open);
  return [
    sum.nudge,
    { text: tell.join(tellCage(sum, tell).text, say.waysByCandidates(sum.total, before, false)), parts: sum.parts },
    ...rivals.map(({ rival, lost }) => ({
      text: tell.join(
        rival.text,
        rival.sum
          ? say.starvesSum(cells, lost, rival.cells, rival.sum.total)
          : say.starvesCell(cells, lost, rival.cells[0]),
      ),
      parts: [...sum.parts, ...rival.parts],
    })),
    tell.conclude(step, say.waysLeft(sum.combinations, false), whyUnusable(notesRemoved(step), sum, tell)),
  ];
};

function inTableOrder(one: number[], other: number[]): number {
  const place = one.findIndex((digit, index) => digit !== other[index]);
  return place < 0 ? 0 : one[place] - other[place];
}

/** The unit and the digits come first, and then a member for each digit. */
export const killerSet: KillerExplanation<[shared: Part, ...members: Part[]]> = (step, tell) => {
  const say = tell.say.killer;
  const [shared] = step.parts;
  const members: Member[] = [];
  for (let at = 1; at < step.parts.length; at = members[members.length - 1].next) {
    members.push(readMember(step.parts, at, tell));
  }
  return [
    tell.nudgeTo(shared.groups[0], (unit) => say.setNudge(unit, members.length)),
    ...members.map(({ text, parts, sum }) => ({ text: tell.join(text, sum && say.needsOneOf(shared.digits)), parts })),
    tell.conclude(step, say.setUsedUp(shared.digits, tell.unitOf(shared))),
  ];
};

const tellSplit = (sum: Sum, tell: KillerNarrator): Telling => ({
  text: tell.join(sum.facts, sum.result, !sum.isDifference && tell.say.sums.mayRepeat),
  parts: sum.parts,
});

export const splitSum: KillerExplanation = (step, tell) => {
  const sum = readSum(step.parts, 0, tell);
  return [sum.nudge, tellSplit(sum, tell), tell.conclude(step, tell.say.killer.misplaced(tell.changes(step.removals)))];
};

/** The sum is followed by a digit, and those open cells of which one must hold it. */
export const sumBlocker: KillerExplanation = (step, tell) => {
  const say = tell.say.killer;
  const sum = readSum(step.parts, 0, tell);
  const needed = tell.note(step.parts[sum.next]);
  return [sum.nudge, tellSplit(sum, tell), say.cannotDoWithout(needed), tell.conclude(step, say.seesPlaces(needed))];
};

/** The sum is followed by a supposed note, and then each way to make the rest, as `on` notes, with its rival. */
export const sumConflict: KillerExplanation = (step, tell) => {
  const say = tell.say.killer;
  const { parts } = step;
  const sum = readSum(parts, 0, tell);
  const supposed = tell.note(parts[sum.next]);
  const ways: { notes: Note[]; drawn: number[]; rival: Member }[] = [];
  for (let at = sum.next + 1; at < parts.length; at = ways[ways.length - 1].rival.next) {
    const drawn = range(at, at + sum.open.length - 1);
    const notes = drawn.map((place) => tell.note(parts[place]));
    ways.push({ notes, drawn, rival: readMember(parts, at + drawn.length, tell) });
  }
  return [
    sum.nudge,
    { text: tell.join(sum.facts, sum.result), parts: sum.parts },
    {
      text: tell.join(tell.say.proofs.suppose(supposed), say.restMustBe(ways.map(({ notes }) => notes))),
      parts: [...sum.parts, sum.next],
    },
    ...ways.map(({ notes, drawn, rival }, index) => ({
      text: tell.join(
        ways.findIndex((way) => way.rival.text === rival.text) === index && rival.text,
        say.wayStarves([supposed, ...notes], rival.cells, rival.sum?.total),
      ),
      parts: [...rival.parts, sum.next, ...drawn],
    })),
    { text: tell.conclude(step, tell.say.uniqueness.cannotBe(supposed)), parts: [...sum.parts, sum.next] },
  ];
};
