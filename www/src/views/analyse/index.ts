import { Board } from "../../board/board.js";
import { startOf } from "../../game/moves.js";
import type { Session } from "../../game/session.js";
import type { View } from "../../router.js";
import { button, facts, notice } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { levelMeter } from "../../ui/level.js";
import { capitalised, roughTime } from "../../ui/words.js";
import { Job } from "../../work/job.js";
import { solvePath } from "./path.js";

/** The rating and the solve path of the game's puzzle, or of the one in the address. */
export function analyseView(session: Session): View {
  const board = new Board("Board at this step");
  const bar = h("div", { class: "bar" });
  const side = h("div", { class: "side" });
  const title = h("h1", { class: "visually-hidden" }, "Analysis");
  const job = new Job({ label: "Analysing…", onStop });
  let puzzle = "";
  let path: ReturnType<typeof solvePath> | undefined;

  function analyse(): void {
    path = undefined;
    fill(bar, title, facts(["Level", "…"], ["Rating", "…"], ["Typical time", "…"]));
    fill(side);
    board.draw({ position: startOf(puzzle) });
    job.run("analyse", puzzle, (analysis) => {
      const { level, rating, effort } = analysis;
      const named = h("span", { class: "level" }, levelMeter(level), capitalised(level));
      fill(bar, title, facts(["Level", named], ["Rating", rating.toFixed(1)], ["Typical time", roughTime(effort)]));
      path = solvePath(analysis, board, session);
      fill(side, ...path.cards);
    });
  }

  function onStop(error?: string): void {
    if (error) fill(side, notice("bad", "This puzzle can't be analysed.", error));
    else fill(side, notice("plain", "The analysis was cancelled."), button("Analyse again", analyse));
  }

  return {
    title: "Analyse",
    element: h("div", { class: "workspace analyse" }, bar, board.element, side),
    show(parameters) {
      const wanted = /^\d{81}$/.exec(parameters.get("puzzle") ?? "")?.[0] ?? session.position.givens;
      if (wanted === puzzle && path) return;
      puzzle = wanted;
      analyse();
    },
    hide: () => job.cancel(),
    onKey(event) {
      if (board.element.contains(document.activeElement)) return board.onKey(event);
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!by || event.altKey || event.metaKey) return false;
      path?.move(by);
      return true;
    },
  };
}
