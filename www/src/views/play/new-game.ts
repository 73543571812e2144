import type { Level } from "sudokuru-wasm";
import { dayOf, shortDate } from "../../game/daily.js";
import { playWork } from "../../game/opening.js";
import type { Session } from "../../game/session.js";
import { type GridChoice, gridCode, gridFromCode } from "../../grid/choice.js";
import { filledCount, startOf } from "../../grid/position.js";
import { inPlainWords } from "../../library/faults.js";
import { type Levels, levelsOn, nearestLevel } from "../../library/levels.js";
import { changeSettings, settings } from "../../stored/settings.js";
import { button, notice, option } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { type Child, fill, h } from "../../ui/dom.js";
import { gridPicker, NO_LEVELS } from "../../ui/grid-picker.js";
import { icon } from "../../ui/icons.js";
import { levelBlurb, levelMeter } from "../../ui/level.js";
import { capitalised } from "../../ui/words.js";
import { dailyGame, playDaily, startNewGame } from "./order.js";

/** Asks which puzzle to play next. */
export function openNewGameDialog(session: Session): void {
  const picker = gridPicker(gridFromCode(settings().grid));
  const menu = h("div", { class: "options" });
  const closing = (action: () => void) => (): void => {
    dialog.close();
    action();
  };

  function dailyOption(grid: GridChoice | undefined, { dealt, all }: Levels): Child {
    const today = dayOf();
    const level = nearestLevel(dealt.length > 0 ? dealt : all, today.level);
    if (!level) return notice("plain", NO_LEVELS);
    const game = dailyGame(today.date, grid);
    const state = !game ? "not begun" : game.isSolved ? "finished" : `begun, ${filledCount(game.work)} filled`;
    const detail = `${shortDate(today.date)} · ${capitalised(level)} · ${state}`;
    const play = closing(() => playDaily(session, { ...today, level }, grid));
    const element = option(icon(game?.isSolved ? "tick" : "calendar"), "Daily puzzle", detail, play);
    element.classList.add("featured");
    return element;
  }

  async function showMenu(): Promise<void> {
    const grid = picker.chosen();
    const levelOption = (level: Level): Child =>
      option(
        levelMeter(level),
        capitalised(level),
        levelBlurb(level, grid),
        closing(() => startNewGame(session, level, grid)),
      );
    fill(menu);
    const children = await levelsOn(grid).then(
      (levels) => [dailyOption(grid, levels), ...levels.all.map(levelOption)],
      (error: unknown) => [notice("bad", inPlainWords(error))],
    );
    if (gridCode(grid) === gridCode(picker.chosen())) fill(menu, ...children);
  }

  picker.element.addEventListener("change", () => {
    changeSettings({ grid: gridCode(picker.chosen()) });
    showMenu();
  });
  showMenu();
  const restart = closing(() => playWork(session, startOf(session.work), session.game.origin, session.game.daily));
  const enter = closing(() => location.assign("#edit"));
  const footer = h("footer", {}, button("Restart this one", restart), button("Enter my own", enter));
  const dialog = openDialog("New game", picker.element, menu, footer);
}
