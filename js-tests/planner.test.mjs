import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./package.mjs";
import { refusesWith } from "./refuses.mjs";
import { PUZZLE, SOLUTION } from "./samples.mjs";

const api = load();
const variants = load("/variants");
const { analyze, applyStep, generatePuzzle, nextPlacement, nextStep } = api;
const refuses = refusesWith(api.SudokuError);

const START = { givens: PUZZLE, values: PUZZLE };
const TOP_OF_LEVEL = { medium: 3.1, hard: 4.9, expert: 7.4 };
const PUZZLES = Object.keys(TOP_OF_LEVEL).flatMap((level) =>
  [0, 1, 2, 3, 4, 5].map((seed) => generatePuzzle({ level, seed })),
);
const beyondSingles = (steps) => steps.filter(({ strategy }) => !strategy.endsWith("_SINGLE")).length;
const follow = (position, steps, entry = api) => steps.reduce((next, step) => entry.applyStep(next, step), position);
const enter = (values, [row, column, digit]) => [...values].with(row * 9 + column, digit).join("");

test("digit by digit, only the last step places, and every step keeps to the level", () => {
  for (const { puzzle, solution, level } of PUZZLES) {
    let position = { givens: puzzle, values: puzzle };
    for (let { steps } = nextPlacement(position); steps; { steps } = nextPlacement(position)) {
      assert.equal(steps.findIndex((step) => step.placements.length > 0) + 1, steps.length);
      assert(steps.every(({ rating, stages }) => rating >= 1 && rating <= TOP_OF_LEVEL[level] && stages.length > 1));
      position = follow(position, steps);
    }
    assert.equal(position.values, solution);
    assert.deepEqual(nextPlacement(position), { status: "solved" });
  }
});

test("a player who writes no notes, or odd ones, gets to the end by entering digits", () => {
  const notes = Array.from({ length: 81 }, (_, cell) => [(cell % 9) + 1]);
  for (const { puzzle: givens, solution } of PUZZLES.filter((_, index) => index % 3 === 0)) {
    let values = givens;
    for (let turn = 0; turn < 81 && values !== solution; turn++) {
      const { steps } = nextPlacement({ givens, values, notes }, { notes: "ignore" });
      assert.deepEqual(steps, nextPlacement({ givens, values }).steps);
      values = enter(values, steps.at(-1).placements[0]);
    }
    assert.equal(values, solution);
  }
});

test("every empty cell can be asked about, and a single is its own reason", () => {
  for (const [index, given] of [...PUZZLE].entries()) {
    if (given !== "0") continue;
    const cell = [Math.floor(index / 9), index % 9];
    const { steps } = nextPlacement(START, { cell });
    assert.deepEqual(steps.at(-1).placements, [[...cell, +SOLUTION[index]]]);
    assert.equal(steps.length === 1, isSingle(cell));
  }
  function isSingle([row, column]) {
    const singles = ["HIDDEN_SINGLE", "OBVIOUS_SINGLE"].flatMap((strategy) => api.allSteps(START, strategy));
    return singles.some(({ placements: [place] }) => place[0] === row && place[1] === column);
  }
});

test("a mistake is the only step, and is rated 0", () => {
  const position = { givens: PUZZLE, values: enter(PUZZLE, [0, 2, 9]) };
  const expected = { status: "steps", steps: [{ ...nextStep(position).step, rating: 0 }] };
  assert.equal(expected.steps[0].strategy, "WRONG_VALUE");
  assert.deepEqual(nextPlacement(position), expected);
  assert.deepEqual(nextPlacement(position, { cell: [8, 8], strategies: [] }), expected);
});

test("it takes strategies, texts and a notation", () => {
  assert.deepEqual(nextPlacement(START, { strategies: ["POINTING_PAIR"] }), { status: "stuck" });
  const texts = { OBVIOUS_SINGLE: { action: "Mine" } };
  const { steps } = nextPlacement(START, { cell: [8, 8], strategies: ["OBVIOUS_SINGLE"], texts });
  assert(steps.length > 1 && steps.every(({ action }) => action === "Mine"));
  assert.match(nextPlacement(START, { cell: [0, 2], notation: "E4" }).steps.at(-1).action, /6 in C1/);
});

test("bad options are refused by name", () => {
  refuses(() => nextPlacement(START, { cell: [0, 0] }), "INVALID_INPUT", /must be empty, and r1c1 is not/);
  refuses(() => nextPlacement(START, { cell: [0, 9] }), "INVALID_INPUT", /options\.cell\[1\]/);
  refuses(() => nextPlacement(START, { cell: 2 }), "INVALID_INPUT", /options\.cell must be \[row, column\]/);
  refuses(() => nextPlacement(START, { cel: [0, 2] }), "INVALID_INPUT", /no field "cel"/);
  refuses(() => nextPlacement(START, { notes: "none" }), "INVALID_INPUT", /options\.notes/);
  refuses(() => nextPlacement({ ...START, rules: { size: 9, diagonals: true } }), "INVALID_INPUT", /variants/);
  refuses(() => nextPlacement({ values: "0".repeat(81) }), "MULTIPLE_SOLUTIONS", /./);
  refuses(() => analyze(PUZZLE, { path: "shortest" }), "INVALID_INPUT", /options\.path must be one of simplest, short/);
});

test("the short path has the same rating and fewer steps, and is the same each time", () => {
  let saved = 0;
  for (const { puzzle, solution } of PUZZLES) {
    const { steps: simplest, ...rating } = analyze(puzzle);
    const { steps: short, ...again } = analyze(puzzle, { path: "short" });
    assert.deepEqual(again, rating);
    assert(short.every((step) => step.rating <= rating.rating));
    assert.equal(short.reduce((next, step) => applyStep(next, step), { values: puzzle }).values, solution);
    assert.deepEqual(analyze(puzzle, { path: "short" }).steps, short);
    assert.deepEqual(analyze(puzzle, { path: "simplest" }).steps, simplest);
    saved += beyondSingles(simplest) - beyondSingles(short);
  }
  assert(saved > 2 * PUZZLES.length, `${saved}`);
});

for (const kind of [{ size: 6, jigsaw: true }, { size: 6, killer: true }, { size: 12 }]) {
  test(`other grids have both: ${JSON.stringify(kind)}`, () => {
    const { puzzle, solution, rules } = variants.generatePuzzle({ ...kind, level: "medium", seed: 1 });
    const start = { rules, givens: puzzle, values: puzzle };
    let position = start;
    for (let turn = 0; turn < solution.length && position.values !== solution; turn++) {
      position = follow(position, variants.nextPlacement(position).steps, variants);
    }
    assert.equal(position.values, solution);

    const index = puzzle.lastIndexOf("0");
    const cell = [Math.floor(index / kind.size), index % kind.size];
    const { steps } = variants.nextPlacement(start, { cell, maxWork: 1_000_000 });
    assert.deepEqual(steps.at(-1).placements, [[...cell, Number.parseInt(solution[index], 17)]]);
    assert.equal(follow(start, variants.analyze(puzzle, { rules, path: "short" }).steps, variants).values, solution);
  });
}
