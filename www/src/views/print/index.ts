import { LEVELS } from "sudokuru-wasm";
import { gridCode, gridFromCode } from "../../grid/choice.js";
import { workOn } from "../../grid/position.js";
import type { View } from "../../router.js";
import { fromQuery, toQuery } from "../../stored/query.js";
import { keep } from "../../stored/shelf.js";
import { recallFields } from "../../stored/storage.js";
import { ifReadable } from "../../stored/unreadable.js";
import { button, field, notice, select, setEnabled } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { gridPicker } from "../../ui/grid-picker.js";
import { toast } from "../../ui/toast.js";
import { capitalised, typicalTime } from "../../ui/words.js";
import { Job } from "../../work/job.js";
import { type Printed, sheets } from "./sheets.js";

const KEY = "print";

/** Makes sheets of puzzles, and shows them as they will print. They are kept until others have been made. */
export async function printView(): Promise<View> {
  const kept = recallFields(KEY);
  const numbers = (...values: number[]) => values.map((value) => [String(value), String(value)] as const);
  const levels = LEVELS.map((name) => [name, capitalised(name)] as const);
  const level = select(levels, String(kept.level ?? "medium"));
  const count = select(numbers(1, 2, 4, 6, 12, 24, 48, 96), String(kept.count ?? 6));
  const perPage = select(numbers(1, 2, 4, 6), String(kept.perPage ?? 6));
  const solutions = select(Object.entries({ yes: "At the end", no: "None" }), String(kept.solutions ?? "yes"));
  const picker = gridPicker(gridFromCode(kept.grid));
  const preview = h("div", { class: "sheets" });
  const status = h("div", { role: "status" });
  const printer = button("Print", () => print(), { icon: "print", kind: "primary" });
  const job = new Job({ label: "Making puzzles…", onStop });
  let puzzles = (await ifReadable(() => readPuzzles(kept.puzzles))) ?? [];

  function layOut(): void {
    fill(preview, ...sheets(puzzles, Number(perPage.value), solutions.value === "yes"));
    setEnabled(printer, puzzles.length > 0);
  }

  function change(next: Printed[]): void {
    puzzles = next;
    layOut();
    const chosen = { level: level.value, count: count.value, perPage: perPage.value, solutions: solutions.value };
    const list = puzzles.map(({ solved, caption }) => [toQuery(workOn(solved)), caption]);
    keep(KEY, JSON.stringify({ ...chosen, grid: gridCode(picker.chosen()), puzzles: list }));
  }

  function make(): void {
    const wanted = LEVELS[level.selectedIndex];
    fill(status);
    job.run("sheet", { level: wanted, grid: picker.chosen(), count: Number(count.value) }, (made) => {
      const earlier = puzzles;
      change(
        made.map((one) => ({
          solved: workOn({ rules: one.rules, givens: one.puzzle, values: one.solution }),
          caption: [capitalised(one.level), typicalTime(one)].filter(Boolean).join(" · about "),
        })),
      );
      if (made[0].level !== wanted) fill(status, notice("plain", `No ${wanted} puzzle was found for this grid.`));
      if (earlier.length > 0)
        toast("These replace the last puzzles.", { action: ["Bring them back", () => change(earlier)] });
    });
  }

  function onStop(error?: string): void {
    fill(
      status,
      notice(error ? "bad" : "plain", "No puzzles were made.", error ?? "Choose New puzzles to start again."),
    );
  }

  for (const control of [level, count, picker.element]) control.addEventListener("change", make);
  for (const control of [perPage, solutions]) control.addEventListener("change", () => change(puzzles));
  const settings = h(
    "div",
    { class: "card settings" },
    picker.element,
    field("Level", level),
    field("Puzzles", count),
    field("On a page", perPage),
    field("Solutions", solutions),
    button("New puzzles", make),
    printer,
  );
  const lede = h("p", { class: "lede" }, "Fresh puzzles for paper, sized for A4 and Letter.");
  layOut();
  return {
    title: "Print",
    element: h("div", { class: "page print" }, h("h1", {}, "Print a sheet"), lede, settings, status, preview),
    show: () => (puzzles.length > 0 ? undefined : make()),
    hide: () => job.cancel(),
  };
}

function readPuzzles(list: unknown): Promise<Printed[]> {
  const read = async (entry: unknown): Promise<Printed> => {
    const [query, caption] = Array.isArray(entry) ? entry.map(String) : [];
    return { solved: await fromQuery(query), caption };
  };
  return Promise.all(Array.isArray(list) ? list.map(read) : []);
}
