// Clues in `Rules`: their checks, their packing in both directions, and the conflicts that they give.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./package.mjs";
import { refusesWith } from "./refuses.mjs";

const api = load("/variants");
const refuses = refusesWith(api.SudokuError);

/** Each cell is written as its row and its column: 12 is `[1, 2]`. */
const cellsOf = (...cells) => cells.map((cell) => [Math.floor(cell / 10), cell % 10]);
const clue = (type, cells, more) => ({ type, cells: cellsOf(...cells), ...more });
const grid = (start = "") => start.padEnd(36, "0");
const conflicts = (start, rules) => api.findConflicts(grid(start), { rules: { size: 6, ...rules } });

test("a malformed clue is refused by name", () => {
  for (const [bad, message] of [
    [null, /clues\[1\] must be an object/],
    [clue("snake", [0, 1]), /clues\[1\]\.type must be one of thermo, arrow/],
    [{ type: "odd" }, /clues\[1\]\.cells must be an array/],
    [clue("odd", [0, 6]), /clues\[1\]\.cells\[1\]\[1\] must be a whole number from 0 to 5/],
    [clue("thermo", [0, 1], { sum: 3 }), /clues\[1\], a clue of type thermo, has no field "sum"/],
    [clue("arrow", [0, 1], { pill: 1.5 }), /clues\[1\]\.pill must be a whole number/],
    [clue("littleKiller", [1, 10]), /The littleKiller clue at index 1 needs a sum/],
    [
      clue("littleKiller", [1, 10], { sum: 258 }),
      /The littleKiller clue at index 1 must have a sum from 2 to 12, not 258/,
    ],
    [clue("whiteDot", [0, 11]), /The whiteDot clue at index 1 must be two cells that share a side/],
  ]) {
    refuses(() => conflicts("", { clues: [clue("odd", [0]), bad] }), "INVALID_INPUT", message);
  }
  refuses(() => conflicts("", { allMarked: ["greater"] }), "INVALID_INPUT", /allMarked\[0\] must be one of whiteDot/);
});

test("the limits on clues are stated", () => {
  assert.deepEqual(conflicts("", { clues: Array(256).fill(clue("odd", [0])) }), []);
  refuses(() => conflicts("", { clues: Array(257).fill(clue("odd", [0])) }), "INVALID_INPUT", /at most 256 clues/);
  const everywhere = { type: "odd", cells: Array.from({ length: 36 }, (_, cell) => [Math.floor(cell / 6), cell % 6]) };
  refuses(() => conflicts("", { clues: Array(114).fill(everywhere) }), "INVALID_INPUT", /at most 4096, not 4104/);
});

test("each kind of conflict has its fields", () => {
  assert.deepEqual(conflicts("304", { clues: [clue("odd", [0]), clue("thermo", [0, 1, 2])] }), [
    { group: [7, 1], cells: cellsOf(0, 1, 2) },
  ]);
  assert.deepEqual(conflicts("305", { clues: [clue("thermo", [0, 1, 2])] }), []);
  assert.deepEqual(conflicts("002000000200", { antiKing: true, clues: [clue("renban", [2, 13])] }), [
    { digit: 2, group: [7, 0], cells: cellsOf(2, 13) },
    { digit: 2, rule: "antiKing", cells: cellsOf(2, 13) },
  ]);
  assert.deepEqual(conflicts("002000000020", { antiKnight: true }), [
    { digit: 2, rule: "antiKnight", cells: cellsOf(2, 14) },
  ]);
  assert.deepEqual(conflicts("050000000000000050", { disjoint: true }), [
    { digit: 5, group: [6, 1], cells: cellsOf(1, 24) },
  ]);
  assert.deepEqual(conflicts("12", { allMarked: ["whiteDot", "blackDot"] }), [
    { rule: "allMarked", cells: cellsOf(0, 1) },
  ]);
  assert.deepEqual(conflicts("12", { allMarked: ["whiteDot"], clues: [clue("blackDot", [1, 0])] }), []);
});

test("rules that a module returns are obeyed by their own solution", () => {
  const order = { size: 6, clues: ["littleKiller", "sandwich", "x"], allMarked: ["x"], antiKing: true, seed: 1 };
  const { rules, puzzle, solution } = api.generatePuzzle(order);
  assert.deepEqual([rules.allMarked, rules.antiKing, rules.box], [["x"], true, [2, 3]]);
  assert.deepEqual(api.solveSudoku(puzzle, { rules: JSON.parse(JSON.stringify(rules)) }), { count: 1, solution });
});
