import { notesToCorners, resetNotes } from "../../game/moves.js";
import type { Session } from "../../game/session.js";
import { emptyCells } from "../../grid/position.js";
import { shapeOf } from "../../grid/shape.js";
import { button, notice, panel } from "../../ui/controls.js";
import { type Child, h } from "../../ui/dom.js";
import { counted, pointTo } from "../../ui/words.js";
import type { Aid, AidHost } from "./aid.js";

/** Marks the wrong entries and the centre notes that have lost their answer, and offers a way back from each. */
export function checkAid({ session, close }: AidHost): Aid {
  const { cellAt } = shapeOf(session.work);
  const { wrong, missingNotes } = session.mistakes();
  const reports = [...reportEntries(session, wrong), ...reportNotes(session, missingNotes)];
  const cells = [
    ...wrong.map((index) => ({ cell: cellAt(index), role: "wrong" as const })),
    ...missingNotes.map((index) => ({ cell: cellAt(index), role: "focus" as const })),
  ];
  return {
    element: panel(h("h2", {}, "Check my work"), close, reports.length > 0 ? reports : [allClear(session)]),
    scene: () => ({ marks: { cells } }),
  };
}

function reportEntries(session: Session, wrong: number[]): Child[] {
  if (wrong.length === 0) return [];
  const [verb, object] = wrong.length === 1 ? ["is", "it"] : ["are", "them"];
  const lastRight = session.lastRight();
  const where = pointTo(wrong.map(shapeOf(session.work).cellName));
  return [
    notice("bad", `${counted(wrong.length, "digit")} ${verb} wrong.`, where),
    h(
      "footer",
      {},
      lastRight && button("Rewind to before", () => session.play(lastRight), { icon: "undo" }),
      button(`Erase ${object}`, () => session.play(session.erased(wrong)), { kind: "primary" }),
    ),
  ];
}

function reportNotes(session: Session, cells: number[]): Child[] {
  if (cells.length === 0) return [];
  const { work } = session;
  const headline = `The centre notes of ${counted(cells.length, "cell")} lack the right digit.`;
  const where = pointTo(cells.map(shapeOf(work).cellName));
  // A wrong entry would keep the right digit out of the restored notes.
  const restore = (): void => session.play(resetNotes(session.erased(session.mistakes().wrong), cells));
  const label = session.mistakes().wrong.length > 0 ? "Mend both" : "Restore the notes";
  return [
    notice("bad", headline, `${where} If your notes are only reminders, make them corner marks.`),
    h(
      "footer",
      {},
      button("Make them corner marks", () => session.play(notesToCorners(work))),
      button(label, restore, { kind: "primary" }),
    ),
  ];
}

function allClear({ work }: Session): HTMLElement {
  const isBare = work.values === work.givens && work.notes.flat().length === 0;
  const unchecked = work.corners.flat().length > 0 ? " Corner marks are reminders, and are not checked." : "";
  const detail = `${counted(emptyCells(work.values).length, "cell")} to go.${unchecked}`;
  return notice("good", isBare ? "You have entered no digits yet." : "All correct so far.", detail);
}
