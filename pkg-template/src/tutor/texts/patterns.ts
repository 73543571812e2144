// Fish, two-link patterns, wings and Sue de Coq. The finders in src/strategies document the parts that each text reads.
import type { Deduction, Part } from "../types.js";
import {
  boxOf,
  capital,
  cellList,
  cellName,
  type Explanation,
  effectSentence,
  groupList,
  groupName,
  joined,
  kindName,
  numberName,
  plural,
} from "./phrases.js";

/** The end of every pattern that proves one of some cells to hold the digit that it removes. */
function seenByAll(step: Deduction, holders: number[][], opening = "Either way"): string {
  const digit = step.removals[0][2];
  const all = holders.length === 2 ? "both" : "all of them";
  return `${opening}, ${cellList(holders, "or")} is ${digit}, so a cell that sees ${all} can't be ${digit}. ${effectSentence(step)}`;
}

export const fish: Explanation = (step) => {
  const [base, cover, fins] = step.parts;
  const digit = base.digits[0];
  const size = numberName(base.groups.length);
  const [lines, crossing] = [groupList(base.groups), groupList(cover.groups)];
  const [kind, crossKind] = [kindName(base.groups[0]), kindName(cover.groups[0])];
  const nudge = {
    text: `Look at where ${digit} can go in each ${kind}, starting with ${groupName(base.groups[0])}.`,
    focus: [base.groups[0]],
  };
  const usedUp = `these ${size} ${kind}s need ${size} ${digit}s, one in each of those ${crossKind}s, which leaves none for the other cells there.`;
  if (step.parts.length === 2) {
    return [
      nudge,
      `In ${lines}, the ${digit}s can only go in ${crossing}.`,
      `${capital(usedUp)} ${effectSentence(step)}`,
    ];
  }
  const box = groupName(fins.groups[0]);
  return [
    nudge,
    `In ${lines}, the ${digit}s can only go in ${crossing}, apart from ${cellList(fins.cells)}: the ${plural(fins.cells, "fin", "fins")}.`,
    `If ${plural(fins.cells, "the fin is not", "no fin is")} ${digit}, ${usedUp} If ${plural(fins.cells, "the", "a")} fin is ${digit}, no other cell of ${box} is.`,
    `Either way, the other cells of those ${crossKind}s within ${box} can't be ${digit}. ${effectSentence(step)}`,
  ];
};

/** A skyscraper or a kite. */
export const twoLinks: Explanation = (step) => {
  const [start, near, far, end] = step.parts.map((part) => cellName(part.cells[0]));
  const [first, bridge, , second] = step.parts.map((part) => groupName(part.groups[0]));
  const { digits, groups: focus } = step.parts[0];
  const digit = digits[0];
  return [
    { text: `Look for lines with just two places for ${digit}, starting with ${first}.`, focus },
    `In ${first}, the ${digit} is in ${start} or ${near}. In ${second}, it is in ${far} or ${end}.`,
    `As ${near} and ${far} share ${bridge}, they can't both be ${digit}. If ${near} is not, ${start} is; if ${far} is not, ${end} is.`,
    seenByAll(step, [step.parts[0].cells[0], step.parts[3].cells[0]]),
  ];
};

export const emptyRectangle: Explanation = (step) => {
  const [start, near, blockedArm, arm] = step.parts;
  const digit = start.digits[0];
  const [line, bridge, box] = [start, near, arm].map((part) => groupName(part.groups[0]));
  const kind = start.groups[0][0];
  const armLine = groupName([kind, arm.cells[0][kind as 0 | 1]]);
  const [outer, inner] = [cellName(start.cells[0]), cellName(near.cells[0])];
  return [
    { text: `Look at the shape that the places for ${digit} make in ${box}.`, focus: arm.groups },
    `In ${box}, every place for ${digit} lies in ${bridge} or ${armLine}. In ${line}, the ${digit} is in ${outer} or ${inner}.`,
    `If ${outer} is not ${digit}, ${inner} is. That rules out ${cellList(blockedArm.cells)} along ${bridge}, and leaves ${box} only ${cellList(arm.cells, "or")}, in ${armLine}.`,
    seenByAll(step, [start.cells[0], ...arm.cells], "In short"),
  ];
};

/** An XY-Wing or an XYZ-Wing. */
export const pivotedWing: Explanation = (step) => {
  const [one, pivot, other] = step.parts;
  const digit = step.removals[0][2];
  const centre = cellName(pivot.cells[0]);
  const box = boxOf(pivot.cells[0]);
  const [first, second] = [one, other].map(({ cells, digits }) => ({
    named: `${cellName(cells[0])} (${joined(digits, "or")})`,
    forced: `If ${centre} is ${digits[0] + digits[1] - digit}, ${cellName(cells[0])} must be ${digit}.`,
  }));
  const holdsDigit = pivot.digits.length === 3;
  return [
    {
      text: `Look in ${groupName(box)} for a cell with ${numberName(pivot.digits.length)} notes, and at the two-note cells that it sees.`,
      focus: [box],
    },
    `The pivot, ${centre}, is ${joined(pivot.digits, "or")}. It sees two wings: ${first.named} and ${second.named}.`,
    `${first.forced} ${second.forced}${holdsDigit ? ` Otherwise ${centre} is ${digit} itself.` : ""}`,
    holdsDigit ? seenByAll(step, step.cause, "In each case") : seenByAll(step, [one.cells[0], other.cells[0]]),
  ];
};

export const wWing: Explanation = (step) => {
  const [one, near, far, other] = step.parts.map((part) => cellName(part.cells[0]));
  const [wing, link, , otherWing] = step.parts;
  const [linked, digit] = [link.digits[0], step.removals[0][2]];
  const box = boxOf(wing.cells[0]);
  return [
    { text: `Look for two cells with the same two notes, one of them in ${groupName(box)}.`, focus: [box] },
    `Both ${one} and ${other} are ${joined(wing.digits, "or")}. In ${groupName(link.groups[0])}, the ${linked} can only go in ${near} or ${far}.`,
    `If ${near} is ${linked}, ${one} sees it and must be ${digit}. If ${far} is ${linked}, ${other} sees it and must be ${digit}.`,
    seenByAll(step, [wing.cells[0], otherWing.cells[0]]),
  ];
};

export const sueDeCoq: Explanation = (step) => {
  const [core, ...wings] = step.parts;
  const [line, box] = wings.map((wing) => groupName(wing.groups[0]));
  const [inLine, inBox] = wings.map(
    ({ cells, digits, groups }) =>
      `In ${groupName(groups[0])}, ${cellList(cells)} can only hold ${joined(digits, "or")}.`,
  );
  const loose = core.digits.filter((digit) => !wings.some((wing) => wing.digits.includes(digit)));
  const room = `${joined(wings[0].digits)} once each in ${line}, ${loose.length > 0 ? "" : "and "}${joined(wings[1].digits)} once each in ${box}`;
  const usedUp = (wing: Part) => joined([...wing.digits, ...loose].sort(), "or");
  const size = numberName(step.cause.length);
  return [
    { text: `Look at the cells where ${line} meets ${box}.`, focus: wings.map((wing) => wing.groups[0]) },
    `Where ${line} meets ${box}, ${cellList(core.cells)} have the notes ${joined(core.digits)}. ${inLine} ${inBox}`,
    `These ${size} cells can use ${room}${loose.length > 0 ? `, and ${joined(loose)} once where they meet` : ""}. That makes just ${size} digits, so every one is needed.`,
    `So the rest of ${line} can't be ${usedUp(wings[0])}, and the rest of ${box} can't be ${usedUp(wings[1])}. ${effectSentence(step)}`,
  ];
};
