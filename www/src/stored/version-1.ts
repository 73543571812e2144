// How version 1 of links and saves writes a position. docs/demo.md promises to open it for good.
import { emptyCells, positionOf, range, startOf, type Work, withDigit, workOn } from "../grid/position.js";
import { library } from "../library/index.js";
import { decodePuzzle, requireOneSolution } from "./puzzle.js";
import { Unreadable } from "./unreadable.js";

/** Codes below this are sets of notes, with bit 0 for the digit 1. An entry is this plus its digit. */
const ENTRY = 512;

/** Version 1 took notes for all the candidates once more than this share of the empty cells had some. */
const FULL_SHARE = 0.8;

/** With more cells than this lacking their digit, the notes were never meant to be all the candidates. */
const MOST_SLIPS = 2;

/** Checks that stored givens are a standard puzzle with one solution. */
export function decodeOldPuzzle(puzzle: unknown): string {
  if (typeof puzzle !== "string" || !/^\d{81}$/.test(puzzle)) throw new Unreadable("its puzzle is not 81 digits");
  requireOneSolution(decodePuzzle(puzzle, undefined));
  return puzzle;
}

/** Two base-36 characters for each cell that is not a given. Notes become the kind that they were used as. */
export function decodeOldProgress(givens: string, progress: unknown): Work {
  const open = emptyCells(givens);
  if (typeof progress !== "string" || progress.length !== 2 * open.length || /[^0-9a-z]/.test(progress)) {
    throw new Unreadable("its entries and notes do not fit its puzzle");
  }
  const none = startOf({ givens }).notes;
  const notes = [...none];
  let values = givens;
  open.forEach((index, place) => {
    const code = Number.parseInt(progress.slice(2 * place, 2 * place + 2), 36);
    if (code === ENTRY || code > ENTRY + 9) throw new Unreadable("it holds an entry that is not a digit");
    if (code > ENTRY) values = withDigit(values, index, code - ENTRY);
    else notes[index] = range(9, 1).filter((digit) => code & (1 << (digit - 1)));
  });
  const work = workOn({ givens, values, notes });
  return areCandidates(work) ? work : { ...work, notes: none, corners: notes };
}

function areCandidates(work: Work): boolean {
  const empty = emptyCells(work.values);
  if (empty.filter((index) => work.notes[index].length > 0).length <= FULL_SHARE * empty.length) return false;
  const { wrong, missingNotes } = library(undefined).findMistakes(positionOf(work));
  // A wrong entry takes its digit from the notes around it, which says nothing about the player's habits.
  return wrong.length > 0 || missingNotes.length <= MOST_SLIPS;
}
