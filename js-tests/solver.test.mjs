import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { load } from "./package.mjs";
import { refusesWith } from "./refuses.mjs";
import { PUZZLE, SOLUTION, toNumberRows } from "./samples.mjs";

// tests/digging.rs holds native Rust to the same file.
const SEEDED = JSON.parse(readFileSync(new URL("fixtures/seeded.json", import.meta.url), "utf8"));

const SPARSE_DEAD_END = "000005080000601043000000000010500000000106000300000005530000061000000004000000000";
const EMPTY = "0".repeat(81);

const startingWith = (digits) => digits.padEnd(81, "0");
const givensIn = (grid) => grid.replaceAll("0", "").length;

for (const entry of ["", "/js"]) {
  const { findConflicts, makePuzzle, makeSolution, solveSudoku, SudokuError } = load(entry);
  const refuses = refusesWith(SudokuError);

  describe(`solveSudoku in sudokuru-wasm${entry}`, () => {
    test("solves a grid in either form", () => {
      for (const grid of [PUZZLE, PUZZLE.replaceAll("0", "."), toNumberRows(PUZZLE), SOLUTION]) {
        assert.deepEqual(solveSudoku(grid), { count: 1, solution: SOLUTION });
      }
    });

    test("counts up to the limit, with the same first solution", () => {
      const { count, solution } = solveSudoku(EMPTY);
      assert.equal(count, 2);
      assert.deepEqual([givensIn(solution), findConflicts(solution)], [81, []]);
      for (const limit of [1, 3, 5000]) assert.deepEqual(solveSudoku(EMPTY, { limit }), { count: limit, solution });
      assert.equal(solveSudoku(PUZZLE, { limit: 10_000_000 }).count, 1);
    });

    test("gives no solution for duplicates and contradictions", () => {
      for (const grid of [startingWith("11"), `1${SOLUTION.slice(1)}`, `319${PUZZLE.slice(3)}`, SPARSE_DEAD_END]) {
        assert.deepEqual(solveSudoku(grid), { count: 0 });
      }
    });

    test("names a bad argument", () => {
      for (const limit of [0, -1, 1.5, 10_000_001, Number.POSITIVE_INFINITY, Number.NaN, "2", null, 2n]) {
        refuses(() => solveSudoku(PUZZLE, { limit }), "INVALID_INPUT", /^options\.limit /);
      }
      for (const options of [null, 2, []]) refuses(() => solveSudoku(PUZZLE, options), "INVALID_INPUT", /^options /);
      for (const grid of [undefined, null, PUZZLE.slice(1), `x${PUZZLE.slice(1)}`, new Array(9)]) {
        refuses(() => solveSudoku(grid), "INVALID_INPUT", /grid/);
      }
    });
  });

  describe(`findConflicts in sudokuru-wasm${entry}`, () => {
    const summary = (grid) =>
      findConflicts(grid).map(({ digit, group, cells }) => `${digit} in ${group}: ${cells.join(" ")}`);

    test("finds none where no digit repeats", () => {
      for (const grid of [EMPTY, PUZZLE, toNumberRows(SOLUTION), SPARSE_DEAD_END])
        assert.deepEqual(findConflicts(grid), []);
    });

    test("names each repeated digit, its unit and all its cells", () => {
      assert.deepEqual(findConflicts(startingWith("500000005")), [
        {
          digit: 5,
          group: [0, 0],
          cells: [
            [0, 0],
            [0, 8],
          ],
        },
      ]);
      assert.deepEqual(summary(startingWith("700207027")), ["2 in 0,0: 0,3 0,7", "7 in 0,0: 0,0 0,5 0,8"]);
      assert.deepEqual(summary(`1${SOLUTION.slice(1)}`), [
        "1 in 0,0: 0,0 0,1",
        "1 in 1,0: 0,0 5,0",
        "1 in 2,0: 0,0 0,1",
      ]);
      assert.deepEqual(
        findConflicts("9".repeat(81)).map(({ cells }) => cells.length),
        new Array(27).fill(9),
      );
    });

    test("names a bad grid", () => refuses(() => findConflicts("123"), "INVALID_INPUT", /81 cells, not 3/));
  });

  describe(`seeds in sudokuru-wasm${entry}`, () => {
    test("give the solutions that are promised for good", () => {
      assert(SEEDED.solutionsForGood.length > 0);
      for (const { seed, solution } of SEEDED.solutionsForGood) {
        assert.equal(makeSolution({ seed }), solution);
        assert.equal(makeSolution({ seed: String(seed) }), solution);
      }
    });

    test("give the same puzzles and first solutions as native Rust", () => {
      assert(SEEDED.puzzles.length > 0 && SEEDED.firstSolutions.length > 0);
      for (const { seed, filled, symmetry, puzzle } of SEEDED.puzzles) {
        assert.equal(makePuzzle(makeSolution({ seed }), filled, undefined, { seed, symmetry }), puzzle);
      }
      for (const { grid, solution } of SEEDED.firstSolutions) assert.equal(solveSudoku(grid).solution, solution);
    });

    test("are fresh when left out", () => {
      assert.notEqual(makeSolution(), makeSolution());
      assert.notEqual(makePuzzle(SOLUTION, 30), makePuzzle(SOLUTION, 30));
    });

    test("are refused unless they are short strings or finite numbers", () => {
      for (const seed of [null, Number.NaN, 1n, {}, true]) {
        refuses(() => makeSolution({ seed }), "INVALID_INPUT", /^options\.seed /);
        refuses(() => makePuzzle(SOLUTION, 30, undefined, { seed }), "INVALID_INPUT", /^options\.seed /);
      }
      refuses(() => makeSolution({ seed: "x".repeat(1025) }), "INPUT_TOO_LARGE", /1024/);
      refuses(() => makeSolution("2027-01-01"), "INVALID_INPUT", /^options /);
    });
  });

  describe(`makePuzzle in sudokuru-wasm${entry}`, () => {
    test("reaches every count from 24, turned by 180°, and reports the way down", () => {
      for (let filled = 24; filled <= 81; filled++) {
        const reports = [];
        const puzzle = makePuzzle(toNumberRows(SOLUTION), filled, (givens) => reports.push(givens), { seed: filled });
        assert.equal(givensIn(puzzle), filled);
        assert.deepEqual(solveSudoku(puzzle), { count: 1, solution: SOLUTION });
        assert([...puzzle].every((digit, cell) => (digit === "0") === (puzzle[80 - cell] === "0")));
        assert(reports.every((givens, index) => givens < (reports[index - 1] ?? 81)));
        assert.equal(reports.at(-1) ?? 81, filled);
      }
    });

    test("refuses an impossible count without digging", () => {
      refuses(() => makePuzzle(SOLUTION, 16, assert.fail), "TARGET_NOT_REACHED", /17 to 81 givens, not 16/);
      refuses(() => makePuzzle(SOLUTION, 30, assert.fail, { symmetry: "quarter" }), "TARGET_NOT_REACHED", /of 4/);
    });

    test("gives up after maxWork, and says how far it got", () => {
      const options = { seed: 1, maxWork: 3 };
      refuses(() => makePuzzle(SOLUTION, 31, undefined, options), "TARGET_NOT_REACHED", /of 3; the fewest was 75\./);
    });

    test("passes on whatever the callback throws, and goes on working", () => {
      const lookalike = [3, "", undefined];
      for (const thrown of [new Error("stop"), undefined, null, 0, lookalike]) {
        let calls = 0;
        const stop = () => {
          calls++;
          throw thrown;
        };
        for (let round = 0; round < 100; round++) {
          assert.throws(
            () => makePuzzle(SOLUTION, 30, stop),
            (error) => error === thrown,
          );
        }
        assert.equal(calls, 100);
      }
      assert.equal(solveSudoku(PUZZLE).solution, SOLUTION);
    });

    test("lets the callback use the library", () => {
      const meddle = (givens) => makePuzzle(makeSolution({ seed: givens }), 60, undefined, { seed: "inner" });
      assert.equal(makePuzzle(SOLUTION, 28, meddle, { seed: 7 }), makePuzzle(SOLUTION, 28, undefined, { seed: 7 }));
    });

    test("names a bad argument", () => {
      refuses(() => makePuzzle(PUZZLE, 30), "INVALID_INPUT", /r1c3 is empty/);
      refuses(() => makePuzzle(`1${SOLUTION.slice(1)}`, 30), "DUPLICATE_VALUE", /digit 1 .* row 1/);
      for (const filled of [undefined, -1, 82, 30.5, "30", Number.NaN]) {
        refuses(() => makePuzzle(SOLUTION, filled), "INVALID_INPUT", /^filled /);
      }
      refuses(() => makePuzzle(SOLUTION, 30, { seed: 1 }), "INVALID_INPUT", /^callback /);
      refuses(() => makePuzzle(SOLUTION, 30, undefined, { symmetry: "round" }), "INVALID_INPUT", /^options\.symmetry /);
      for (const maxWork of [0, 2 ** 32, null]) {
        refuses(() => makePuzzle(SOLUTION, 30, undefined, { maxWork }), "INVALID_INPUT", /^options\.maxWork /);
      }
    });
  });
}
