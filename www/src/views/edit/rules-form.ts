import type { Rules } from "sudokuru-wasm";
import { boxesOf, type Feature, featureName, featuresOf, fixedFeature, gridOf, tidyRules } from "../../grid/choice.js";
import { blank } from "../../grid/position.js";
import { variants } from "../../library/index.js";
import { checkbox, field, offer, select } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { sizeSelect } from "../../ui/grid-picker.js";
import { toast } from "../../ui/toast.js";
import { capitalised } from "../../ui/words.js";
import type { Desk } from "./desk.js";
import { jigsawOf, undrawn } from "./regions.js";

const FLAGS = ["diagonals", "windows", "antiKnight", "antiKing", "disjoint"] as const;
const JIGSAW = "jigsaw";

/** The size, the boxes and the rules that are not drawn. `onSketch` hears that there are regions to draw. */
export function rulesForm(
  desk: Desk,
  onSketch: () => void,
): { size: HTMLElement; element: HTMLElement; refresh(): void } {
  const size = sizeSelect();
  const layout = select([], "");
  const inputs = new Map<Feature, HTMLInputElement>();

  function change(...change: Parameters<Desk["changeRules"]>): void {
    if (!desk.changeRules(...change)) toast("That doesn't go with the puzzle's other rules.");
    refresh();
  }

  function boxFor(feature: Feature, changeTo: (isOn: boolean) => Partial<Rules>): HTMLElement {
    const [label, input] = checkbox(capitalised(featureName(feature)), false);
    inputs.set(feature, input);
    input.addEventListener("change", () => change(changeTo(input.checked)));
    return label;
  }

  function refresh(): void {
    const { rules } = desk;
    const features = featuresOf(gridOf(rules));
    const boxes = boxesOf(rules.size).map((box) => [String(box), `${box.join("×")} boxes`] as const);
    size.value = String(rules.size);
    offer(layout, [...boxes, [JIGSAW, "Jigsaw"]], rules.regions ? JIGSAW : String(rules.box ?? boxesOf(rules.size)[0]));
    for (const [feature, input] of inputs) {
      input.checked = features.includes(feature);
      input.disabled = !input.checked && fixedFeature(rules.size, features, feature) !== undefined;
    }
  }

  size.addEventListener("change", () => {
    const side = Number(size.value);
    const [jigsaw, { sketch }] = boxesOf(side).length > 0 ? [{}, {}] : jigsawOf(side, undrawn(side));
    const hadSomething = /[^0]/.test(desk.now.work.givens) || gridOf(desk.rules)?.killer || desk.rules.clues;
    desk.replace({ work: blank(tidyRules({ size: side, ...jigsaw })), sketch }, 0);
    if (hadSomething) toast("Another size starts a new puzzle. Undo brings the last one back.");
    if (sketch) onSketch();
  });
  layout.addEventListener("change", () => {
    const { size } = desk.rules;
    const box = boxesOf(size).find((box) => String(box) === layout.value);
    if (layout.value === JIGSAW) change(...jigsawOf(size, undrawn(size)));
    else change({ box, regions: undefined }, {});
    if (desk.now.sketch) onSketch();
  });

  const { MARK_TYPES } = variants();
  const flags = FLAGS.map((flag) => boxFor(flag, (isOn) => ({ [flag]: isOn })));
  const marks = MARK_TYPES.map((mark) =>
    boxFor(`all.${mark}`, () => ({ allMarked: MARK_TYPES.filter((other) => inputs.get(`all.${other}`)?.checked) })),
  );
  const aside = h("p", { class: "aside" }, "For non-consecutive Sudoku, choose “Every white dot given” and draw none.");
  const rules = h("div", { class: "row checkboxes", role: "group", "aria-label": "Rules" }, ...flags, ...marks);
  return { size, element: h("section", { class: "card stack" }, field("Regions", layout), rules, aside), refresh };
}
