import { button } from "./controls.js";
import { openDialog } from "./dialog.js";
import { h } from "./dom.js";

const SHORTCUTS: [keys: string[], effect: string][] = [
  [["←", "↑", "↓", "→"], "Move; with Shift, select several cells"],
  [["1–9"], "Enter a digit, or take it back"],
  [["Shift", "1–9"], "Add or remove a note"],
  [["Backspace"], "Erase"],
  [["N"], "Switch between digits and notes"],
  [["F"], "Fill in notes"],
  [["Ctrl", "Z"], "Undo; with Shift, redo"],
  [["H"], "Hint, and then more of it"],
  [["A"], "Apply the hint"],
  [["C"], "Check my work"],
  [["T"], "Try a digit and see"],
  [["P"], "Pause"],
  [["Esc"], "Close the panel, or clear the selection"],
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
