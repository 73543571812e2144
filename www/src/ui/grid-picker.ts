import { EXTRAS, type Extra, fixedExtra, type GridChoice, gridWith } from "../grid/choice.js";
import { range } from "../grid/position.js";
import { checkbox, select } from "./controls.js";
import { h, setAttributes } from "./dom.js";
import { capitalised } from "./words.js";

/** Controls for a grid's size and extra rules. They fire `change`, and `chosen` then gives the grid. */
export function gridPicker(start: GridChoice | undefined): { element: HTMLElement; chosen(): GridChoice | undefined } {
  const sizes = range(13, 4).map((size) => [String(size), `${size}×${size}`] as const);
  const size = setAttributes(select(sizes, String(start?.size ?? 9)), { "aria-label": "Size" });
  const extras = Object.keys(EXTRAS) as Extra[];
  const wanted = new Set(extras.filter((extra) => start?.[extra] && !fixedExtra(start.size, extra)));
  const chosen = (): GridChoice | undefined => gridWith(Number(size.value), (extra) => wanted.has(extra));
  const boxes = extras.map((extra) => {
    const [label, input] = checkbox(capitalised(EXTRAS[extra]), false);
    input.addEventListener("change", () => (input.checked ? wanted.add(extra) : wanted.delete(extra)));
    return { extra, label, input };
  });

  function refresh(): void {
    for (const { extra, input } of boxes) {
      input.checked = chosen()?.[extra] ?? false;
      input.disabled = fixedExtra(Number(size.value), extra) !== undefined;
    }
  }

  size.addEventListener("change", refresh);
  refresh();
  const labels = boxes.map(({ label }) => label);
  return {
    element: h("div", { class: "row grid-picker", role: "group", "aria-label": "Grid" }, size, ...labels),
    chosen,
  };
}
