import { STRATEGIES, type Strategy } from "sudokuru-wasm";
import { Board } from "../../board/board.js";
import { digitOf, plainKey } from "../../board/keypad.js";
import { BLANK } from "../../game/moves.js";
import type { View } from "../../router.js";
import { button, notice } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { Job } from "../../work/job.js";
import { catalogue } from "./catalogue.js";
import { hasDrills, type Lesson } from "./families.js";
import { drillPractice, examplePractice, type Practice } from "./practice.js";

/** The catalogue, or the lesson that the address names. */
export function learnView(): View {
  const element = h("div");
  const board = new Board("Drill board");
  const slot = h("div", { class: "stack" });
  const tally = h("span", { class: "tag" });
  const solved = new Map<Strategy, number>();
  const job = new Job({ label: "Making a drill…", onStop });
  let lesson: Lesson | undefined;
  let practice: Practice | undefined;
  let wantsExample = false;
  const toDrill = button("Drill", () => choose(false), { kind: "quiet" });
  const toExample = button("Worked example", () => choose(true), { kind: "quiet" });
  const modes = h("div", { class: "aids modes" }, toDrill, toExample);

  function choose(example: boolean): void {
    wantsExample = example;
    deal();
  }

  function showTally(id: Strategy): void {
    tally.hidden = !solved.has(id);
    tally.textContent = `${solved.get(id)} solved`;
  }

  function deal(): void {
    if (!lesson) return;
    const { id } = lesson;
    const onSolved = (): void => {
      solved.set(id, (solved.get(id) ?? 0) + 1);
      showTally(id);
    };
    toDrill.ariaPressed = String(!wantsExample);
    toExample.ariaPressed = String(wantsExample);
    job.run(hasDrills(id) ? "drill" : "example", id, (drill) => {
      const hadFocus = slot.contains(document.activeElement);
      practice =
        hasDrills(id) && !wantsExample
          ? drillPractice(drill, board, { solved: onSolved, next: deal })
          : examplePractice(drill, board, deal);
      fill(slot, practice.element);
      if (hadFocus) board.focus();
      board.selection.clear();
    });
  }

  function onStop(error?: string): void {
    practice = undefined;
    fill(slot, notice(error ? "bad" : "plain", "No drill was made.", error), button("Try again", deal));
  }

  function lessonPage({ id, name, description }: Lesson): HTMLElement {
    const back = h(
      "a",
      { class: "button icon-only quiet", href: "#learn" },
      icon("back"),
      h("span", {}, "All strategies"),
    );
    const heading = h("div", { class: "bar" }, back, h("h1", {}, name), tally);
    const top = h("div", { class: "intro" }, heading, h("p", { class: "description" }, description));
    showTally(id);
    fill(slot);
    board.draw({ position: BLANK });
    return h(
      "div",
      { class: "workspace lesson" },
      top,
      board.element,
      h("div", { class: "side" }, hasDrills(id) && modes, slot),
    );
  }

  return {
    title: "Learn",
    element,
    show(parameters) {
      job.cancel();
      practice = undefined;
      lesson = STRATEGIES.find(({ id }) => id === parameters.get("strategy"));
      fill(element, lesson ? lessonPage(lesson) : catalogue());
      deal();
    },
    hide: () => job.cancel(),
    onKey(event) {
      const digit = digitOf(event);
      if (!practice) return false;
      if (digit !== undefined) practice.enter?.(digit);
      else if (plainKey(event) === "h") practice.hint();
      else if (plainKey(event) === "c") practice.check?.();
      else return board.onKey(event);
      return true;
    },
  };
}
