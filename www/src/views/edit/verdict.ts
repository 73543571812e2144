// Says plainly whether some givens and rules are a puzzle, and if not, why.
import type { Conflict } from "sudokuru-wasm/variants";
import { emptyCells, type Puzzle } from "../../grid/position.js";
import { type Shape, shapeOf } from "../../grid/shape.js";
import { library } from "../../library/index.js";
import type { Tone } from "../../ui/controls.js";
import { capitalised, counted, listed } from "../../ui/words.js";
import type { Findings, Suspects } from "../../work/examining.js";
import type { Setting } from "./draft.js";
import { NO_REGION } from "./regions.js";

const FEWEST_STANDARD_GIVENS = 17;
const MOST_NAMED = 6;

/** What the editor says of the draft. */
export interface Verdict {
  tone: Tone;
  /** A word or two, for over the board. */
  brief: string;
  headline: string;
  detail?: string;
}

const countGivens = ({ givens }: Puzzle): number => givens.length - emptyCells(givens).length;

/** What is wrong that shows without solving, if anything is. */
export function faultAtAGlance({ work, sketch }: Setting): Verdict | undefined {
  const { givens, rules } = work;
  const shape = shapeOf(work);
  if (sketch) {
    const left = counted(sketch.filter((region) => region === NO_REGION).length / shape.size, "region");
    return { tone: "plain", brief: "Unfinished", headline: "The regions are not all drawn.", detail: `${left} to go.` };
  }
  if (countGivens(work) === 0 && !rules?.cages && !rules?.clues) {
    const detail = "Type the givens, draw cages and clues, or paste a puzzle of any size or kind.";
    return { tone: "plain", brief: "Empty", headline: "The board is empty.", detail };
  }
  const [conflict, ...others] = library(rules).findConflicts({ values: givens, rules });
  if (conflict) {
    const detail = describeConflict(shape, conflict) + (others.length > 0 ? " All the clashes are marked." : "");
    return { tone: "bad", brief: "A clash", headline: "It breaks a rule.", detail };
  }
  if (givens.includes("0")) return undefined;
  const detail = "Erase some digits to make a puzzle of it.";
  return { tone: "plain", brief: "Solved", headline: "It is already solved.", detail };
}

function describeConflict({ cellName, groupName, indexOf }: Shape, { cells, digit, group, rule }: Conflict): string {
  const where = listed(cells.map(indexOf).map(cellName));
  if (group && digit) return `${digit} repeats in ${groupName(group)}, at ${where}.`;
  if (group) return `${capitalised(groupName(group))} can't be met with the givens in it.`;
  if (rule === "allMarked") return `The digits in ${where} would have a mark between them, and have none.`;
  return `${where} both hold ${digit}, and are a ${rule === "antiKnight" ? "knight" : "king"}'s move apart.`;
}

/** The verdict once the solutions have been counted. It says more once the `suspects` are known. */
export function verdictOn(puzzle: Puzzle, { count, isCapped }: Findings, suspects?: Suspects): Verdict {
  const filled = countGivens(puzzle);
  if (count === 1) {
    return {
      tone: "good",
      brief: "One solution",
      headline: "It has exactly one solution.",
      detail: `${counted(filled, "given")}.`,
    };
  }
  if (count === 0) {
    return {
      tone: "bad",
      brief: "No solution",
      headline: "It has no solution.",
      detail: suspects && blame(puzzle, suspects),
    };
  }
  const several = { brief: "Several solutions", headline: "It has several solutions." };
  if (!puzzle.rules && filled < FEWEST_STANDARD_GIVENS) {
    const detail = `A puzzle needs at least ${FEWEST_STANDARD_GIVENS} givens, and this has ${filled}.`;
    return { ...several, tone: "plain", detail };
  }
  const details = [
    !puzzle.rules && `There are ${isCapped ? "at least " : ""}${count.toLocaleString("en")}.`,
    `A ${puzzle.rules ? "given, a cage or a clue" : "given"} is missing or mistyped.`,
    suspects?.cells.length && `They differ only in the ${suspects.cells.length} marked cells.`,
  ];
  return { ...several, tone: "bad", detail: details.filter(Boolean).join(" ") };
}

/** Names all that could be the slip, or none of it. */
function blame(puzzle: Puzzle, { cells, groups }: Suspects): string {
  const { cellName, groupName } = shapeOf(puzzle);
  const names = [...cells.map(cellName), ...groups.map(groupName)];
  if (names.length === 0) return "No one slip would explain it.";
  if (names.length === 1) return `If there is just one slip, it is in ${names[0]}.`;
  const where = names.length > MOST_NAMED ? `the ${names.length} places marked on the board` : listed(names);
  return `One slip would explain it, in any one of ${where}.`;
}
