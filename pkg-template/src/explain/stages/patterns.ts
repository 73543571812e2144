// Fish, two-link patterns, wings and Sue de Coq.

import type { Cell } from "../../types.js";
import type { Deduction, Group, Part } from "../evidence.js";
import type { Narrator } from "../narrator.js";
import { ascending, type Explanation, otherThan, removedDigit } from "./shared.js";

/** The end of every pattern that proves one of some cells to hold the digit that it removes. */
const seenByAll = (step: Deduction, tell: Narrator, holders: Cell[], cases: number): string =>
  tell.conclude(step, tell.say.wings.seenByAll({ cells: tell.cells(holders), digit: removedDigit(step) }, cases));

export const fish: Explanation<[base: Part, cover: Part]> = (step, tell) => {
  const say = tell.say.fish;
  const [base, cover] = step.parts;
  const [digit, lines, crossing] = [base.digits[0], tell.units(base.groups), tell.units(cover.groups)];
  return [
    tell.nudgeTo(base.groups[0], (line) => say.nudge(digit, line)),
    say.confined(digit, lines, crossing),
    tell.conclude(step, say.usedUp(digit, lines, crossing)),
  ];
};

export const finnedFish: Explanation<[base: Part, cover: Part, fins: Part]> = (step, tell) => {
  const say = tell.say.fish;
  const [base, cover, fins] = step.parts;
  const [digit, lines, crossing] = [base.digits[0], tell.units(base.groups), tell.units(cover.groups)];
  const [finCells, box] = [tell.cells(fins.cells), tell.unitOf(fins)];
  return [
    tell.nudgeTo(base.groups[0], (line) => say.nudge(digit, line)),
    say.confinedButForFins(digit, lines, crossing, finCells),
    tell.join(say.withoutFins(digit, lines, crossing, finCells), say.withFin(digit, finCells, box)),
    tell.conclude(step, say.eitherWay(digit, crossing, box)),
  ];
};

/** A chain of two strong links. The outer ends have their links' units, and the inner ends the unit that they share. */
type TwoLinkParts = [start: Part, near: Part, far: Part, end: Part];

/** A skyscraper or a kite. */
export const twoLinks: Explanation<TwoLinkParts> = (step, tell) => {
  const say = tell.say.twoLinks;
  const [start, near, far, end] = step.parts;
  const [startCell, nearCell, farCell, endCell] = step.parts.map((part) => tell.cellOf(part));
  const digit = start.digits[0];
  return [
    tell.nudgeTo(start.groups[0], (line) => say.nudge(digit, line)),
    tell.join(
      say.link(digit, tell.unitOf(start), [startCell, nearCell]),
      say.secondLink(digit, tell.unitOf(end), [tell.cellOf(far), endCell]),
    ),
    say.bridge(digit, tell.unitOf(near), [nearCell, farCell], [startCell, endCell]),
    seenByAll(step, tell, [start.cells[0], end.cells[0]], 2),
  ];
};

export const emptyRectangle: Explanation<TwoLinkParts> = (step, tell) => {
  const say = tell.say.twoLinks;
  const [start, near, blockedArm, arm] = step.parts;
  const digit = start.digits[0];
  const [bridge, box] = [tell.unitOf(near), tell.unitOf(arm)];
  const [outer, inner] = [tell.cellOf(start), tell.cellOf(near)];
  // The free arm runs parallel to the strong link.
  const [[row, column]] = arm.cells;
  const armLine: Group = tell.unitOf(start).kind === "row" ? [0, row] : [1, column];
  return [
    tell.nudgeTo(arm.groups[0], (place) => say.crossNudge(digit, place)),
    tell.join(say.cross(digit, box, [bridge, tell.unit(armLine)]), say.link(digit, tell.unitOf(start), [outer, inner])),
    tell.join(
      say.otherEnd(digit, outer, inner),
      say.armLeft(tell.cells(blockedArm.cells), bridge, box, tell.cells(arm.cells), tell.unit(armLine)),
    ),
    seenByAll(step, tell, [start.cells[0], ...arm.cells], 1),
  ];
};

/** An XY-Wing or an XYZ-Wing. */
export const pivotedWing: Explanation<[one: Part, pivot: Part, other: Part]> = (step, tell) => {
  const say = tell.say.wings;
  const [one, pivot, other] = step.parts;
  const [digit, centre] = [removedDigit(step), tell.cellOf(pivot)];
  const forced = (wing: Part): string => say.forces(centre, otherThan(wing.digits, digit), tell.cellOf(wing), digit);
  const holdsDigit = pivot.digits.includes(digit);
  return [
    tell.nudge(pivot.cells[0], (box) => say.pivotNudge(box, pivot.digits.length)),
    say.pivot(tell.notes(pivot), [tell.notes(one), tell.notes(other)]),
    tell.join(forced(one), forced(other), holdsDigit && say.itself(centre, digit)),
    seenByAll(step, tell, holdsDigit ? step.cause : [one.cells[0], other.cells[0]], pivot.digits.length),
  ];
};

export const wWing: Explanation<[one: Part, near: Part, far: Part, other: Part]> = (step, tell) => {
  const say = tell.say.wings;
  const [one, near, far, other] = step.parts;
  const [linked, digit] = [near.digits[0], removedDigit(step)];
  const forced = (end: Part, wing: Part): string => say.seesAndMust(tell.cellOf(end), linked, tell.cellOf(wing), digit);
  return [
    tell.nudge(one.cells[0], say.twinsNudge),
    tell.join(
      say.twins([tell.cellOf(one), tell.cellOf(other)], one.digits),
      say.onlyIn({ cells: [tell.cellOf(near), tell.cellOf(far)], digit: linked }, tell.unitOf(near)),
    ),
    tell.join(forced(near, one), forced(far, other)),
    seenByAll(step, tell, [one.cells[0], other.cells[0]], 2),
  ];
};

export const sueDeCoq: Explanation<[core: Part, inLine: Part, inBox: Part]> = (step, tell) => {
  const say = tell.say.sueDeCoq;
  const [core, inLine, inBox] = step.parts;
  const [line, box] = [tell.notesInUnit(inLine), tell.notesInUnit(inBox)];
  const loose = core.digits.filter((digit) => !line.digits.includes(digit) && !box.digits.includes(digit));
  const usedUp = (wing: Part): number[] => ascending([...wing.digits, ...loose]);
  return [
    { text: say.nudge(line.unit, box.unit), focus: [inLine.groups[0], inBox.groups[0]] },
    tell.join(say.core(line.unit, box.unit, tell.notes(core)), say.wing(line), say.wing(box)),
    say.count(step.cause.length, line, box, loose),
    tell.conclude(step, say.rest(line.unit, usedUp(inLine), box.unit, usedUp(inBox))),
  ];
};

/** `spare` is the digit that may repeat among the four cells, and `limited` are the three that may not. */
export const wxyzWing: Explanation<[cells: Part, spare: Part, ...limited: Part[]]> = (step, tell) => {
  const say = tell.say.wings;
  const [four, spare, ...limited] = step.parts;
  const reasons = limited.map((places) => say.fillsOne(tell.note(places)));
  return [
    tell.nudge(four.cells[0], say.fourNudge),
    { text: tell.say.sets.obvious(tell.notes(four)), parts: [0] },
    tell.join(...reasons, say.fourthCell(spare.digits[0])),
    seenByAll(step, tell, spare.cells, 1),
  ];
};
