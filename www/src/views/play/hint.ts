import type { Step } from "sudokuru-wasm";
import { plainKey } from "../../board/keypad.js";
import { backdrop, takeStep } from "../../game/tutoring.js";
import { button, panel } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { Explanation } from "../../ui/explanation.js";
import { strategyName } from "../../ui/words.js";
import type { Aid, AidHost } from "./aid.js";

/** A step, told a stage at a time. `more` goes on to the next stage, and after the last one applies the step. */
export function hintAid({ session, redraw, close }: AidHost, step: Step): Aid & { more(): void } {
  const heading = h("h2");
  const name = strategyName(step.strategy);
  const isMistake = step.strategy === "WRONG_VALUE" || step.strategy === "MISSING_NOTE";
  const title = isMistake ? name : h("a", { href: `#learn?strategy=${step.strategy}`, title: "Learn this" }, name);
  const apply = (): void => session.play(takeStep(session.position, step));
  const applier = button("Apply", apply, { icon: "check", key: "A" });
  const explanation = new Explanation(onStage, "Tell me more");
  const more = (): void => (explanation.isAtEnd ? apply() : explanation.advance());

  function onStage(): void {
    // The strategy's name would give away more than the nudge does.
    fill(heading, explanation.isAtStart ? "Hint" : title);
    applier.classList.toggle("primary", explanation.isAtEnd);
    redraw();
  }

  explanation.open(step, "start");
  return {
    element: panel(heading, close, explanation.body, h("footer", {}, explanation.pager, applier)),
    scene: () => ({ position: backdrop(session.position, step), stage: explanation.stage }),
    more,
    onKey(event) {
      if (plainKey(event) !== "a") return false;
      apply();
      return true;
    },
  };
}
