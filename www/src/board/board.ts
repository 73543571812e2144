import { blank, digitAt, range } from "../grid/position.js";
import { type Shape, shapeOf } from "../grid/shape.js";
import { library } from "../library/index.js";
import { fill, h, motionIsWelcome, setAttributes } from "../ui/dom.js";
import { cageHelp } from "./cage-help.js";
import { pictureOf } from "./picture.js";
import type { Scene } from "./scene.js";
import { Selection } from "./selection.js";
import { describeCells } from "./speech.js";

/** An ARIA grid with a selection, under the package's picture of a {@link Scene}. It changes no scene itself. */
export class Board {
  readonly element: HTMLElement;
  /** The combinations of the selected cage, for the view to place. It hides on a grid without cages. */
  readonly cageHelp: HTMLElement = h("p", { class: "cage-help", hidden: true });
  readonly selection = new Selection(() => this.#selected());
  /** Called after the selection changes. */
  onSelect?: () => void;
  readonly #grid: HTMLElement;
  readonly #columns = h("div", { class: "columns", "aria-hidden": "true" });
  readonly #rows = h("div", { class: "rows", "aria-hidden": "true" });
  readonly #picture = h("div", { class: "picture", "aria-hidden": "true" });
  #cells: HTMLElement[] = [];
  #scene: Scene = { position: blank() };
  #spotlight = 0;

  constructor(label: string) {
    this.#grid = h("div", { role: "grid", "aria-label": label, "aria-multiselectable": "true" });
    const field = h("div", { class: "board-field" }, this.#grid, this.#picture);
    this.element = h("div", { class: "board" }, this.#columns, this.#rows, field);
    this.#listen();
  }

  get shape(): Shape {
    return shapeOf(this.#scene.position);
  }

  draw(scene: Scene): void {
    this.#scene = scene;
    this.element.classList.toggle("explaining", scene.stage !== undefined);
    this.#paint();
  }

  /** Picks out a digit wherever it stands, until the selection changes. The same digit again turns that off. */
  spotlight(digit: number): void {
    this.#spotlight = digit === this.#spotlight ? 0 : digit;
    this.#paint();
  }

  /** Gives the keyboard to the cursor's cell. */
  focus(): void {
    this.#cells[this.selection.cursor].focus({ preventScroll: true });
  }

  /** Moves or clears the selection, and returns whether the key did so. */
  onKey(event: KeyboardEvent): boolean {
    if (event.key === "Escape") this.selection.clear();
    else if (this.selection.move(event)) this.#cells[this.selection.cursor].focus();
    else return false;
    return true;
  }

  /** Sends a wave of colour through some cells, outward from `origin`. */
  ripple(cells: readonly number[], origin: number): void {
    if (!motionIsWelcome()) return;
    const [fromRow, fromColumn] = this.shape.cellAt(origin);
    for (const index of cells) {
      const [row, column] = this.shape.cellAt(index);
      const delay = 55 * Math.hypot(row - fromRow, column - fromColumn);
      this.#cells[index].animate([{ backgroundColor: "var(--ripple)", offset: 0.3 }], { delay, duration: 600 });
    }
  }

  #selected(): void {
    this.#spotlight = 0;
    this.#paint();
    this.onSelect?.();
  }

  #listen(): void {
    const cellOf = ({ target }: Event): number | undefined => {
      const index = (target as Element).closest<HTMLElement>(".cell")?.dataset.index;
      return index === undefined ? undefined : Number(index);
    };
    let isDragging = false;
    // Mouse events, since a tap sends them too but a finger that scrolls the page does not.
    this.#grid.addEventListener("mousedown", (event) => {
      const index = cellOf(event);
      if (index === undefined || event.button !== 0) return;
      event.preventDefault();
      isDragging = true;
      this.selection.choose(index, event.shiftKey || event.ctrlKey || event.metaKey ? "flip" : "alone");
      this.focus();
    });
    this.#grid.addEventListener("mouseover", (event) => {
      const index = cellOf(event);
      if (!isDragging || event.buttons !== 1 || index === undefined || this.selection.has(index)) return;
      this.selection.choose(index, "add");
      this.focus();
    });
    addEventListener("mouseup", () => {
      isDragging = false;
    });
    // Tab, or a screen reader's own cursor, brings the focus without a click.
    this.#grid.addEventListener("focusin", (event) => {
      const index = cellOf(event);
      const isByTab = event.relatedTarget !== null && this.selection.cells.length === 0 && !isDragging;
      if (index !== undefined && (index !== this.selection.cursor || isByTab)) this.selection.choose(index);
    });
  }

  #layOut({ size, cells, digits }: Shape): void {
    this.selection.resize(size);
    this.#spotlight = 0;
    this.#cells = cells.map((index) =>
      h("div", { role: "gridcell", class: "cell", "data-index": index }, h("span", { class: "visually-hidden" })),
    );
    const rows = range(size).map((row) =>
      h("div", { role: "row" }, ...this.#cells.slice(row * size, (row + 1) * size)),
    );
    fill(this.#grid, ...rows);
    for (const ruler of [this.#columns, this.#rows]) fill(ruler, ...digits.map((place) => h("span", {}, `${place}`)));
  }

  #paint(): void {
    const { shape, selection } = this;
    if (this.#cells.length !== shape.cells.length) this.#layOut(shape);
    const { position, stage } = this.#scene;
    const { rules, givens, values } = position;
    const clashes = library(rules).findConflicts(values, { rules });
    const conflicts = new Set(clashes.flatMap(({ cells }) => cells.map(shape.indexOf)));
    const anchor = stage ? undefined : selection.only;
    const spotlight = this.#spotlight || (anchor === undefined ? 0 : digitAt(values, anchor));

    fill(this.#picture, pictureOf(this.#scene, conflicts, spotlight));
    describeCells(this.#scene, conflicts).forEach(({ text, role }, index) => {
      const spoken = this.#cells[index].children[0];
      if (spoken.textContent !== text) spoken.textContent = text;
      setAttributes(this.#cells[index], {
        tabindex: index === selection.cursor ? 0 : -1,
        "aria-selected": String(selection.has(index)),
        "aria-readonly": givens[index] !== "0" && "true",
        "aria-invalid": (conflicts.has(index) || role === "wrong") && "true",
        "data-peer": anchor !== undefined && shape.peers[anchor].has(index),
      });
    });
    this.cageHelp.hidden = shape.cages.length === 0;
    fill(this.cageHelp, ...cageHelp(position, selection.cells[0]));
  }
}
