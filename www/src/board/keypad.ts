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
      const attributes = { type: "button", class: "key", "aria-label": digit };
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
