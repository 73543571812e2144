import { type GridChoice, gridCode, gridFromCode } from "../../grid/choice.js";
import { inPlainWords } from "../../library/faults.js";
import { loadEngine } from "../../library/index.js";
import { loadLanguage } from "../../library/language.js";
import { setAddress, type View } from "../../router.js";
import { chosenLanguage } from "../../stored/settings.js";
import { notice } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { gridPicker } from "../../ui/grid-picker.js";
import { catalogue, learnAddress } from "./catalogue.js";
import { type LessonPage, lessonPage } from "./lesson.js";
import { loadRecord } from "./record.js";

/** The catalogue, or the lesson that the address names, for the kind of grid that it names. */
export function learnView(): View {
  const element = h("div");
  let page: LessonPage | undefined;

  return {
    title: "Learn",
    element,
    async show(parameters) {
      page?.dispose();
      const grid = gridFromCode(parameters.get("grid"));
      const wanted = parameters.get("strategy");
      const [{ STRATEGIES }] = await Promise.all([loadEngine(grid), loadLanguage(chosenLanguage())]);
      const lesson = STRATEGIES.find(({ id }) => id === wanted);
      page = lesson && lessonPage(lesson, grid, await loadRecord(lesson.id, grid), parameters.has("example"));
      fill(element, page?.element ?? (await cataloguePage(grid, wanted !== null)));
    },
    hide: () => page?.dispose(),
    onKey: (event) => page?.onKey(event) ?? false,
  };
}

async function cataloguePage(grid: GridChoice | undefined, wasMisaddressed: boolean): Promise<HTMLElement> {
  const picker = gridPicker(grid);
  const list = h("div", { class: "catalogue" }, ...(await catalogue(grid)));
  picker.element.addEventListener("change", async () => {
    try {
      const grid = picker.chosen();
      const sections = await catalogue(grid);
      if (gridCode(grid) !== gridCode(picker.chosen())) return;
      setAddress(learnAddress(grid));
      fill(list, ...sections);
    } catch (error) {
      fill(list, notice("bad", inPlainWords(error)));
    }
  });
  return h(
    "div",
    { class: "page" },
    h("h1", {}, "Learn a strategy"),
    h(
      "p",
      { class: "lede" },
      "Read how it works, then find it yourself. Every drill is a fresh position, on the grid that you choose. Other grids, cages and clues add strategies of their own.",
    ),
    wasMisaddressed && notice("bad", "The address names no strategy for this grid."),
    picker.element,
    list,
  );
}
