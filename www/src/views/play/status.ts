import { shortDate } from "../../game/daily.js";
import type { Session } from "../../game/session.js";
import { gridName, gridOf, rulesInWords } from "../../grid/choice.js";
import { filledCount } from "../../grid/position.js";
import { linkTo } from "../../stored/link.js";
import { copy } from "../../ui/clipboard.js";
import { button, facts } from "../../ui/controls.js";
import { type Child, fill, h } from "../../ui/dom.js";
import { levelMeter } from "../../ui/level.js";
import { capitalised, typicalTime } from "../../ui/words.js";
import { openGamesDialog } from "./games.js";
import { openNewGameDialog } from "./new-game.js";

/** The bar over the game: its level, the clock, Share, My games and New. */
export function statusBar(session: Session, clock: HTMLElement): HTMLElement {
  const title = h("h1");
  const refresh = (): void => {
    const { daily, level, work } = session.game;
    const kind = daily ? `Daily, ${shortDate(daily)}` : gridName(gridOf(work.rules));
    const name = h("span", {}, capitalised(level ?? "sudoku"), kind && h("small", { class: "kind" }, ` ${kind}`));
    fill(title, level && levelMeter(level), name);
  };
  session.subscribe(refresh);
  refresh();
  const share = (): unknown => copy("Link to this position", linkTo(session.work));
  return h(
    "div",
    { class: "bar" },
    title,
    clock,
    button("Share", share, { icon: "link", kind: "icon-only quiet" }),
    button("My games", () => openGamesDialog(session), { icon: "list", kind: "icon-only quiet" }),
    button("New", () => openNewGameDialog(session)),
  );
}

/** Figures about the puzzle, which give nothing away, and the rules of a grid that is not the standard one. */
export function puzzleFacts({ rating, work }: Session): Child[] {
  return [
    facts(
      ["Filled", filledCount(work)],
      ["Rating", rating?.rating.toFixed(1) ?? "…"],
      ["Typical time", typicalTime(rating)],
    ),
    work.rules && h("p", { class: "aside" }, rulesInWords(gridOf(work.rules))),
  ];
}
