import type { Rules } from "sudokuru-wasm";
import type { Board } from "../../board/board.js";
import { tidyRules } from "../../grid/choice.js";
import { positionOf } from "../../grid/position.js";
import { hasCode } from "../../library/faults.js";
import { library } from "../../library/index.js";
import type { Draft, Setting } from "./draft.js";

/** A way to change the draft: by typing givens, or by drawing one kind of thing. */
export interface Tool {
  element: HTMLElement;
  /** Called after the selection or the draft changes. */
  onSelect(): void;
  /** Returns whether it used the key. */
  onKey(event: KeyboardEvent): boolean;
}

/** The draft on its board. Every tool changes it through here. */
export class Desk {
  readonly board: Board;
  readonly draft: Draft;
  readonly #onChange: () => void;

  /** `onChange` has to draw the draft on the board. */
  constructor(draft: Draft, board: Board, onChange: () => void) {
    this.draft = draft;
    this.board = board;
    this.#onChange = onChange;
  }

  get now(): Setting {
    const { work, sketch } = this.draft.now;
    return { work, sketch };
  }

  /** The rules, which the standard grid has here too. */
  get rules(): Rules {
    return this.now.work.rules ?? { size: 9 };
  }

  /** Shows the draft, with its cursor. */
  refresh(): void {
    const { selection } = this.board;
    this.#onChange();
    selection.clear();
    selection.goTo(this.draft.now.cursor);
  }

  /** Puts something else on the board, which can be undone. Returns false, and changes nothing, if the package refuses it. */
  replace({ work, sketch }: Setting, cursor = this.board.selection.cursor): boolean {
    try {
      library(work.rules).findConflicts(positionOf(work));
    } catch (error) {
      if (hasCode(error, "INVALID_INPUT")) return false;
      throw error;
    }
    this.draft.change({ work, sketch, cursor }, this.board.selection.cursor);
    this.refresh();
    return true;
  }

  /** The same, for a change to the rules alone. `rest` may give another sketch, or none. */
  changeRules(change: Partial<Rules>, rest: Pick<Setting, "sketch"> = this.now): boolean {
    const work = { ...this.now.work, rules: tidyRules({ ...this.rules, ...change }) };
    return this.replace({ work, sketch: rest.sketch });
  }

  travel(way: "undo" | "redo"): void {
    this.draft.travel(way);
    this.refresh();
  }
}
