import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./package.mjs";
import { refusesWith } from "./refuses.mjs";

const api = load("/variants");
const { CLUE_FACTS, generatePuzzle, LEVELS, levelsOf } = api;
const refuses = refusesWith(api.SudokuError);

const TYPES = Object.keys(CLUE_FACTS);
const DOTS = ["whiteDot", "blackDot"];
const isLine = ({ type }) => ["line", "loop"].includes(CLUE_FACTS[type].shape);
const stepsOf = (cells) => cells.slice(1).map(([row, column], at) => [row - cells[at][0], column - cells[at][1]]);
const assertAllDiffer = (items) => assert.equal(new Set(items.map(String)).size, items.length, `${items.join(" ")}`);

function assertTidy({ size, clues = [] }) {
  const lines = clues.filter(isLine);
  for (const { type, cells } of lines) {
    const steps = stepsOf(cells);
    assert(cells.length >= (type === "arrow" || size < 8 ? 3 : 4));
    assert(steps.every((step) => Math.max(...step.map(Math.abs)) === 1));
    assert(steps.slice(1).every(([down, right], at) => down * steps[at][0] + right * steps[at][1] >= 0));
  }
  assertAllDiffer(lines.flatMap(({ cells }) => cells));
  // Two lines that cross, or a line and a mark on it, have a link with the same middle.
  const middles = ({ cells }) => stepsOf(cells).map((step, at) => step.map((move, axis) => cells[at][axis] + move / 2));
  assertAllDiffer([...lines, ...clues.filter(({ type }) => CLUE_FACTS[type].shape === "neighbours")].flatMap(middles));
  const placeOfSum = ({ cells: [first, second] }) => first.map((line, axis) => 2 * line - second[axis]);
  assertAllDiffer(clues.filter((clue) => "sum" in clue).map(placeOfSum));
}

/** Makes the puzzle, and checks all that was ordered. */
function filled(order) {
  const made = generatePuzzle({ seed: 1, ...order });
  const { rules, puzzle, solution, level } = made;
  assert.deepEqual([api.solveSudoku(made), api.rate(made).level], [{ count: 1, solution }, order.level ?? level]);
  assert.deepEqual(new Set(rules.clues?.map(({ type }) => type)), new Set(order.clues));
  for (const field of ["antiKnight", "antiKing", "disjoint", "allMarked"]) assert.deepEqual(rules[field], order[field]);
  const { size, box, regions, diagonals } = rules;
  assert.equal(api.solveSudoku(puzzle, { rules: { size, box, regions, diagonals } }).count, 2);
  assertTidy(rules);
  return made;
}

test("each type of clue comes from easy to hard, tidily and with few givens", () => {
  for (const type of TYPES) {
    assert.deepEqual(levelsOf({ clues: [type] }), { dealt: [], generated: ["easy", "medium", "hard"] });
    for (const level of ["easy", "medium", "hard"]) {
      assert(filled({ clues: [type], level }).puzzle.replaceAll("0", "").length <= 28, `${type} ${level}`);
    }
  }
});

test("clues mix with each other, with other rules, and on any size", () => {
  filled({ clues: TYPES, level: "medium" });
  filled({ clues: ["thermo", "arrow", "whiteDot"], diagonals: true, level: "hard" });
  filled({ clues: ["renban"], killer: true, level: "easy" });
  filled({ clues: ["littleKiller", "sandwich"], size: 7, jigsaw: true });
  for (const size of [4, 6, 16]) filled({ clues: ["thermo", "blackDot"], size, level: "easy" });
  for (const flag of ["antiKnight", "antiKing", "disjoint"]) filled({ [flag]: true, level: "easy" });
});

test("a negative rule marks every pair that fits, or lets none fit", () => {
  filled({ clues: DOTS, allMarked: DOTS, level: "medium" });
  filled({ clues: ["whiteDot"], allMarked: DOTS, size: 8, level: "easy" });
  const { solution } = filled({ allMarked: ["whiteDot"], level: "easy" });
  assert([...solution].every((digit, cell) => Math.abs(digit - solution[cell + 9]) !== 1));
});

test("without any one of its clues, a puzzle is harder or has a second solution", () => {
  for (const [type, level] of [
    ["thermo", "easy"],
    ["arrow", "medium"],
    ["whiteDot", "medium"],
  ]) {
    const { rules, puzzle } = filled({ clues: [type], level });
    for (const clue of rules.clues) {
      const fewer = { rules: { ...rules, clues: rules.clues.filter((other) => other !== clue) }, values: puzzle };
      const isNeeded =
        api.solveSudoku(fewer).count > 1 || LEVELS.indexOf(api.rate(fewer).level) > LEVELS.indexOf(level);
      assert(isNeeded, JSON.stringify(clue));
    }
  }
});

test("a seed repeats, in slices too, and whatever the order of the types", async () => {
  const made = generatePuzzle({ clues: ["thermo", "x"], seed: 3 });
  assert.deepEqual(await api.generatePuzzleAsync({ clues: ["x", "thermo", "x"], seed: 3, maxWork: 1e9 }), made);
});

test("levelsOf lists only what an unusual grid can have", () => {
  assert.deepEqual(levelsOf({ size: 4, antiKing: true }).generated, []);
  assert.deepEqual(levelsOf({ size: 4, clues: ["palindrome"] }).generated, ["easy", "medium"]);
});

test("an order that can't be filled says why, at once", () => {
  const never = (order, message) =>
    refuses(() => generatePuzzle({ ...order, maxWork: 1e9 }), "TARGET_NOT_REACHED", message);
  never({ size: 4, clues: ["x"] }, /4×4 fit the clue x/);
  never({ size: 4, antiKing: true }, /No grid of size 4/);
  never({ clues: ["thermo"], level: "beginner" }, /lowest level is easy/);
  never({ clues: ["thermo"], strategy: "SANDWICH_ENDS" }, /SANDWICH_ENDS must have/);
  const bad = [
    [{ clues: "thermo" }, /options.clues/],
    [{ clues: ["thermometer"] }, /options.clues\[0\]/],
    [{ allMarked: ["thermo"] }, /options.allMarked\[0\]/],
    [{ antiKnight: 1 }, /options.antiKnight/],
    [{ jigsaw: true, disjoint: true }, /need boxes/],
  ];
  for (const [order, message] of bad) {
    for (const call of [generatePuzzle, levelsOf]) refuses(() => call(order), "INVALID_INPUT", message);
  }
});
