import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./package.mjs";
import { PUZZLE as EASY } from "./samples.mjs";

const { tryDigit, solveSudoku, SudokuError } = load();

// Arto Inkala's puzzle of 2012.
const HARD = "800000000003600000070090200050007000000045700000100030001000068008500010090000400";

const CELLS = [...Array(81).keys()];
const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const at = (cell) => [Math.floor(cell / 9), cell % 9];
const unitsOf = (cell) => [...at(cell), Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3)];
const cellsOf = ([kind, index]) => CELLS.filter((cell) => unitsOf(cell)[kind] === index);
const fits = (values, cell, digit) =>
  values[cell] === 0 &&
  unitsOf(cell).every((index, kind) => cellsOf([kind, index]).every((peer) => values[peer] !== digit));

test("every move is a single, and the outcome is what the moves leave", () => {
  const outcomes = new Set();
  for (const puzzle of [EASY, HARD]) {
    const { solution } = solveSudoku(puzzle);
    for (const cell of CELLS.filter((index) => index % 3 === 0)) {
      for (const digit of DIGITS.filter((own) => fits([...puzzle].map(Number), cell, own))) {
        const { outcome, moves, contradiction, position } = tryDigit({ values: puzzle }, at(cell), digit);
        const values = [...puzzle].map(Number).with(cell, digit);
        for (const move of moves) {
          const index = move.cell[0] * 9 + move.cell[1];
          assert.equal(move.strategy, move.group ? "HIDDEN_SINGLE" : "OBVIOUS_SINGLE");
          if (move.group)
            assert.deepEqual(
              cellsOf(move.group).filter((own) => fits(values, own, move.digit)),
              [index],
            );
          else
            assert.deepEqual(
              DIGITS.filter((own) => fits(values, index, own)),
              [move.digit],
            );
          values[index] = move.digit;
        }
        assert.deepEqual([position.givens, position.values], [puzzle, values.join("")]);
        assert.equal(outcome === "solved", position.values === solution);
        assert.equal(outcome === "contradiction", contradiction !== undefined);
        if (contradiction) {
          assert.notEqual(digit, +solution[cell]);
          const [group] = contradiction.groups;
          const cells = group ? cellsOf(group) : contradiction.cells.map(([row, column]) => row * 9 + column);
          const digits = group ? contradiction.digits : DIGITS;
          assert(cells.every((own) => digits.every((left) => values[own] !== left && !fits(values, own, left))));
        }
        outcomes.add(outcome);
      }
    }
  }
  assert.deepEqual([...outcomes].sort(), ["contradiction", "open", "solved"]);
});

test("a digit that a peer holds is a contradiction at once", () => {
  const { outcome, moves, contradiction } = tryDigit({ values: EASY }, [0, 2], 8);
  assert.deepEqual([outcome, moves], ["contradiction", []]);
  assert.deepEqual(contradiction, {
    cells: [
      [0, 2],
      [0, 4],
    ],
    digits: [8],
    groups: [[0, 0]],
  });
});

test("it follows the player's notes, on a grid with any number of solutions", () => {
  const notes = CELLS.map((cell) => (cell === 1 ? [1, 2] : []));
  const position = { values: "0".repeat(81), notes };
  const before = structuredClone(position);
  const { outcome, moves } = tryDigit(position, [0, 0], 1);
  assert.deepEqual([outcome, moves], ["open", [{ cell: [0, 1], digit: 2, strategy: "OBVIOUS_SINGLE" }]]);
  assert.deepEqual(position, before);
});

test("bad arguments are named", () => {
  const position = { values: EASY };
  for (const [args, message] of [
    [[position, [0, 0], 5], /r1c1 holds 3/],
    [[position, [0, 9], 5], /cell\[1\]/],
    [[position, [Number.NaN, 2], 5], /cell\[0\]/],
    [[position, new Array(2), 5], /cell\[0\]/],
    [[position, "r1c3", 5], /cell must/],
    [[position, [0, 2], 0], /digit/],
    [[position, [0, 2], "6"], /digit/],
    [[null, [0, 2], 6], /position/],
  ]) {
    assert.throws(() => tryDigit(...args), { constructor: SudokuError, code: "INVALID_INPUT", message });
  }
});
