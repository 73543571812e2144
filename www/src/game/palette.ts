import { COLOURS } from "../grid/position.js";
import { checkbox } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { capitalised } from "../ui/words.js";

/** The colours. One goes straight on the selected cells, or, for notes, is held until a digit says which. */
export class Palette {
  readonly element: HTMLElement;
  readonly #swatches: HTMLElement[];
  readonly #forNotes: HTMLInputElement;
  readonly #paint: (digit: number, colour: number) => void;
  #held = 1;

  /** `paint` gets the digit 0 for the cells themselves. */
  constructor(paint: (digit: number, colour: number) => void) {
    this.#paint = paint;
    this.#swatches = COLOURS.map((name, place) => {
      const label = capitalised(name);
      const swatch = h("button", {
        type: "button",
        class: "swatch",
        "aria-label": label,
        title: `${label} (${place + 1})`,
      });
      swatch.style.background = `var(--paint-${name})`;
      swatch.addEventListener("click", () => this.#choose(place + 1));
      return swatch;
    });
    const [label, forNotes] = checkbox("Notes", false);
    this.#forNotes = forNotes;
    label.title = "Colour notes: choose a colour, then a digit";
    forNotes.addEventListener("change", () => this.#refresh());
    this.element = h("div", { class: "palette", role: "group", "aria-label": "Colours" }, ...this.#swatches, label);
  }

  /** A digit names a note, or else a colour. */
  onDigit(digit: number): void {
    if (this.#forNotes.checked) this.#paint(digit, this.#held);
    else if (digit <= COLOURS.length) this.#choose(digit);
  }

  #choose(colour: number): void {
    this.#held = colour;
    if (!this.#forNotes.checked) this.#paint(0, colour);
    this.#refresh();
  }

  #refresh(): void {
    this.#swatches.forEach((swatch, place) => {
      swatch.ariaPressed = this.#forNotes.checked ? String(place + 1 === this.#held) : null;
    });
  }
}
