import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "./package.mjs";
import { refusesWith } from "./refuses.mjs";

const { canonicalize, dailyPuzzle, rate, solveSudoku, SudokuError } = load();
const refuses = refusesWith(SudokuError);

// Apps count on these for good. If a test of them fails, mend the code: never record them anew.
const GOLDEN = JSON.parse(readFileSync(new URL("fixtures/daily.json", import.meta.url), "utf8"));
const LEVELS = ["easy", "medium", "hard", "expert"];

function daysOf(year) {
  const days = Array.from({ length: 366 }, (_, day) => new Date(Date.UTC(year, 0, day + 1)).toISOString().slice(0, 10));
  return days.filter((date) => date.startsWith(year));
}

for (const level of LEVELS) {
  test(`every ${level} daily of three years is what it always was`, () => {
    assert.equal(Object.keys(GOLDEN.years).length, 3);
    for (const [year, digests] of Object.entries(GOLDEN.years)) {
      const hash = createHash("sha256");
      for (const { puzzle, solution } of daysOf(year).map((date) => dailyPuzzle(date, { level }))) {
        hash.update(puzzle + solution);
      }
      assert.equal(hash.digest("hex").slice(0, 16), digests[level], year);
    }
  });
}

for (const entry of ["", "/js"]) {
  test(`sudokuru-wasm${entry} gives the recorded dailies`, () => {
    assert(GOLDEN.days.length > 0);
    for (const { date, level, puzzle } of GOLDEN.days) {
      assert.equal(load(entry).dailyPuzzle(date, { level }).puzzle, puzzle);
    }
  });
}

test("dailies are proper and symmetric, share no solution, and rate as their level", () => {
  const solutions = [];
  for (const level of LEVELS) {
    const made = daysOf(2027).map((date) => dailyPuzzle(date, { level }));
    for (const { puzzle, solution } of made) {
      assert.deepEqual(solveSudoku(puzzle), { count: 1, solution });
      assert([...puzzle].every((digit, cell) => (digit === "0") === (puzzle[80 - cell] === "0")));
      solutions.push(canonicalize(solution));
    }
    assert(made.filter(({ puzzle }) => rate(puzzle).level === level).length >= 0.95 * made.length, level);
  }
  assert.equal(new Set(solutions).size, 4 * 365);
});

test("the level is medium unless another is asked for", () => {
  assert.deepEqual(dailyPuzzle("2027-01-01"), dailyPuzzle("2027-01-01", { level: "medium" }));
});

test("only a day of the calendar, in one form, has a puzzle", () => {
  for (const date of ["2027-02-29", "2100-02-29", "2027-04-31", "2027-13-01", "2027-00-10", "2027-01-00"]) {
    refuses(() => dailyPuzzle(date), "INVALID_INPUT", new RegExp(`${date} is not in the calendar`));
  }
  for (const date of ["2027-1-1", "2027-01-01T00:00", "2027-01-01\n", "", 20270101, new Date(0), undefined]) {
    refuses(() => dailyPuzzle(date), "INVALID_INPUT", /^date must be .*YYYY-MM-DD/);
  }
  refuses(() => dailyPuzzle("2027-01-01", { level: "extreme" }), "INVALID_INPUT", /easy, medium, hard, expert, not/);
  refuses(() => dailyPuzzle("2027-01-01", { seed: 1 }), "INVALID_INPUT", /no field "seed"/);
});
