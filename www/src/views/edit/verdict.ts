import { findConflicts, solveSudoku } from "sudokuru-wasm";
import { indexOf } from "../../board/cells.js";
import { notice } from "../../ui/controls.js";
import { cellName, counted, groupName, listed } from "../../ui/words.js";

const MOST_COUNTED = 1000;
const FEWEST_GIVENS = 17;

/** Says plainly whether some givens are a puzzle, and if not, why. */
export function judge(givens: string): { isPuzzle: boolean; verdict: HTMLElement } {
  const refusal = (...words: Parameters<typeof notice>) => ({ isPuzzle: false, verdict: notice(...words) });
  const filled = givens.replaceAll("0", "").length;
  if (filled === 0) return refusal("plain", "The board is empty.", "Type the givens into it, or paste a puzzle.");

  const [conflict, ...others] = findConflicts(givens);
  if (conflict) {
    const where = listed(conflict.cells.map((cell) => cellName(indexOf(cell))));
    const rest = others.length > 0 ? " All the repeats are marked." : "";
    return refusal(
      "bad",
      "It has duplicates.",
      `${conflict.digit} repeats in ${groupName(conflict.group)}, at ${where}.${rest}`,
    );
  }
  if (filled === 81) return refusal("plain", "It is already solved.", "Erase some digits to make a puzzle of it.");

  const { count } = solveSudoku(givens, { limit: MOST_COUNTED });
  if (count === 0)
    return refusal(
      "bad",
      "It has no solution.",
      "No digit repeats, but the grid can't be completed. Look for a mistyped given.",
    );
  if (count === 1)
    return { isPuzzle: true, verdict: notice("good", "It has exactly one solution.", `${counted(filled, "given")}.`) };
  const detail =
    filled < FEWEST_GIVENS
      ? `A puzzle needs at least ${FEWEST_GIVENS} givens, and this has ${filled}.`
      : `There are ${count === MOST_COUNTED ? "at least " : ""}${count.toLocaleString("en")}. A given may be missing.`;
  return refusal(filled < FEWEST_GIVENS ? "plain" : "bad", "It has several solutions.", detail);
}
