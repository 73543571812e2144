import type { Step } from "sudokuru-wasm";
import type { Board } from "../../board/board.js";
import { cellAt, indexOf } from "../../board/cells.js";
import { Keypad } from "../../board/keypad.js";
import { button, notice } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { Explanation } from "../../ui/explanation.js";
import { cellName } from "../../ui/words.js";
import type { Drill } from "../../work/tasks.js";
import { asksToPlace, grade, type Pick, partsOf, pickOf } from "./grading.js";

/** One drill or example on the board. */
export interface Practice {
  element: HTMLElement;
  /** Marks or unmarks a digit in the selected cells. 0 unmarks them all. */
  enter?(digit: number): void;
  check?(): void;
  hint(): void;
}

/** A drill: the player marks an answer, and has it checked. */
export function drillPractice(drill: Drill, board: Board, on: { solved(): void; next(): void }): Practice {
  const { position } = drill;
  const places = asksToPlace(drill);
  const picks = new Set<Pick>();
  let isSolved = false;

  const explanation = new Explanation(redraw);
  const help = h("div", { class: "stack help", hidden: true }, explanation.body, explanation.pager);
  const verdict = h("div", { role: "status" });
  const keypad = new Keypad(enter);
  const task = places
    ? "Find the digit that it places. Select the cell, then the digit."
    : "Find the notes that it removes. Select a cell, then the digit to cross out.";
  const question = h("div", { class: "stack" }, h("p", {}, h("strong", {}, "Your turn. "), task), keypad.element);
  const actions = h(
    "div",
    { class: "aids" },
    button("Hint", hint, { icon: "bulb", key: "H" }),
    button("Skip", on.next),
    button("Check", check, { icon: "check", kind: "primary", key: "C" }),
  );

  function redraw(): void {
    const notes = [...picks].map(partsOf).map(([index, digit]) => ({
      cell: cellAt(index),
      digit,
      role: places ? ("place" as const) : ("remove" as const),
    }));
    board.draw({ position, marks: { notes }, stage: explanation.stage });
  }

  function enter(digit: number): void {
    if (isSolved) return;
    const cells = board.selection.cells.filter((index) => position.values[index] === "0");
    const chosen = cells.filter((index) => position.notes[index].includes(digit)).map((index) => pickOf(index, digit));
    fill(verdict);
    if (digit === 0) for (const pick of picks) cells.includes(partsOf(pick)[0]) && picks.delete(pick);
    else if (cells.length === 0) board.spotlight(digit);
    else if (chosen.length === 0) fill(verdict, notice("plain", `${cellName(cells[0])} has no note ${digit}.`));
    else if (chosen.every((pick) => picks.has(pick))) for (const pick of chosen) picks.delete(pick);
    else {
      if (places) picks.clear();
      for (const pick of chosen) picks.add(pick);
    }
    redraw();
  }

  function explain(step: Step, at: "start" | "end"): void {
    help.hidden = false;
    explanation.open(step, at);
    help.scrollIntoView({ block: "nearest" });
  }

  function hint(): void {
    if (help.hidden) explain(drill.steps[0], "start");
    else explanation.advance();
  }

  function check(): void {
    if (isSolved) return;
    const result = grade(drill, picks);
    if (!("found" in result)) {
      fill(verdict, notice(result.tone, result.headline, result.detail));
      verdict.scrollIntoView({ block: "nearest" });
      return;
    }
    const next = button("Next drill", on.next, { kind: "primary" });
    isSolved = true;
    question.hidden = true;
    fill(verdict, notice("good", "Correct!", "Here is the reasoning."));
    fill(actions, next);
    next.focus({ preventScroll: true });
    board.selection.clear();
    board.ripple(result.found.cause.map(indexOf), board.selection.cursor);
    explain(result.found, "end");
    on.solved();
  }

  redraw();
  return { element: h("section", { class: "card stack" }, question, actions, verdict, help), enter, check, hint };
}

/** A worked example to read through. */
export function examplePractice({ position, steps }: Drill, board: Board, onNext: () => void): Practice {
  const explanation = new Explanation(() => board.draw({ position, stage: explanation.stage }), "Tell me more");
  explanation.open(steps[0], "start");
  const footer = h("footer", {}, explanation.pager, button("Another", onNext));
  return {
    element: h("section", { class: "card panel" }, explanation.body, footer),
    hint: () => explanation.advance(),
  };
}
