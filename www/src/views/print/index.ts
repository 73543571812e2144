import { LEVELS } from "sudokuru-wasm";
import { inPlainWords } from "../../library/faults.js";
import { levelsOn, nearestLevel } from "../../library/levels.js";
import type { View } from "../../router.js";
import { Unreadable } from "../../stored/unreadable.js";
import { button, field, notice, offer, select, setEnabled } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { gridPicker, NO_LEVELS } from "../../ui/grid-picker.js";
import { toast } from "../../ui/toast.js";
import { capitalised } from "../../ui/words.js";
import { Job } from "../../work/job.js";
import { type Batch, loadBatch, printed, printedFrom, saveBatch } from "./batch.js";
import { countsPerPage, type Printed, sheets } from "./sheets.js";

const COUNTS = [1, 2, 4, 6, 12, 24, 48, 96];
const numbers = (values: number[]) => values.map((value) => [String(value), String(value)] as const);

/** Sheets of fresh puzzles, or of the one in the address. The settings always describe the sheets that are shown. */
export async function printView(): Promise<View> {
  let [batch, layout] = await loadBatch();
  /** The puzzle in the address, which is shown in place of the batch. */
  let own: Printed | undefined;
  const picker = gridPicker(batch.grid);
  const level = select([], "");
  const count = select(numbers(COUNTS), "6");
  const perPage = select([], "");
  const solutions = select(Object.entries({ yes: "At the end", no: "None" }), layout.hasSolutions ? "yes" : "no");
  const preview = h("div", { class: "sheets" });
  const status = h("div", { role: "status" });
  const lede = h("p", { class: "lede" });
  const printer = button("Print", () => print(), { icon: "print", kind: "primary" });
  const job = new Job({ label: "Making puzzles…", onStop });
  let isMaking = false;

  /** Shows some sheets, or none while others are being made. */
  function layOut(puzzles = own ? [own] : isMaking ? [] : batch.puzzles): void {
    const counts = countsPerPage(puzzles);
    const fitting = counts.findLast((count) => count <= (own ? 1 : layout.perPage)) ?? 1;
    offer(perPage, numbers(counts), String(fitting));
    fill(preview, ...sheets(puzzles, fitting, layout.hasSolutions));
    setEnabled(printer, puzzles.length > 0);
  }

  /** Lists the levels of the chosen grid, and returns the one that is then chosen. */
  async function offerLevels(wanted: Batch["level"]): Promise<Batch["level"] | undefined> {
    const { all } = await levelsOn(picker.chosen());
    const nearest = nearestLevel(all, wanted);
    offer(
      level,
      all.map((name) => [name, capitalised(name)]),
      nearest ?? "",
    );
    return nearest;
  }

  async function showBatch(next: Batch): Promise<void> {
    job.cancel();
    [batch, isMaking] = [next, false];
    picker.show(batch.grid);
    if (batch.puzzles.length > 0) count.value = String(batch.puzzles.length);
    layOut();
    saveBatch(batch, layout);
    await offerLevels(batch.level);
  }

  async function make(): Promise<void> {
    job.cancel();
    isMaking = true;
    layOut();
    fill(status);
    const wanted = await offerLevels(LEVELS.find((name) => name === level.value) ?? batch.level);
    if (!wanted) return void fill(status, notice("plain", NO_LEVELS));
    const order = { level: wanted, grid: picker.chosen() };
    job.run("sheet", { ...order, count: Number(count.value) }, (made) => {
      const earlier = batch;
      showBatch({ ...order, puzzles: made.map(printed) });
      if (earlier.puzzles.length === 0) return;
      toast("These replace the last puzzles.", { action: ["Bring them back", () => showBatch(earlier)] });
    });
  }

  function onStop(error?: string): void {
    showBatch(batch);
    fill(
      status,
      notice(error ? "bad" : "plain", "No puzzles were made.", error ?? "Choose New puzzles to start again."),
    );
  }

  function changeLayout(change: Partial<typeof layout>): void {
    layout = { ...layout, ...change };
    layOut();
    saveBatch(batch, layout);
  }

  const order = (): unknown => make().catch((error: unknown) => onStop(inPlainWords(error)));
  for (const control of [level, count, picker.element]) control.addEventListener("change", order);
  perPage.addEventListener("change", () => changeLayout({ perPage: Number(perPage.value) }));
  solutions.addEventListener("change", () => changeLayout({ hasSolutions: solutions.value === "yes" }));
  const forBatch = [picker.element, field("Level", level), field("Puzzles", count), field("On a page", perPage)];
  const maker = button("New puzzles", order);
  const settings = h("div", { class: "card settings" }, ...forBatch, field("Solutions", solutions), maker, printer);

  return {
    title: "Print",
    element: h("div", { class: "page print" }, h("h1", {}, "Print a sheet"), lede, settings, status, preview),
    async show(parameters) {
      own = undefined;
      fill(status);
      try {
        if (parameters.size > 0) own = await printedFrom(parameters);
      } catch (error) {
        if (!(error instanceof Unreadable)) throw error;
        toast(`That link could not be opened: ${error.message}.`, { lasting: true });
      }
      for (const control of [...forBatch, maker]) control.hidden = own !== undefined;
      const others = own && h("a", { href: "#print" }, "Print fresh puzzles instead");
      fill(lede, `${own ? "Your puzzle" : "Fresh puzzles"} for paper, sized for A4 and Letter. `, others);
      await showBatch(batch);
      if (!own && batch.puzzles.length === 0) order();
    },
    hide: () => job.cancel(),
  };
}
