import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./package.mjs";
import { refusesWith } from "./refuses.mjs";
import { toNumberRows } from "./samples.mjs";

const api = load();
const { analyze, applyStep, canonicalize, generatePuzzle, LEVELS, makeDrill, nextStep, rate, STRATEGIES } = api;
const refuses = refusesWith(api.SudokuError);

const transposed = (grid) => Array.from(grid, (_, cell) => grid[(cell % 9) * 9 + Math.floor(cell / 9)]).join("");
const relabelled = (grid) => grid.replace(/[1-9]/g, (digit) => (digit % 9) + 1);
const ratingOf = ({ rating, effort, level, hardest }) => ({ rating, effort, level, hardest });

test("each level is made to order, and rates the same in disguise", () => {
  assert.deepEqual(LEVELS, ["beginner", "easy", "medium", "hard", "expert", "extreme"]);
  for (const level of LEVELS) {
    const made = generatePuzzle({ level, seed: "2027-01-01" });
    assert.equal(made.level, level);
    assert.deepEqual(api.solveSudoku(made.puzzle), { count: 1, solution: made.solution });
    const twin = toNumberRows(relabelled(transposed(made.puzzle)));
    assert.deepEqual(rate(twin), ratingOf(made));
    assert.equal(canonicalize(twin), canonicalize(made.puzzle));
  }
});

test("canonicalize never changes", () => {
  assert.equal(
    canonicalize("000400020000000508000056003400000001530800904980010000000005007150280000020070000"),
    "000006780407080230600000400000005010500200000000018620300902000010040000802000000",
  );
});

test("a seed repeats, and no seed does not", () => {
  assert.deepEqual(generatePuzzle({ seed: 7 }), generatePuzzle({ seed: "7" }));
  assert.notEqual(generatePuzzle({ seed: 7 }).puzzle, generatePuzzle({ seed: 8 }).puzzle);
  assert.notEqual(generatePuzzle().puzzle, generatePuzzle().puzzle);
  assert.deepEqual(makeDrill("X_WING", { seed: 7 }), makeDrill("X_WING", { seed: "7" }));
  assert.notEqual(makeDrill("JELLYFISH").position.values, makeDrill("JELLYFISH").position.values);
});

test("one seed gives unrelated puzzles to different orders, whatever their maxWork", () => {
  const orders = [
    {},
    ...LEVELS.map((level) => ({ level })),
    ...["none", "mirror"].map((symmetry) => ({ level: "hard", symmetry })),
    { strategy: "XY_WING" },
    { strategy: "XY_WING", level: "hard" },
  ];
  const drills = ["HIDDEN_SINGLE", "OBVIOUS_SINGLE", "POINTING_PAIR", "OBVIOUS_PAIR", "HIDDEN_PAIR"];
  const solutions = ["2027-01-01", "2027-01-02", 3].flatMap((seed) => [
    api.makeSolution({ seed }),
    ...orders.map((order) => generatePuzzle({ ...order, seed }).solution),
    ...drills.map((id) => api.solveSudoku(makeDrill(id, { seed }).position.givens).solution),
  ]);
  assert.equal(new Set(solutions.map(canonicalize)).size, solutions.length);
  assert.deepEqual(
    generatePuzzle({ level: "hard", seed: 1, maxWork: 1e9 }),
    generatePuzzle({ level: "hard", seed: 1 }),
  );
});

test("one seed digs each solution, and to each count, in a pattern of its own", () => {
  const dig = (grid, filled) => api.makePuzzle(api.makeSolution({ seed: grid }), filled, undefined, { seed: 1 });
  assert.equal(new Set([1, 2, 3, 4].map((grid) => dig(grid, 60).replace(/[1-9]/g, "x"))).size, 4);
  const [fuller, emptier] = [dig(1, 60), dig(1, 50)];
  assert([...emptier].some((digit, cell) => digit !== "0" && fuller[cell] === "0"));
});

test("the strategy and the symmetry reach the engine", () => {
  const { puzzle, hardest } = generatePuzzle({ strategy: "XY_WING", symmetry: "diagonal", seed: 1 });
  const pattern = puzzle.replace(/[1-9]/g, "x");
  assert.deepEqual([hardest, transposed(pattern)], ["XY_WING", pattern]);
});

test("analyze gives explained, rated steps that lead to the solution", () => {
  for (const level of LEVELS) {
    const made = generatePuzzle({ level, seed: "path" });
    const analysis = analyze(made.puzzle);
    assert.deepEqual(JSON.parse(JSON.stringify(analysis)), analysis);
    assert.deepEqual([ratingOf(analysis), analysis.solution], [ratingOf(made), made.solution]);
    assert.equal(Math.max(...analysis.steps.map((step) => step.rating)), made.rating);
    let position = { values: made.puzzle };
    for (const step of analysis.steps) {
      assert(step.stages.length >= 2 && !/undefined|NaN/.test(step.stages.map((stage) => stage.text).join()));
      const [row, column] = step.placements[0] ?? step.removals[0];
      assert(step.action.includes(`r${row + 1}c${column + 1}`));
      position = applyStep(position, step);
    }
    assert.equal(position.values, made.solution);
  }
});

test("every drill's step is the next hint", () => {
  for (const { id } of STRATEGIES.filter(({ id }) => !/FORCING|TRIAL/.test(id))) {
    const { position, step } = makeDrill(id, { seed: id });
    assert.equal(step.strategy, id);
    assert.deepEqual(nextStep(position), { status: "step", step });
  }
});

test("analyze and makeDrill take texts", () => {
  const texts = { HIDDEN_SINGLE: { action: ({ placements }) => `Pose ${placements[0][2]}.` } };
  assert.match(analyze(generatePuzzle({ level: "beginner", seed: 1 }).puzzle, { texts }).steps[0].action, /^Pose \d/);
  assert.match(makeDrill("HIDDEN_SINGLE", { texts }).step.action, /^Pose \d/);
});

test("the plain-JS build gives the same results", () => {
  const plain = load("/js");
  for (const level of LEVELS) {
    const made = generatePuzzle({ level, seed: "twins" });
    assert.deepEqual(plain.generatePuzzle({ level, seed: "twins" }), made);
    assert.deepEqual(plain.analyze(made.puzzle), analyze(made.puzzle));
  }
  for (const id of ["HIDDEN_PAIR", "REMOTE_PAIR", "AIC"]) {
    assert.deepEqual(plain.makeDrill(id, { seed: 1 }), makeDrill(id, { seed: 1 }));
  }
});

test("an improper puzzle gets its own error", () => {
  const { solution } = generatePuzzle({ seed: 1 });
  for (const call of [rate, analyze, canonicalize]) {
    refuses(() => call(null), "INVALID_INPUT", /grid must be/);
    refuses(() => call("123"), "INVALID_INPUT", /81 cells/);
    refuses(() => call("11".padEnd(81, "0")), "DUPLICATE_VALUE", /1/);
    refuses(() => call("123456780000000009".padEnd(81, "0")), "NO_SOLUTION", /no solution/);
    refuses(() => call("0".repeat(81)), "MULTIPLE_SOLUTIONS", /more than one/);
  }
  for (const call of [rate, analyze]) refuses(() => call(solution), "ALREADY_SOLVED", /no empty cell/);
  assert.match(canonicalize(solution), /^12345678945[67]/);
});

test("a bad option is named", () => {
  const bad = { level: "Hard", strategy: "GUESS", symmetry: null, seed: Number.NaN, maxWork: 0 };
  for (const [name, value] of Object.entries(bad)) {
    refuses(() => generatePuzzle({ [name]: value }), "INVALID_INPUT", new RegExp(`options.${name} must be`));
  }
  refuses(() => generatePuzzle("hard"), "INVALID_INPUT", /options must be an object/);
  refuses(() => makeDrill(), "INVALID_INPUT", /strategy must be one of/);
  refuses(() => makeDrill("X_WING", { maxWork: 1.5 }), "INVALID_INPUT", /options.maxWork/);
});

test("a target that is not reached says why", () => {
  refuses(() => generatePuzzle({ level: "easy", strategy: "X_WING" }), "TARGET_NOT_REACHED", /No puzzle of that level/);
  refuses(() => generatePuzzle({ strategy: "TRIAL", maxWork: 20, seed: 1 }), "TARGET_NOT_REACHED", /maxWork of 20/);
  refuses(() => makeDrill("TRIAL"), "TARGET_NOT_REACHED", /last resorts/);
});
