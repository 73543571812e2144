import { Board } from "../../board/board.js";
import { CELLS } from "../../board/cells.js";
import { plainKey } from "../../board/keypad.js";
import { readLink } from "../../game/link.js";
import { BLANK, emptyCells } from "../../game/moves.js";
import { Pencil } from "../../game/pencil.js";
import { encodeProgress, Unreadable } from "../../game/progress.js";
import type { Change, Session } from "../../game/session.js";
import { forTutor } from "../../game/tutoring.js";
import type { View } from "../../router.js";
import { button } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { toast } from "../../ui/toast.js";
import { Job } from "../../work/job.js";
import type { Aid, AidHost } from "./aid.js";
import { checkAid } from "./check.js";
import { Clock } from "./clock.js";
import { finishCard, throwConfetti } from "./finish.js";
import { hintAid } from "./hint.js";
import { puzzleFacts, statusBar } from "./status.js";
import { trialAid } from "./trial.js";

/** The game, with its aids. Pasted text goes to `onPaste`. */
export function playView(session: Session, onPaste: (text: string) => void): View {
  const board = new Board("Sudoku board");
  const pencil = new Pencil(session, board);
  const clock = new Clock(session, () => open(undefined));
  const hintJob = new Job({ label: "Looking for a hint…" });
  const host: AidHost = { session, redraw, close: () => open(undefined) };
  let aid: (Aid & { more?(): void }) | undefined;

  const check = (): void => open(checkAid(host));
  const tryIt = (): void => open(trialAid(host, board.selection));
  const aids = h(
    "div",
    { class: "aids" },
    button("Hint", hint, { icon: "bulb", kind: "tinted", key: "H" }),
    button("Check", check, { icon: "tick", key: "C" }),
    button("Try it", tryIt, { icon: "branch", key: "T" }),
  );
  const controls = h("div", { class: "controls" }, pencil.element, aids);
  const slot = h("div", { class: "slot", "aria-live": "polite" });
  const about = h("div", { class: "about" });
  const resume = button("Resume game", () => clock.setPaused(false), { icon: "play", kind: "primary" });
  const curtain = h("div", { class: "curtain" }, resume);
  board.element.append(curtain);
  const side = h("div", { class: "side" }, controls, slot, about);
  const element = h("div", { class: "workspace play" }, statusBar(session, clock.element), board.element, side);

  function redraw(): void {
    board.draw({ position: clock.isPaused ? BLANK : session.position, ...aid?.scene() });
  }

  /** Shows an aid in place of the last, or none. */
  function open(next: Aid | undefined): void {
    const hadFocus = slot.contains(document.activeElement) || document.activeElement === resume;
    hintJob.cancel();
    aid?.dispose?.();
    aid = next;
    fill(slot, session.isSolved ? finishCard(session) : aid?.element);
    curtain.hidden = !clock.isPaused;
    controls.inert = clock.isPaused;
    controls.hidden = session.isSolved;
    about.hidden = slot.hasChildNodes();
    redraw();
    if (hadFocus) board.focus();
    aid?.element.scrollIntoView({ block: "nearest" });
  }

  function hint(): void {
    if (aid?.more) aid.more();
    else {
      hintJob.run("hint", forTutor(session.position), (answer) => {
        if (answer.status !== "step") return;
        session.countHint();
        open(hintAid(host, answer.step));
      });
    }
  }

  function onChange(change: Change): void {
    fill(about, puzzleFacts(session));
    if (change === "game") {
      board.selection.clear();
      clock.setPaused(false);
    } else if (change === "position") {
      const isFullButWrong = emptyCells(session.position).length === 0 && !session.isSolved;
      open(isFullButWrong ? checkAid(host) : undefined);
      if (session.isSolved && element.isConnected) celebrate();
    } else if (session.isSolved) open(undefined);
  }

  function celebrate(): void {
    board.ripple(CELLS, board.selection.only ?? 40);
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
    onPaste,
    show(parameters) {
      if (parameters.has("v") || parameters.has("puzzle")) openLink(session, parameters);
      clock.setOnScreen(true);
    },
    hide: () => clock.setOnScreen(false),
    onKey(event) {
      const key = plainKey(event);
      if (key === "p") clock.setPaused(!clock.isPaused);
      else if (clock.isPaused) return false;
      else if (session.isSolved) return board.onKey(event);
      else if (aid?.onKey?.(event)) return true;
      else if (key === "escape" && aid) open(undefined);
      else if (key === "h") hint();
      else if (key === "c") check();
      else if (key === "t") tryIt();
      else return pencil.onKey(event);
      return true;
    },
  };
}

function openLink(session: Session, parameters: URLSearchParams): void {
  // Otherwise a reload would open the link again, over the moves made since.
  history.replaceState(null, "", "#play");
  try {
    const position = readLink(parameters);
    const isInPlay =
      position.givens === session.position.givens && encodeProgress(position) === encodeProgress(session.position);
    if (!isInPlay) session.start(position);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    toast(`That link could not be opened: ${error.message}.`, { lasting: true });
  }
}
