// A puzzle's rules in words. Its library must have been loaded.
import type { Rules } from "sudokuru-wasm";
import { colors } from "../board/picture.js";
import { variants } from "../library/index.js";
import { type Child, h, picture } from "./dom.js";

const STANDARD = "Fill the grid so that each row, column and box holds the digits 1 to 9 once.";

/** Every rule, as a paragraph. */
export function rulesInWords(rules: Rules | undefined): string {
  return rules
    ? variants()
        .describeRules(rules)
        .map(({ text }) => text)
        .join(" ")
    : STANDARD;
}

/** The rules that a grid adds to the usual one, if any, each with a sample of its mark. They can be folded away. */
export function rulesFold(rules: Rules, isOpen: boolean): Child {
  const items = variants()
    .describeRules(rules, { colors })
    .slice(1)
    .map(({ text, svg }) =>
      h("li", {}, svg && h("span", { class: "sample", "aria-hidden": "true" }, picture(svg)), text),
    );
  return (
    items.length > 0 && h("details", { class: "rules", open: isOpen }, h("summary", {}, "Rules"), h("ul", {}, ...items))
  );
}
