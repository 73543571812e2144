import { Board } from "../../board/board.js";
import { playWork, theSession } from "../../game/opening.js";
import { startOf, type Work } from "../../grid/position.js";
import type { View } from "../../router.js";
import { toQuery } from "../../stored/query.js";
import { button, notice, setEnabled } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { Job } from "../../work/job.js";
import { copier } from "./copier.js";
import { Draft } from "./draft.js";
import { importer } from "./importer.js";
import { Typing } from "./typing.js";
import { faultAtAGlance, verdictOn } from "./verdict.js";

/** Where a puzzle is typed, pasted or opened. */
export async function editView(): Promise<View> {
  const draft = await Draft.load();
  const board = new Board("Puzzle being edited");
  const typing = new Typing(draft, board, show);
  const status = h("div", { class: "verdict", role: "status" });
  const player = button("Play it", play, { icon: "play", kind: "primary" });
  const analyser = button("Analyse it", () => location.assign(`#analyse?${toQuery(startOf(draft.now.work))}`));
  const copies = copier(() => draft.now.work);
  const job = new Job({
    label: "Checking the puzzle…",
    onStop: (error) => report(notice("plain", "It has not been checked.", error)),
  });
  const source = importer({
    position: (work) => typing.replace(work),
    emptied: show,
    fault: (message) => report(notice("bad", "That could not be read.", message)),
  });

  function allow(isPuzzle: boolean): void {
    setEnabled(player, isPuzzle);
    setEnabled(analyser, isPuzzle);
  }

  function report(verdict: HTMLElement, isPuzzle = false): void {
    job.cancel();
    fill(status, verdict);
    allow(isPuzzle);
  }

  function show(): void {
    const { work } = draft.now;
    board.draw({ position: work });
    copies.refresh();
    const fault = faultAtAGlance(work);
    if (fault) report(fault);
    else examine(work);
  }

  function examine(work: Work): void {
    allow(false);
    job.run("examine", { givens: work.givens, rules: work.rules }, (findings) => {
      const cells = findings.suspects.map((index) => ({ cell: board.shape.cellAt(index), role: "focus" as const }));
      board.draw({ position: work, marks: { cells } });
      report(verdictOn(work, findings), findings.count === 1);
    });
  }

  async function play(): Promise<void> {
    playWork(await theSession(), draft.now.work, "editor");
    location.assign("#play");
  }

  const starts = h(
    "div",
    { class: "aids" },
    button("Clear all", () => typing.clear()),
    button("My game", async () => typing.replace((await theSession()).work)),
  );
  const tools = h("div", { class: "stack" }, board.cageHelp, typing.element, starts);
  // After a click, typing goes on: Space would otherwise press the button again.
  tools.addEventListener("click", ({ detail }) => detail > 0 && board.focus());
  const uses = h("div", { class: "aids" }, analyser, player);
  const side = h("div", { class: "side" }, tools, status, uses, source.element, copies.element);
  const bar = h("div", { class: "bar" }, h("h1", {}, "Enter a puzzle"));
  typing.refresh();

  return {
    title: "Edit",
    element: h("div", { class: "workspace edit" }, bar, board.element, side),
    onPaste: source.paste,
    onKey: (event) => typing.onKey(event),
  };
}
