import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "./package.mjs";
import { refusesWith } from "./refuses.mjs";

const { dailyPuzzle, dealPuzzle, levelsOf, rate, solveSudoku, SudokuError } = load("/variants");
const refuses = refusesWith(SudokuError);

// Apps count on these for good. If a test of them fails, mend the code: never record them anew.
const GOLDEN = JSON.parse(readFileSync(new URL("fixtures/dealt.json", import.meta.url), "utf8"));

/** Stands for the puzzles of two seeds and a day, at one level. */
function digest(library, order) {
  const seeded = [1, "two"].map((seed) => library.dealPuzzle({ ...order, seed }));
  const facts = [...seeded, library.dailyPuzzle("2027-03-01", order)].map(({ puzzle, solution, rules }) => [
    [puzzle, solution, rules.regions],
    rules.cages?.map(({ sum, cells }) => [sum, cells]),
  ]);
  return createHash("sha256").update(JSON.stringify(facts)).digest("hex").slice(0, 12);
}

test("every grid deals what it always did, at each of its levels", () => {
  assert(GOLDEN.length > 20);
  for (const { grid, levels } of GOLDEN) {
    const dealt = levelsOf(grid).dealt.map((level) => [level, digest(load("/variants"), { ...grid, level })]);
    assert.deepEqual(Object.fromEntries(dealt), levels, JSON.stringify(grid));
  }
});

test("plain JS deals the same", () => {
  for (const { grid, levels } of GOLDEN.filter(({ grid }) => (grid.size ?? 9) <= 9)) {
    const [level, expected] = Object.entries(levels).at(-1);
    assert.equal(digest(load("/variants/js"), { ...grid, level }), expected, JSON.stringify(grid));
  }
});

test("each kind of grid deals a proper, symmetric puzzle with the rules that were asked for", () => {
  for (let size = 4; size <= 16; size++) {
    for (let mix = 0; mix < (size === 9 ? 16 : 8); mix++) {
      const [jigsaw, diagonals, killer, windows] = [1, 2, 4, 8].map((bit) => (mix & bit) !== 0);
      if (!jigsaw && [5, 7, 11, 13].includes(size)) continue;
      const grid = { size, jigsaw, diagonals, killer, windows };
      const level = levelsOf(grid).dealt.at(size > 9 ? 2 : -1);
      const dealt = dealPuzzle({ ...grid, level, seed: mix });
      const { puzzle, solution, rules } = dealt;
      assert.deepEqual(solveSudoku(dealt), { count: 1, solution }, JSON.stringify(grid));
      const has = [rules.regions, rules.diagonals, rules.cages, rules.windows].map(Boolean);
      assert.deepEqual([rules.size, has, dealt.level], [size, [jigsaw, diagonals, killer, windows], level]);
      assert([...puzzle].every((digit, cell) => (digit === "0") === (puzzle.at(-1 - cell) === "0")));
    }
  }
});

test("the levels rise by the rater's measure", () => {
  for (const grid of [{}, { size: 6 }, { jigsaw: true }, { diagonals: true }, { killer: true }]) {
    const totals = levelsOf(grid).dealt.map((level) => {
      const dealt = Array.from({ length: 8 }, (_, seed) => dealPuzzle({ ...grid, level, seed }));
      return dealt.reduce((sum, made) => sum + rate(made).rating + made.puzzle.split("0").length / 100, 0);
    });
    assert.deepEqual(
      totals.toSorted((a, b) => a - b),
      totals,
      JSON.stringify(grid),
    );
  }
});

test("a level or a rule that is not dealt is refused", () => {
  refuses(() => dealPuzzle({ size: 4, level: "hard" }), "TARGET_NOT_REACHED", /4×4 .* no hard puzzle/);
  refuses(() => dailyPuzzle("2027-02-30", { size: 6 }), "INVALID_INPUT", /not in the calendar/);
  for (const grid of [{ antiKnight: true }, { clues: ["thermo"] }, { allMarked: ["whiteDot"] }]) {
    refuses(() => dealPuzzle(grid), "INVALID_INPUT", /generatePuzzle makes those/);
    assert.deepEqual(levelsOf(grid).dealt, []);
  }
});

test("a grid that lacks the medium level deals its hardest unless another is asked for", () => {
  assert.deepEqual([dealPuzzle({ size: 4 }).level, dealPuzzle({ size: 6 }).level], ["easy", "medium"]);
});
