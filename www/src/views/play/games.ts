import { dayOf, shortDate } from "../../game/daily.js";
import type { Game } from "../../game/game.js";
import { resume } from "../../game/opening.js";
import type { Session } from "../../game/session.js";
import { gridName, gridOf } from "../../grid/choice.js";
import { filledCount } from "../../grid/position.js";
import { discard, isUnsaved, shelve, shelvedGame, shelvedGames } from "../../stored/shelf.js";
import { button, option } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { type Child, fill, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { capitalised, clockTime } from "../../ui/words.js";
import { transferSection } from "./transfer.js";

const ORIGIN_NAMES: Partial<Record<Game["origin"], string>> = {
  link: "from a link",
  editor: "your own",
  analysis: "from an analysis",
};

/** Lists every game, to go back to, to delete or to export. */
export function openGamesDialog(session: Session): void {
  session.saveTime();
  const lists = h("div", { class: "stack" });

  function showLists(): void {
    const games = shelvedGames();
    const unfinished = games.filter(({ isSolved }) => !isSolved);
    const finished = games.filter(({ isSolved }) => isSolved);
    fill(lists, section("Unfinished", unfinished), section("Finished", finished));
  }

  function section(title: string, members: Game[]): Child {
    if (members.length === 0) return false;
    const rows = h("ul", { class: "games" }, ...members.map(row));
    return h("section", { "aria-label": title }, h("h3", { class: "label" }, title), rows);
  }

  function row(game: Game): HTMLElement {
    const isOnBoard = game.id === session.game.id;
    const name = nameOf(game);
    const choose = (): void => {
      dialog.close();
      resume(session, game);
    };
    const remove = (): void => {
      // Another window may have moved in it since it was listed.
      const latest = shelvedGame(game.id) ?? game;
      discard(game);
      const undo = button("Bring it back", () => restore(latest), { kind: "chip" });
      fill(item, h("p", {}, `Deleted: ${name}.`), undo);
      undo.focus();
    };
    const restore = (deleted: Game): void => {
      shelve(shelvedGame(game.id) ?? deleted);
      fill(item, opener, remover);
      opener.focus();
    };
    const picture = icon(game.daily ? "calendar" : game.isSolved ? "tick" : "grid");
    const opener = option(picture, name, detailOf(game, isOnBoard), choose);
    const remover = !isOnBoard && button(`Delete ${name}`, remove, { icon: "trash", kind: "icon-only quiet" });
    const item = h("li", { "aria-current": isOnBoard && "true" }, opener, remover);
    return item;
  }

  showLists();
  const dialog = openDialog("My games", lists, transferSection(showLists));
}

function nameOf({ daily, level, work }: Game): string {
  const parts = [daily && `Daily, ${shortDate(daily)}`, gridName(gridOf(work.rules)), level && capitalised(level)];
  return parts.filter(Boolean).join(" · ") || "Sudoku";
}

function detailOf(game: Game, isOnBoard: boolean): string {
  const { work, seconds, isSolved, origin, played } = game;
  const state = isSolved ? `Solved in ${clockTime(seconds)}` : `${filledCount(work)} · ${clockTime(seconds)}`;
  const when = isOnBoard ? "on your board" : shortDate(dayOf(new Date(played)).date);
  return [state, ORIGIN_NAMES[origin], when, isUnsaved(game) && "not saved"].filter(Boolean).join(" · ");
}
