// Fits the tutor to how this player uses notes.
import { applyStep, type FullPosition, type Step } from "sudokuru-wasm";
import { indexOf } from "../board/cells.js";
import { erase, fillNotes, keepsFullNotes, place, startOf } from "./moves.js";

/** The position to reason from. A few pencilled reminders are left out, since they are not all the candidates. */
export function forTutor(position: FullPosition): FullPosition {
  return keepsFullNotes(position) ? position : { ...startOf(position.givens), values: position.values };
}

/** The position to draw a step on: with all its notes, if the step can't be followed without them. */
export function backdrop(position: FullPosition, step: Step): FullPosition {
  return needsNotes(step) ? fillNotes(position) : position;
}

/** Takes a step. `applyStep` writes every note, which a player who has only asked about a single does not want. */
export function takeStep(position: FullPosition, step: Step): FullPosition {
  if (needsNotes(step) || keepsFullNotes(position)) return applyStep(forTutor(position), step);
  const mended = erase(position, step.erasures.map(indexOf));
  return step.placements.reduce((next, placement) => place(next, indexOf(placement), placement[2]), mended);
}

function needsNotes({ strategy }: Step): boolean {
  return strategy !== "HIDDEN_SINGLE" && strategy !== "OBVIOUS_SINGLE" && strategy !== "WRONG_VALUE";
}
