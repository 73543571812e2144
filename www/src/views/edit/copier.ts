import { formatPosition, type PositionFormat } from "sudokuru-wasm/variants";
import { positionOf, startOf, type Work } from "../../grid/position.js";
import { hasCode } from "../../library/faults.js";
import { copy } from "../../ui/clipboard.js";
import { button, checkbox } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { toast } from "../../ui/toast.js";

interface Format {
  id: PositionFormat;
  name: string;
  /** Whether it tells an entry from a given. */
  keepsEntries?: true;
  keepsRules?: true;
  /** The only grids that it is for. */
  only?: "standard" | "others";
}

const FORMATS: Format[] = [
  { id: "fpuzzles", name: "f-puzzles link", keepsEntries: true, keepsRules: true },
  { id: "line", name: "Line" },
  { id: "grid", name: "Grid" },
  { id: "pencilmarks", name: "Pencil marks" },
  { id: "hodoku", name: "HoDoKu", keepsEntries: true, only: "standard" },
  { id: "solo", name: "Solo", keepsRules: true, only: "others" },
  { id: "json", name: "JSON", keepsEntries: true, keepsRules: true, only: "others" },
];

/** "Copy as": a button for each format. It copies the givens alone unless asked for more, and says what is lost. */
export function copier(current: () => Work): { element: HTMLElement; refresh(): void } {
  const [choice, withWork] = checkbox("With my entries and notes", false);
  const chips = FORMATS.map((format) => button(format.name, () => copyAs(format), { kind: "chip" }));

  function copyAs({ id, name, keepsEntries, keepsRules }: Format): void {
    const position = positionOf(withWork.checked ? current() : startOf(current()));
    const caveats = [
      position.values !== position.givens && !keepsEntries && "Your entries are givens in it.",
      position.rules && !keepsRules && "It holds the digits, but not the rules.",
    ];
    try {
      copy(
        "Puzzle",
        formatPosition(position, id, keepsRules ? {} : { rules: "omit" }),
        caveats.filter(Boolean).join(" "),
      );
    } catch (error) {
      if (!hasCode(error, "INVALID_INPUT")) throw error;
      toast(`“${name}” can't hold all of this puzzle. Share and JSON can.`);
    }
  }

  function refresh(): void {
    const { givens, values, notes, rules } = current();
    choice.hidden = values === givens && notes.flat().length === 0;
    for (const [place, { only }] of FORMATS.entries()) chips[place].hidden = only === (rules ? "standard" : "others");
  }

  const heading = h("h2", { class: "label" }, "Copy as");
  return { element: h("section", { class: "stack" }, heading, h("div", { class: "row" }, ...chips), choice), refresh };
}
