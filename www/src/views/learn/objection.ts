// Says why an answer to a drill is wrong.
import type { Step } from "sudokuru-wasm";
import { digitAt } from "../../grid/position.js";
import { CAGE, CLUE, shapeOf } from "../../grid/shape.js";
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

/** Only the two singles have a reason that the notes show. For the rest, it says what the strategy does place. */
function whyNotPlaced(drill: Drill, index: number, digit: number): string {
  const { position, steps } = drill;
  const { cellName, units } = shapeOf(position);
  const name = cellName(index);
  const others = position.notes[index].filter((note) => note !== digit).map(String);
  const rivals = units
    .filter((cells) => cells.includes(index))
    .map((cells) => cells.find((other) => other !== index && position.notes[other].includes(digit)));
  if (steps[0].strategy === "OBVIOUS_SINGLE" && others.length > 0) return `Its notes also have ${listed(others)}.`;
  if (steps[0].strategy === "HIDDEN_SINGLE" && rivals.every((other) => other !== undefined)) {
    return `Each unit of ${name} has another place for the ${digit}: see ${listed([...new Set(rivals)].map(cellName))}.`;
  }
  const isRightCell = steps.flatMap((step) => picksOf(drill, step)).some((pick) => partsOf(pick)[0] === index);
  return isRightCell ? "You have the right cell, so try another digit." : "The pattern here settles another cell.";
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
  // What follows is about cells that see each other, which is not how a sum or a clue removes a note.
  const groups = [...step.groups, ...step.parts.flatMap(({ groups }) => groups)];
  if (groups.some(([kind]) => kind === CAGE || kind === CLUE)) return "No pattern of this kind here removes it.";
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
      targets.every((target) => shape.peersOf(target).has(cell)) &&
      !shape.peersOf(index).has(cell),
  );
  if (unseen === undefined) return `The pattern holds whether or not ${name} is ${digit}.`;
  return `${name} does not see the pattern's ${digit} in ${shape.cellName(unseen)}, so both could be ${digit}.`;
}
