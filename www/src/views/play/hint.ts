import type { Step } from "sudokuru-wasm/variants";
import { plainKey } from "../../board/keypad.js";
import { isMistake, Lead } from "../../game/following.js";
import { button, panel } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { Explanation } from "../../ui/explanation.js";
import { lessonLink, strategyName } from "../../ui/strategy.js";
import type { Aid, AidHost } from "./aid.js";

/** The steps to a digit, told a stage at a time. It stays open, and keeps pace, while the player follows it. */
export function hintAid({ session, redraw, close }: AidHost, steps: Step[], title: string): Aid {
  const lead = new Lead(session.work, steps);
  const last = steps.length - 1;
  const heading = h("h2");
  const apply = (): void => session.play(lead.take(session.work, current, session.game.undo));
  const applier = button("Apply", apply, { key: "A" });
  const explanation = new Explanation(onStage, "Tell me more");
  let current = 0;

  function openStep(place: number, at: "start" | "end"): void {
    current = place;
    explanation.open(steps[place], at, {
      before: place > 0 ? () => openStep(place - 1, "end") : undefined,
      after: place < last ? () => openStep(place + 1, "start") : undefined,
    });
  }

  function onStage(): void {
    const step = steps[current];
    const name = isMistake(step) ? strategyName(step.strategy) : lessonLink(step.strategy, session.work);
    const progress = last > 0 && h("small", {}, ` Step ${current + 1} of ${steps.length}`);
    // The strategy's name would give away more than the nudge does.
    fill(heading, explanation.isAtStart ? title : name, progress);
    applier.classList.toggle("primary", explanation.isAtEnd && current === last);
    redraw();
  }

  session.countHelp("hints", lead.subject);
  openStep(0, "start");
  return {
    element: panel(heading, close, explanation.body, h("footer", {}, explanation.pager, applier)),
    scene() {
      const scene = lead.scene(session.work, current, explanation.stage ?? {});
      explanation.showKey(scene);
      return scene;
    },
    follow() {
      if (!lead.holds(session.work)) return false;
      const next = steps.findIndex((_, place) => place >= current && !lead.isTaken(session.work, place));
      if (next > current) openStep(next, "start");
      return true;
    },
    // Only what has been told is crossed out for the player.
    rulesOut: (index, digit) => lead.rulesOut(explanation.isAtStart ? current - 1 : current, index, digit),
    reveal: () => explanation.reveal(),
    more: () => (explanation.isAtEnd && current === last ? apply() : explanation.advance()),
    onKey(event) {
      if (plainKey(event) !== "a") return false;
      apply();
      return true;
    },
  };
}
