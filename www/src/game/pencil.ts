import type { Board } from "../board/board.js";
import { cellsOf, groupsOf } from "../board/cells.js";
import { digitOf, Keypad, plainKey } from "../board/keypad.js";
import { button, setEnabled } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/toast.js";
import { emptyCells, erase, fillNotes, place, resetNotes, toggleNote } from "./moves.js";
import type { Session } from "./session.js";

/** Turns keys, clicks and taps into moves in the session's game. */
export class Pencil {
  /** The tools and the keypad. */
  readonly element: HTMLElement;
  readonly #session: Session;
  readonly #board: Board;
  readonly #keypad = new Keypad((digit, withShift) => this.#enter(digit, withShift));
  readonly #undo = button("Undo", () => this.#session.undo(), { icon: "undo", key: "Ctrl+Z" });
  readonly #redo = button("Redo", () => this.#session.redo(), { icon: "redo", key: "Ctrl+Shift+Z" });
  readonly #notes = button("Notes", () => this.#setNoting(!this.#isNoting), { icon: "pencil", key: "N" });
  #isNoting = false;

  constructor(session: Session, board: Board) {
    this.#session = session;
    this.#board = board;
    const eraser = button("Erase", () => this.#erase(), { icon: "erase", key: "Backspace" });
    const filler = button("Fill notes", () => this.#fill(), { icon: "notes", key: "F" });
    const tools = h("div", { class: "tools" }, this.#undo, this.#redo, eraser, filler, this.#notes);
    this.element = h("div", { class: "pencil" }, this.#keypad.element, tools);
    session.subscribe(() => this.#refresh());
    this.#setNoting(false);
    this.#refresh();
  }

  /** Returns whether the key was one for writing, undoing or moving about. */
  onKey(event: KeyboardEvent): boolean {
    const digit = digitOf(event);
    const key = plainKey(event);
    const command = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
    if (digit === 0) this.#erase();
    // Where the layout needs Shift to type a digit, Shift does not ask for a note.
    else if (digit) this.#enter(digit, event.shiftKey && event.key !== String(digit));
    else if (key === "n") this.#setNoting(!this.#isNoting);
    else if (key === "f") this.#fill();
    else if (command === "z" && !event.shiftKey) this.#session.undo();
    else if (command === "z" || command === "y") this.#session.redo();
    else return this.#board.onKey(event);
    return true;
  }

  #enter(digit: number, asNote: boolean): void {
    const session = this.#session;
    const { position } = session;
    const { cells, only } = this.#board.selection;
    if (cells.every((index) => position.givens[index] !== "0")) this.#board.spotlight(digit);
    else if (asNote || this.#isNoting || only === undefined) session.play(toggleNote(position, cells, digit));
    else if (position.values[only] === String(digit)) this.#erase();
    else {
      session.play(place(position, only, digit));
      this.#cheerFinishedUnits(only);
    }
  }

  #cheerFinishedUnits(index: number): void {
    const { values } = this.#session.position;
    const isFinished = (cells: readonly number[]): boolean =>
      new Set(["0", ...cells.map((cell) => values[cell])]).size === 10;
    if (!this.#session.isSolved) this.#board.ripple(groupsOf(index).map(cellsOf).filter(isFinished).flat(), index);
  }

  #erase(): void {
    this.#session.play(erase(this.#session.position, this.#board.selection.cells));
  }

  #fill(): void {
    const session = this.#session;
    const { position } = session;
    const reset = (): void => session.play(resetNotes(session.position, emptyCells(session.position)));
    session.play(fillNotes(position));
    if (session.position === position) toast("The notes are already filled in.", { action: ["Reset them", reset] });
  }

  #setNoting(isNoting: boolean): void {
    this.#isNoting = isNoting;
    this.#notes.ariaPressed = String(isNoting);
    this.#keypad.element.classList.toggle("noting", isNoting);
  }

  #refresh(): void {
    const { position, undo, redo } = this.#session.game;
    this.#keypad.showRemaining(position.values);
    setEnabled(this.#undo, undo.length > 0);
    setEnabled(this.#redo, redo.length > 0);
  }
}
