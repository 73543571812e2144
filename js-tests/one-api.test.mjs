// What all the entries have in common: positions everywhere, and nothing ignored.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./package.mjs";
import { refusesWith } from "./refuses.mjs";
import { PUZZLE, SOLUTION } from "./samples.mjs";

const [main, lite, variants] = ["", "/lite", "/variants"].map(load);
const refuses = refusesWith(main.SudokuError);
const START = { givens: PUZZLE, values: PUZZLE };
const SLIPPED = { givens: PUZZLE, values: PUZZLE.replace("0", "3") };

/** The arguments before the options. */
const WITH_OPTIONS = {
  solveSudoku: [PUZZLE],
  findConflicts: [PUZZLE],
  findMistakes: [START],
  rate: [PUZZLE],
  analyze: [PUZZLE],
  canonicalize: [PUZZLE],
  nextStep: [START],
  nextPlacement: [START],
  allSteps: [START, "X_WING"],
  dealPuzzle: [],
  dailyPuzzle: ["2027-01-01"],
  generatePuzzle: [],
  makeDrill: ["X_WING"],
  makeSolution: [],
  makePuzzle: [SOLUTION, 40, undefined],
  toSvg: [START],
  setHintTexts: [],
};

/** The arguments after the position. */
const WITH_POSITION = {
  solveSudoku: [],
  findConflicts: [],
  candidates: [],
  peersOf: [[0, 0]],
  findMistakes: [],
  makeMove: [{ type: "fillNotes" }],
  applyStep: [main.nextStep(START).step],
  nextStep: [],
  nextPlacement: [],
  allSteps: ["HIDDEN_SINGLE"],
  tryDigit: [[0, 3], 6],
  toSvg: [],
};

const OTHER_RULES = [
  ...[{ size: 6 }, { size: "9" }, { box: [2, 3] }, { regions: [] }, { diagonals: true }, { diagonals: 1 }],
  ...[{ windows: true }, { antiKnight: true }, { antiKing: true }, { disjoint: true }, { allMarked: ["x"] }],
  ...[{ cages: [{}] }, { clues: [{}] }, { clues: {} }, { diagonal: true }, { killer: true }, { size: undefined }],
].map((rules) => ({ size: 9, ...rules }));

test("every call refuses an option that it doesn't know", () => {
  for (const api of [main, lite, variants]) {
    for (const [name, args] of Object.entries(WITH_OPTIONS).filter(([name]) => api[name])) {
      refuses(() => api[name](...args, { colour: "red" }), "INVALID_INPUT", /colour/);
    }
  }
});

test("the refusal names the nearest option", () => {
  const nearest = { difficulty: "level", levle: "level", Seed: "seed", maxwork: "maxWork", diagonal: "diagonals" };
  for (const [wrong, right] of Object.entries(nearest)) {
    refuses(() => variants.generatePuzzle({ [wrong]: 1 }), "INVALID_INPUT", new RegExp(`nearest is "${right}"`));
  }
});

test("the standard grid's entries ignore no rule", () => {
  for (const api of [main, lite]) {
    const offered = (calls) => Object.entries(calls).filter(([name]) => api[name]);
    for (const rules of OTHER_RULES) {
      for (const [name, args] of offered({ ...WITH_POSITION, rate: [], analyze: [], canonicalize: [] })) {
        refuses(() => api[name]({ ...START, rules }, ...args), "INVALID_INPUT", /^position.rules/);
      }
      for (const [name, args] of offered(WITH_OPTIONS)) {
        refuses(() => api[name](...args, { rules }), "INVALID_INPUT", /rules/);
      }
    }
    refuses(() => api.dealPuzzle({ killer: true }), "INVALID_INPUT", /options.killer.*variants/);
    assert.deepEqual(api.dealPuzzle({ seed: 1, size: 9, killer: false }), api.dealPuzzle({ seed: 1 }));
  }
});

test("standard rules, stated or not, give the same results in both entries", () => {
  const stated = { ...START, rules: { size: 9, box: [3, 3] } };
  for (const [name, args] of Object.entries(WITH_POSITION)) {
    for (const position of [START, stated]) {
      assert.deepEqual(variants[name](position, ...args), main[name](position, ...args), name);
    }
  }
});

test("calls about the puzzle read a position's givens, and findConflicts reads its values", () => {
  for (const api of [main, variants]) {
    for (const name of ["solveSudoku", "rate", "analyze", "canonicalize"].filter((name) => api[name])) {
      assert.deepEqual(api[name](SLIPPED), api[name](PUZZLE));
    }
    assert.deepEqual(api.findConflicts(SLIPPED), main.findConflicts(SLIPPED.values));
    assert(api.findConflicts(SLIPPED).length > 0);
  }
});

test("rules may come with the position or the options, but may not differ", () => {
  const [rules, values] = [{ size: 4, diagonals: true }, "0".repeat(16)];
  const count = (...args) => variants.solveSudoku(args[0], { limit: 1000, ...args[1] }).count;
  assert.deepEqual(
    [count({ rules, values }), count({ values }, { rules }), count({ rules, values }, { rules })],
    [48, 48, 48],
  );
  refuses(() => count({ rules, values }, { rules: { size: 4 } }), "INVALID_INPUT", /differ/);
});

test("a call that needs only a puzzle can be passed to map", () => {
  for (const name of ["rate", "canonicalize", "findConflicts", "findMistakes"]) {
    assert.deepEqual([START].map(main[name]), [main[name](START)]);
  }
  refuses(() => main.rate(PUZZLE, 1000), "INVALID_INPUT", /^options must/);
});

test("every entry deals the same standard puzzle, ready to play", () => {
  for (const level of main.LEVELS.slice(0, 5)) {
    const made = main.dealPuzzle({ level, seed: "one" });
    const { puzzle, solution } = made;
    assert.deepEqual(made, { puzzle, givens: puzzle, values: puzzle, solution, level });
    assert.deepEqual(main.solveSudoku(made), { count: 1, solution });
    for (const api of [lite, variants]) {
      assert.equal(api.dealPuzzle({ level, seed: "one" }).puzzle, puzzle);
      assert.equal(api.dailyPuzzle("2027-03-01", { level }).puzzle, main.dailyPuzzle("2027-03-01", { level }).puzzle);
    }
  }
  assert.notEqual(lite.dealPuzzle().solution, lite.dealPuzzle().solution);
});
