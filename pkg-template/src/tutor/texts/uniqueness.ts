// The strategies that rest on the puzzle having one solution. The finders in src/strategies document their parts.
import type { Deduction, StageText } from "../types.js";
import {
  boxOf,
  cellList,
  cellName,
  type Explanation,
  effectSentence,
  groupList,
  groupName,
  joined,
  numberName,
} from "./phrases.js";

/** The nudge, the danger that all rectangles share, and then this one's own `reason` and `conclusion`. */
function rectangle(step: Deduction, state: string, reason: string, conclusion: string): StageText[] {
  const { cells, digits } = step.parts[0];
  const focus = [boxOf(cells[0]), boxOf(cells[3])];
  const pair = joined(digits);
  return [
    { text: `Look in ${groupList(focus)} for a rectangle of cells that share two digits.`, focus },
    {
      text: `${state} If all four corners ended up as ${pair}, the two digits could be swapped to give a second solution. This puzzle has only one, so that can't happen.`,
      parts: [0],
    },
    reason,
    `${conclusion} ${effectSentence(step)}`,
  ];
}

function openRectangle(step: Deduction, reason: string, conclusion: string): StageText[] {
  const { cells, digits } = step.parts[0];
  return rectangle(step, `The cells ${cellList(cells)} all have the notes ${joined(digits)}.`, reason, conclusion);
}

export const uniqueRectangle: Explanation = (step) => {
  const [base, extra, more] = step.parts;
  const [roof, eitherRoof] = [cellList(extra.cells), cellList(extra.cells, "or")];
  const extras = joined(extra.digits, "or");
  const say = (reason: string, conclusion: string) => openRectangle(step, reason, conclusion);
  if (step.variant === 1) {
    return say(
      `Three corners have no other notes. Only ${roof} can break the pattern.`,
      `So ${roof} must be ${extras}.`,
    );
  }
  if (step.variant === 2 || step.variant === 5) {
    return say(
      `The only other note in the corners is ${extras}, so ${eitherRoof} must be ${extras}.`,
      `A cell that sees ${extra.cells.length === 2 ? "both" : "all"} of them can't be ${extras}.`,
    );
  }
  if (step.variant === 3) {
    const size = numberName(more.digits.length);
    return say(
      `To break the pattern, ${eitherRoof} must be ${extras}. That corner and ${cellList(more.cells)} make ${size} cells with only ${size} digits between them: ${joined(more.digits)}.`,
      `They use up these digits, so no cell of ${groupList(more.groups, "or")} outside the pattern can take one.`,
    );
  }
  const locked = more.digits[0];
  const other = base.digits[0] + base.digits[1] - locked;
  if (step.variant === 4) {
    return say(
      `Two corners have no other notes. In ${groupList(more.groups)}, the ${locked} can only go in ${eitherRoof}, so one of those is ${locked}.`,
      `If the other were ${other}, the pattern would be complete, so neither can be ${other}.`,
    );
  }
  return say(
    `In ${groupList(more.groups)}, the ${locked} can only go in the corners, so it takes one diagonal or the other.`,
    `If it took ${roof}, the two remaining corners would both be ${other} and complete the pattern.`,
  );
};

export const hiddenRectangle: Explanation = (step) => {
  const [, , cover, pivot] = step.parts;
  const [corner, digit] = [cellName(step.removals[0]), step.removals[0][2]];
  const locked = cover.digits[0];
  const beside = cover.cells.filter((cell) => cellName(cell) !== corner);
  return openRectangle(
    step,
    `In ${groupList(cover.groups)}, the ${locked} can only go in the corners. So if ${corner} were ${digit}, ${cellList(beside)} would both be ${locked}, which leaves ${cellName(pivot.cells[0])} only ${digit}.`,
    `That would complete the pattern, so ${corner} can't be ${digit}.`,
  );
};

export const avoidableRectangle: Explanation = (step) => {
  const [base, { cells: open }] = step.parts;
  const filled = base.cells.filter((cell) => !open.some((other) => cellName(other) === cellName(cell)));
  const state = `The cells ${cellList(filled)} hold ${joined(base.digits)}, and are your own entries, not givens. They form a rectangle with ${cellList(open)}.`;
  const digit = step.removals[0][2];
  const corners = cellList(open, "or");
  return step.variant === 1
    ? rectangle(step, state, `Only ${corners} can still break the pattern.`, `So ${corners} can't be ${digit}.`)
    : rectangle(
        step,
        state,
        `The only way out is for ${corners} to be ${digit}.`,
        `A cell that sees both of them can't be ${digit}.`,
      );
};

export const bugPlusOne: Explanation = ({ parts: [pivot, base] }) => {
  const cell = cellName(pivot.cells[0]);
  const digit = base.digits[0];
  return [
    "Count the notes in each empty cell. One cell is unlike the rest.",
    { text: `Every empty cell has two notes, except ${cell}, which has ${joined(pivot.digits)}.`, parts: [0] },
    `In ${groupName(base.groups[0])}, the ${digit} has three places. Without the ${digit} in ${cell}, every missing digit would have exactly two places in each row, column and box. Then, given any solution, taking the other note in every cell would give a second one.`,
    `This puzzle has only one solution, so ${cell} must be ${digit}.`,
  ];
};
