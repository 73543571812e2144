// Says plainly whether some givens are a puzzle, and if not, why.
import { emptyCells, type Puzzle } from "../../grid/position.js";
import { shapeOf } from "../../grid/shape.js";
import { library } from "../../library/index.js";
import { notice } from "../../ui/controls.js";
import { counted, listed, pointTo } from "../../ui/words.js";
import type { Output } from "../../work/tasks.js";

const FEWEST_STANDARD_GIVENS = 17;

const countGivens = ({ givens }: Puzzle): number => givens.length - emptyCells(givens).length;

/** What is wrong with the givens that shows without solving them, if anything is. */
export function faultAtAGlance(puzzle: Puzzle): HTMLElement | undefined {
  const { givens, rules } = puzzle;
  const { cellName, groupName, indexOf } = shapeOf(puzzle);
  if (countGivens(puzzle) === 0 && !rules?.cages?.length) {
    return notice("plain", "The board is empty.", "Type the givens into it, or paste a puzzle of any size or kind.");
  }
  const [conflict, ...others] = library(rules).findConflicts(givens, { rules });
  if (conflict) {
    const where = listed(conflict.cells.map(indexOf).map(cellName));
    const rest = others.length > 0 ? " All the repeats are marked." : "";
    return notice(
      "bad",
      "It has duplicates.",
      `${conflict.digit} repeats in ${groupName(conflict.group)}, at ${where}.${rest}`,
    );
  }
  if (!givens.includes("0"))
    return notice("plain", "It is already solved.", "Erase some digits to make a puzzle of it.");
  return undefined;
}

/** The verdict once the solutions have been counted. */
export function verdictOn(puzzle: Puzzle, { count, isCapped, suspects }: Output<"examine">): HTMLElement {
  const filled = countGivens(puzzle);
  if (count === 1) return notice("good", "It has exactly one solution.", `${counted(filled, "given")}.`);
  if (count === 0) {
    const names = suspects.map(shapeOf(puzzle).cellName);
    const detail =
      names.length > 0 ? `One mistyped given would explain it. ${pointTo(names)}` : "No one given is to blame.";
    return notice("bad", "It has no solution.", detail);
  }
  if (!puzzle.rules && filled < FEWEST_STANDARD_GIVENS) {
    const detail = `A puzzle needs at least ${FEWEST_STANDARD_GIVENS} givens, and this has ${filled}.`;
    return notice("plain", "It has several solutions.", detail);
  }
  const detail = `There are ${isCapped ? "at least " : ""}${count.toLocaleString("en")}. A given may be missing.`;
  return notice("bad", "It has several solutions.", detail);
}
