// The command's paths and languages.
import assert from "node:assert/strict";
import { test } from "node:test";
import { api, output, records, run } from "./cli-runner.mjs";
import { load } from "./package.mjs";

const plain = (value) => JSON.parse(JSON.stringify(value));
const { puzzle } = api.generatePuzzle({ level: "hard", seed: 3 });

/** The puzzle once singles run out, with no notes. */
let stuck = { givens: puzzle, values: puzzle };
for (const step of api.analyze(puzzle).steps) {
  if (!step.strategy.endsWith("_SINGLE")) break;
  stuck = { givens: puzzle, values: api.applyStep(stuck, step).values };
}
const input = JSON.stringify(stuck);

test("hint in text leads to a digit, and in JSON gives one step unless asked", () => {
  const { steps } = api.nextPlacement(stuck);
  assert(steps.length > 1);
  const text = output(["hint", "-f", "text"], { input }).replace(/\s+/g, " ");
  for (const { stages } of [steps[0], steps.at(-1)]) assert(text.includes(stages.at(-1).text));
  assert.deepEqual(records(["hint"], { input }), [plain({ puzzle, ...api.nextStep(stuck) })]);
  assert.deepEqual(records(["hint", "--next", "digit"], { input }), [plain({ puzzle, status: "steps", steps })]);
  assert.equal(output(["hint", "--next", "digit", "-f", "csv"], { input }).split("\n").length, steps.length + 2);
});

test("--cell takes either notation, and a filled cell is reported", () => {
  const index = stuck.values.lastIndexOf("0");
  const [row, column] = [Math.floor(index / 9), index % 9];
  const expected = [plain({ puzzle, ...api.nextPlacement(stuck, { cell: [row, column] }) })];
  for (const name of [`r${row + 1}c${column + 1}`, `${"abcdefghi"[column]}${row + 1}`]) {
    assert.deepEqual(records(["hint", "--cell", name], { input }), expected);
  }
  const { status, stderr } = run(["hint", "--cell", `r1c${puzzle.search(/[1-9]/) + 1}`], { input });
  assert.equal(status, 1);
  assert.match(stderr, /line 1: .*r1c\d/);
});

test("explain gives the short path on request, in any language and notation", () => {
  const options = { path: "short", texts: load("/locales/es").step, notation: "E4" };
  assert.deepEqual(records(["explain", puzzle, "--path", "short", "--lang", "es", "--notation", "e4"]), [
    plain({ puzzle, ...api.analyze(puzzle, options) }),
  ]);
});

test("Japanese is wrapped to the terminal's columns, with no English left", () => {
  const text = output(["explain", puzzle, "--lang", "ja", "-f", "text"]);
  assert(text.includes(load("/locales/ja").levels.hard.name));
  assert.doesNotMatch(text, /\b(Level|Single|about|the)\b|^\s*[、。]/m);
  for (const line of text.split("\n").filter((line) => !/^ +\d+\. /.test(line))) {
    assert(line.replace(/[\u3000-\uffff]/g, "ww").length <= 80, line);
  }
});
