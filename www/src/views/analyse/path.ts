import type { Board } from "../../board/board.js";
import type { Session } from "../../game/session.js";
import { button, setEnabled } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { Explanation } from "../../ui/explanation.js";
import { strategyName } from "../../ui/words.js";
import type { Output } from "../../work/tasks.js";
import { difficultyChart } from "./chart.js";

/** The cards that walk along a solve path, and the way to move by a number of steps. */
export function solvePath(
  { steps, positions }: Output<"analyse">,
  board: Board,
  session: Session,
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
    current = Math.max(0, Math.min(index, steps.length - 1));
    const step = steps[current];
    const name = strategyName(step.strategy);
    count.textContent = `Step ${current + 1} of ${steps.length}`;
    const title = h("h2", {}, h("a", { href: `#learn?strategy=${step.strategy}`, title: "Learn this" }, name));
    fill(heading, title, h("span", { class: "tag" }, `Rated ${step.rating.toFixed(1)}`));
    setEnabled(previous, current > 0);
    setEnabled(next, current < steps.length - 1);
    chart.mark(current, name);
    explanation.open(step, "end");
  }

  function playFromHere(): void {
    session.start(positions[current]);
    location.assign("#play");
  }

  const used = steps.map((step) => step.strategy);
  const chips = [...new Set(used)].map((strategy) => {
    const goToNextUse = (): void =>
      goTo(used.indexOf(strategy, used.lastIndexOf(strategy) > current ? current + 1 : 0));
    const uses = used.filter((other) => other === strategy).length;
    return button(`${strategyName(strategy)} × ${uses}`, goToNextUse, { kind: "chip" });
  });

  goTo(0);
  const caption = h("div", { class: "row spread" }, count, hardest);
  const stepper = h("div", { class: "pager" }, previous, chart.element, next);
  const footer = h("footer", {}, explanation.pager, button("Play from here", playFromHere));
  return {
    cards: [
      h("section", { class: "card path", "aria-label": "Solve path" }, caption, stepper),
      h("section", { class: "card panel" }, heading, explanation.body, footer),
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
