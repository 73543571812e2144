import type { Step } from "sudokuru-wasm/variants";
import { gridCode, gridOf } from "../grid/choice.js";
import type { Puzzle } from "../grid/position.js";
import { language } from "../library/language.js";
import { h } from "./dom.js";

/** The name of a strategy or a mistake, in the hints' language. */
export function strategyName(id: Step["strategy"]): string {
  return language.strategies[id].name;
}

/** The same as a link to its lesson, on the kind of grid that a puzzle has. */
export function lessonLink(id: Step["strategy"], { rules }: Puzzle): HTMLElement {
  const grid = rules ? `&grid=${gridCode(gridOf(rules))}` : "";
  return h("a", { href: `#learn?strategy=${id}${grid}`, title: "Learn this", lang: language.code }, strategyName(id));
}
