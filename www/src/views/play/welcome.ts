// What a newcomer needs to be told.

import type { Puzzle } from "../../grid/position.js";
import { button, panel } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { rulesInWords } from "../../ui/rules.js";
import type { Aid, AidHost } from "./aid.js";

const CELL_NAMES = "Hints name cells by the numbers along the edges: r5c3 is row 5, column 3.";

const TOPICS = [
  ["Digits", "Select a cell, then a digit. Every puzzle has one solution, and needs no guessing."],
  ["Corner marks", "Reminders, such as the two places for a digit in a box. Nothing is ever read into them."],
  ["Centre notes", "All the digits that a cell can still be. Hints reason from them, and Check checks them."],
  ["Colours", "A colour goes on the selected cells. Tick Notes, and a digit then colours that note."],
  ["Hints", `Hint leads to the next digit, and Why? to the digit of the selected cell. ${CELL_NAMES}`],
  ["My games", "Games are saved in this browser while it has room. Export them to keep them for good."],
];

/** The rules in brief, for the first visit. */
export function welcomeAid({ session, close }: AidHost): Aid {
  const words = h("p", {}, `${rulesInWords(session.work.rules)} ${CELL_NAMES}`);
  return { element: panel(h("h2", {}, "New to Sudoku?"), close, [words]) };
}

/** The button that tells how to play a puzzle. */
export function helpButton(puzzle: () => Puzzle): HTMLElement {
  const open = (): void => {
    const topics = TOPICS.map(([name, text]) => h("p", {}, h("strong", {}, `${name}. `), text));
    openDialog("How to play", h("p", {}, rulesInWords(puzzle().rules)), ...topics);
  };
  return button("How to play", open, { icon: "info", kind: "quiet" });
}
