import { type FullPosition, findConflicts, type StageRole } from "sudokuru-wasm";
import { fill, h, motionIsWelcome, svg } from "../ui/dom.js";
import { CellView } from "./cell-view.js";
import { CELLS, cellAt, DIGITS, indexOf, PEERS } from "./cells.js";
import { overlayShapes } from "./overlay.js";
import type { Drawing } from "./roles.js";
import { Selection } from "./selection.js";

/** What a board shows. */
export interface Scene {
  position: FullPosition;
  /** An explanation. While there is one, the selection's own shading keeps out of its way. */
  stage?: Drawing;
  /** Marks that stay while the player works, under those of the stage. */
  marks?: Drawing;
  /** The cells filled on an assumption, in order. */
  supposed?: number[];
}

/** An ARIA grid of 81 cells with a selection. It draws a {@link Scene}, and changes none itself. */
export class Board {
  readonly element: HTMLElement;
  readonly selection = new Selection(() => this.#selected());
  /** Called after the selection changes. */
  onSelect?: () => void;
  readonly #cells = CELLS.map((index) => new CellView(index));
  readonly #grid: HTMLElement;
  readonly #overlay = svg("svg", { class: "overlay", viewBox: "0 0 900 900", "aria-hidden": "true" });
  #scene?: Scene;
  #spotlight = 0;

  constructor(label: string) {
    const rows = DIGITS.map((row) =>
      h("div", { role: "row" }, ...this.#cells.slice(row * 9 - 9, row * 9).map((cell) => cell.element)),
    );
    const nine = (name: string, text: (digit: number) => string): HTMLElement =>
      h("div", { class: name, "aria-hidden": "true" }, ...DIGITS.map((digit) => h("span", {}, text(digit))));
    this.#grid = h("div", { role: "grid", "aria-label": label, "aria-multiselectable": "true" }, ...rows);
    const boxes = nine("boxes", () => "");
    const field = h("div", { class: "board-field" }, this.#grid, boxes, this.#overlay);
    this.element = h("div", { class: "board" }, nine("columns", String), nine("rows", String), field);
    this.#listen();
  }

  draw(scene: Scene): void {
    this.#scene = scene;
    fill(this.#overlay, ...overlayShapes(scene.stage ?? {}));
    this.#grid.classList.toggle("explaining", scene.stage !== undefined);
    this.#paint();
  }

  /** Picks out a digit wherever it stands, until the selection changes. The same digit again turns that off. */
  spotlight(digit: number): void {
    this.#spotlight = digit === this.#spotlight ? 0 : digit;
    this.#paint();
  }

  /** Gives the keyboard to the cursor's cell. */
  focus(): void {
    this.#cells[this.selection.cursor].element.focus({ preventScroll: true });
  }

  /** Moves or clears the selection, and returns whether the key did so. */
  onKey(event: KeyboardEvent): boolean {
    if (event.key === "Escape") this.selection.clear();
    else if (this.selection.move(event)) this.#cells[this.selection.cursor].element.focus();
    else return false;
    return true;
  }

  /** Sends a wave of colour through some cells, outward from `origin`. */
  ripple(cells: readonly number[], origin: number): void {
    if (!motionIsWelcome()) return;
    const [fromRow, fromColumn] = cellAt(origin);
    for (const index of cells) {
      const [row, column] = cellAt(index);
      const delay = 55 * Math.hypot(row - fromRow, column - fromColumn);
      this.#cells[index].element.animate([{ backgroundColor: "var(--ripple)", offset: 0.3 }], { delay, duration: 600 });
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

  #paint(): void {
    if (!this.#scene) return;
    const { position, stage, marks, supposed = [] } = this.#scene;
    const roles = new Map<number, StageRole>();
    const noteRoles = CELLS.map(() => new Map<number, StageRole>());
    for (const drawing of [marks, stage]) {
      for (const { cell, role } of drawing?.cells ?? []) roles.set(indexOf(cell), role);
      for (const { cell, digit, role } of drawing?.notes ?? []) noteRoles[indexOf(cell)].set(digit, role);
    }
    const conflicts = new Set(findConflicts(position.values).flatMap(({ cells }) => cells.map(indexOf)));
    const anchor = stage ? undefined : this.selection.only;
    const spotlight = this.#spotlight || (anchor === undefined ? 0 : Number(position.values[anchor]));

    this.#cells.forEach((cell, index) => {
      cell.element.tabIndex = index === this.selection.cursor ? 0 : -1;
      cell.paint({
        value: Number(position.values[index]),
        isGiven: position.givens[index] !== "0",
        notes: position.notes[index],
        role: roles.get(index),
        noteRoles: noteRoles[index],
        order: supposed.indexOf(index) + 1 || undefined,
        sets: stage?.sets?.get(index),
        hasConflict: conflicts.has(index),
        isSelected: this.selection.has(index),
        isPeer: anchor !== undefined && PEERS[anchor].has(index),
        spotlight,
      });
    });
  }
}
