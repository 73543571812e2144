import { type Feature, featureName, featuresOf, fixedFeature, type GridChoice, gridWith } from "../grid/choice.js";
import { range } from "../grid/position.js";
import { inPlainWords } from "../library/faults.js";
import { loadVariants } from "../library/index.js";
import { checkbox, notice, select } from "./controls.js";
import { fill, h, setAttributes } from "./dom.js";
import { capitalised } from "./words.js";

const COMMON: Feature[] = ["jigsaw", "diagonals", "windows", "killer"];

/** What to say of a grid that has no levels. */
export const NO_LEVELS = "No puzzle can be made with these rules together. Leave one out, or choose another size.";

/** Controls for a grid's size, rules and clues. */
export interface GridPicker {
  /** It fires `change` when the player chooses. */
  element: HTMLElement;
  chosen(): GridChoice | undefined;
  show(grid: GridChoice | undefined): void;
}

/** A list of the sizes that a grid can have. */
export function sizeSelect(): HTMLSelectElement {
  const sizes = range(13, 4).map((size) => [String(size), `${size}×${size}`] as const);
  return setAttributes(select(sizes, "9"), { "aria-label": "Size" });
}

/** The kinds of clue are the package's, so their boxes are made once that part of it has loaded. */
export function gridPicker(start: GridChoice | undefined): GridPicker {
  const size = sizeSelect();
  const inputs = new Map<Feature, HTMLInputElement>();
  const rarer = h("div", { class: "row checkboxes" });
  const more = h("details", {}, h("summary", {}, "Clues and more rules"), rarer);
  let wanted: Feature[] = [];
  const chosen = (): GridChoice | undefined => gridWith(Number(size.value), wanted);

  function boxFor(feature: Feature): HTMLElement {
    const [label, input] = checkbox(capitalised(featureName(feature)), false);
    inputs.set(feature, input);
    input.addEventListener("change", () => {
      wanted = input.checked ? [...wanted, feature] : wanted.filter((other) => other !== feature);
      refresh();
    });
    return label;
  }

  function refresh(): void {
    const features = featuresOf(chosen());
    for (const [feature, input] of inputs) {
      input.checked = features.includes(feature);
      input.disabled = fixedFeature(Number(size.value), wanted, feature) !== undefined;
    }
  }

  function show(grid: GridChoice | undefined): void {
    size.value = String(grid?.size ?? 9);
    wanted = featuresOf(grid).filter((feature) => !fixedFeature(Number(size.value), [], feature));
    more.open ||= wanted.some((feature) => !COMMON.includes(feature));
    refresh();
  }

  async function fillRarer(): Promise<void> {
    const { CLUE_TYPES, MARK_TYPES } = await loadVariants();
    const marks = MARK_TYPES.map((mark) => `all.${mark}` as const);
    fill(rarer, ...[...CLUE_TYPES, ...(["antiKnight", "antiKing", "disjoint"] as const), ...marks].map(boxFor));
    refresh();
  }

  const sayWhyNot = (error: unknown): unknown => fill(rarer, notice("bad", inPlainWords(error)));
  more.addEventListener("toggle", () => fillRarer().catch(sayWhyNot), { once: true });
  size.addEventListener("change", refresh);
  const common = h("div", { class: "row checkboxes" }, size, ...COMMON.map(boxFor));
  show(start);
  return {
    element: h("div", { class: "grid-picker", role: "group", "aria-label": "Grid" }, common, more),
    chosen,
    show,
  };
}
