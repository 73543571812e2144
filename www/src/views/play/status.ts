import { shortDate } from "../../game/daily.js";
import { linkTo } from "../../game/link.js";
import { emptyCells, startOf } from "../../game/moves.js";
import type { Session } from "../../game/session.js";
import { copy } from "../../ui/clipboard.js";
import { button, facts } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { levelMeter } from "../../ui/level.js";
import { capitalised, roughTime } from "../../ui/words.js";
import { openNewGameDialog } from "./new-game.js";

/** The bar over the game: its level, the clock, Share and New. */
export function statusBar(session: Session, clock: HTMLElement): HTMLElement {
  const title = h("h1");
  const refresh = (): void => {
    const level = session.rating?.level;
    const { daily } = session.game;
    const name = h(
      "span",
      {},
      level ? capitalised(level) : "Sudoku",
      daily && h("small", { class: "daily" }, ` Daily, ${shortDate(daily)}`),
    );
    fill(title, level && levelMeter(level), name);
  };
  session.subscribe(refresh);
  refresh();
  return h(
    "div",
    { class: "bar" },
    title,
    clock,
    button("Share", () => copy("Link to this position", linkTo(session.position)), {
      icon: "link",
      kind: "icon-only quiet",
    }),
    button("New", () => openNewGameDialog(session), { icon: "plus" }),
  );
}

/** Figures about the puzzle, which give nothing away. */
export function puzzleFacts({ rating, position }: Session): HTMLElement {
  const open = emptyCells(startOf(position.givens)).length;
  return facts(
    ["Filled", `${open - emptyCells(position).length} of ${open}`],
    ["Rating", rating?.rating.toFixed(1) ?? "…"],
    ["Typical time", rating ? roughTime(rating.effort) : "…"],
  );
}
