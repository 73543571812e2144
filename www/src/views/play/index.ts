import { Board } from "../../board/board.js";
import { plainKey } from "../../board/keys.js";
import { openLink, theSession } from "../../game/opening.js";
import { Pencil } from "../../game/pencil.js";
import type { Change } from "../../game/session.js";
import { blank, positionOf } from "../../grid/position.js";
import { setAddress, type View } from "../../router.js";
import { changeSettings, chosenLanguage, settings } from "../../stored/settings.js";
import { button } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { hintWords } from "../../ui/hint-words.js";
import { toast } from "../../ui/toast.js";
import { Job } from "../../work/job.js";
import type { Aid, AidHost } from "./aid.js";
import { checkAid } from "./check.js";
import { Clock } from "./clock.js";
import { finishCard, throwConfetti } from "./finish.js";
import { hintAid } from "./hint.js";
import { puzzleFacts, statusBar } from "./status.js";
import { trialAid } from "./trial.js";
import { helpButton, welcomeAid } from "./welcome.js";

/** The game, with its aids. */
export async function playView(): Promise<View> {
  const session = await theSession();
  const board = new Board("Sudoku board");
  const pencil = new Pencil(session, board);
  const clock = new Clock(session);
  const hintJob = new Job({ label: "Looking for a hint…" });
  const host: AidHost = { session, redraw, close: () => open(undefined), askAgain: askTutor };
  let aid: Aid | undefined;
  let aidsLanguage = chosenLanguage();

  const hint = (): void => (aid?.more ? aid.more() : askTutor());
  const check = (): void => open(checkAid(host));
  const tryIt = (): void => open(trialAid(host, board.selection));
  const aids = h(
    "div",
    { class: "aids" },
    button("Hint", hint, { icon: "bulb", kind: "tinted", key: "H" }),
    button("Why?", why, { key: "W" }),
    button("Check", check, { key: "C" }),
    button("Try it", tryIt, { key: "T" }),
  );
  const controls = h("div", { class: "controls" }, board.footnote, pencil.element, aids);
  const slot = h("div", { class: "slot", "aria-live": "polite" });
  const figures = h("div", { class: "stack" });
  const about = h(
    "div",
    { class: "about" },
    figures,
    helpButton(() => session.work),
  );
  const resume = button("Resume game", () => session.setPaused(false), { icon: "play", kind: "primary" });
  const curtain = h("div", { class: "curtain" }, resume);
  board.element.append(curtain);
  const side = h("div", { class: "side" }, controls, slot, about);
  const element = h("div", { class: "workspace play" }, statusBar(session, clock.element), board.element, side);

  function redraw(): void {
    const { work, isPaused } = session.game;
    const position = isPaused ? blank(work.rules && { ...work.rules, cages: undefined, clues: undefined }) : work;
    board.draw({ position, gathersNotes: !settings().fixedNotes, ...aid?.scene?.() });
  }

  /** Shows an aid in place of the last, or none. */
  function open(next: Aid | undefined): void {
    const { isPaused, isSolved } = session.game;
    const hadFocus = slot.contains(document.activeElement) || document.activeElement === resume;
    hintJob.cancel();
    aid?.dispose?.();
    aid = next;
    pencil.setGuide(aid);
    fill(slot, isSolved ? finishCard(session) : aid?.element);
    curtain.hidden = !isPaused;
    controls.inert = isPaused;
    controls.hidden = isSolved;
    figures.hidden = slot.hasChildNodes();
    redraw();
    if (hadFocus) board.focus();
    aid?.element.scrollIntoView({ block: "nearest" });
    aid?.reveal?.();
  }

  function askTutor(index?: number): void {
    const cell = index === undefined ? undefined : board.shape.cellAt(index);
    hintJob.run("hint", { position: positionOf(session.work), cell }, (answer) => {
      const title = index === undefined ? hintWords().hint : hintWords().why(board.shape.cellName(index));
      if ("steps" in answer && answer.steps.length === 0)
        toast("The tutor found no next step in the time that it has.");
      else if ("steps" in answer) open(hintAid(host, answer.steps, title));
    });
  }

  function why(): void {
    const index = board.selection.only;
    if (index === undefined || session.work.values[index] !== "0") toast("Select an empty cell, and ask again.");
    else askTutor(index);
  }

  function onMove(): void {
    const { work, isSolved } = session.game;
    hintJob.cancel();
    if (!isSolved && !work.values.includes("0")) open(checkAid(host));
    else if (!isSolved && aid?.follow?.()) redraw();
    else open(undefined);
    if (isSolved && element.isConnected) celebrate();
  }

  function onChange(change: Change): void {
    fill(figures, puzzleFacts(session));
    if (change === "work") onMove();
    else if (change !== "rating" || session.game.isSolved) open(undefined);
    if (change === "game") board.selection.clear();
  }

  function celebrate(): void {
    const { cells } = board.shape;
    board.ripple(cells, board.selection.only ?? cells.length >> 1);
    board.selection.clear();
    throwConfetti(board.element);
    slot.querySelector("h2")?.focus({ preventScroll: true });
  }

  board.onSelect = () => aid?.onSelect?.();
  session.subscribe(onChange);
  onChange("game");

  return {
    title: "Play",
    element,
    async show(parameters) {
      if (["v", "puzzle", "position"].some((name) => parameters.has(name))) {
        // Otherwise a reload would open the link again, over the moves made since.
        setAddress("#play");
        await openLink(session, parameters);
      }
      if (aidsLanguage !== chosenLanguage()) open(undefined);
      aidsLanguage = chosenLanguage();
      if (!settings().welcomed && !session.game.isPaused) open(welcomeAid(host));
      changeSettings({ welcomed: true });
      redraw();
      clock.setOnScreen(true);
    },
    hide: () => clock.setOnScreen(false),
    onKey(event) {
      const { isPaused, isSolved } = session.game;
      const key = plainKey(event);
      if (key === "p") session.setPaused(!isPaused);
      else if (isPaused) return false;
      else if (isSolved) return board.onKey(event);
      else if (aid?.onKey?.(event)) return true;
      else if (key === "escape" && aid) open(undefined);
      else if (key === "h") hint();
      else if (key === "w") why();
      else if (key === "c") check();
      else if (key === "t") tryIt();
      else return pencil.onKey(event);
      return true;
    },
  };
}
