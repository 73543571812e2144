import type { Step } from "sudokuru-wasm";
import { plainKey } from "../../board/keys.js";
import { isMistake, Lead } from "../../game/following.js";
import type { Session } from "../../game/session.js";
import { language } from "../../library/language.js";
import { button, panel } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { Explanation } from "../../ui/explanation.js";
import { hintWords } from "../../ui/hint-words.js";
import { lessonLink, strategyName } from "../../ui/strategy.js";
import type { Aid, AidHost } from "./aid.js";

/** The steps to a digit, told a stage at a time. It stays open, and keeps pace, while the player follows it. */
export function hintAid({ session, redraw, close, askAgain }: AidHost, steps: Step[], title: string): Aid {
  const words = hintWords();
  const known = mistakesOf(session);
  const lead = new Lead(session.work, steps);
  const last = steps.length - 1;
  const heading = h("h2");
  const apply = (): void => session.play(lead.take(session.work, current));
  const applier = button(words.apply, apply, { key: "A" });
  const explanation = new Explanation(onStage, { leads: true, staysPut: true });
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
    const progress = last > 0 && h("small", {}, ` ${words.step(current + 1, steps.length)}`);
    // The strategy's name would give away more than the nudge does.
    fill(heading, explanation.isAtStart ? title : h("span", {}, name), progress);
    applier.classList.toggle("primary", explanation.isAtEnd && current === last);
    redraw();
  }

  session.countHelp("hints", lead.subject);
  openStep(0, "start");
  const isPartial = steps[last].placements.length === 0 && !isMistake(steps[last]);
  if (isPartial) explanation.body.append(h("p", { class: "aside" }, words.partial));
  const element = panel(heading, close, [h("footer", {}, explanation.pager, applier), explanation.body], words.close);
  element.classList.add("hint");
  element.lang = language().code;
  return {
    element,
    scene() {
      const scene = lead.scene(session.work, current, explanation.stage ?? {});
      explanation.showKey(scene);
      return scene;
    },
    follow() {
      if (mistakesOf(session).some((mistake) => !known.includes(mistake))) {
        askAgain();
        return true;
      }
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

function mistakesOf(session: Session): string[] {
  const { wrong, missingNotes } = session.mistakes();
  return [...wrong, ...missingNotes].map((index) => `${index}:${session.work.values[index]}`);
}
