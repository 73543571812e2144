import type { Board } from "../../board/board.js";
import { Keypad } from "../../board/keypad.js";
import { erases, typeDigit } from "../../board/keys.js";
import { startOf, withDigit } from "../../grid/position.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { toast } from "../../ui/toast.js";
import type { Desk, Tool } from "./desk.js";

/** Types givens into the draft as if they were text: the cursor moves on, and Backspace takes back the last. */
export class Typing implements Tool {
  readonly element: HTMLElement;
  readonly #desk: Desk;
  readonly #board: Board;
  readonly #keypad = new Keypad((digit) => this.#type(digit));
  /** The cell that was typed in last, until the player chooses another. */
  #lastTyped?: number;

  constructor(desk: Desk) {
    this.#desk = desk;
    this.#board = desk.board;
    const tools = h(
      "div",
      { class: "tools" },
      button("Blank", () => this.#type(0), { icon: "forward", key: "Space" }),
      button("Insert blank", () => this.#insert(), { icon: "plus", key: "Insert" }),
      button("Take out", () => this.#takeOut(), { icon: "erase", key: "Shift+Delete" }),
    );
    this.element = h("div", { class: "pencil" }, this.#keypad.element, tools);
  }

  onSelect(): void {
    this.#lastTyped = undefined;
    this.#keypad.resize(this.#board.shape.size);
  }

  onKey(event: KeyboardEvent): boolean {
    const { key, shiftKey } = event;
    if (typeDigit(event, this.#board.shape.size, (digit) => this.#type(digit))) return true;
    if (key === "." || key === " ") this.#type(0);
    else if (key === "Insert" && !shiftKey && !event.ctrlKey) this.#insert();
    else if (!erases(event)) return false;
    else if (key === "Backspace") this.#backspace();
    else if (shiftKey) this.#takeOut();
    else this.#write(this.#targets(), 0, this.#board.selection.cursor);
    return true;
  }

  #targets(): number[] {
    const { cells, cursor } = this.#board.selection;
    return cells.length > 0 ? cells : [cursor];
  }

  #type(digit: number): void {
    const { cursor } = this.#board.selection;
    this.#write(this.#targets(), digit, Math.min(cursor + 1, this.#board.shape.cells.length - 1));
    this.#lastTyped = cursor;
  }

  #backspace(): void {
    const { cursor, cells } = this.#board.selection;
    const isOnBlank = cells.length <= 1 && this.#desk.now.work.givens[cursor] === "0";
    const back = this.#lastTyped ?? (isOnBlank ? Math.max(0, cursor - 1) : undefined);
    this.#write(back === undefined ? this.#targets() : [back], 0, back ?? cursor);
  }

  /** Moves the givens from the cursor on by one cell, for a blank that was skipped. */
  #insert(): void {
    const { givens } = this.#desk.now.work;
    const { cursor } = this.#board.selection;
    if (!givens.endsWith("0")) toast("That pushed the last given off the board. Undo brings it back.");
    this.#setGivens(`${givens.slice(0, cursor)}0${givens.slice(cursor, -1)}`, cursor);
  }

  /** The reverse, for a cell that was typed twice. */
  #takeOut(): void {
    const { givens } = this.#desk.now.work;
    const { cursor } = this.#board.selection;
    this.#setGivens(`${givens.slice(0, cursor)}${givens.slice(cursor + 1)}0`, cursor);
  }

  #write(cells: number[], digit: number, cursor: number): void {
    const givens = cells.reduce((grid, index) => withDigit(grid, index, digit), this.#desk.now.work.givens);
    this.#setGivens(givens, cursor);
  }

  #setGivens(givens: string, cursor: number): void {
    const { work, sketch } = this.#desk.now;
    const isOther = givens !== work.givens;
    if (isOther && (work.values !== work.givens || work.notes.flat().length > 0)) {
      toast("Other givens make another puzzle, so the entries and notes are gone. Undo brings them back.");
    }
    this.#desk.replace({ work: isOther ? startOf({ givens, rules: work.rules }) : work, sketch }, cursor);
  }
}
