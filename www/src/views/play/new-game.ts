import { LEVELS, type Level } from "sudokuru-wasm";
import { dayOf, shortDate } from "../../game/daily.js";
import { newGame } from "../../game/game.js";
import { playWork, resume } from "../../game/opening.js";
import type { Session } from "../../game/session.js";
import { type GridChoice, gridCode, gridFromCode } from "../../grid/choice.js";
import { filledCount, startOf } from "../../grid/position.js";
import { changeSettings, settings } from "../../stored/settings.js";
import { shelvedGames } from "../../stored/shelf.js";
import { button, option } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { gridPicker } from "../../ui/grid-picker.js";
import { icon } from "../../ui/icons.js";
import { LEVEL_BLURBS, levelMeter } from "../../ui/level.js";
import { toast } from "../../ui/toast.js";
import { capitalised } from "../../ui/words.js";
import { Job } from "../../work/job.js";

const job = new Job({ label: "Making a puzzle…" });

/** Makes a puzzle and starts on it. */
export function startNewGame(session: Session, level: Level, grid: GridChoice | undefined): void {
  job.run("generate", { level, grid }, (made) => {
    session.open(newGame(startOf({ givens: made.puzzle, rules: made.rules }), "dealt"), made);
    if (made.level !== level) toast(`No ${level} puzzle was found for this grid, so this one is ${made.level}.`);
  });
}

/** Asks which puzzle to play next. */
export function openNewGameDialog(session: Session): void {
  const closing = (action: () => void) => (): void => {
    dialog.close();
    action();
  };

  const today = dayOf();
  const begun = shelvedGames().find(({ daily }) => daily === today.date);
  const state = !begun ? "the same for everyone" : begun.isSolved ? "solved" : `${filledCount(begun.work)} filled`;
  const playDaily = (): void => {
    if (begun) resume(session, begun);
    else
      job.run("daily", today, ({ puzzle }) => session.open(newGame(startOf({ givens: puzzle }), "dealt", today.date)));
  };
  const detail = `${shortDate(today.date)} · ${capitalised(today.level)} · ${state}`;
  const daily = option(icon("calendar"), "Daily puzzle", detail, closing(playDaily));
  daily.classList.add("featured");

  const picker = gridPicker(gridFromCode(settings().grid));
  picker.element.addEventListener("change", () => changeSettings({ grid: gridCode(picker.chosen()) }));
  const levels = LEVELS.map((level) => {
    const start = closing(() => startNewGame(session, level, picker.chosen()));
    return option(levelMeter(level), capitalised(level), LEVEL_BLURBS[level], start);
  });

  const restart = closing(() => playWork(session, startOf(session.work), session.game.origin, session.game.daily));
  const enter = closing(() => location.assign("#edit"));
  const footer = h("footer", {}, button("Restart this one", restart), button("Enter my own", enter));
  const dialog = openDialog("New game", daily, picker.element, h("div", { class: "options" }, ...levels), footer);
}
