import { LEVELS, type Level } from "sudokuru-wasm";
import type { GridChoice } from "../grid/choice.js";
import { h } from "./dom.js";

const STRATEGIES_NEEDED: Record<Level, string> = {
  beginner: "Always an easy digit to find",
  easy: "Singles only",
  medium: "Pairs and intersections",
  hard: "Sets, fish, wings and rectangles",
  expert: "Chains and larger patterns",
  extreme: "Almost locked sets and forcing chains",
};

const ROUGHLY: Record<Level, string> = {
  beginner: "Always an easy digit to find",
  easy: "One step at a time",
  medium: "A few notes help",
  hard: "Needs notes and patterns",
  expert: "Long lines of reasoning",
  extreme: "The hardest that this grid has",
};

/** What a level asks of a player. On other grids, levels are divided anew and name no strategies. */
export function levelBlurb(level: Level, grid: GridChoice | undefined): string {
  return (grid ? ROUGHLY : STRATEGIES_NEEDED)[level];
}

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
