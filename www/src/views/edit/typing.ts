import type { Board } from "../../board/board.js";
import { digitOf, historyKey, Keypad } from "../../board/keypad.js";
import { blank, startOf, type Work, withDigit } from "../../grid/position.js";
import { button, setEnabled } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { toast } from "../../ui/toast.js";
import type { Draft } from "./draft.js";

/** Types givens into the draft as if they were text: the cursor moves on, and Backspace takes back the last. */
export class Typing {
  /** The keypad and the tools. */
  readonly element: HTMLElement;
  readonly #draft: Draft;
  readonly #board: Board;
  readonly #onChange: () => void;
  readonly #keypad = new Keypad((digit) => this.#type(digit));
  readonly #undo = button("Undo", () => this.#travel("undo"), { icon: "undo", key: "Ctrl+Z" });
  readonly #redo = button("Redo", () => this.#travel("redo"), { icon: "redo", key: "Ctrl+Shift+Z" });
  /** The cell that was typed in last, until the player chooses another. */
  #lastTyped?: number;

  /** `onChange` has to draw the draft on the board. */
  constructor(draft: Draft, board: Board, onChange: () => void) {
    this.#draft = draft;
    this.#board = board;
    this.#onChange = onChange;
    const tools = h(
      "div",
      { class: "tools" },
      this.#undo,
      this.#redo,
      button("Blank", () => this.#type(0), { icon: "forward", key: "Space" }),
      button("Insert blank", () => this.#insert(), { icon: "plus", key: "Insert" }),
      button("Take out", () => this.#takeOut(), { icon: "erase", key: "Shift+Delete" }),
    );
    this.element = h("div", { class: "pencil" }, this.#keypad.element, tools);
    board.onSelect = () => {
      this.#lastTyped = undefined;
    };
  }

  /** Shows the draft, with its cursor. */
  refresh(): void {
    this.#onChange();
    this.#keypad.resize(this.#board.shape.size);
    this.#board.selection.choose(this.#draft.now.cursor);
    setEnabled(this.#undo, this.#draft.can("undo"));
    setEnabled(this.#redo, this.#draft.can("redo"));
  }

  /** Puts other work on the board. It can be undone. */
  replace(work: Work, cursor = 0): void {
    this.#draft.change({ work, cursor }, this.#board.selection.cursor);
    this.refresh();
  }

  clear(): void {
    this.replace(blank());
  }

  /** Returns whether the key was one for typing, undoing or moving about. */
  onKey(event: KeyboardEvent): boolean {
    const { key, shiftKey, target } = event;
    const pressesControl = key === " " && target instanceof Element && target.closest("button, input");
    const digit = key === "." || (key === " " && !pressesControl) ? 0 : digitOf(event, this.#board.shape.size);
    const travel = historyKey(event);
    if (travel) this.#travel(travel);
    else if (key === "Insert" && !shiftKey && !event.ctrlKey) this.#insert();
    else if (digit === undefined) return this.#board.onKey(event);
    else if (key === "Backspace") this.#backspace();
    else if (key === "Delete" && shiftKey) this.#takeOut();
    else if (key === "Delete") this.#write(this.#targets(), 0, this.#board.selection.cursor);
    else this.#type(digit);
    this.#board.focus();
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
    const isOnBlank = cells.length <= 1 && this.#draft.now.work.givens[cursor] === "0";
    const back = this.#lastTyped ?? (isOnBlank ? Math.max(0, cursor - 1) : undefined);
    this.#write(back === undefined ? this.#targets() : [back], 0, back ?? cursor);
  }

  /** Moves the givens from the cursor on by one cell, for a blank that was skipped. */
  #insert(): void {
    const { givens } = this.#draft.now.work;
    const { cursor } = this.#board.selection;
    if (!givens.endsWith("0")) toast("That pushed the last given off the board. Undo brings it back.");
    this.#setGivens(`${givens.slice(0, cursor)}0${givens.slice(cursor, -1)}`, cursor);
  }

  /** The reverse, for a cell that was typed twice. */
  #takeOut(): void {
    const { givens } = this.#draft.now.work;
    const { cursor } = this.#board.selection;
    this.#setGivens(`${givens.slice(0, cursor)}${givens.slice(cursor + 1)}0`, cursor);
  }

  #write(cells: number[], digit: number, cursor: number): void {
    const givens = cells.reduce((grid, index) => withDigit(grid, index, digit), this.#draft.now.work.givens);
    this.#setGivens(givens, cursor);
  }

  #setGivens(givens: string, cursor: number): void {
    const { work } = this.#draft.now;
    const isOther = givens !== work.givens;
    if (isOther && (work.values !== work.givens || work.notes.flat().length > 0)) {
      toast("Other givens make another puzzle, so the entries and notes are gone. Undo brings them back.");
    }
    this.replace(isOther ? startOf({ givens, rules: work.rules }) : work, cursor);
  }

  #travel(way: "undo" | "redo"): void {
    this.#draft.travel(way);
    this.refresh();
  }
}
