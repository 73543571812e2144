// The examples of docs/strategies.md and docs/clues.md.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "./package.mjs";
import { EXAMPLES, libraryFor, stepOf } from "./teaching.mjs";

const docs = (path) => new URL(`../docs/${path}`, import.meta.url);

const sections = ["strategies.md", "clues.md"]
  .flatMap((page) => readFileSync(docs(page), "utf8").split(/^### /m).slice(1))
  .map((section) => {
    const [, name, id, picture] = section.match(/^(.*?)\n\n`(\w+)`.*?\]\((images\S+)\)/s);
    const quote = section.match(/^> .*/gm).map((line) => line.slice(2));
    return { name, id, picture, quote: quote.join(" ") };
  });

test("the page has every strategy: the standard grid's in order, and then the others", () => {
  const heading = ({ id, name }) => [id, name];
  const { STRATEGIES } = load();
  assert.deepEqual(sections.slice(0, STRATEGIES.length).map(heading), STRATEGIES.map(heading));
  assert.deepEqual(sections.map(heading).sort(), load("/variants").STRATEGIES.map(heading).sort());
});

for (const { id, picture, quote } of sections) {
  test(`the example of ${id} has the step that the page quotes`, () => {
    const { position } = EXAMPLES[id];
    const { nextStep, solveSudoku } = libraryFor(position);
    const step = stepOf(id);
    const told = step.stages.map(({ text }) => text).join(" ");
    for (const passage of quote.split(" … ")) assert(told.includes(passage), `the tutor now says: ${told}`);
    assert(existsSync(docs(picture)), picture);

    const { solution } = solveSudoku(position.givens, { rules: position.rules });
    const right = (row, column) => +solution[row * (position.rules?.size ?? 9) + column];
    for (const [row, column, digit] of step.placements) assert.equal(digit, right(row, column));
    for (const [row, column, ...digits] of step.removals) assert(!digits.includes(right(row, column)));
    if (id !== "TRIAL") assert.equal(nextStep(position).step.strategy, id, "a simpler strategy applies");
  });
}
