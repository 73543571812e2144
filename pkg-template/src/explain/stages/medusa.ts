// 3D Medusa: colouring across digits.
import type { Deduction, Part } from "../evidence.js";
import { formOf } from "../forms.js";
import type { Narrator } from "../narrator.js";
import type { Note } from "../terms.js";
import { clashes } from "./chains.js";
import { type Explanation, inRuns, notesRemoved, range } from "./shared.js";

const PAIRS_A_STAGE = 5;

/** Why the removals follow from the two colours. */
function verdict(step: Deduction, tell: Narrator, [first, second]: Part[][]): string {
  const say = tell.say.medusa;
  const rival = (color: Part[], note: number[]): Note =>
    tell.note(color.find((part) => clashes(part, note, tell)) as Part);
  if (formOf(step) === "trap") {
    const trapped = (note: number[]): string =>
      say.trapped({ cells: [tell.cell(note)], digit: note[2] }, rival(first, note), rival(second, note));
    return tell.join(...notesRemoved(step).map(trapped));
  }
  const { cells, digits } = step.parts[step.parts.length - 1];
  const notes = cells.flatMap((cell) => digits.map((digit) => [...cell, digit]));
  const fault =
    formOf(step) === "wrap"
      ? say.clash(notes.map((note) => ({ cells: [tell.cell(note)], digit: note[2] })))
      : say.emptied(
          tell.cell(cells[0]),
          notes.map((note) => rival(first, note)),
        );
  return tell.join(fault, say.firstIsFalse);
}

/** A part for each note, `on` or `off` by its colour, and last the `contradiction`, if a colour has one. */
export const medusa: Explanation<[start: Part, ...rest: Part[]]> = (step, tell) => {
  const say = tell.say.medusa;
  const { parts, links } = step;
  const [start] = parts;
  const colors = ["on", "off"].map((role) => parts.filter((part) => part.role === role));
  const pairs = links.map(({ from, to }) => {
    const [one, other] = [parts[from], parts[to]];
    return other.groups.length > 0
      ? tell.say.twoLinks.link(one.digits[0], tell.unitOf(other), [tell.cellOf(one), tell.cellOf(other)])
      : tell.say.proofs.cellCases(tell.cellOf(one), [one.digits[0], other.digits[0]]);
  });
  const [first, second] = colors.map((color) =>
    tell.changes(color.map(({ cells, digits }) => [...cells[0], ...digits])),
  );
  return [
    tell.nudge(start.cells[0], say.nudge),
    ...inRuns(pairs.length, PAIRS_A_STAGE, (from, to) => ({
      text: tell.join(from === 0 && say.pairs, ...pairs.slice(from, to)),
      parts: range(0, to + 1),
    })),
    { text: say.colors(first, second), parts: range(0, links.length + 1) },
    tell.conclude(step, verdict(step, tell, colors)),
  ];
};
