import type { Stage, Step } from "sudokuru-wasm";
import { indexOf } from "./cells.js";
import type { Drawing } from "./roles.js";

/** Letters a stage's almost locked sets, which the tutor's words call A, B and so on, and shades each evenly. */
export function withSets(step: Step, stage: Stage): Stage & Drawing {
  const drawn = new Set(stage.cells.filter(({ role }) => role === "set").map(({ cell }) => indexOf(cell)));
  const letters = new Map<number, string>();
  for (const [place, set] of step.parts.filter(({ role }) => role === "set").entries()) {
    const cells = set.cells.map(indexOf);
    if (!cells.every((index) => drawn.has(index))) continue;
    for (const index of cells) letters.set(index, (letters.get(index) ?? "") + String.fromCharCode(65 + place));
  }
  const cells = stage.cells.filter(({ cell, role }) => role === "set" || !letters.has(indexOf(cell)));
  return { ...stage, cells, sets: letters };
}
