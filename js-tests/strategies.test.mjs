// The examples of docs/strategies.md.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "./package.mjs";

const { allSteps, nextStep, parsePuzzles, solveSudoku, STRATEGIES } = load();

const page = readFileSync(new URL("../docs/strategies.md", import.meta.url), "utf8");
const sections = page
  .split(/^## /m)
  .slice(1)
  .map((section) => {
    const [, name, id, example, quote] = section.match(/^(.*?)\n\n`(\w+)`.*```text\n(.*)```\n(.*)$/s);
    return { name, id, example, reasoning: quote.replace(/\n> /g, " ").trim() };
  });

test("the page has every strategy, in order", () => {
  const heading = ({ id, name }) => [id, name];
  assert.deepEqual(sections.map(heading), STRATEGIES.map(heading));
});

for (const { id, example, reasoning } of sections) {
  test(`the example of ${id} has the step that the page quotes`, () => {
    const [position] = parsePuzzles(example);
    const step = allSteps(position, id).find(({ action }) => reasoning.endsWith(action));
    assert(step, "no instance has the quoted effect");
    const { solution } = solveSudoku(position.givens);
    for (const [row, column, digit] of step.placements) assert.equal(digit, +solution[row * 9 + column]);
    for (const [row, column, ...digits] of step.removals) assert(!digits.includes(+solution[row * 9 + column]));
    if (id !== "TRIAL") assert.equal(nextStep(position).step.strategy, id, "a simpler strategy applies");
  });
}
