import { type FullPosition, tryDigit } from "sudokuru-wasm";
import { cellAt } from "../../board/cells.js";
import { digitOf } from "../../board/keypad.js";
import type { Selection } from "../../board/selection.js";
import { fillNotes, toggleNote } from "../../game/moves.js";
import { button, notice, panel, slider } from "../../ui/controls.js";
import { fill, h, motionIsWelcome } from "../../ui/dom.js";
import { cellName } from "../../ui/words.js";
import type { Aid, AidHost } from "./aid.js";
import { type Frame, framesOf, verdictOf } from "./trial-story.js";

const SLOWEST_FRAME_MS = 550;
const WHOLE_REPLAY_MS = 5000;

/** "Try it and see": supposes a digit, and plays out what follows without touching the game. */
export function trialAid({ session, redraw, close }: AidHost, selection: Selection): Aid {
  const start: FullPosition = fillNotes(session.position);
  const isSound = session.wrongCells().length === 0 && session.wrongNotes().length === 0;
  const body = h("div", { class: "stack" });
  const footer = h("footer");
  let frame: Frame | undefined;
  let timer: number | undefined;

  function choices(): number[] {
    return selection.only === undefined ? [] : start.notes[selection.only];
  }

  function offerDigits(): void {
    const index = selection.only;
    clearInterval(timer);
    frame = undefined;
    fill(footer);
    if (!isSound) {
      fill(
        body,
        notice(
          "bad",
          "There is a mistake on the board.",
          "Even the right digit would break, so check your work first.",
        ),
      );
    } else if (index === undefined || choices().length === 0) {
      fill(
        body,
        h("p", {}, "Select an empty cell, best one with two notes. Then suppose a digit and watch what follows."),
      );
    } else {
      const keys = choices().map((digit) => button(String(digit), () => suppose(index, digit), { kind: "choice" }));
      fill(body, h("p", {}, `Suppose that ${cellName(index)} is…`), h("div", { class: "row" }, ...keys));
    }
    redraw();
  }

  function suppose(index: number, digit: number): void {
    const trial = tryDigit(start, cellAt(index), digit);
    const frames = framesOf(start, index, digit, trial);
    const caption = h("p", { class: "caption" });
    const verdict = h("div", { role: "status" });
    const scrubber = slider("Move", (place) => {
      clearInterval(timer);
      showFrame(place);
    });
    scrubber.max = String(frames.length);

    function showFrame(place: number): void {
      frame = frames[place - 1];
      scrubber.valueAsNumber = place;
      scrubber.ariaValueText = frame.caption;
      caption.textContent = frame.caption;
      if (place === frames.length && !verdict.hasChildNodes()) {
        clearInterval(timer);
        fill(verdict, verdictOf(index, digit, trial));
        footer.append(conclusions[trial.outcome] ?? "");
      }
      redraw();
    }

    const conclusions = {
      contradiction: button(`Remove the ${digit}`, () => session.play(toggleNote(start, [index], digit)), {
        kind: "primary",
      }),
      solved: button("Keep it", () => session.play(trial.position), { kind: "primary" }),
      open: undefined,
    };
    const back = button("Go back", offerDigits, { icon: "undo" });
    const hadFocus = body.contains(document.activeElement);
    fill(body, caption, frames.length > 1 && scrubber, verdict);
    fill(footer, back);
    if (hadFocus) back.focus({ preventScroll: true });
    const pace = Math.min(SLOWEST_FRAME_MS, WHOLE_REPLAY_MS / frames.length);
    timer = window.setInterval(() => showFrame(scrubber.valueAsNumber + 1), pace);
    showFrame(motionIsWelcome() ? 1 : frames.length);
  }

  offerDigits();
  return {
    element: panel(h("h2", {}, "Try it and see"), close, body, footer),
    scene: () => frame?.scene ?? { position: start },
    onSelect: () => frame || offerDigits(),
    dispose: () => clearInterval(timer),
    onKey(event) {
      const digit = digitOf(event);
      const isOffered = digit !== undefined && !frame && isSound && choices().includes(digit);
      if (isOffered && selection.only !== undefined) suppose(selection.only, digit);
      return digit !== undefined;
    },
  };
}
