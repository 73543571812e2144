import type { Step } from "sudokuru-wasm";
import { gridCode, gridOf } from "../grid/choice.js";
import type { Puzzle } from "../grid/position.js";
import { language } from "../library/language.js";
import { h } from "./dom.js";
import { hintWords } from "./hint-words.js";

/** The name of a strategy or a mistake, in the hints' language. */
export function strategyName(id: Step["strategy"]): string {
  return language().texts.strategies[id].name;
}

/** The same as a link to its lesson, on the kind of grid that a puzzle has. */
export function lessonLink(id: Step["strategy"], { rules }: Puzzle): HTMLElement {
  const href = `#learn?strategy=${id}${rules ? `&grid=${gridCode(gridOf(rules))}` : ""}`;
  return h("a", { href, title: hintWords().learn, lang: language().code }, strategyName(id));
}
