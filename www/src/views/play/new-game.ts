import { LEVELS, type Level } from "sudokuru-wasm";
import { shortDate, today } from "../../game/daily.js";
import { startOf } from "../../game/moves.js";
import type { Session } from "../../game/session.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { LEVEL_BLURBS, levelMeter } from "../../ui/level.js";
import { capitalised } from "../../ui/words.js";
import { Job } from "../../work/job.js";

const job = new Job({ label: "Making a puzzle…" });

/** Makes a puzzle and starts on it. With a date, it is that day's puzzle. */
export function startNewGame(session: Session, level: Level, date?: string): void {
  job.run("generate", { level, seed: date }, ({ puzzle }) => session.start(startOf(puzzle), date));
}

/** Asks which puzzle to play next. */
export function openNewGameDialog(session: Session): void {
  const closing = (action: () => void) => (): void => {
    dialog.close();
    action();
  };
  const option = (picture: Element, name: string, detail: string, action: () => void): HTMLElement => {
    const words = h("span", {}, h("strong", {}, name), " ", h("small", {}, detail));
    const element = h("button", { type: "button", class: "option" }, picture, words);
    element.addEventListener("click", closing(action));
    return element;
  };

  const { date, level } = today();
  const isDailyInPlay = session.game.daily === date;
  const daily = option(
    icon("calendar"),
    "Daily puzzle",
    `${shortDate(date)} · ${capitalised(level)} · ${isDailyInPlay ? "on your board now" : "the same for everyone"}`,
    () => isDailyInPlay || startNewGame(session, level, date),
  );
  daily.classList.add("featured");
  const levels = LEVELS.map((level) =>
    option(levelMeter(level), capitalised(level), LEVEL_BLURBS[level], () => startNewGame(session, level)),
  );
  const restart = closing(() => session.start(startOf(session.position.givens), session.game.daily));
  const enter = closing(() => location.assign("#edit"));
  const footer = h("footer", {}, button("Restart this one", restart), button("Enter my own", enter));
  const dialog = openDialog("New game", h("div", { class: "options" }, daily, ...levels), footer);
}
