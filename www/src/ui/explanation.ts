import type { Stage, Step } from "sudokuru-wasm";
import { legend } from "../board/picture.js";
import { drawingOf, type Scene } from "../board/scene.js";
import { language } from "../library/language.js";
import { button, setEnabled } from "./controls.js";
import { fill, h } from "./dom.js";
import { hintWords } from "./hint-words.js";

/** A step that is opened at its conclusion keeps its earlier stages in view, unless its words are longer than this. */
const LONGEST_RECAP = 600;

/** Where the pager leads from the first and the last stage, if anywhere. */
interface Neighbours {
  before?: () => void;
  after?: () => void;
}

interface Manner {
  /** Whether the forward button is the main one, and offers to tell more. */
  leads?: boolean;
  /** Whether the page never scrolls as the stages change, because other buttons are in use beside it. */
  staysPut?: boolean;
}

/** Walks through a step's stages: the words here, and the drawing through `onStage`. */
export class Explanation {
  /** The stage's text and the key to its marks. */
  readonly body: HTMLElement;
  /** Back, the count of stages, and forward. It goes above the body, so that it stays put as the words change. */
  readonly pager: HTMLElement;
  readonly #recap = h("div", { class: "recap" });
  readonly #text = h("p", { class: "stage-text", "aria-live": "polite" });
  readonly #legend = h("ul", { class: "legend", "aria-label": hintWords().key });
  readonly #count = h("span", { class: "count" });
  readonly #back = button(hintWords().previous, () => this.#retreat(), { icon: "back", kind: "icon-only" });
  readonly #forward: HTMLButtonElement;
  readonly #onStage: () => void;
  readonly #staysPut: boolean;
  #stages: Stage[] = [];
  #neighbours: Neighbours = {};
  #index = 0;
  #recaps = false;

  constructor(onStage: () => void, { leads = false, staysPut = false }: Manner = {}) {
    this.#staysPut = staysPut;
    const lang = language().code;
    this.#onStage = onStage;
    const look = leads ? { kind: "primary" } : ({ icon: "forward", kind: "icon-only" } as const);
    this.#forward = button(leads ? hintWords().more : hintWords().next, () => this.advance(), look);
    this.body = h("div", { class: "explanation", lang, tabindex: 0 }, this.#recap, this.#text, this.#legend);
    this.pager = h("div", { class: "pager", lang }, this.#back, this.#count, this.#forward);
  }

  get stage(): Stage | undefined {
    return this.#stages[this.#index];
  }

  get isAtStart(): boolean {
    return this.#index === 0;
  }

  get isAtEnd(): boolean {
    return this.#index === this.#stages.length - 1;
  }

  /** Starts on a step, at its nudge or at its conclusion. */
  open({ stages }: Step, at: "start" | "end", neighbours: Neighbours = {}): void {
    this.#stages = stages;
    this.#neighbours = neighbours;
    this.#recaps = at === "end" && stages.reduce((length, { text }) => length + text.length, 0) <= LONGEST_RECAP;
    this.#goTo(at === "start" ? 0 : stages.length - 1);
  }

  advance(): void {
    if (this.isAtEnd) this.#neighbours.after?.();
    else this.#goTo(this.#index + 1);
    if (!this.#staysPut) this.reveal();
  }

  /** Scrolls to the words. On a small screen the board stays above or beside them: see workspace.css. */
  reveal(): void {
    this.body.parentElement?.scrollIntoView({ block: "nearest" });
    this.#text.scrollIntoView({ block: "nearest" });
  }

  /** Writes the key for a scene that holds more than the stage's own marks. */
  showKey(scene: Pick<Scene, "stage" | "marks" | "lent">): void {
    const [name, row, column] = /r(\d+)c(\d+)/.exec(this.stage?.text ?? "") ?? [];
    fill(
      this.#legend,
      ...legend(drawingOf(scene)),
      !!scene.lent?.size && h("li", {}, hintWords().faint),
      name && h("li", {}, hintWords().cell(name, row, column)),
    );
  }

  #retreat(): void {
    if (this.isAtStart) this.#neighbours.before?.();
    else this.#goTo(this.#index - 1);
    if (!this.#staysPut) this.reveal();
  }

  #goTo(index: number): void {
    this.#index = index;
    const stage = this.#stages[index];
    const earlier = this.#recaps ? this.#stages.slice(1, index) : [];
    fill(this.#recap, ...earlier.map(({ text }) => h("p", {}, text)));
    this.#text.textContent = stage.text;
    this.body.scrollTop = 0;
    this.#count.textContent = `${index + 1} / ${this.#stages.length}`;
    this.showKey({ stage });
    setEnabled(this.#back, !this.isAtStart || !!this.#neighbours.before);
    setEnabled(this.#forward, !this.isAtEnd || !!this.#neighbours.after);
    this.#onStage();
  }
}
