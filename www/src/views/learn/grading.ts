import { type Step, solveSudoku } from "sudokuru-wasm";
import { indexOf } from "../../board/cells.js";
import { cellName, counted, strategyName } from "../../ui/words.js";
import type { Drill } from "../../work/tasks.js";

/** A note that the player has picked, as `10 × cell + digit`. */
export type Pick = number;

/** The pick for a digit in a cell. */
export function pickOf(index: number, digit: number): Pick {
  return 10 * index + digit;
}

/** The reverse of {@link pickOf}. */
export function partsOf(pick: Pick): [index: number, digit: number] {
  return [Math.floor(pick / 10), pick % 10];
}

/** Whether the drill asks for a digit to place, rather than notes to remove. */
export function asksToPlace({ steps }: Drill): boolean {
  return steps[0].placements.length > 0;
}

/** A right answer comes with the instance that the player found. */
export type Grade = { found: Step } | { tone: "bad" | "plain"; headline: string; detail: string };

/** Any instance of the strategy is a right answer, not only the one that the drill was made for. */
export function grade(drill: Drill, picks: ReadonlySet<Pick>): Grade {
  const places = asksToPlace(drill);
  const answers = drill.steps.map((step) => ({ step, picks: picksOf(places ? step.placements : step.removals) }));
  const stray = [...picks].find((pick) => !answers.some((answer) => answer.picks.includes(pick)));
  if (stray !== undefined) return { tone: "bad", headline: "Not quite.", detail: objection(drill, stray) };

  const [nearest] = answers
    .filter((answer) => answer.picks.some((pick) => picks.has(pick)))
    .map(({ step, picks: wanted }) => ({ step, missing: wanted.filter((pick) => !picks.has(pick)).length }))
    .sort((first, second) => first.missing - second.missing);
  if (!nearest) return { tone: "plain", headline: "Nothing is marked yet.", detail: "Select a cell, then a digit." };
  if (nearest.missing === 0 || places) return { found: nearest.step };
  const detail = `The same pattern removes ${counted(nearest.missing, "more note")}.`;
  return { tone: "plain", headline: "Right so far.", detail };
}

function picksOf(changes: number[][]): Pick[] {
  return changes.flatMap((change) => change.slice(2).map((digit) => pickOf(indexOf(change), digit)));
}

function objection(drill: Drill, pick: Pick): string {
  const [index, digit] = partsOf(pick);
  const name = cellName(index);
  const isAnswer = solveSudoku(drill.position.givens).solution?.[index] === String(digit);
  const strategy = strategyName(drill.steps[0].strategy);
  if (asksToPlace(drill)) {
    return isAnswer ? `${name} is ${digit}, but not by this strategy (${strategy}).` : `${name} is not ${digit}.`;
  }
  return isAnswer ? `The ${digit} in ${name} has to stay.` : `This strategy does not remove the ${digit} in ${name}.`;
}
