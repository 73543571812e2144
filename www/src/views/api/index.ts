import { Board } from "../../board/board.js";
import { theSession } from "../../game/opening.js";
import { Pencil } from "../../game/pencil.js";
import { positionOf } from "../../grid/position.js";
import type { View } from "../../router.js";
import { h } from "../../ui/dom.js";
import { Job } from "../../work/job.js";
import { callCard } from "./call-card.js";

/** For developers: the game's board, and the library's answers about it as it changes. */
export async function apiView(): Promise<View> {
  const session = await theSession();
  const board = new Board("Sudoku board");
  const pencil = new Pencil(session, board);
  const job = new Job({ label: "Timing the calls…" });
  const hint = callCard(
    "getHint",
    "The next hint, as sudokuru gives it: missing notes first, and an error once its simple strategies run out.",
  );
  const data = callCard(
    "getPuzzleData",
    "The solution, difficulty, strategies and drills, as sudokuru gives them. Like sudokuru, it refuses harder puzzles.",
  );
  const step = callCard(
    "nextStep",
    "The tutor behind this page's hints, with all that it draws. It has a step for every position.",
  );
  const element = h(
    "div",
    { class: "page api" },
    h("h1", {}, "For developers"),
    h("p", { class: "lede" }, "Live calls for your game, timed in this browser. Make a move and they run again."),
    h(
      "div",
      { class: "columns-2" },
      h("div", { class: "stack sticky" }, board.element, board.footnote, pencil.element),
      h("div", { class: "stack" }, hint.element, data.element, step.element),
    ),
  );

  function refresh(): void {
    board.draw({ position: session.work });
    job.run("timeCalls", positionOf(session.work), ({ getHint, getPuzzleData, nextStep }) => {
      hint.show(getHint);
      data.show(getPuzzleData);
      step.show(nextStep, session.work.rules ? "sudokuru-wasm/variants" : undefined);
    });
  }

  session.subscribe((change) => change !== "rating" && element.isConnected && refresh());
  return { title: "API", element, show: refresh, hide: () => job.cancel(), onKey: (event) => pencil.onKey(event) };
}
