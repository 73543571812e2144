// docs/strategies.md and its examples.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "./package.mjs";
import { EXAMPLES, libraryFor, stepOf } from "./teaching.mjs";

const { STRATEGIES } = load("/variants");
const page = readFileSync(new URL("../docs/strategies.md", import.meta.url), "utf8");
const families = page
  .split(/^## /m)
  .slice(1)
  .map((section) => ({ family: section.match(/`(\w+)`/)[1], text: section.replace(/\n(?: {2}|> )/g, " ") }));
const pictureOf = (id) => `images/strategies/${id.toLowerCase().replaceAll("_", "-")}.svg`;

test("the page has every strategy in its family and in order, with its name, picture and ratings", () => {
  const heading = ({ id, name, rating: { min, max } }) =>
    `- [${name}](${pictureOf(id)}) (\`${id}\`, ${min.toFixed(1)}${max > min ? `–${max.toFixed(1)}` : ""})`;
  assert.deepEqual(
    Object.fromEntries(families.map(({ family, text }) => [family, text.match(/^- \[.*?\) \(.*?\)/gm)])),
    Object.fromEntries(
      STRATEGIES.map(({ family }) => [family, STRATEGIES.filter((other) => other.family === family).map(heading)]),
    ),
  );
});

test("each family quotes the words of the picture that it shows", () => {
  for (const { family, text } of families) {
    const [, picture, quote] = text.match(/^!\[.*\]\((.*)\)\n (.*)/m);
    const { id } = STRATEGIES.find(({ id }) => pictureOf(id) === picture);
    assert.equal(quote, EXAMPLES[id].words, family);
  }
});

for (const { id } of STRATEGIES) {
  test(`the example of ${id} has the step whose words it gives`, () => {
    const { position, words } = EXAMPLES[id];
    const { nextStep, solveSudoku } = libraryFor(position);
    const step = stepOf(id);
    const told = step.stages.map(({ text }) => text).join(" ");
    assert(told.includes(words), `the tutor now says: ${told}`);

    const { solution } = solveSudoku(position.givens, { rules: position.rules });
    const right = (row, column) => +solution[row * (position.rules?.size ?? 9) + column];
    for (const [row, column, digit] of step.placements) assert.equal(digit, right(row, column));
    for (const [row, column, ...digits] of step.removals) assert(!digits.includes(right(row, column)));
    if (id !== "TRIAL") assert.equal(nextStep(position).step.strategy, id, "a simpler strategy applies");
  });
}
