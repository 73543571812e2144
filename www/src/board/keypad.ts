import { range, symbolOf } from "../grid/position.js";
import { fill, h, setAttributes } from "../ui/dom.js";

/** A button for each digit, for the mouse and for touch. */
export class Keypad {
  readonly element: HTMLElement = h("div", { class: "keypad", role: "group", "aria-label": "Digits" });
  readonly #onDigit: (digit: number, withShift: boolean) => void;

  constructor(onDigit: (digit: number, withShift: boolean) => void) {
    this.#onDigit = onDigit;
  }

  /** Gives it the digits of a grid. */
  resize(size: number): void {
    if (size === this.element.children.length) return;
    const keys = range(size, 1).map((digit) => {
      const attributes = { type: "button", class: "key", "aria-label": digit, title: digit > 9 && symbolOf(digit) };
      const key = h("button", attributes, h("span", {}, String(digit)));
      key.addEventListener("click", (event) => this.#onDigit(digit, event.shiftKey));
      return key;
    });
    this.element.style.setProperty("--in-a-row", String(size > 9 ? Math.ceil(size / 2) : size));
    this.element.style.setProperty("--in-a-block", String(size > 9 ? Math.ceil(size / 3) : Math.ceil(Math.sqrt(size))));
    fill(this.element, ...keys);
  }

  /** Shows on each key how many of its digit the grid still lacks. */
  showRemaining(values: string): void {
    const keys = [...this.element.children];
    keys.forEach((key, place) => {
      const left = Math.max(0, keys.length + 1 - values.split(symbolOf(place + 1)).length);
      setAttributes(key, { "data-left": left, "aria-description": `${left} left` });
    });
  }
}

/** The digit of a grid that a key stands for, whatever the layout and the keys held with it. */
export function digitKey({ key, code }: KeyboardEvent, size: number): number | undefined {
  const symbol = /^[\da-g]$/i.exec(key)?.[0] ?? /^Digit(\d)$/.exec(code)?.[1];
  const digit = Number.parseInt(symbol ?? "", 17);
  return digit <= size ? digit : undefined;
}

/** The same, or 0 for a key that erases, unless the browser or the system has a claim on the key. */
export function digitOf(event: KeyboardEvent, size: number): number | undefined {
  if (plainKey(event) === undefined) return undefined;
  return event.key === "Backspace" || event.key === "Delete" ? 0 : digitKey(event, size);
}

/** The key in lower case, unless the browser or the system has a claim on it. */
export function plainKey(event: KeyboardEvent): string | undefined {
  return event.ctrlKey || event.metaKey || event.altKey ? undefined : event.key.toLowerCase();
}

/** Whether the key asks to undo or to redo. */
export function historyKey(event: KeyboardEvent): "undo" | "redo" | undefined {
  const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
  if (key === "z") return event.shiftKey ? "redo" : "undo";
  return key === "y" ? "redo" : undefined;
}
