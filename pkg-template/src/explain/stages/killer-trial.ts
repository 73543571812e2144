// A trial on a killer may use hidden cages, whose sums follow the last line of its proof.

import type { AllSentences } from "../../languages/areas.js";
import type { Rules } from "../../types.js";
import type { Group, Part } from "../evidence.js";
import { CAGE } from "../geometry.js";
import { Narrator } from "../narrator.js";
import { proof } from "./proofs.js";
import type { Explanation } from "./shared.js";
import { readSum, type Sum, tellCage } from "./sums.js";

/** Works out and names each hidden cage first, and then tells the proof as if the grid had those cages too. */
export const trialWithSums: Explanation<Part[], AllSentences> = (step, tell) => {
  const lineCount = step.parts.findIndex(({ role }) => role === "area");
  if (lineCount < 0) return proof(step as never, tell);
  const sums: Sum[] = [];
  for (let at = lineCount; at < step.parts.length; at = sums[sums.length - 1].next) {
    sums.push(readSum(step.parts, at, tell));
  }

  const { cages = [], ...shape } = tell.context.rules as Rules;
  const rules = { ...shape, cages: [...cages, ...sums.map(({ open, total }) => ({ cells: open, sum: total }))] };
  const withCages = new Narrator(tell.say, { ...tell.context, rules });
  const groupOf = (index: number): Group => [CAGE, cages.length + index];
  // A line that rests on a hidden cage has a link from its first part, in the place of a group.
  const parts = step.parts.slice(0, lineCount);
  for (const { from, to } of step.links.filter(({ from }) => from >= lineCount)) {
    parts[to] = { ...parts[to], groups: [groupOf(sums.findIndex((sum) => sum.parts.includes(from)))] };
  }
  const links = step.links.filter(({ from }) => from < lineCount);

  const [nudge, outline, ...body] = proof({ ...step, parts, links } as never, withCages);
  const workings = sums.map((sum, index) => ({
    text: tell.join(tellCage(sum, tell).text, tell.say.sums.callIt(withCages.unit(groupOf(index)))),
    parts: sum.parts,
    depth: 0,
  }));
  return [nudge, ...workings, outline, ...body];
};
