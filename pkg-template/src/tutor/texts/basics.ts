// Mistakes, singles, intersections and sets. The finders in src/strategies document the parts that each text reads.
import type { Part } from "../types.js";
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
  list,
  numberName,
  plural,
} from "./phrases.js";

export const wrongValue: Explanation = (step) => {
  const { erasures, groups, parts } = step;
  const reasons = parts.map(({ role, cells, digits }, index) => {
    if (role !== "base") return "";
    const clash: Part | undefined = parts[index + 1];
    const entry = `The ${digits[0]} in ${cellName(cells[0])}`;
    return clash?.role === "blocker"
      ? `${entry} repeats the ${digits[0]} in ${cellName(clash.cells[0])}, in the same ${kindName(clash.groups[0])}. `
      : `${entry} leads to a dead end: the puzzle can't be finished with it. `;
  });
  const count = `${capital(numberName(erasures.length))} of your entries ${plural(erasures, "is", "are")}`;
  return [
    { text: `${count} wrong. Check ${groupList(groups)}.`, focus: groups.slice() },
    reasons.join("").trim(),
    `${effectSentence(step)} Nothing that you work out from a wrong digit can be trusted.`,
  ];
};

export const missingNote: Explanation = (step) => {
  const { cells, digits, groups } = step.parts[0];
  const cell = cellName(cells[0]);
  return [
    { text: `A cell in ${groupName(groups[0])} lacks a note that it needs.`, focus: groups },
    `The puzzle can't be finished with the notes that ${cell} has now.`,
    `No ${joined(digits, "or")} stands in the row, column or box of ${cell}. ${effectSentence(step)}`,
  ];
};

export const hiddenSingle: Explanation = ({ parts, variant }) => {
  const { cells, digits, groups: focus } = parts[0];
  const cell = cellName(cells[0]);
  const digit = digits[0];
  const unit = groupName(focus[0]);
  if (variant === 1) {
    return [
      { text: `Look at ${unit}: it is nearly full.`, focus },
      { text: `The only empty cell in ${unit} is ${cell}. Which digit is missing?`, parts: [], focus },
      `Only ${digit} is missing from ${unit}, so ${cell} must be ${digit}.`,
    ];
  }
  const first = parts[1];
  let reason = `It has already been ruled out of ${cellList(first.cells)}.`;
  if (first.role === "blocker") {
    const blockers =
      first.cells.length === 1 ? ` in ${cellName(first.cells[0])} rules` : `s in ${cellList(first.cells)} rule`;
    reason =
      parts.length === 2
        ? `The ${digit}${blockers} out all the empty cells but one.`
        : `The ${digit}${blockers} out all the empty cells but ${numberName(parts[2].cells.length + 1)}, and it has already been ruled out of ${cellList(parts[2].cells)}.`;
  }
  return [
    { text: `Look at ${unit}: one of its missing digits has only one place left.`, focus },
    { text: `Where can ${digit} go in ${unit}? ${reason}`, parts: parts.length === 2 ? [1] : [1, 2], focus },
    `The only place left for ${digit} in ${unit} is ${cell}, so ${cell} must be ${digit}.`,
  ];
};

export const obviousSingle: Explanation = ({ parts }) => {
  const { cells, digits } = parts[0];
  const cell = cellName(cells[0]);
  const box = boxOf(cells[0]);
  const first = parts[1];
  const last = parts[parts.length - 1];
  const seen =
    first.role === "blocker"
      ? ` The ${joined(first.digits)} ${plural(first.digits, "is", "are")} already taken in its ${list(first.groups, kindName, "or")}.`
      : "";
  const gone =
    last.role === "ruledOut"
      ? ` The ${joined(last.digits)} ${plural(last.digits, "has", "have")} already been ruled out of its notes.`
      : "";
  return [
    { text: `Look at ${groupName(box)}: one of its cells has only one digit left.`, focus: [box] },
    `Which digits can ${cell} take?${seen}${gone}`,
    `Only ${digits[0]} is left, so ${cell} must be ${digits[0]}.`,
  ];
};

export const intersection: Explanation = (step) => {
  const [{ cells, digits, groups: focus }, cover] = step.parts;
  const digit = digits[0];
  const [unit, other] = [groupName(focus[0]), groupName(cover.groups[0])];
  return [
    { text: `Look at ${unit}, and at the places left there for each digit.`, focus },
    `In ${unit}, the ${digit} can only go in ${cellList(cells, "or")}. ${cells.length === 2 ? "Both" : "All three"} lie in ${other}.`,
    `Whichever it is, that will be the ${digit} of ${other} too, so no other cell of ${other} can be ${digit}. ${effectSentence(step)}`,
  ];
};

export const obviousSet: Explanation = (step) => {
  const { cells, digits, groups } = step.parts[0];
  const size = numberName(cells.length);
  return [
    { text: `Look in ${groupName(groups[0])} for ${size} cells with few notes.`, focus: [groups[0]] },
    `Between them, ${cellList(cells)} can only hold ${joined(digits)}: ${size} digits for ${size} cells.`,
    `In whatever order, they use up these digits, so no other cell of ${groupList(groups, "or")} can be ${joined(digits, "or")}. ${effectSentence(step)}`,
  ];
};

export const hiddenSet: Explanation = (step) => {
  const { cells, digits, groups: focus } = step.parts[0];
  const size = numberName(cells.length);
  const unit = groupName(focus[0]);
  return [
    { text: `Look in ${unit} for ${size} digits with few places left.`, focus },
    `In ${unit}, the digits ${joined(digits)} can only go in ${cellList(cells)}: ${size} cells for ${size} digits.`,
    `In whatever order, they fill these cells and leave no room for any other digit. ${effectSentence(step)}`,
  ];
};
