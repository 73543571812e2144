import type { Stage, Step } from "sudokuru-wasm";
import { legend } from "../board/legend.js";
import type { Drawing } from "../board/roles.js";
import { withSets } from "../board/sets.js";
import { button, setEnabled } from "./controls.js";
import { fill, h } from "./dom.js";

/** A step that is opened at its conclusion keeps its earlier stages in view, unless its words are longer than this. */
const LONGEST_RECAP = 600;

/** Walks through a step's stages: the words here, and the drawing through `onStage`. */
export class Explanation {
  /** The stage's text and the key to its marks. */
  readonly body: HTMLElement;
  /** Back, the count of stages, and forward. */
  readonly pager: HTMLElement;
  readonly #recap = h("div", { class: "recap" });
  readonly #text = h("p", { class: "stage-text", "aria-live": "polite" });
  readonly #legend = h("ul", { class: "legend", "aria-label": "Key to the marks" });
  readonly #count = h("span", { class: "count" });
  readonly #back = button("Previous stage", () => this.goTo(this.#index - 1), { icon: "back", kind: "icon-only" });
  readonly #forward: HTMLButtonElement;
  readonly #onStage: () => void;
  #stages: (Stage & Drawing)[] = [];
  #index = 0;
  #recaps = false;

  /** With a `moreLabel`, the forward button is the main one and says that. */
  constructor(onStage: () => void, moreLabel?: string) {
    this.#onStage = onStage;
    const look = moreLabel ? { kind: "primary" } : ({ icon: "forward", kind: "icon-only" } as const);
    this.#forward = button(moreLabel ?? "Next stage", () => this.advance(), look);
    this.body = h("div", { class: "explanation" }, this.#recap, this.#text, this.#legend);
    this.pager = h("div", { class: "pager" }, this.#back, this.#count, this.#forward);
  }

  get stage(): Drawing | undefined {
    return this.#stages[this.#index];
  }

  get isAtStart(): boolean {
    return this.#index === 0;
  }

  get isAtEnd(): boolean {
    return this.#index === this.#stages.length - 1;
  }

  /** Starts on a step, at its nudge or at its conclusion. */
  open(step: Step, at: "start" | "end"): void {
    this.#stages = step.stages.map((stage) => withSets(step, stage));
    this.#recaps = at === "end" && step.stages.reduce((length, { text }) => length + text.length, 0) <= LONGEST_RECAP;
    this.goTo(at === "start" ? 0 : Infinity);
  }

  advance(): void {
    this.goTo(this.#index + 1);
  }

  /** Shows the stage nearest to `index`. */
  goTo(index: number): void {
    this.#index = Math.max(0, Math.min(index, this.#stages.length - 1));
    const stage = this.#stages[this.#index];
    const earlier = this.#recaps ? this.#stages.slice(1, this.#index) : [];
    fill(this.#recap, ...earlier.map(({ text }) => h("p", {}, text)));
    this.#text.textContent = stage.text;
    this.#count.textContent = `${this.#index + 1} / ${this.#stages.length}`;
    fill(this.#legend, ...legend(stage));
    setEnabled(this.#back, !this.isAtStart);
    setEnabled(this.#forward, !this.isAtEnd);
    this.#onStage();
  }
}
