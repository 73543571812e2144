import { figureOf, plainKey } from "../../board/keys.js";
import { range } from "../../grid/position.js";
import { CAGE, CLUE } from "../../grid/shape.js";
import { button, checkbox, field, notice, setEnabled } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import type { Desk, Tool } from "./desk.js";
import { drawnRegions, NO_REGION, removeRegion } from "./regions.js";
import type { Stencil } from "./stencils.js";

const MOST_FIGURES = 3;

/** Something on the board that can be taken off. */
interface Drawn {
  name: string;
  remove(): void;
}

/** Draws one kind of thing: the player picks its cells, types its number if it has one, and adds it. */
export class Drawer implements Tool {
  readonly element: HTMLElement;
  readonly #desk: Desk;
  readonly #stencil: Stencil;
  /** The figures under it take the place of a phone's keyboard, which would cover the board. */
  readonly #number = h("input", { type: "text", inputmode: "none", maxlength: MOST_FIGURES, autocomplete: "off" });
  readonly #loop: HTMLInputElement;
  readonly #adder = button("Add", () => this.#add(), { kind: "primary", key: "Enter" });
  readonly #status = h("div", { role: "status" });
  readonly #removers = h("div", { class: "row" });
  /** The picks that were last tried, so that a refusal is not repeated with each move of the cursor. */
  #tried = "";

  constructor(desk: Desk, stencil: Stencil) {
    this.#desk = desk;
    this.#stencil = stencil;
    const [loopLabel, loop] = checkbox("It ends where it began", false);
    this.#loop = loop;
    this.#number.addEventListener("keydown", ({ key }) => key === "Enter" && this.#add());
    const figures = [...range(9, 1), 0].map((figure) =>
      button(String(figure), () => this.#type(figure), { kind: "figure" }),
    );
    const restart = button("Start again", () => this.#startAgain(), { key: "Esc" });
    this.element = h(
      "div",
      { class: "stack drawer" },
      stencil.number && h("div", { class: "figures", role: "group", "aria-label": "Figures" }, ...figures),
      h("div", { class: "pager" }, stencil.number && field(stencil.number, this.#number), restart, this.#adder),
      stencil.canLoop && loopLabel,
      this.#status,
      h("p", { class: "aside" }, stencil.how, " Tap or drag, or use the arrows and Space."),
      this.#removers,
    );
  }

  onSelect(): void {
    const { selection, shape } = this.#desk.board;
    const { cells } = selection;
    const removers = this.#drawnAtCursor().map(({ name, remove }) =>
      button(`Remove ${name}`, remove, { icon: "trash", kind: "chip" }),
    );
    fill(this.#removers, ...removers);
    setEnabled(this.#adder, cells.length > 0);
    if (String(cells) === this.#tried) return;
    this.#tried = String(cells);
    fill(this.#status);
    if (this.#stencil.isComplete?.(cells.length, shape.size)) this.#add();
  }

  onKey(event: KeyboardEvent): boolean {
    const { selection } = this.#desk.board;
    const key = plainKey(event);
    const figure = key === undefined ? undefined : figureOf(event);
    if (figure !== undefined) this.#type(figure);
    else if (key === " ") selection.choose(selection.cursor, "flip");
    else if (key === "enter") this.#add();
    else if (key === "escape") this.#startAgain();
    else if (key === "backspace" && this.#number.value) this.#number.value = this.#number.value.slice(0, -1);
    else if (key === "backspace" || key === "delete") this.#drawnAtCursor().at(-1)?.remove();
    else return false;
    return true;
  }

  #type(figure: number): void {
    const { value } = this.#number;
    if (this.#stencil.number) this.#number.value = (value.length < MOST_FIGURES ? value : "") + figure;
  }

  #startAgain(): void {
    this.#number.value = "";
    this.#desk.board.selection.clear();
  }

  #add(): void {
    const { cells } = this.#desk.board.selection;
    const text = this.#number.value.trim();
    if (cells.length === 0) return;
    const picked = this.#loop.checked ? [...cells, cells[0]] : cells;
    const fault = /^\d*$/.test(text)
      ? this.#stencil.add(this.#desk, picked, text ? Number(text) : undefined)
      : "The number must be a whole one.";
    this.#number.value = "";
    // A pair that is no pair begins again at its second cell.
    if (fault && cells.length === 2 && this.#stencil.isComplete?.(2, 0)) this.#desk.board.selection.choose(cells[1]);
    fill(this.#status, fault && notice("bad", "That can't be added.", fault));
  }

  #drawnAtCursor(): Drawn[] {
    const desk = this.#desk;
    const { shape, selection } = desk.board;
    const among = (kind: typeof CAGE | typeof CLUE, field: "cages" | "clues"): Drawn[] =>
      (desk.rules[field] ?? []).flatMap(({ cells }, place, all) => {
        const remove = (): unknown => desk.changeRules({ [field]: all.toSpliced(place, 1) });
        return cells.map(shape.indexOf).includes(selection.cursor)
          ? { name: shape.groupName([kind, place]), remove }
          : [];
      });
    const region = drawnRegions(desk)[selection.cursor];
    if (this.#stencil.name !== "Region") return [...among(CAGE, "cages"), ...among(CLUE, "clues")];
    return region === NO_REGION ? [] : [{ name: `region ${region + 1}`, remove: () => removeRegion(desk, region) }];
  }
}
