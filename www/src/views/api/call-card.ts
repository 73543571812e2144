import { copy } from "../../ui/clipboard.js";
import { button } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { counted } from "../../ui/words.js";
import type { Timing } from "../../work/timing.js";
import { listing, source } from "./listing.js";

/** One function's live call: the code, its result and its time. Without a timing, it hides. */
export function callCard(
  name: string,
  summary: string,
): { element: HTMLElement; show(timing: Timing | undefined, entry?: string): void } {
  let program = "";
  const time = h("span", { class: "tag time" }, "…");
  const call = h("div");
  const caption = h("p", { class: "label" });
  const result = h("div");
  const copier = button(`Copy the ${name} example`, () => copy("Code", program), {
    icon: "copy",
    kind: "icon-only quiet",
  });
  const heading = h("header", {}, h("h2", {}, h("code", {}, name)), time, copier);
  const code = h("details", {}, h("summary", {}, "The call, for this board"), call);
  const element = h(
    "section",
    { class: "card panel call", "aria-label": name },
    heading,
    h("p", {}, summary),
    code,
    caption,
    result,
  );
  return {
    element,
    show(timing, entry = "sudokuru-wasm") {
      element.hidden = !timing;
      if (!timing) return;
      const { inputs, outcome, threw, milliseconds, calls } = timing;
      program = [
        `import { ${name} } from "${entry}";\n`,
        ...Object.entries(inputs).map(([variable, value]) => `const ${variable} = ${source(value)};`),
        `${name}(${Object.keys(inputs).join(", ")});`,
      ].join("\n");
      time.textContent = duration(milliseconds);
      caption.textContent = `${threw ? "Throws a SudokuError" : "Returns"} · timed over ${counted(calls, "call")}`;
      fill(call, listing(`Call of ${name}`, program));
      fill(result, listing(`Result of ${name}`, source(outcome)));
    },
  };
}

function duration(milliseconds: number): string {
  const [amount, unit] = milliseconds < 1 ? [milliseconds * 1000, "µs"] : [milliseconds, "ms"];
  return `${amount.toFixed(amount < 10 ? 1 : 0)} ${unit}`;
}
