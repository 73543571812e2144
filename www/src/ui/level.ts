import { LEVELS, type Level } from "sudokuru-wasm";
import { h } from "./dom.js";

/** What each level asks of a player. */
export const LEVEL_BLURBS: Record<Level, string> = {
  beginner: "Always an easy digit to find",
  easy: "Singles only",
  medium: "Pairs and intersections",
  hard: "Sets, fish, wings and rectangles",
  expert: "Chains and larger patterns",
  extreme: "Almost locked sets and forcing chains",
};

/** Rising bars, filled up to the level. */
export function levelMeter(level: Level): HTMLElement {
  const rank = LEVELS.indexOf(level);
  const bars = LEVELS.map((_, index) => {
    const bar = h("i", { "data-filled": index <= rank });
    bar.style.height = `${(100 * (index + 2)) / (LEVELS.length + 1)}%`;
    return bar;
  });
  return h("span", { class: "meter", "aria-hidden": "true" }, ...bars);
}
