import { slider } from "../../ui/controls.js";
import { h, setAttributes, svg } from "../../ui/dom.js";

/** Each step's rating as a bar to click or drag over. An unseen slider does that job for the keyboard. */
export function difficultyChart(
  ratings: number[],
  onPick: (index: number) => void,
): { element: HTMLElement; mark(index: number, name: string): void } {
  const peak = Math.max(...ratings);
  const top = 2 * Math.ceil(peak / 2);
  const bars = ratings.map((rating, index) =>
    svg("rect", { x: index + 0.1, width: 0.8, y: top - rating, height: rating, "data-tone": toneOf(rating) }),
  );
  const cursor = svg("rect", { class: "cursor", width: 1.4, height: top });
  const rules = svg("path", { class: "rule", d: `M0 0h${ratings.length}M0 ${top / 2}h${ratings.length}` });
  const label = `Difficulty of each step. It peaks at ${peak.toFixed(1)}, on step ${ratings.indexOf(peak) + 1}.`;
  const frame = {
    viewBox: `0 0 ${ratings.length} ${top}`,
    preserveAspectRatio: "none",
    role: "img",
    "aria-label": label,
  };
  const plot = svg("svg", frame, rules, cursor, ...bars);

  const pick = ({ clientX }: MouseEvent): void => {
    const { left, width } = plot.getBoundingClientRect();
    onPick(Math.floor(((clientX - left) / width) * ratings.length));
  };
  // Mouse events, since a tap sends them too but a finger that swipes does not.
  plot.addEventListener("mousedown", (event) => event.button === 0 && pick(event));
  plot.addEventListener("mousemove", (event) => event.buttons === 1 && pick(event));

  const scrubber = slider("Step", (place) => onPick(place - 1));
  setAttributes(scrubber, { max: ratings.length, class: "visually-hidden" });

  const ticks = [top, top / 2, 0].map((value) => h("span", {}, String(value)));
  return {
    element: h("div", { class: "chart" }, h("div", { class: "axis", "aria-hidden": "true" }, ...ticks), plot, scrubber),
    mark(index, name) {
      setAttributes(cursor, { x: index - 0.2 });
      scrubber.valueAsNumber = index + 1;
      scrubber.ariaValueText = `${index + 1}: ${name}`;
    },
  };
}

/** Singles, then patterns, then chains. The bar's height says the same. */
function toneOf(rating: number): string {
  return rating < 2.5 ? "blue" : rating < 6 ? "violet" : "red";
}
