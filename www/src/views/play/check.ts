import type { StageRole } from "sudokuru-wasm";
import { cellAt } from "../../board/cells.js";
import { emptyCells, erase, resetNotes } from "../../game/moves.js";
import { button, notice, panel } from "../../ui/controls.js";
import { type Child, h } from "../../ui/dom.js";
import { cellName, counted, listed } from "../../ui/words.js";
import type { Aid, AidHost } from "./aid.js";

const MOST_NAMED = 6;

/** Marks the wrong entries, or else the notes that have lost their answer, and offers a way back. */
export function checkAid({ session, close }: AidHost): Aid {
  const { position, undo } = session.game;
  const report = (cells: number[], role: StageRole, verdict: HTMLElement, ...remedies: Child[]): Aid => ({
    element: panel(h("h2", {}, "Check my work"), close, verdict, h("footer", {}, ...remedies)),
    scene: () => ({ marks: { cells: cells.map((index) => ({ cell: cellAt(index), role })) } }),
  });

  const wrong = session.wrongCells();
  if (wrong.length > 0) {
    const [verb, object] = wrong.length === 1 ? ["is", "it"] : ["are", "them"];
    const lastRight = undo.findLast((earlier) => session.wrongCells(earlier).length === 0);
    return report(
      wrong,
      "wrong",
      notice("bad", `${counted(wrong.length, "digit")} ${verb} wrong.`, pointTo(wrong)),
      lastRight && button("Rewind to before", () => session.play(lastRight), { icon: "undo" }),
      button(`Erase ${object}`, () => session.play(erase(position, wrong)), { kind: "primary" }),
    );
  }

  const lacking = session.wrongNotes();
  if (lacking.length > 0) {
    return report(
      lacking,
      "focus",
      notice("bad", `The notes of ${counted(lacking.length, "cell")} lack the right digit.`, pointTo(lacking)),
      button("Restore the notes", () => session.play(resetNotes(position, lacking)), { kind: "primary" }),
    );
  }

  const headline = position.values === position.givens ? "You have entered no digits yet." : "All correct so far.";
  return report([], "focus", notice("good", headline, `${counted(emptyCells(position).length, "cell")} to go.`));
}

function pointTo(cells: number[]): string {
  return cells.length > MOST_NAMED ? "They are marked on the board." : `Look at ${listed(cells.map(cellName))}.`;
}
