import type { StageRole } from "sudokuru-wasm";
import { h, setAttributes } from "../ui/dom.js";
import { cellAt, DIGITS } from "./cells.js";
import { lookOf, markAttributes } from "./roles.js";

/** All that decides how one cell looks and sounds. */
export interface CellState {
  /** 0 for none. */
  value: number;
  isGiven: boolean;
  notes: readonly number[];
  role?: StageRole;
  /** By digit. A marked note is shown even if the player has not written it. */
  noteRoles: Map<number, StageRole>;
  /** Its place among the digits that follow from an assumption. */
  order?: number;
  /** The letters of the sets that it is in. */
  sets?: string;
  hasConflict: boolean;
  isSelected: boolean;
  isPeer: boolean;
  /** The digit to pick out, or 0. */
  spotlight: number;
}

/** One `gridcell`. */
export class CellView {
  readonly element: HTMLElement;
  readonly #value = h("span", { class: "value", "aria-hidden": "true" });
  readonly #notes = DIGITS.map(() => h("span", { class: "note" }));
  readonly #spoken = h("span", { class: "visually-hidden" });
  readonly #place: string;

  constructor(index: number) {
    const [row, column] = cellAt(index);
    this.#place = `Row ${row + 1}, column ${column + 1}`;
    const notes = h("span", { class: "notes", "aria-hidden": "true" }, ...this.#notes);
    this.element = h("div", { role: "gridcell", class: "cell", "data-index": index }, this.#spoken, this.#value, notes);
  }

  paint(state: CellState): void {
    const { value, noteRoles, spotlight } = state;
    const notes = value ? [] : DIGITS.filter((digit) => state.notes.includes(digit) || noteRoles.has(digit));
    const role = state.role ?? noteRoles.get(value);
    setText(this.#spoken, this.#describe(state, notes, role));
    setText(this.#value, value ? String(value) : "");
    setAttributes(this.element, {
      "aria-selected": String(state.isSelected),
      "aria-readonly": state.isGiven && "true",
      "aria-invalid": (state.hasConflict || role === "wrong") && "true",
      "data-given": state.isGiven,
      "data-conflict": state.hasConflict,
      "data-peer": state.isPeer,
      "data-match": value > 0 && value === spotlight,
      "data-order": state.order,
      "data-sets": state.sets,
      "data-role": role,
      "data-tone": role && lookOf(role).tone,
    });
    for (const digit of DIGITS) {
      const isShown = notes.includes(digit);
      const mark = markAttributes(isShown ? noteRoles.get(digit) : undefined);
      setText(this.#notes[digit - 1], isShown ? String(digit) : "");
      setAttributes(this.#notes[digit - 1], { "data-match": isShown && digit === spotlight, ...mark });
    }
  }

  #describe(state: CellState, notes: number[], role: StageRole | undefined): string {
    const named = (role: StageRole | undefined): string => (role ? ` (${lookOf(role).name.toLowerCase()})` : "");
    const kind = state.isGiven ? "given " : state.order ? "supposed " : "";
    const content = state.value ? `${kind}${state.value}` : "empty";
    const written = notes.map((digit) => `${digit}${named(state.noteRoles.get(digit))}`).join(" ");
    const remarks = [
      written && `notes ${written}`,
      state.sets && `set ${state.sets}`,
      state.hasConflict && "conflict",
    ].filter(Boolean);
    return [`${this.#place}: ${content}${named(role)}`, ...remarks].join(", ");
  }
}

function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}
