import type { StageRole } from "sudokuru-wasm";
import { notesToCorners, resetNotes } from "../../game/moves.js";
import { emptyCells } from "../../grid/position.js";
import { shapeOf } from "../../grid/shape.js";
import { button, notice, panel } from "../../ui/controls.js";
import { type Child, h } from "../../ui/dom.js";
import { counted, pointTo } from "../../ui/words.js";
import type { Aid, AidHost } from "./aid.js";

/** Marks the wrong entries, or else the centre notes that have lost their answer, and offers a way back. */
export function checkAid({ session, close }: AidHost): Aid {
  const { work } = session;
  const { cellAt, cellName } = shapeOf(work);
  const { wrong, missingNotes } = session.mistakes();
  const report = (cells: number[], role: StageRole, verdict: HTMLElement, ...remedies: Child[]): Aid => ({
    element: panel(h("h2", {}, "Check my work"), close, verdict, h("footer", {}, ...remedies)),
    scene: () => ({ marks: { cells: cells.map((index) => ({ cell: cellAt(index), role })) } }),
  });

  if (wrong.length > 0) {
    const [verb, object] = wrong.length === 1 ? ["is", "it"] : ["are", "them"];
    const lastRight = session.lastRight();
    return report(
      wrong,
      "wrong",
      notice("bad", `${counted(wrong.length, "digit")} ${verb} wrong.`, pointTo(wrong.map(cellName))),
      lastRight && button("Rewind to before", () => session.play(lastRight), { icon: "undo" }),
      button(`Erase ${object}`, () => session.play(session.erased(wrong)), { kind: "primary" }),
    );
  }

  if (missingNotes.length > 0) {
    const headline = `The centre notes of ${counted(missingNotes.length, "cell")} lack the right digit.`;
    const detail = `${pointTo(missingNotes.map(cellName))} If your notes are only reminders, make them corner marks.`;
    return report(
      missingNotes,
      "focus",
      notice("bad", headline, detail),
      button("Make them corner marks", () => session.play(notesToCorners(work))),
      button("Restore the notes", () => session.play(resetNotes(work, missingNotes)), { kind: "primary" }),
    );
  }

  const isBare = work.values === work.givens && work.notes.flat().length === 0;
  const unchecked = work.corners.flat().length > 0 ? " Corner marks are reminders, and are not checked." : "";
  const detail = `${counted(emptyCells(work.values).length, "cell")} to go.${unchecked}`;
  return report(
    [],
    "focus",
    notice("good", isBare ? "You have entered no digits yet." : "All correct so far.", detail),
  );
}
