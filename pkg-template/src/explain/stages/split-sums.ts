// Sums by the rule of 45 whose cells may repeat a digit, or of which some are subtracted.
import type { AllSentences } from "../../languages/areas.js";
import type { Miss } from "../../languages/en/killer.js";
import type { Part } from "../evidence.js";
import { type Explanation, inRuns, type Telling } from "./shared.js";
import { expression, type KillerNarrator, numbersOf, readSum, type Sum, signed, type Term } from "./sums.js";

const tellSplit = (sum: Sum, tell: KillerNarrator): Telling => ({
  text: tell.join(sum.facts, sum.result, sum.terms.every(([, weight]) => weight === 1) && tell.say.sums.mayRepeat),
  parts: sum.parts,
});

/** The part's numbers are what these terms of the sum would have to make, and then the nearest that they can. */
function readMiss(part: Part, terms: Term[], sum: Sum): Miss {
  const turn = terms.some(([, weight]) => weight > 0) ? 1 : -1;
  const [need, ...nearest] = numbersOf(part).map((number) => number * sum.sign * turn);
  const written = (number?: number): string | undefined => number?.toString().replace("-", "−");
  return {
    rest: expression(signed(terms, turn)),
    need: written(need) as string,
    below: written(nearest.find((number) => number < need)),
    above: written(nearest.find((number) => number > need)),
  };
}

/** The sum is followed by each note that goes, with what the other cells would have to make. */
export const splitSum: Explanation<Part[], AllSentences> = (step, tell) => {
  const say = tell.say.killer;
  const sum = readSum(step.parts, 0, tell);
  const cases: { cell: string; digits: number[]; miss: Miss; bound: number; distance: number; parts: number[] }[] = [];
  for (let at = sum.next; at < step.parts.length; at++) {
    const part = step.parts[at];
    const cell = tell.cellOf(part);
    const miss = readMiss(
      part,
      sum.terms.filter(([item]) => item !== cell),
      sum,
    );
    const last = cases[cases.length - 1];
    // The digits of a cell that fail on the same bound are told together, by the one that comes nearest.
    const [need, ...nearest] = numbersOf(part);
    const bound = nearest.length === 1 ? nearest[0] : NaN;
    const distance = Math.abs(need - bound);
    if (last?.cell === cell && last.bound === bound) {
      last.digits.push(...part.digits);
      last.parts.push(at);
      if (distance < last.distance) Object.assign(last, { miss, distance });
    } else cases.push({ cell, digits: [...part.digits], miss, bound, distance, parts: [at] });
  }
  const reasons = inRuns(cases.length, 2, (from, to) => {
    const run = cases.slice(from, to);
    const texts = run.map(({ cell, digits, miss }) => say.missesWith(cell, digits, miss));
    return { text: tell.join(...texts), parts: [...sum.parts, ...run.flatMap(({ parts }) => parts)] };
  });
  const conclusion = say.cannotEqual(expression(sum.terms), sum.total, tell.changes(step.removals));
  return [sum.nudge, tellSplit(sum, tell), ...reasons, { text: tell.conclude(step, conclusion), parts: sum.parts }];
};

/** The sum is followed by a digit, and those open cells of which one must hold it. */
export const sumBlocker: Explanation<Part[], AllSentences> = (step, tell) => {
  const say = tell.say.killer;
  const sum = readSum(step.parts, 0, tell);
  const needed = step.parts[sum.next];
  return [
    sum.nudge,
    tellSplit(sum, tell),
    say.missesWithout(tell.note(needed), readMiss(needed, sum.terms, sum)),
    tell.conclude(step, say.seesNeeded(tell.notes(needed))),
  ];
};
