import { type FullPosition, formatPosition } from "sudokuru-wasm";
import { Board } from "../../board/board.js";
import { digitOf, Keypad } from "../../board/keypad.js";
import { BLANK, startOf, withDigit } from "../../game/moves.js";
import type { Session } from "../../game/session.js";
import type { View } from "../../router.js";
import { copy } from "../../ui/clipboard.js";
import { button, notice, setEnabled } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { importer } from "./importer.js";
import { judge } from "./verdict.js";

const FORMATS = [
  ["line", "Line"],
  ["grid", "Grid"],
  ["pencilmarks", "Pencil marks"],
  ["hodoku", "HoDoKu"],
] as const;

/** Where a puzzle is typed, pasted or opened. `paste` brings the player here with some text. */
export function editView(session: Session): View & { paste(text: string): void } {
  let position = BLANK;
  const board = new Board("Puzzle being edited");
  const keypad = new Keypad(enter);
  const status = h("div", { class: "verdict", role: "status" });
  const player = button("Play it", play, { icon: "play", kind: "primary" });
  const analyser = button("Analyse it", () => location.assign(`#analyse?puzzle=${position.givens}`));
  const source = importer({
    position: show,
    emptied: () => show(position),
    fault: (message) => report(notice("bad", "That could not be read.", message), false),
  });

  function report(verdict: HTMLElement, isPuzzle: boolean): void {
    fill(status, verdict);
    setEnabled(player, isPuzzle);
    setEnabled(analyser, isPuzzle);
  }

  function show(next: FullPosition): void {
    position = next;
    board.draw({ position });
    const { verdict, isPuzzle } = judge(position.givens);
    report(verdict, isPuzzle);
  }

  function replace(next: FullPosition): void {
    position = next;
    source.setText("");
  }

  /** Other givens are another puzzle, so any entries and notes go. */
  function write(digit: number): void {
    const { cells, cursor } = board.selection;
    const targets = cells.length > 0 ? cells : [cursor];
    replace(startOf(targets.reduce((givens, index) => withDigit(givens, index, digit), position.givens)));
  }

  function advance(by: number): void {
    board.selection.choose(Math.max(0, Math.min(board.selection.cursor + by, 80)));
  }

  function enter(digit: number): void {
    write(digit);
    advance(1);
  }

  function play(): void {
    session.start(position);
    location.assign("#play");
  }

  function paste(text: string): void {
    location.assign("#edit");
    source.setText(text);
  }

  const copiers = FORMATS.map(([format, name]) =>
    button(name, () => copy("Puzzle", formatPosition(position, format)), { kind: "chip" }),
  );
  const tools = h(
    "div",
    { class: "aids" },
    button("Blank", () => enter(0), { key: "0" }),
    button("Clear all", () => replace(BLANK)),
    button("My game", () => replace(session.position)),
  );
  const side = h(
    "div",
    { class: "side" },
    keypad.element,
    tools,
    status,
    h("div", { class: "aids" }, analyser, player),
    source.element,
    h("section", { class: "stack" }, h("h2", { class: "label" }, "Copy as"), h("div", { class: "row" }, ...copiers)),
  );
  show(position);

  return {
    title: "Edit",
    element: h(
      "div",
      { class: "workspace edit" },
      h("div", { class: "bar" }, h("h1", {}, "Enter a puzzle")),
      board.element,
      side,
    ),
    paste,
    onPaste: paste,
    onKey(event) {
      const isOnBoard = board.element.contains(document.activeElement);
      const digit = event.key === "." || (event.key === " " && isOnBoard) ? 0 : digitOf(event);
      if (digit === undefined) return board.onKey(event);
      // Backspace on an empty cell takes back the digit just typed, as it does in text.
      if (event.key === "Backspace" && position.givens[board.selection.only ?? -1] === "0") advance(-1);
      if (event.key === "Backspace" || event.key === "Delete") write(0);
      else enter(digit);
      board.focus();
      return true;
    },
  };
}
