import type { Board } from "../../board/board.js";
import { playWork, theSession } from "../../game/opening.js";
import { workOn } from "../../grid/position.js";
import { button, setEnabled } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { Explanation } from "../../ui/explanation.js";
import { lessonLink, strategyName } from "../../ui/strategy.js";
import type { Output } from "../../work/tasks.js";
import { difficultyChart } from "./chart.js";

/** The cards that walk along a solve path, from the step `start`. `onStep` hears of every step that is shown. */
export function solvePath(
  { steps, positions }: Output<"analyse">,
  board: Board,
  start: number,
  onStep: (index: number) => void,
): { cards: HTMLElement[]; move(by: number): void } {
  let current = 0;
  const ratings = steps.map((step) => step.rating);
  const chart = difficultyChart(ratings, goTo);
  const count = h("span", { class: "count" });
  const previous = button("Previous step", () => goTo(current - 1), { icon: "back", kind: "icon-only" });
  const next = button("Next step", () => goTo(current + 1), { icon: "forward", kind: "icon-only" });
  const hardest = button("Hardest step", () => goTo(ratings.indexOf(Math.max(...ratings))), { kind: "chip" });
  const heading = h("header");
  const explanation = new Explanation(() => board.draw({ position: positions[current], stage: explanation.stage }));

  function goTo(index: number): void {
    show(index);
    explanation.reveal();
  }

  function show(index: number): void {
    current = Math.max(0, Math.min(index, steps.length - 1));
    const step = steps[current];
    const name = strategyName(step.strategy);
    count.textContent = `Step ${current + 1} of ${steps.length}`;
    const title = h("h2", {}, lessonLink(step.strategy, positions[0]));
    fill(heading, title, h("span", { class: "tag" }, `Rated ${step.rating.toFixed(1)}`));
    setEnabled(previous, current > 0);
    setEnabled(next, current < steps.length - 1);
    chart.mark(current, name);
    explanation.open(step, "end");
    onStep(current);
  }

  async function playFromHere(): Promise<void> {
    playWork(await theSession(), workOn(positions[current]), "analysis");
    location.assign("#play");
  }

  const used = steps.map((step) => step.strategy);
  const chips = [...new Set(used)].map((strategy) => {
    const goToNextUse = (): void =>
      goTo(used.indexOf(strategy, used.lastIndexOf(strategy) > current ? current + 1 : 0));
    const uses = used.filter((other) => other === strategy).length;
    return button(`${strategyName(strategy)} × ${uses}`, goToNextUse, { kind: "chip" });
  });

  show(start);
  const caption = h("div", { class: "row spread" }, count, hardest);
  const stepper = h("div", { class: "pager" }, previous, chart.element, next);
  const footer = h("footer", {}, explanation.pager, button("Play from here", playFromHere));
  return {
    cards: [
      h("section", { class: "card path", "aria-label": "Solve path" }, caption, stepper),
      h("section", { class: "card panel" }, heading, footer, explanation.body),
      h(
        "section",
        { class: "stack" },
        h("h2", { class: "label" }, "Strategies used"),
        h("div", { class: "row" }, ...chips),
      ),
    ],
    move: (by) => goTo(current + by),
  };
}
