import type { Board } from "../board/board.js";
import { Keypad } from "../board/keypad.js";
import { erases, historyKey, plainKey, typeDigit } from "../board/keys.js";
import { digitAt, emptyCells } from "../grid/position.js";
import { shapeOf } from "../grid/shape.js";
import { encodeChanges } from "../stored/progress.js";
import { button, setEnabled, switcher } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/toast.js";
import {
  clearColours,
  crossOut,
  finishedUnits,
  move,
  type NoteKind,
  place,
  resetNotes,
  toggleColour,
  toggleNote,
} from "./moves.js";
import { Palette } from "./palette.js";
import type { Session } from "./session.js";

const MODES = { digits: "Digit", corners: "Corner", notes: "Centre", colours: "Colour" };
type Mode = keyof typeof MODES;
const NEXT_MODE: Record<Mode, Mode> = { digits: "corners", corners: "notes", notes: "digits", colours: "digits" };

/** What is open beside the board, and has a say in what the pencil does. */
export interface Guide {
  /** Takes every digit, from keys and keypad alike. The pencil then makes no move of any kind. */
  takeDigit?(digit: number): void;
  /** Whether it shows a digit as ruled out of a cell. A note of that digit then crosses it out, and never adds it. */
  rulesOut?(index: number, digit: number): boolean;
}

/** Turns keys, clicks and taps into moves in the session's game. */
export class Pencil {
  /** The tools and the keypad. */
  readonly element: HTMLElement;
  readonly #session: Session;
  readonly #board: Board;
  readonly #keypad = new Keypad((digit, withShift) => this.#enter(digit, withShift ? this.#usualKind() : undefined));
  readonly #modes = switcher("What a digit writes", MODES, (mode) => this.#setMode(mode));
  readonly #palette = new Palette((digit, colour) => this.#colour(digit, colour));
  readonly #undo = button("Undo", () => this.#session.undo(), { icon: "undo", key: "Ctrl+Z" });
  readonly #redo = button("Redo", () => this.#session.redo(), { icon: "redo", key: "Ctrl+Shift+Z" });
  readonly #eraser = button("Erase", () => this.#erase(), { icon: "erase", key: "Backspace" });
  readonly #filler = button("Fill notes", () => this.#fill(), { icon: "notes", key: "F" });
  #mode: Mode = "digits";
  #guide?: Guide;

  constructor(session: Session, board: Board) {
    this.#session = session;
    this.#board = board;
    const tools = h("div", { class: "tools" }, this.#undo, this.#redo, this.#eraser, this.#filler);
    const parts = [this.#keypad.element, this.#palette.element, this.#modes.element, tools];
    this.element = h("div", { class: "pencil" }, ...parts);
    session.subscribe(() => this.#refresh());
    this.#setMode("digits");
    this.#refresh();
  }

  setGuide(guide: Guide | undefined): void {
    this.#guide = guide;
    this.#refresh();
  }

  /** Returns whether the key was one for writing, undoing or moving about. */
  onKey(event: KeyboardEvent): boolean {
    const key = plainKey(event);
    const travel = historyKey(event);
    if (typeDigit(event, this.#board.shape.size, (digit) => this.#type(digit, event))) return true;
    if (this.#guide?.takeDigit) return this.#board.onKey(event);
    if (erases(event)) this.#erase();
    else if (key === "n") this.#setMode(NEXT_MODE[this.#mode]);
    else if (key === "k") this.#setMode(this.#mode === "colours" ? "digits" : "colours");
    else if (key === "f") this.#fill();
    else if (travel) this.#session[travel]();
    else return this.#board.onKey(event);
    return true;
  }

  #type(digit: number, { key, shiftKey, ctrlKey, metaKey }: KeyboardEvent): void {
    // Where the layout needs Shift to type a figure, Shift does not ask for a note.
    const wantsNote = shiftKey && !/^\d$/.test(key);
    if (digit > 0) this.#enter(digit, ctrlKey || metaKey ? "notes" : wantsNote ? this.#usualKind() : undefined);
    else if (!this.#guide?.takeDigit) this.#erase();
  }

  /** The kind of note that is meant when the player does not say: centre notes only where there are some. */
  #usualKind(): NoteKind {
    if (this.#mode === "notes" || this.#mode === "corners") return this.#mode;
    const { values, notes } = this.#session.work;
    const empty = this.#board.selection.cells.filter((index) => values[index] === "0");
    return empty.every((index) => notes[index].length > 0) ? "notes" : "corners";
  }

  #enter(digit: number, kind: NoteKind | undefined): void {
    const session = this.#session;
    const { work } = session;
    const { cells, only } = this.#board.selection;
    if (this.#guide?.takeDigit) this.#guide.takeDigit(digit);
    else if (this.#mode === "colours" && !kind) this.#palette.onDigit(digit);
    else if (cells.every((index) => work.givens[index] !== "0")) this.#board.spotlight(digit);
    else if (kind || this.#mode !== "digits" || only === undefined) this.#note(digit, kind ?? this.#usualKind());
    else if (digitAt(work.values, only) === digit) this.#erase();
    else {
      session.play(place(work.values[only] === "0" ? work : session.erased([only]), only, digit));
      if (!session.game.isSolved) this.#board.ripple(finishedUnits(session.work, only), only);
    }
  }

  #note(digit: number, kind: NoteKind): void {
    const { work } = this.#session;
    const { cells } = this.#board.selection;
    const struck = cells.filter((index) => work.values[index] === "0" && this.#guide?.rulesOut?.(index, digit));
    if (struck.length > 0) this.#session.play(struck.reduce((next, index) => crossOut(next, index, digit), work));
    else this.#session.play(toggleNote(work, kind, cells, digit));
  }

  #colour(digit: number, colour: number): void {
    this.#session.play(toggleColour(this.#session.work, this.#board.selection.cells, digit, colour));
  }

  /** Colours go when there is nothing else to erase, or while colouring. */
  #erase(): void {
    const { work } = this.#session;
    const { cells } = this.#board.selection;
    const erased = this.#mode === "colours" ? work : this.#session.erased(cells);
    this.#session.play(encodeChanges(work, erased) ? erased : clearColours(work, cells));
  }

  #fill(): void {
    const session = this.#session;
    const { work } = session;
    const reset = (): void => session.play(resetNotes(session.work, emptyCells(session.work.values)));
    session.play(move(work, { type: "fillNotes" }));
    if (session.work === work) toast("The notes are already filled in.", { action: ["Reset them", reset] });
  }

  #setMode(mode: Mode): void {
    this.#mode = mode;
    this.#modes.press(mode);
    this.#palette.element.hidden = mode !== "colours";
    this.element.dataset.mode = mode;
  }

  #refresh(): void {
    const { work, undo, redo } = this.#session.game;
    const isFree = !this.#guide?.takeDigit;
    this.#keypad.resize(shapeOf(work).size);
    this.#keypad.showRemaining(work.values);
    setEnabled(this.#undo, isFree && undo.length > 0);
    setEnabled(this.#redo, isFree && redo.length > 0);
    for (const tool of [this.#eraser, this.#filler]) setEnabled(tool, isFree);
    for (const part of [this.#palette, this.#modes]) part.element.inert = !isFree;
  }
}
