// The strategies that rest on the puzzle having one solution.
import type { Deduction, Group, Part, StageText } from "../evidence.js";
import { formOf } from "../forms.js";
import { isSameCell, type Narrator } from "../narrator.js";
import { ascending, distinct, type Explanation, otherThan, removedDigit } from "./shared.js";

/** What is particular to one rectangle: how it stands, how it can be broken, and what follows. */
interface Escape {
  state?: string;
  reason: string;
  conclusion: string;
}

/** The nudge, the danger that all rectangles share, and then this one's escape from it. */
function rectangle(step: Deduction, tell: Narrator, { state, reason, conclusion }: Escape): StageText[] {
  const say = tell.say.uniqueness;
  const [corners] = step.parts;
  const boxes = distinct(corners.cells.map((cell) => tell.boxOf(cell)[1]));
  const focus = ascending(boxes).map((box): Group => [2, box]);
  return [
    { text: say.nudge(tell.units(focus)), focus },
    { text: tell.join(state ?? say.corners(tell.notes(corners)), say.danger(corners.digits)), parts: [0] },
    reason,
    tell.conclude(step, conclusion),
  ];
}

/** `roof` is the corners with other notes. Type 3 adds the set that those complete, and 4 and 6 the confined digit. */
export const uniqueRectangle: Explanation<[corners: Part, roof: Part, more: Part]> = (step, tell) => {
  const say = tell.say.uniqueness;
  const [corners, extra, more] = step.parts;
  const roof = tell.notes(extra);
  const told = (reason: string, conclusion: string): StageText[] => rectangle(step, tell, { reason, conclusion });
  const form = formOf(step);
  if (form === "oneExtraCorner") return told(say.oneRoof(roof.cells[0]), say.mustBe(roof.cells[0], roof.digits));
  if (form === "sharedExtra" || form === "sharedExtraApart")
    return told(say.oneExtra(tell.note(extra)), say.seesAll(tell.note(extra)));
  const units = tell.units(more.groups);
  if (form === "extrasInSet") return told(say.extrasMakeSet(roof, tell.notes(more)), say.setUsedUp(units));
  const locked = more.digits[0];
  const other = otherThan(corners.digits, locked);
  return form === "lockedInRoof"
    ? told(say.lockedInRoof(locked, units, roof.cells), say.neither(other))
    : told(say.lockedInCorners(locked, units), say.wrongDiagonal(roof.cells, other));
};

export const hiddenRectangle: Explanation<[corners: Part, roof: Part, confined: Part, pivot: Part]> = (step, tell) => {
  const say = tell.say.uniqueness;
  const [, , confined, pivot] = step.parts;
  const [target] = step.removals;
  const [corner, digit] = [tell.cell(target), removedDigit(step)];
  const beside = tell.cells(confined.cells.filter((cell) => !isSameCell(cell, target)));
  return rectangle(step, tell, {
    reason: say.hidden(confined.digits[0], tell.units(confined.groups), corner, digit, beside, tell.cellOf(pivot)),
    conclusion: say.wouldComplete(corner, digit),
  });
};

export const avoidableRectangle: Explanation<[corners: Part, open: Part]> = (step, tell) => {
  const say = tell.say.uniqueness;
  const [corners, open] = step.parts;
  const filled = corners.cells.filter((cell) => !open.cells.some((other) => isSameCell(other, cell)));
  const note = { cells: tell.cells(open.cells), digit: removedDigit(step) };
  const state = say.entries({ cells: tell.cells(filled), digits: corners.digits }, note.cells);
  return open.cells.length === 1
    ? rectangle(step, tell, { state, reason: say.lastCorner(note.cells[0]), conclusion: say.cannotBe(note) })
    : rectangle(step, tell, { state, reason: say.wayOut(note), conclusion: say.seesAll(note) });
};

export const bugPlusOne: Explanation<[pivot: Part, threePlaces: Part]> = ({ parts: [pivot, threePlaces] }, tell) => {
  const say = tell.say.uniqueness;
  const [cell, digit] = [tell.cellOf(pivot), threePlaces.digits[0]];
  return [
    say.bugNudge,
    { text: say.bugCell(cell, pivot.digits), parts: [0] },
    say.bugDanger(cell, digit, tell.unitOf(threePlaces)),
    say.bugEscape(cell, digit),
  ];
};
