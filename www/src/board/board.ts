import { blank, digitAt, positionOf, range } from "../grid/position.js";
import { type Shape, shapeOf } from "../grid/shape.js";
import { library } from "../library/index.js";
import { button, relabel } from "../ui/controls.js";
import { fill, h, motionIsWelcome, setAttributes } from "../ui/dom.js";
import { footnoteOn } from "./footnote.js";
import { pictureOf } from "./picture.js";
import { followPointer } from "./pointing.js";
import type { Scene } from "./scene.js";
import { Selection } from "./selection.js";
import { describeCells } from "./speech.js";

/** A zoomed board shows about this many cells across, at which a phone shows the notes of a 16×16 legibly. */
const ZOOMED_CELLS = 5.3;

/** An ARIA grid with a selection, under the package's picture of a {@link Scene}. It changes no scene itself. */
export class Board {
  readonly element: HTMLElement;
  /** Words on the selected cell, and the zoom, for the view to place. It shows on grids with small print. */
  readonly footnote: HTMLElement;
  readonly selection = new Selection(() => this.#selected());
  /** Called after the selection changes. */
  onSelect?: () => void;
  readonly #grid: HTMLElement;
  readonly #columns = h("div", { class: "columns", "aria-hidden": "true" });
  readonly #rows = h("div", { class: "rows", "aria-hidden": "true" });
  readonly #picture = h("div", { class: "picture", "aria-hidden": "true" });
  readonly #window = h("div", { class: "board-window" });
  readonly #words = h("p", { tabindex: 0 });
  readonly #zoomer = button("Zoom in", () => this.#zoom(!this.#isZoomed), { icon: "zoomIn", kind: "icon-only quiet" });
  #isZoomed = false;
  #cells: HTMLElement[] = [];
  #scene: Scene = { position: blank() };
  #spotlight = 0;

  constructor(label: string) {
    this.#grid = h("div", { role: "grid", "aria-label": label, "aria-multiselectable": "true" });
    const field = h("div", { class: "board-field" }, this.#grid, this.#picture);
    this.#window.append(h("div", { class: "board-sheet" }, this.#columns, this.#rows, field));
    this.element = h("div", { class: "board" }, this.#window);
    this.footnote = h("div", { class: "footnote", hidden: true }, this.#words, this.#zoomer);
    followPointer(this.#grid, this.selection, () => this.focus());
  }

  get shape(): Shape {
    return shapeOf(this.#scene.position);
  }

  draw(scene: Scene): void {
    const isNewStage = scene.stage !== this.#scene.stage;
    this.#scene = scene;
    this.element.classList.toggle("explaining", scene.stage !== undefined);
    this.#paint();
    const marked = scene.stage?.notes?.at(-1) ?? scene.stage?.cells?.at(-1);
    if (isNewStage && marked) this.#centreOn(this.shape.indexOf(marked.cell));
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

  #zoom(isZoomed: boolean): void {
    this.#isZoomed = isZoomed;
    this.element.classList.toggle("zoomed", isZoomed);
    this.element.style.setProperty("--zoom", String(isZoomed ? Math.max(1.5, this.shape.size / ZOOMED_CELLS) : 1));
    relabel(this.#zoomer, isZoomed ? "Zoom out" : "Zoom in", isZoomed ? "zoomOut" : "zoomIn");
    this.#centreOn(this.selection.cursor);
  }

  /** Scrolls a zoomed board, and never the page. */
  #centreOn(index: number): void {
    if (!this.#isZoomed) return;
    const [cell, frame] = [this.#cells[index], this.#window].map((element) => element.getBoundingClientRect());
    const [across, down] = [cell.left - frame.left, cell.top - frame.top];
    this.#window.scrollBy(across + (cell.width - frame.width) / 2, down + (cell.height - frame.height) / 2);
  }

  /** Lays a picture's grid over the cells, and leaves room around them for the sums that stand outside it. */
  #show(picture: Element, side: number): void {
    const [x, y, width, height] = (picture.getAttribute("viewBox") ?? "").split(" ").map(Number);
    const room = { left: -x, top: -y, right: x + width - side, bottom: y + height - side };
    for (const [edge, amount] of Object.entries(room)) this.element.style.setProperty(`--${edge}`, `${amount / width}`);
    fill(this.#picture, setAttributes(picture, { viewBox: `0 0 ${side} ${side}` }));
  }

  #layOut({ size, cells, digits }: Shape): void {
    this.selection.resize(size);
    this.#spotlight = 0;
    this.#zoom(false);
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
    const clashes = library(rules).findConflicts(positionOf(position));
    const conflicts = new Set(clashes.flatMap(({ cells }) => cells.map(shape.indexOf)));
    const anchor = stage || selection.isCollecting ? undefined : selection.only;
    const spotlight = this.#spotlight || (anchor === undefined ? 0 : digitAt(values, anchor));

    this.#show(pictureOf(this.#scene, conflicts, spotlight), 100 * shape.size);
    this.element.classList.toggle("collecting", selection.isCollecting);
    const chosen = selection.cells;
    describeCells(this.#scene, conflicts).forEach(({ text, role }, index) => {
      const spoken = this.#cells[index].children[0];
      if (spoken.textContent !== text) spoken.textContent = text;
      setAttributes(this.#cells[index], {
        tabindex: index === selection.cursor ? 0 : -1,
        "aria-selected": String(selection.has(index)),
        "aria-readonly": givens[index] !== "0" && "true",
        "aria-invalid": (conflicts.has(index) || role === "wrong") && "true",
        "data-peer": anchor !== undefined && shape.peersOf(anchor).has(index),
        "data-order": selection.isCollecting && selection.has(index) && chosen.indexOf(index) + 1,
      });
    });
    this.footnote.hidden = shape.cages.length === 0 && shape.size <= 9 && !this.#isZoomed;
    if (!this.footnote.hidden) fill(this.#words, ...footnoteOn(position, chosen[0]));
  }
}
