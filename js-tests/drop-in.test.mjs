import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { load } from "./package.mjs";
import { RECORDED_CALLS } from "./recorded.mjs";
import { mismatches, toRows } from "./replay.mjs";
import { PUZZLE, SOLUTION } from "./samples.mjs";

const api = load();
const { Board, getDrillPuzzleString, getHint, getPuzzleData, setHintTexts, StrategyEnum, SudokuError } = api;

const HARD = "002000600300008000040900000000580200000610089900200005500700020008003000200050060";
const EMPTY = "0".repeat(81);
const MALFORMED = "The value provided isn't one of the following options allowed: 123456789";

/** A board with the digits of `{ cell: digit }`. */
const boardWith = (digits) => toRows([...EMPTY].map((_, cell) => digits[cell] ?? 0).join(""));
/** Notes from `{ cell: "digits" }`, and `rest` elsewhere. */
const notesWith = (notes, rest = "") => [...EMPTY].map((_, cell) => [...(notes[cell] ?? rest)]);

test("the recorded calls give the recorded results", () => {
  assert(RECORDED_CALLS.length > 500);
  assert.deepEqual(mismatches(api, RECORDED_CALLS), []);
});

test("a hint is fresh, and the arguments are left alone", () => {
  const frozen = (lists) => Object.freeze(lists.map(Object.freeze));
  const args = [
    frozen(toRows(PUZZLE)),
    frozen(notesWith({})),
    Object.freeze(["AMEND_NOTES"]),
    frozen(toRows(SOLUTION)),
  ];
  const hint = getHint(...args);
  const copy = structuredClone(hint);
  assert.deepEqual(Object.keys(hint), ["strategy", "cause", "groups", "placements", "removals", "info", "action"]);
  hint.groups.push([2, 8]);
  hint.cause[0].fill(8);
  assert.deepEqual(getHint(...args), copy);
});

test("the strategy names are sudokuru's, and changing the array changes no hint", () => {
  assert.equal(Object.keys(StrategyEnum).length, 44);
  assert.deepEqual(
    api.SUDOKU_STRATEGY_ARRAY,
    Array.from({ length: 12 }, (_, number) => StrategyEnum[number]),
  );
  api.SUDOKU_STRATEGY_ARRAY.reverse();
  assert.equal(getHint(toRows(PUZZLE), undefined, ["AMEND_NOTES"]).strategy, "AMEND_NOTES");
  api.SUDOKU_STRATEGY_ARRAY.reverse();
});

describe("where we differ on purpose", () => {
  const pointing = (board, notes) => getHint(board, notes, ["POINTING_PAIR"]);
  // In the first box, 1 is noted only in r1c1 and r1c2.
  const PAIR = { 0: "1234", 1: "1234", 8: "19" };

  test("a puzzle has the same difficulty on every call", () => {
    assert.deepEqual(
      [HARD, PUZZLE, HARD].map((board) => getPuzzleData(board).difficulty).filter((it) => it > 5e5),
      [64999078, 64999078],
    );
  });

  test("pointing takes a cell without notes to allow every digit", () => {
    assert.deepEqual(pointing(toRows(EMPTY), notesWith(PAIR, "23456789")).removals, [[0, 8, 1]]);
    assert.throws(() => pointing(toRows(EMPTY), notesWith({ ...PAIR, 9: "" }, "23456789")), {
      code: "NO_STRATEGY_APPLIES",
    });
  });

  test("pointing ignores stale notes of a placed digit", () => {
    assert.throws(() => pointing(boardWith({ 20: 1 }), notesWith(PAIR, "23456789")), { code: "NO_STRATEGY_APPLIES" });
  });

  test("pointing ignores notes on filled cells", () => {
    const hint = pointing(boardWith({ 20: 5, 7: 6 }), notesWith({ ...PAIR, 20: "1", 7: "1" }, "23456789"));
    assert.deepEqual(hint.removals, [[0, 8, 1]]);
  });

  test("a cell that meets all nine digits leaks nothing into the next hint", () => {
    const board = boardWith({ 1: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 72: 9 });
    const { cause, groups, removals } = getHint(board, notesWith({ 0: "", 80: "" }, "1"), ["AMEND_NOTES"]);
    assert.deepEqual(
      { cause, groups, removals },
      {
        cause: [
          [8, 0],
          [0, 8],
        ],
        groups: [
          [0, 8],
          [1, 8],
        ],
        removals: [[8, 8, 8, 9]],
      },
    );
  });

  test("errors are Errors that name the cause and keep the old fields", () => {
    assert.throws(
      () => getPuzzleData(`33${PUZZLE.slice(2)}`),
      (error) => {
        assert(error instanceof SudokuError && error instanceof Error);
        assert.deepEqual([error.code, error.Status], ["DUPLICATE_VALUE", 400]);
        assert.equal(error.Error_Message, "There is a duplicate value in one of the rows");
        assert.equal(error.message, "The digit 3 stands more than once in row 1: in r1c1 and r1c2.");
        return true;
      },
    );
  });

  test("a full board is already solved", () => {
    assert.throws(() => getHint(toRows(SOLUTION)), {
      code: "ALREADY_SOLVED",
      Error_Message: "The board is already solved",
    });
  });

  test("a number is that digit", () => {
    const numbers = (lists) => lists.map((list) => list.map(Number));
    const args = [toRows(PUZZLE), notesWith({}, "369")];
    assert.deepEqual(getHint(...args.map(numbers)), getHint(...args));
  });

  test("dots and white space are accepted, except by validatePuzzle", () => {
    const dotted = PUZZLE.replaceAll("0", ".");
    const spaced = ` ${dotted.replace(/.{9}/g, "$&\r\n")}`;
    assert.deepEqual(getPuzzleData(spaced), getPuzzleData(PUZZLE));
    assert.equal(getDrillPuzzleString(spaced, 0), PUZZLE);
    const board = new Board(spaced);
    assert.deepEqual(board.getBoard(), toRows(PUZZLE));
    assert.equal(board.validatePuzzle(HARD), true);
    assert.throws(() => board.validatePuzzle(dotted), { Error_Message: /contains characters/ });
    assert.throws(() => board.validatePuzzle(`${PUZZLE}\n`), { Error_Message: "The board is not length 9" });
  });

  test("getDrillPuzzleString checks its board", () => {
    const refused = (board, expected) => assert.throws(() => getDrillPuzzleString(board, 60), expected);
    refused(PUZZLE.slice(1), { Error_Message: "The board is not length 9" });
    refused(`x${PUZZLE.slice(1)}`, { Error_Message: /contains characters/, message: /r1c1/ });
    refused(`33${PUZZLE.slice(2)}`, { code: "DUPLICATE_VALUE" });
    refused(`3106${PUZZLE.slice(4)}`, { code: "NO_SOLUTION", Error_Message: "This board isn't solvable" });
    assert.equal(getDrillPuzzleString(SOLUTION, 80), SOLUTION);
    assert.equal(getDrillPuzzleString(EMPTY, 0), EMPTY);
  });

  test("sparse boards get their answer", () => {
    const unsolvable = "000005080000601043000000000010500000000106000300000005530000061000000004000000000";
    assert.throws(() => getPuzzleData(unsolvable), { code: "NO_SOLUTION" });
    assert.throws(() => getPuzzleData(EMPTY), { code: "MULTIPLE_SOLUTIONS" });
  });

  test("every strategy has its own two sentences", () => {
    const hints = RECORDED_CALLS.filter(({ call, result }) => call === "getHint" && result).map(({ args }) =>
      getHint(...args),
    );
    const texts = new Map(hints.map(({ strategy, info, action }) => [strategy, [info, action]]));
    assert(texts.size >= 18);
    assert.equal(new Set([...texts.values()].map(([info]) => info)).size, texts.size);
    for (const sentence of [...texts.values()].flat()) assert.match(sentence, /^[A-Z](?!.*undefined).{20,}\.$/);
  });

  test("setHintTexts replaces the sentences, and restores them", () => {
    const ours = getHint(toRows(PUZZLE));
    setHintTexts({ hint: { AMEND_NOTES: { info: "Notizen ergänzen." } } });
    setHintTexts({ step: {} });
    assert.throws(() => setHintTexts({ hint: { NAKED_SINGLE: {} } }), {
      code: "INVALID_INPUT",
      message: /NAKED_SINGLE/,
    });
    assert.deepEqual(getHint(toRows(PUZZLE)), { ...ours, info: "Notizen ergänzen." });
    setHintTexts();
    assert.deepEqual(getHint(toRows(PUZZLE)), ours);
  });
});

test("a wrong argument is named, and the next call works", () => {
  const [board, notes] = [toRows(PUZZLE), notesWith({})];
  const expected = getHint(board, notes);
  for (const [call, message] of [
    [() => getHint(null, notes), /^board must be an array of 9 rows, not null/],
    [() => getHint(board.with(3, board[3].slice(1)), notes), /^board\[3\] .* not an array of 8/],
    [() => getHint(board.with(3, board[3].with(4, "10")), notes), /^board\[3\]\[4\] \(r4c5\) .* not "10"/],
    [() => getHint(board.with(0, board[0].with(0, 1.5)), notes), /^board\[0\]\[0\]/],
    [() => getHint(board, null), /^notes must/],
    [() => getHint(board, notes.slice(1)), /^notes .* not an array of 80/],
    [() => getHint(board, notes.with(10, [10])), /^notes\[10\]\[0\] \(r2c2\) .* not 10/],
    [() => getHint(board, notes.with(10, ["0"])), /^notes\[10\]\[0\]/],
    [() => getHint(board, new Array(81)), /^notes\[0\] \(r1c1\) .* not undefined/],
    [() => getHint(board, notes, "AMEND_NOTES"), /^strategies must be an array/],
    [() => getHint(board, notes, [StrategyEnum.AMEND_NOTES]), /^strategies\[0\]/],
    [() => getHint(board, notes, undefined, SOLUTION), /^solution must/],
    [() => getPuzzleData(board), /^board must be a string/],
    [() => getDrillPuzzleString(PUZZLE, 81), /^filled .* not 81/],
    [() => getDrillPuzzleString(PUZZLE, Number.NaN), /^filled/],
    [() => new Board(PUZZLE, ["AMEND_NOTES"]), /^algorithm\[0\]/],
  ]) {
    assert.throws(call, { name: "SudokuError", code: "INVALID_INPUT", Error_Message: MALFORMED, message });
    assert.deepEqual(getHint(board, notes), expected);
  }
});

test("a number that is no strategy is passed over", () => {
  const drills = (algorithm) => new Board(PUZZLE, algorithm).getDrills();
  assert.deepEqual(drills([-1, 0, 20, 1.5, 1, Number.NaN, 34, 2, 2, 3]), drills([0, 1, 2, 3]));
});
