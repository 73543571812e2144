import { shortDate } from "../../game/daily.js";
import { isUntouched } from "../../game/game.js";
import type { Change, Session } from "../../game/session.js";
import { gridName, gridOf } from "../../grid/choice.js";
import { filledCount } from "../../grid/position.js";
import { isUnsaved } from "../../stored/shelf.js";
import { button, facts, notice } from "../../ui/controls.js";
import { type Child, fill, h } from "../../ui/dom.js";
import { levelMeter } from "../../ui/level.js";
import { rulesFold } from "../../ui/rules.js";
import { capitalised, ratingFigure, typicalTime } from "../../ui/words.js";
import { openGamesDialog } from "./games.js";
import { openNewGameDialog } from "./new-game.js";
import { share } from "./share.js";

/** What stands over the game: its level, the clock, Share, My games, New, and the rules of another grid. */
export function statusBar(session: Session, clock: HTMLElement): HTMLElement {
  const title = h("h1");
  const rules = h("div");
  const warning = h("div");
  const refresh = (change: Change): void => {
    const { daily, level, work } = session.game;
    const kind = [daily && `Daily, ${shortDate(daily)}`, gridName(gridOf(work.rules))].filter(Boolean).join(" · ");
    const name = h("span", {}, capitalised(level ?? "sudoku"), kind && h("small", { class: "kind" }, ` ${kind}`));
    fill(title, level && levelMeter(level), name);
    fill(
      warning,
      isUnsaved(session.game) &&
        notice("bad", "This game is not being saved.", "Export it from My games before you leave."),
    );
    if (change === "game") fill(rules, work.rules && rulesFold(work.rules, isUntouched(session.game)));
  };
  session.subscribe(refresh);
  refresh("game");
  const bar = h(
    "div",
    { class: "bar" },
    title,
    clock,
    button("Share", () => share(session.game), { icon: "link", kind: "icon-only quiet" }),
    button("My games", () => openGamesDialog(session), { icon: "list", kind: "icon-only quiet" }),
    button("New", () => openNewGameDialog(session)),
  );
  return h("div", {}, bar, warning, rules);
}

/** Figures about the puzzle, which give nothing away. */
export function puzzleFacts({ rating, work }: Session): Child {
  return facts(
    ["Filled", filledCount(work)],
    ["Rating", rating && ratingFigure(rating)],
    ["Typical time", typicalTime(rating)],
  );
}
