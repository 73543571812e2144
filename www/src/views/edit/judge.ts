import type { Board } from "../../board/board.js";
import { button, notice } from "../../ui/controls.js";
import { type Child, fill, h } from "../../ui/dom.js";
import type { Suspects } from "../../work/examining.js";
import { Job } from "../../work/job.js";
import type { Setting } from "./draft.js";
import { faultAtAGlance, type Verdict, verdictOn } from "./verdict.js";

/** Draws the draft, says whether it has one solution, and marks where a slip may be. */
export class Judge {
  readonly element: HTMLElement = h("div", { class: "stack", role: "status" });
  /** The verdict in brief, which stays in view on a phone. */
  readonly badge: HTMLElement = h("span", { class: "tag", "aria-hidden": "true" });
  readonly #board: Board;
  readonly #onVerdict: (isPuzzle: boolean) => void;
  readonly #counting = new Job({ label: "Checking the puzzle…", onStop: (error) => this.#giveUp(error) });
  readonly #searching = new Job({ onStop: () => {} });
  #retry = (): void => {};

  constructor(board: Board, onVerdict: (isPuzzle: boolean) => void) {
    this.#board = board;
    this.#onVerdict = onVerdict;
  }

  examine(setting: Setting): void {
    const { work, sketch } = setting;
    this.#retry = () => this.examine(setting);
    this.#counting.cancel();
    this.#searching.cancel();
    this.#board.draw({ position: work, sketch });
    const fault = faultAtAGlance(setting);
    if (fault) this.#report(fault);
    else this.#solve(setting);
  }

  #solve(setting: Setting): void {
    const { work } = setting;
    const puzzle = { givens: work.givens, rules: work.rules };
    this.#onVerdict(false);
    this.element.ariaBusy = "true";
    this.#counting.run("examine", puzzle, (findings) => {
      const verdict = verdictOn(work, findings);
      this.#report(verdict);
      if (verdict.tone !== "bad") return;
      this.#searching.run("findSuspects", puzzle, (suspects) => {
        this.#mark(setting, suspects);
        this.#report(verdictOn(work, findings, suspects));
      });
    });
  }

  #mark({ work }: Setting, { cells, groups }: Suspects): void {
    const { shape } = this.#board;
    const marks = {
      cells: cells.map((index) => ({ cell: shape.cellAt(index), role: "focus" as const })),
      units: groups.map((group) => ({ group, role: "focus" as const })),
    };
    this.#board.draw({ position: work, marks });
  }

  #giveUp(detail: string | undefined): void {
    const verdict = { tone: "plain", brief: "Not checked", headline: "It has not been checked.", detail } as const;
    this.#report(verdict, button("Check again", this.#retry));
  }

  #report({ tone, brief, headline, detail }: Verdict, action?: Child): void {
    fill(this.element, notice(tone, headline, detail), action).ariaBusy = null;
    fill(this.badge, brief).dataset.tone = tone;
    this.#onVerdict(tone === "good");
  }
}
