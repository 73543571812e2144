import type { StrategyInfo } from "sudokuru-wasm";
import { Board } from "../../board/board.js";
import { erases, plainKey, typeDigit } from "../../board/keys.js";
import { type GridChoice, gridName } from "../../grid/choice.js";
import { blank } from "../../grid/position.js";
import { language } from "../../library/language.js";
import { setAddress } from "../../router.js";
import { button, notice, switcher } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { rulesFold } from "../../ui/rules.js";
import type { Drill } from "../../work/drills.js";
import { Job } from "../../work/job.js";
import { learnAddress } from "./catalogue.js";
import { hasDrills } from "./families.js";
import { drillPractice, examplePractice, type Practice } from "./practice.js";
import { type LessonRecord, saveRecord, solvedCount } from "./record.js";

const MODES = { drill: "Drill", example: "Worked example" };

/** One strategy's page. */
export interface LessonPage {
  element: HTMLElement;
  onKey(event: KeyboardEvent): boolean;
  /** Stops making a drill. */
  dispose(): void;
}

/** A strategy's drills and worked examples. The drill in hand stays, with its marks, until it is solved or skipped. */
export function lessonPage(
  lesson: StrategyInfo,
  grid: GridChoice | undefined,
  record: LessonRecord,
  startsWithExample: boolean,
): LessonPage {
  const strategy = lesson.id;
  const board = new Board("Drill board");
  const slot = h("div", { class: "stack" });
  const rules = h("div");
  const tally = h("span", { class: "tag" });
  const job = new Job({ label: "Making a drill…", onStop });
  const modes = switcher("Kind of practice", MODES, choose);
  let mode: keyof typeof MODES = startsWithExample || !hasDrills(lesson) ? "example" : "drill";
  let example: Drill | undefined;
  let practice: Practice | undefined;

  function choose(chosen: typeof mode): void {
    mode = chosen;
    setAddress(learnAddress(grid, strategy, mode === "example"));
    deal();
  }

  function update(change: Partial<LessonRecord>): void {
    Object.assign(record, { solved: solvedCount(strategy, grid) }, change);
    saveRecord(strategy, grid, record);
    showTally();
  }

  function showTally(): void {
    tally.hidden = record.solved === 0;
    tally.textContent = `${record.solved} solved`;
  }

  function deal(): void {
    job.cancel();
    modes.press(mode);
    const { position } = record;
    if (mode === "example" && example) showExample(example);
    else if (mode === "drill" && position) job.run("instances", { position, strategy }, resumeDrill);
    else dealAnother();
  }

  function dealAnother(): void {
    job.run("drill", { strategy, grid }, (drill) => {
      if (mode === "example") return showExample(drill);
      update({ position: drill.position, picks: [] });
      showDrill(drill);
    });
  }

  /** A drill kept from another release may have no instance in this one. */
  function resumeDrill(drill: Drill): void {
    if (drill.steps.length > 0) showDrill(drill);
    else dealAnother();
  }

  function showDrill(drill: Drill): void {
    const solved = (): void => update({ solved: solvedCount(strategy, grid) + 1, position: undefined, picks: [] });
    present(
      drill,
      drillPractice(drill, board, record.picks, { marked: (picks) => update({ picks }), solved, next: dealAnother }),
    );
  }

  function showExample(drill: Drill): void {
    example = drill;
    present(drill, examplePractice(drill, board, dealAnother));
  }

  function present({ position }: Drill, next: Practice): void {
    const hadFocus = slot.contains(document.activeElement);
    practice = next;
    fill(slot, next.element);
    fill(rules, position.rules && rulesFold(position.rules, true));
    if (hadFocus) board.focus();
    board.selection.clear();
  }

  function onStop(error?: string): void {
    practice = undefined;
    const other = h("a", { href: learnAddress(grid) }, "Choose another grid or strategy");
    fill(slot, notice("plain", "No drill was made.", error), button("Try again", dealAnother), other);
  }

  const { name, description } = language().texts.strategies[strategy];
  const lang = language().code;
  const back = h(
    "a",
    { class: "button icon-only quiet", href: learnAddress(grid) },
    icon("back"),
    h("span", {}, "All strategies"),
  );
  const title = h("h1", {}, h("span", { lang }, name), grid && h("small", { class: "kind" }, ` ${gridName(grid)}`));
  const intro = h(
    "div",
    { class: "intro" },
    h("div", { class: "bar" }, back, title, tally),
    h("p", { class: "description", lang }, description),
  );
  const side = h("div", { class: "side" }, board.footnote, hasDrills(lesson) && modes.element, slot, rules);
  board.draw({ position: blank() });
  showTally();
  deal();

  return {
    element: h("div", { class: "workspace lesson" }, intro, board.element, side),
    dispose: () => job.cancel(),
    onKey(event) {
      if (!practice) return false;
      if (typeDigit(event, board.shape.size, (digit) => practice?.enter?.(digit))) return true;
      if (erases(event)) practice.enter?.(0);
      else if (plainKey(event) === "h") practice.hint();
      else if (plainKey(event) === "c") practice.check?.();
      else return board.onKey(event);
      return true;
    },
  };
}
