import { h, setAttributes } from "../ui/dom.js";
import { DIGITS } from "./cells.js";

/** Nine buttons, for the mouse and for touch. */
export class Keypad {
  readonly element: HTMLElement;
  readonly #keys: HTMLButtonElement[];

  constructor(onDigit: (digit: number, withShift: boolean) => void) {
    this.#keys = DIGITS.map((digit) => {
      const key = h("button", { type: "button", class: "key", "aria-label": digit }, h("span", {}, String(digit)));
      key.addEventListener("click", (event) => onDigit(digit, event.shiftKey));
      return key;
    });
    this.element = h("div", { class: "keypad", role: "group", "aria-label": "Digits" }, ...this.#keys);
  }

  /** Shows on each key how many of its digit the grid still lacks. */
  showRemaining(values: string): void {
    for (const digit of DIGITS) {
      const left = Math.max(0, 10 - values.split(String(digit)).length);
      setAttributes(this.#keys[digit - 1], { "data-left": left, "aria-description": `${left} left` });
    }
  }
}

/** The digit that a key stands for, 0 for a key that erases, or undefined. Shift and the layout make no difference. */
export function digitOf(event: KeyboardEvent): number | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  if (event.key === "Backspace" || event.key === "Delete") return 0;
  const digit = /^\d$/.exec(event.key)?.[0] ?? /^Digit(\d)$/.exec(event.code)?.[1];
  return digit === undefined ? undefined : Number(digit);
}

/** The key in lower case, unless the browser or the system has a claim on it. */
export function plainKey(event: KeyboardEvent): string | undefined {
  return event.ctrlKey || event.metaKey || event.altKey ? undefined : event.key.toLowerCase();
}
