import type { Assumption } from "sudokuru-wasm";
import type { Selection } from "../../board/selection.js";
import { crossOut, place, possibleDigits } from "../../game/moves.js";
import { positionOf, type Work } from "../../grid/position.js";
import { shapeOf } from "../../grid/shape.js";
import { button, notice, panel, slider } from "../../ui/controls.js";
import { fill, h, motionIsWelcome } from "../../ui/dom.js";
import { Job } from "../../work/job.js";
import type { Aid, AidHost } from "./aid.js";
import { type Frame, framesOf, verdictOf } from "./trial-story.js";

const SLOWEST_FRAME_MS = 550;
const WHOLE_REPLAY_MS = 5000;

/** "Try it and see": supposes a digit, and plays out what follows without touching the game. */
export function trialAid({ session, redraw, close }: AidHost, selection: Selection): Aid {
  const { work } = session;
  const shape = shapeOf(work);
  const start: Work = { ...work, notes: possibleDigits(work), corners: work.corners.map(() => []) };
  const { wrong, missingNotes } = session.mistakes();
  const isSound = wrong.length + missingNotes.length === 0;
  const lent = new Map(start.notes.flatMap((notes, index) => (work.notes[index].length > 0 ? [] : [[index, notes]])));
  const body = h("div", { class: "stack" });
  const footer = h("footer");
  const job = new Job({ label: "Trying it…" });
  let frame: Frame | undefined;
  let timer: number | undefined;

  function stop(): void {
    job.cancel();
    clearInterval(timer);
  }

  function choices(): number[] {
    return selection.only === undefined ? [] : start.notes[selection.only];
  }

  function offerDigits(): void {
    const index = selection.only;
    stop();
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
      fill(body, h("p", {}, `Suppose that ${shape.cellName(index)} is…`), h("div", { class: "row" }, ...keys));
    }
    redraw();
  }

  function suppose(index: number, digit: number): void {
    const input = { position: positionOf(start), cell: shape.cellAt(index), digit };
    job.run("tryDigit", input, (trial) => replay(index, digit, trial));
  }

  function replay(index: number, digit: number, trial: Assumption): void {
    if (trial.outcome !== "open") session.countHelp("trials", `${index}:${digit}`);
    const frames = framesOf(start, index, digit, trial);
    const caption = h("p", { class: "caption" });
    const verdict = h("div", { role: "status" });
    const scrubber = slider("Move", (turn) => {
      clearInterval(timer);
      showFrame(turn);
    });
    scrubber.max = String(frames.length);

    function showFrame(turn: number): void {
      frame = frames[turn - 1];
      scrubber.valueAsNumber = turn;
      scrubber.ariaValueText = frame.caption;
      caption.textContent = frame.caption;
      if (turn === frames.length && !verdict.hasChildNodes()) {
        clearInterval(timer);
        fill(verdict, verdictOf(shape, index, digit, trial));
        footer.append(conclusions[trial.outcome] ?? "");
      }
      redraw();
    }

    const kept = (): Work =>
      trial.moves.reduce((next, move) => place(next, shape.indexOf(move.cell), move.digit), place(work, index, digit));
    const conclusions = {
      contradiction: button(`Remove the ${digit}`, () => session.play(crossOut(work, index, digit)), {
        kind: "primary",
      }),
      solved: button("Keep it", () => session.play(kept()), { kind: "primary" }),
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
    element: panel(h("h2", {}, "Try it and see"), close, [body, footer]),
    scene: () => ({ ...(frame?.scene ?? { position: work, lent }), gathersNotes: false }),
    onSelect: () => frame || offerDigits(),
    dispose: stop,
    takeDigit(digit) {
      if (!frame && isSound && selection.only !== undefined && choices().includes(digit))
        suppose(selection.only, digit);
    },
  };
}
