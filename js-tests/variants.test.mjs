// Rules, solving and conflicts on other grids, and the main entry's refusal of them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./package.mjs";
import { refusesWith } from "./refuses.mjs";
import { PUZZLE, SOLUTION } from "./samples.mjs";

const [main, api] = [load(), load("/variants")];
const refuses = refusesWith(main.SudokuError);

const cage = (sum, ...cells) => ({ sum, cells: cells.map((cell) => [Math.floor(cell / 10), cell % 10]) });
const grid = (size, start = "") => start.padEnd(size * size, "0");

test("the empty 4×4 has the known number of solutions, with and without diagonals", () => {
  assert.equal(api.solveSudoku(grid(4), { rules: { size: 4 }, limit: 1000 }).count, 288);
  assert.equal(api.solveSudoku(grid(4), { rules: { size: 4, diagonals: true }, limit: 1000 }).count, 48);
  const rows = [0, 1, 2, 3].flatMap((row) => [row, row, row, row]);
  assert.equal(api.solveSudoku(grid(4), { rules: { size: 4, regions: rows }, limit: 1000 }).count, 576);
});

test("a box may stand upright", () => {
  const twice = "100000".concat("000000", "010000").padEnd(36, "0");
  assert.deepEqual(api.findConflicts(twice, { rules: { size: 6 } }), []);
  assert.deepEqual(api.findConflicts(twice, { rules: { size: 6, box: [3, 2] } })[0].group, [2, 0]);
});

test("digits above 9 are letters in either case, or numbers in rows", () => {
  const rules = { size: 16 };
  const { solution } = api.solveSudoku(grid(16), { rules });
  assert.equal([...solution.slice(0, 16)].sort().join(""), "123456789ABCDEFG");
  const puzzle = `.${solution.slice(1)}`;
  const rows = puzzle.match(/.{16}/g).map((row) => [...row].map((mark) => Number.parseInt(mark, 17) || 0));
  for (const form of [puzzle, puzzle.toLowerCase(), puzzle.replace(/.{16}/g, "$&\r\n"), rows]) {
    assert.deepEqual(api.solveSudoku(form, { rules }), { count: 1, solution });
  }
  refuses(() => api.solveSudoku(grid(12, "D"), { rules: { size: 12 } }), "INVALID_INPUT", /r1c1 .* 0 to C, not "D"/);
  refuses(() => api.solveSudoku(grid(4, "5"), { rules: { size: 4 } }), "INVALID_INPUT", /0 to 4/);
  refuses(() => api.solveSudoku(PUZZLE, { rules }), "INVALID_INPUT", /256 cells, not 81/);
});

test("the standard rules give what the main entry gives", () => {
  const rules = { size: 9 };
  assert.deepEqual(api.solveSudoku(PUZZLE, { rules }), { count: 1, solution: SOLUTION });
  for (let position = { values: PUZZLE }; position.values !== SOLUTION; ) {
    const { step } = main.nextStep(position);
    assert.deepEqual(api.nextStep({ ...position, rules }).step, step);
    const next = main.applyStep(position, step);
    assert.deepEqual(api.applyStep({ ...position, rules }, step), { ...next, rules });
    position = next;
  }
});

test("malformed rules are refused, with the part at fault", () => {
  const lopsided = [0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3];
  for (const [rules, message] of [
    [null, /options\.rules must be an object/],
    [{ size: 3 }, /size .* 4 to 16/],
    [{ size: 17 }, /size .* 4 to 16/],
    [{ size: 7 }, /needs regions/],
    [{ size: 6, box: [2, 2] }, /area .* 6, not 4/],
    [{ size: 6, box: [1, 6] }, /box\[0\]/],
    [{ size: 4, regions: lopsided }, /region numbered 0 has 5 cells/],
    [{ size: 4, regions: lopsided.with(3, 4) }, /regions\[3\]/],
    [{ size: 4, regions: [0] }, /16 numbers/],
    [{ size: 4, windows: true }, /size 9/],
    [{ size: 4, diagonal: true }, /no field "diagonal"/],
    [{ size: 4, diagonals: 1 }, /true or false/],
    [{ size: 4, cages: [cage(3, 0, 1), cage(4, 1, 2)] }, /index 1 has r1c2, and so has the cage at index 0/],
    [{ size: 4, cages: [cage(3, 0, 0)] }, /r1c1 twice/],
    [{ size: 4, cages: [cage(8, 0, 1)] }, /index 0, from r1c1, .* from 3 to 7, not 8/],
    [{ size: 4, cages: [cage(3, 0, 4)] }, /cages\[0\]\.cells\[1\]\[1\]/],
    [{ size: 4, cages: [cage(3)] }, /1 to 4 cells/],
  ]) {
    const values = grid(rules?.size ?? 4);
    refuses(() => api.solveSudoku(values, { rules }), "INVALID_INPUT", message);
    if (rules) refuses(() => api.toSvg({ rules, values }), "INVALID_INPUT", message);
  }
  refuses(() => api.solveSudoku(grid(4), { rules: { size: 4 }, limt: 5 }), "INVALID_INPUT", /no field "limt"/);
});

test("a search ends at maxWork, which holds for that call alone", () => {
  const options = { rules: { size: 16 }, limit: 1000 };
  refuses(() => api.solveSudoku(grid(16), { ...options, maxWork: 10 }), "TARGET_NOT_REACHED", /maxWork/);
  assert.equal(api.solveSudoku(grid(16), options).count, 1000);
});

test("conflicts name diagonals, windows and cages, and sums that are wrong or exceeded", () => {
  const conflicts = (values, rules) => api.findConflicts(values, { rules }).map(({ cells, ...rest }) => rest);
  const across = `${grid(4, "1").slice(0, 15)}1`;
  assert.deepEqual(conflicts(across, { size: 4, diagonals: true }), [{ digit: 1, group: [3, 0] }]);
  assert.deepEqual(conflicts(across, { size: 4, cages: [cage(9, 0, 1, 33)] }), [{ digit: 1, group: [5, 0] }]);
  const inWindow = grid(9, `${"0".repeat(10)}7${"0".repeat(19)}7`);
  assert.deepEqual(conflicts(inWindow, { size: 9, windows: true }), [{ digit: 7, group: [4, 0] }]);
  const rules = { size: 4, cages: [cage(4, 0, 1)] };
  assert.deepEqual(conflicts(grid(4, "12"), rules), [{ group: [5, 0], sum: 4, total: 3 }]);
  assert.deepEqual(conflicts(grid(4, "4"), rules), [{ group: [5, 0], sum: 4, total: 4 }]);
  assert.deepEqual([conflicts(grid(4, "13"), rules), conflicts(grid(4, "1"), rules)], [[], []]);
});

test("a cage's combinations follow its digits and its notes", () => {
  const rules = { size: 9, cages: [cage(10, 0, 1, 2)] };
  const left = (values, notes) =>
    api
      .cageCombinations({ rules, values, notes }, 0)
      .map((set) => set.join(""))
      .sort();
  assert.deepEqual(left(grid(9)), ["127", "136", "145", "235"]);
  assert.deepEqual(left(grid(9, "100000004")), ["127", "136"]);
  assert.deepEqual(left(grid(9), Array(81).fill([]).with(1, [5])), ["145", "235"]);
  assert.deepEqual(left(grid(9, "9")), []);
  refuses(() => api.cageCombinations({ rules, values: grid(9) }, 1), "INVALID_INPUT", /0 to 0/);
  refuses(() => api.cageCombinations({ rules: { size: 9 }, values: grid(9) }, 0), "INVALID_INPUT", /cages/);
});

test("the main entry refuses other rules wherever it would ignore them, and takes the standard ones", () => {
  const { step } = main.nextStep({ values: PUZZLE });
  const callsWith = (rules) => {
    const position = { values: PUZZLE, rules };
    const { cages = [], ...grid } = rules;
    const order = { ...grid, killer: cages.length > 0 };
    return [
      ...["solveSudoku", "findConflicts", "rate", "analyze", "canonicalize"].map((name) => [name, PUZZLE, { rules }]),
      ...["nextStep", "nextPlacement", "candidates", "findMistakes", "toSvg", "formatPosition"].map((name) => [
        name,
        position,
      ]),
      ["allSteps", position, "X_WING"],
      ["applyStep", position, step],
      ["makeMove", position, { type: "fillNotes" }],
      ["tryDigit", position, [0, 2], 6],
      ["generatePuzzle", { ...order, seed: 1 }],
      ["makeSolution", order],
      ["makePuzzle", SOLUTION, 50, undefined, order],
    ];
  };
  for (const rules of [{ size: 6 }, { size: 9, diagonals: true }, { size: 9, cages: [cage(4, 0, 1)] }]) {
    for (const [name, ...args] of callsWith(rules)) refuses(() => main[name](...args), "INVALID_INPUT", /variants/);
  }
  for (const [name, ...args] of callsWith({ size: 9, box: [3, 3], diagonals: false, cages: [] })) {
    assert(main[name](...args), name);
  }
  assert.equal([PUZZLE, PUZZLE].map(main.rate).length, 2);
  assert.equal(main.nextStep({ values: PUZZLE, size: 400 }).status, "step");
  refuses(() => main.nextStep({ values: PUZZLE, rules: "No guessing" }), "INVALID_INPUT", /rules must be an object/);
});
