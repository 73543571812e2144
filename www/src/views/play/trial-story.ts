// Puts the result of `tryDigit` into pictures and words.
import type { Assumption, Contradiction, FullPosition } from "sudokuru-wasm";
import type { Scene } from "../../board/board.js";
import { indexOf } from "../../board/cells.js";
import type { Drawing } from "../../board/roles.js";
import { place } from "../../game/moves.js";
import { notice } from "../../ui/controls.js";
import { cellName, groupName } from "../../ui/words.js";

/** The board after one move of a trial. */
export interface Frame {
  scene: Scene;
  caption: string;
}

/** The assumption, and then each digit that it forces. The last frame shows the contradiction, if there is one. */
export function framesOf(start: FullPosition, index: number, digit: number, trial: Assumption): Frame[] {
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
      caption: group
        ? `Then ${name} is the only place for ${digit} in ${groupName(group)}.`
        : `Then ${name} can only be ${digit}.`,
    });
  }
  if (trial.contradiction) frames[frames.length - 1].scene.stage = drawingOf(trial.contradiction);
  return frames;
}

/** What the trial shows about the supposed digit. */
export function verdictOf(index: number, digit: number, { outcome, contradiction }: Assumption): HTMLElement {
  if (outcome === "solved") return notice("good", "It works out.", "Every other cell follows, with no clash.");
  if (!contradiction)
    return notice("plain", "Nothing breaks, and nothing more follows.", "That proves nothing either way.");
  return notice("bad", "It breaks.", `${breachOf(contradiction)} So ${cellName(index)} is not ${digit}.`);
}

/** Only a cell's own notes can be supposed, so no digit ever stands twice in a unit. */
function breachOf({ cells, digits, groups }: Contradiction): string {
  if (groups.length === 0) return `No digit is left for ${cellName(indexOf(cells[0]))}.`;
  return `There is no place left for ${digits[0]} in ${groupName(groups[0])}.`;
}

function drawingOf({ cells, digits, groups }: Contradiction): Drawing {
  return {
    cells: cells.map((cell) => ({ cell, role: "contradiction" })),
    notes: cells.flatMap((cell) => digits.map((digit) => ({ cell, digit, role: "remove" as const }))),
    units: groups.map((group) => ({ group, role: "contradiction" })),
  };
}
