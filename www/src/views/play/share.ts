import type { Game } from "../../game/game.js";
import { startOf } from "../../grid/position.js";
import { inPlainWords, loading } from "../../library/faults.js";
import { isSameWork } from "../../stored/progress.js";
import { copy } from "../../ui/clipboard.js";
import { toast } from "../../ui/toast.js";

/** Copies a link to a game's position. A full board would give the solution away, so its link has the puzzle alone. */
export async function share({ work }: Game): Promise<void> {
  try {
    const { linkTo } = await loading(import("../../stored/link.js"));
    const copyPuzzle = (): unknown => copy("Link to this puzzle", linkTo(startOf(work)));
    if (!work.values.includes("0") || isSameWork(work, startOf(work))) copyPuzzle();
    else copy("Link to this position", linkTo(work), "It has your entries and notes.", ["Puzzle only", copyPuzzle]);
  } catch (error) {
    toast(inPlainWords(error));
  }
}
