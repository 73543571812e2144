import { button } from "./controls.js";
import { openDialog } from "./dialog.js";
import { h } from "./dom.js";

const SHORTCUTS: [keys: string[], effect: string][] = [
  [["←", "↑", "↓", "→"], "Move; with Shift, select several cells"],
  [["1–9"], "Enter a digit, or take it back"],
  [["1", "2"], "On a large grid, 12: type its two figures one after the other"],
  [["Shift", "1–9"], "A corner mark; in a cell with centre notes, one of those"],
  [["Ctrl", "1–9"], "A centre note"],
  [["Backspace"], "Erase"],
  [["N"], "Switch between digits, corner marks and centre notes"],
  [["K"], "Colour cells, with 1–6, and notes"],
  [["F"], "Fill in centre notes"],
  [["Ctrl", "Z"], "Undo; with Shift, redo"],
  [["H"], "Hint, and then more of it"],
  [["W"], "Why does the selected cell hold what it does?"],
  [["A"], "Apply the hint"],
  [["C"], "Check my work"],
  [["T"], "Try a digit and see"],
  [["P"], "Pause"],
  [["Esc"], "Close the panel, or clear the selection"],
  [["Insert"], "In Edit, insert a blank; Shift+Delete takes a cell out"],
  [["T"], "In Edit, the next tool; with Shift, the one before"],
  [["Space"], "In Edit, pick a cell for a cage, a region or a clue; Enter adds it, and Delete removes one"],
  [["Ctrl", "V"], "Paste a puzzle"],
];

/** The button that lists the keys. */
export function shortcutsButton(): HTMLButtonElement {
  const open = (): void => {
    const rows = SHORTCUTS.flatMap(([keys, effect]) => [
      h("dt", {}, ...keys.map((key) => h("kbd", {}, key))),
      h("dd", {}, effect),
    ]);
    openDialog("Keyboard shortcuts", h("dl", { class: "shortcuts" }, ...rows));
  };
  return button("Keyboard shortcuts", open, { icon: "keyboard", kind: "icon-only quiet wide-only" });
}
