// Says why an answer to a drill is wrong.
import type { Step } from "sudokuru-wasm/variants";
import { digitAt } from "../../grid/position.js";
import { shapeOf } from "../../grid/shape.js";
import { library } from "../../library/index.js";
import { listed } from "../../ui/words.js";
import type { Drill } from "../../work/drills.js";
import { asksToPlace, type Pick, partsOf, picksOf } from "./grading.js";

/** Whether the pick is true or false, and then why the strategy does not show what the player claims. */
export function objection(drill: Drill, nearest: Step, pick: Pick): string {
  const { givens, rules } = drill.position;
  const [index, digit] = partsOf(pick);
  const name = shapeOf(drill.position).cellName(index);
  const isAnswer = digitAt(library(rules).solveSudoku(givens, { rules }).solution ?? "", index) === digit;
  if (asksToPlace(drill)) {
    const truth = isAnswer ? `${name} is ${digit}, but this strategy does not show it.` : `${name} is not ${digit}.`;
    return `${truth} ${whyNotPlaced(drill, index, digit)}`;
  }
  const truth = isAnswer
    ? `The ${digit} in ${name} has to stay: it is that cell's digit.`
    : `${name} is not ${digit}, but this strategy does not show it.`;
  return `${truth} ${whyNotRemoved(drill, nearest, index, digit)}`;
}

function whyNotPlaced({ position, steps }: Drill, index: number, digit: number): string {
  const { cellName, units } = shapeOf(position);
  const name = cellName(index);
  if (steps[0].strategy === "HIDDEN_SINGLE") {
    const rivals = units
      .filter((cells) => cells.includes(index))
      .map((cells) => cells.find((other) => other !== index && position.notes[other].includes(digit)));
    const names = [...new Set(rivals)].flatMap((other) => (other === undefined ? [] : cellName(other)));
    return `Each unit of ${name} has another place for the ${digit}: see ${listed(names)}.`;
  }
  const others = position.notes[index].filter((note) => note !== digit).map(String);
  if (others.length === 0) return "It is the only note in its cell, which is another strategy.";
  return `The pattern leaves ${listed(others)} possible there too.`;
}

function whyNotRemoved(drill: Drill, nearest: Step, index: number, digit: number): string {
  const { position, steps } = drill;
  const shape = shapeOf(position);
  const removals = (step: Step): [number, number][] => picksOf(drill, step).map(partsOf);
  const step = [nearest, ...steps].find((step) => removals(step).some(([, removed]) => removed === digit)) ?? nearest;
  const pattern = step.cause.map(shape.indexOf);
  const name = shape.cellName(index);
  const isDrawn = step.stages.some(({ notes }) =>
    notes.some((note) => shape.indexOf(note.cell) === index && note.digit === digit),
  );
  if (isDrawn && pattern.includes(index)) return "That note is part of the pattern itself.";
  if (!removals(step).some(([, removed]) => removed === digit))
    return `No pattern of this kind here rules out any ${digit}.`;
  if (removals(step).every(([cell]) => pattern.includes(cell))) {
    return `The pattern that removes a ${digit} does so only from certain cells of its own.`;
  }
  const covers = step.parts.filter(({ role }) => role === "cover").flatMap(({ groups }) => groups);
  if (covers.length > 0 && !covers.some((group) => shape.cellsOf(group).includes(index))) {
    return `${name} lies outside the units in which the pattern takes effect.`;
  }
  // Those places of the digit in the pattern that all its true removals see are the ones that matter.
  const targets = removals(step).flatMap(([cell, removed]) => (removed === digit ? cell : []));
  const unseen = pattern.find(
    (cell) =>
      position.notes[cell].includes(digit) &&
      targets.every((target) => shape.peers[target].has(cell)) &&
      !shape.peers[index].has(cell),
  );
  if (unseen === undefined) return `The pattern holds whether or not ${name} is ${digit}.`;
  return `${name} does not see the pattern's ${digit} in ${shape.cellName(unseen)}, so both could be ${digit}.`;
}
