// Puts the result of `tryDigit` into pictures and words.

import type { Assumption, Contradiction } from "sudokuru-wasm";
import type { Drawing, Scene } from "../../board/scene.js";
import { place } from "../../game/moves.js";
import type { Work } from "../../grid/position.js";
import { CAGE, CLUE, type Shape, shapeOf } from "../../grid/shape.js";
import { notice } from "../../ui/controls.js";
import { listed } from "../../ui/words.js";

/** The board after one move of a trial. */
export interface Frame {
  scene: Scene;
  caption: string;
}

/** The assumption, and then each digit that it forces. The last frame shows the contradiction, if there is one. */
export function framesOf(start: Work, index: number, digit: number, trial: Assumption): Frame[] {
  const { cellName, groupName, indexOf } = shapeOf(start);
  const supposition = `Suppose that ${cellName(index)} is ${digit}.`;
  const frames: Frame[] = [];
  let position = place(start, index, digit);
  let supposed = [index];
  frames.push({ scene: { position, supposed, stage: {} }, caption: supposition });
  for (const { cell, digit, group } of trial.moves) {
    const name = cellName(indexOf(cell));
    position = place(position, indexOf(cell), digit);
    supposed = [...supposed, indexOf(cell)];
    frames.push({
      scene: { position, supposed, stage: { cells: [{ cell, role: "focus" }] } },
      caption: `Then ${reasonFor(name, digit, group && groupName(group), group?.[0])}.`,
    });
  }
  if (trial.contradiction) frames[frames.length - 1].scene.stage = drawingOf(trial.contradiction);
  return frames;
}

function reasonFor(cell: string, digit: number, group: string | undefined, kind: number | undefined): string {
  if (!group) return `${cell} can only be ${digit}`;
  if (kind === CLUE) return `${group} leaves only ${digit} for ${cell}`;
  return kind === CAGE
    ? `the sum of ${group} leaves ${digit} for ${cell}`
    : `${cell} is the only place for ${digit} in ${group}`;
}

/** What the trial shows about the supposed digit. */
export function verdictOf(
  shape: Shape,
  index: number,
  digit: number,
  { outcome, contradiction }: Assumption,
): HTMLElement {
  if (outcome === "solved") return notice("good", "It works out.", "Every other cell follows, with no clash.");
  if (!contradiction)
    return notice("plain", "Nothing breaks, and nothing more follows.", "That proves nothing either way.");
  return notice("bad", "It breaks.", `${breachOf(shape, contradiction)} So ${shape.cellName(index)} is not ${digit}.`);
}

/** Only a cell's own notes can be supposed, so no digit ever stands twice in a unit. */
function breachOf({ cellName, groupName, indexOf }: Shape, { cells, digits, groups }: Contradiction): string {
  const names = listed(cells.map(indexOf).map(cellName));
  if (groups.length === 0)
    return cells.length > 1 ? `No two digits are left that suit ${names}.` : `No digit is left for ${names}.`;
  if (groups[0][0] === CAGE) return `The digits of ${groupName(groups[0])} can't make its sum.`;
  if (groups[0][0] === CLUE) return `No digits are left that fit ${groupName(groups[0])}.`;
  return `There is no place left for ${digits[0]} in ${groupName(groups[0])}.`;
}

function drawingOf({ cells, digits, groups }: Contradiction): Drawing {
  return {
    cells: cells.map((cell) => ({ cell, role: "contradiction" })),
    notes: cells.flatMap((cell) => digits.map((digit) => ({ cell, digit, role: "remove" as const }))),
    units: groups.map((group) => ({ group, role: "contradiction" })),
  };
}
