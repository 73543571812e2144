// Killer Sudoku. Each step begins with the sum that it rests on, but for a killer set and a hidden single.
import type { AllSentences } from "../../languages/areas.js";
import type { Part } from "../evidence.js";
import { inReadingOrder } from "../geometry.js";
import { isSameCell } from "../narrator.js";
import type { Note } from "../terms.js";
import { ascending, distinct, type Explanation, inRuns, notesRemoved, range, type Telling } from "./shared.js";
import { type KillerNarrator, readSum, runOf, type Sum, tellCage } from "./sums.js";

type KillerExplanation<Parts extends Part[] = Part[]> = Explanation<Parts, AllSentences>;

/** That no combination has these notes: some digits are in none, and others not in these cells. */
function noWay(notes: number[][], sum: Sum, tell: KillerNarrator): string {
  const isUnused = ([, , digit]: number[]): boolean =>
    !sum.isCutShort && !sum.combinations.some((digits) => digits.includes(digit));
  const unused = ascending(distinct(notes.filter(isUnused).map(([, , digit]) => digit)));
  const misplaced = tell.changesByCell(notes.filter((note) => !isUnused(note)));
  return tell.say.killer.noWay(tell.cells(sum.open), sum.total, unused, misplaced);
}

/** From `start` on, each `assumedOn` is a combination, and the `base` after it some cells that take some of its digits. */
function tellMisplaced(parts: Part[], start: number, sum: Sum, tell: KillerNarrator): Telling[] {
  const reasons: { key: string; at: number; ways: number[][] }[] = [];
  for (let at = start + 1; parts[at - 1]?.role === "assumedOn"; at += 2) {
    const key = JSON.stringify(parts[at]);
    const same = reasons.find((other) => other.key === key);
    if (same) same.ways.push(parts[at - 1].digits);
    else reasons.push({ key, at, ways: [parts[at - 1].digits] });
  }
  const { onlyTheyTake, theyOnlyTake } = tell.say.killer;
  return inRuns(reasons.length, 3, (from, to) => {
    const run = reasons.slice(from, to);
    const texts = run.map(({ at, ways }) =>
      (parts[at].numbers?.[0] ? onlyTheyTake : theyOnlyTake)(ways, tell.notes(parts[at])),
    );
    return { text: tell.join(...texts), parts: [...sum.parts, ...run.map(({ at }) => at)] };
  });
}

const ways = ({ combinations, total, isCutShort, isPlain }: Sum, { say: { killer } }: KillerNarrator): string =>
  (isPlain ? killer.waysBySum : killer.waysByCandidates)(total, combinations, isCutShort);

/** A cage's last cell, an innie or an outie. */
export const onlyOpenCell: KillerExplanation = (step, tell) => {
  const sum = readSum(step.parts, 0, tell);
  return [sum.nudge, sum.facts, tell.conclude(step, sum.result)];
};

/** The sum is followed by a `wing` with the candidates of each open cell. */
export const cageSingle: KillerExplanation = (step, tell) => {
  const sum = readSum(step.parts, 0, tell);
  const cells = runOf(step.parts, sum.next, "wing");
  const [placement] = step.placements;
  const note = { cells: [tell.cell(placement)], digit: placement[2] };
  const own = cells.find((cell) => isSameCell(cell.cells[0], placement)) as Part;
  const absent = ascending(distinct(sum.combinations.flat())).filter((digit) => !own.digits.includes(digit));
  // A player with no notes is told the candidates that the step rests on.
  const text = sum.isPlain
    ? tell.join(ways(sum, tell), absent.length > 0 && tell.say.killer.cannotTake({ cells: note.cells, digits: absent }))
    : tell.join(...cells.map((cell) => tell.say.proofs.cellCases(tell.cellOf(cell), cell.digits)), ways(sum, tell));
  return [
    sum.nudge,
    tellCage(sum, tell),
    { text, parts: sum.isPlain ? sum.parts : range(0, sum.next + cells.length) },
    ...tellMisplaced(step.parts, sum.next + cells.length, sum, tell),
    { text: tell.conclude(step, tell.say.killer.everyWayHas(tell.cells(sum.open), sum.total, note)), parts: sum.parts },
  ];
};

/** The cell with its unit, the digit's other places there, and the sum of each cage that those lie in. */
export const cageHiddenSingle: KillerExplanation<[single: Part, others: Part, ...sums: Part[]]> = (step, tell) => {
  const say = tell.say.killer;
  const [single, others] = step.parts;
  const [note, unit] = [tell.note(single), tell.unitOf(single)];
  const places = tell.cells([...single.cells, ...others.cells].sort(inReadingOrder));
  const cages = range(2, step.parts.length).flatMap((at) => {
    if (step.parts[at].role !== "cage") return [];
    const sum = readSum(step.parts, at, tell);
    const reasons = tellMisplaced(step.parts, sum.next, sum, tell).map(({ text }) => text);
    const cells = others.cells.filter((cell) => sum.open.some((own) => isSameCell(cell, own)));
    const verdict = say.hasNo({ cells: tell.cells(cells), digit: note.digit });
    return {
      text: tell.join(tellCage(sum, tell).text, ways(sum, tell), ...reasons, verdict),
      parts: [0, 1, ...sum.parts],
    };
  });
  return [
    tell.nudgeTo(single.groups[0], say.hiddenNudge),
    { text: tell.say.wings.onlyIn({ cells: places, digit: note.digit }, unit), parts: [0, 1] },
    ...cages,
    {
      text: tell.conclude(step, say.onlyPlace(note, unit)),
      parts: range(0, step.parts.length).filter((at) => at < 2 || step.parts[at].role === "cage"),
    },
  ];
};

/** For a cage or a hidden one, by its sum alone or by its candidates. */
export const combinations: KillerExplanation = (step, tell) => {
  const sum = readSum(step.parts, 0, tell);
  return [
    sum.nudge,
    tellCage(sum, tell),
    { text: ways(sum, tell), parts: sum.parts },
    ...tellMisplaced(step.parts, sum.next, sum, tell),
    { text: tell.conclude(step, noWay(notesRemoved(step), sum, tell)), parts: sum.parts },
  ];
};

/** The sum is followed by the digits that it needs, with their places. */
export const cageDigit: KillerExplanation = (step, tell) => {
  const say = tell.say.killer;
  const sum = readSum(step.parts, 0, tell);
  const needed = step.parts.slice(sum.next);
  const conclusions =
    step.placements.length > 0
      ? [say.onlyTakes(tell.note(needed[0]), sum.total)]
      : needed.map((part) => say.seesNeeded(tell.notes(part)));
  return [
    sum.nudge,
    tellCage(sum, tell),
    tell.join(ways(sum, tell), say.mustHave(ascending(needed.flatMap(({ digits }) => digits)))),
    tell.conclude(step, ...conclusions),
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
  const [copies, others] = [removed.filter(isCopy), removed.filter((note) => !isCopy(note))];
  const noSecond = copies.length > 0 && say.noSecond({ cells: tell.cells(copies), digit: locked.digit });
  const parts = [...sum.parts, sum.next];
  const text = tell.join(
    tell.say.wings.onlyIn(locked, tell.unitOf(places)),
    say.mustInclude(locked.digit),
    say.waysLeft(sum.combinations, sum.isCutShort),
  );
  return [
    sum.nudge,
    tellCage(sum, tell),
    { text, parts },
    ...tellMisplaced(step.parts, sum.next + 1, sum, tell),
    { text: tell.conclude(step, others.length > 0 && noWay(others, sum, tell), noSecond), parts },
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
  let at = sum.next;
  while (parts[at]?.role === "off") {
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
    { text: say.waysLeft(sum.combinations, false), parts: sum.parts },
    ...tellMisplaced(parts, at, sum, tell),
    { text: tell.conclude(step, noWay(notesRemoved(step), sum, tell)), parts: sum.parts },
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
    { text: tell.conclude(step, say.everyWayFails(supposed)), parts: [...sum.parts, sum.next] },
  ];
};
