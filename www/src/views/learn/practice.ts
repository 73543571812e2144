import type { Step } from "sudokuru-wasm";
import type { Board } from "../../board/board.js";
import { Keypad } from "../../board/keypad.js";
import { shapeOf } from "../../grid/shape.js";
import { button, notice } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { Explanation } from "../../ui/explanation.js";
import { listed } from "../../ui/words.js";
import type { Drill } from "../../work/drills.js";
import { asksToPlace, nearestInstance, type Pick, partsOf, pickOf, picksOf, strayPick } from "./grading.js";
import { objection } from "./objection.js";

/** One drill or example on the board. */
export interface Practice {
  element: HTMLElement;
  /** Marks or unmarks a digit in the selected cells. 0 unmarks them all. */
  enter?(digit: number): void;
  check?(): void;
  hint(): void;
}

interface Listeners {
  marked(picks: Pick[]): void;
  solved(): void;
  next(): void;
}

/** A drill: the player marks an answer, starting from `marked`, and has it checked. */
export function drillPractice(drill: Drill, board: Board, marked: Pick[], on: Listeners): Practice {
  const { position } = drill;
  const { cellAt, cellName, indexOf, size } = shapeOf(position);
  const places = asksToPlace(drill);
  const picks = new Set(marked.filter((pick) => position.notes[partsOf(pick)[0]]?.includes(partsOf(pick)[1])));
  let explained: Step | undefined;
  let isSolved = false;

  const explanation = new Explanation(redraw);
  const help = h("div", { class: "stack help", hidden: true }, explanation.pager, explanation.body);
  const verdict = h("div", { role: "status" });
  const keypad = new Keypad(enter);
  keypad.resize(size);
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
    on.marked([...picks]);
    redraw();
  }

  function explain(step: Step, at: "start" | "end"): void {
    explained = step;
    help.hidden = false;
    explanation.open(step, at);
    explanation.reveal();
  }

  function hint(): void {
    const step = nearestInstance(drill, picks);
    if (step === explained) explanation.advance();
    else explain(step, "start");
  }

  function check(): void {
    if (isSolved) return;
    const found = nearestInstance(drill, picks);
    const stray = strayPick(drill, picks);
    if (picks.size === 0 || stray !== undefined) {
      const nothing = notice("plain", "Nothing is marked yet.", "Select a cell, then a digit.");
      fill(verdict, stray === undefined ? nothing : notice("bad", "Not quite.", objection(drill, found, stray)));
      verdict.scrollIntoView({ block: "nearest" });
      return;
    }
    const unmarked = places ? [] : picksOf(drill, found).filter((pick) => !picks.has(pick));
    const rest = unmarked.map(partsOf).map(([index, digit]) => `the ${digit} in ${cellName(index)}`);
    const next = button("Next drill", on.next, { kind: "primary" });
    isSolved = true;
    question.hidden = true;
    fill(
      verdict,
      notice(
        "good",
        "Correct!",
        rest.length > 0 ? `The pattern shown also removes ${listed(rest)}.` : "Here is the reasoning.",
      ),
    );
    fill(actions, next);
    next.focus({ preventScroll: true });
    board.selection.clear();
    board.ripple(found.cause.map(indexOf), board.selection.cursor);
    explain(found, "end");
    on.solved();
  }

  redraw();
  return { element: h("section", { class: "card stack" }, question, actions, verdict, help), enter, check, hint };
}

/** A worked example to read through. */
export function examplePractice({ position, steps }: Drill, board: Board, onNext: () => void): Practice {
  const explanation = new Explanation(() => board.draw({ position, stage: explanation.stage }), { leads: true });
  explanation.open(steps[0], "start");
  const footer = h("footer", {}, explanation.pager, button("Another", onNext));
  return {
    element: h("section", { class: "card panel" }, footer, explanation.body),
    hint: () => explanation.advance(),
  };
}
