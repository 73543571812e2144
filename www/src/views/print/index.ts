import { LEVELS } from "sudokuru-wasm";
import type { View } from "../../router.js";
import { button, field, notice, select, setEnabled } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { capitalised } from "../../ui/words.js";
import { Job } from "../../work/job.js";
import type { Output } from "../../work/tasks.js";
import { sheets } from "./sheets.js";

/** Makes sheets of puzzles, and shows them as they will print. */
export function printView(): View {
  const numbers = (...values: number[]) => values.map((value) => [String(value), String(value)] as const);
  const level = select(
    LEVELS.map((name) => [name, capitalised(name)]),
    "medium",
  );
  const count = select(numbers(1, 2, 4, 6, 12, 24, 48, 96), "6");
  const perPage = select(numbers(1, 2, 4, 6), "6");
  const solutions = select(
    [
      ["yes", "At the end"],
      ["no", "None"],
    ],
    "yes",
  );
  const preview = h("div", { class: "sheets" });
  const printer = button("Print", () => print(), { icon: "print", kind: "primary" });
  const job = new Job({ label: "Making puzzles…", onStop });
  let puzzles: Output<"sheet"> = [];

  function layOut(): void {
    fill(preview, ...sheets(puzzles, Number(perPage.value), solutions.value === "yes"));
    setEnabled(printer, puzzles.length > 0);
  }

  function make(): void {
    puzzles = [];
    layOut();
    job.run("sheet", { level: LEVELS[level.selectedIndex], count: Number(count.value) }, (made) => {
      puzzles = made;
      layOut();
    });
  }

  function onStop(error?: string): void {
    fill(
      preview,
      notice(error ? "bad" : "plain", "No puzzles were made.", error ?? "Choose New puzzles to start again."),
    );
  }

  for (const control of [level, count]) control.addEventListener("change", make);
  for (const control of [perPage, solutions]) control.addEventListener("change", layOut);
  const settings = h(
    "div",
    { class: "card settings" },
    field("Level", level),
    field("Puzzles", count),
    field("On a page", perPage),
    field("Solutions", solutions),
    button("New puzzles", make),
    printer,
  );
  const lede = h("p", { class: "lede" }, "Fresh puzzles for paper, sized for A4 and Letter.");
  return {
    title: "Print",
    element: h("div", { class: "page print" }, h("h1", {}, "Print a sheet"), lede, settings, preview),
    show: () => puzzles.length > 0 || make(),
    hide: () => job.cancel(),
  };
}
