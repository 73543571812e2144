import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./package.mjs";
import { refusesWith } from "./refuses.mjs";
import { PUZZLE, SOLUTION } from "./samples.mjs";

const api = load();
const variants = load("/variants");
const { candidates, findMistakes, makeMove, SudokuError } = api;
const refuses = refusesWith(SudokuError);

const CELLS = Array.from({ length: 81 }, (_, cell) => cell);
const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const START = { givens: PUZZLE, values: PUZZLE };
const placeOf = (cell) => [Math.floor(cell / 9), cell % 9];
const unitsOf = (cell) => [...placeOf(cell), `${placeOf(cell).map((line) => Math.floor(line / 3))}`];
const peersOf = (cell) => CELLS.filter((peer) => peer !== cell && unitsOf(peer).some((u, i) => u === unitsOf(cell)[i]));
const PEERS = CELLS.map(peersOf);
const open = (values, cell) => (values[cell] ? [] : DIGITS.filter((d) => PEERS[cell].every((p) => values[p] !== d)));

test("random games agree with the plain rules, move by move", () => {
  let state = 1;
  const pick = (items) => {
    state = (state * 48271) % 2147483647;
    return items[state % items.length];
  };
  const free = CELLS.filter((cell) => PUZZLE[cell] === "0");
  const values = Array.from(PUZZLE, Number);
  let notes = CELLS.map(() => []);
  let position = START;
  const seen = { wrong: 0, missingNotes: 0 };
  for (let turn = 0; turn < 1000; turn++) {
    const type = turn % 50 === 49 ? "fillNotes" : pick(["enter", "erase", "erase", "note", "note"]);
    const [cell, digit] = [pick(type === "note" ? free.filter((cell) => !values[cell]) : free), pick(DIGITS)];
    if (type === "fillNotes") notes = notes.map((list, cell) => (list.length > 0 ? list : open(values, cell)));
    else if (type === "note") notes[cell] = DIGITS.filter((d) => notes[cell].includes(d) !== (d === digit));
    else {
      const taken = values[cell];
      [values[cell], notes[cell]] = [0, []];
      for (const peer of PEERS[cell].filter((peer) => notes[peer].length > 0 && open(values, peer).includes(taken))) {
        notes[peer] = DIGITS.filter((d) => d === taken || notes[peer].includes(d));
      }
      if (type === "enter") values[cell] = digit;
    }
    if (type === "enter") for (const peer of PEERS[cell]) notes[peer] = notes[peer].filter((d) => d !== digit);

    position = makeMove(Object.freeze(position), { type, cell: placeOf(cell), digit });
    assert.deepEqual(position, { givens: PUZZLE, values: values.join(""), notes });
    assert.deepEqual(
      candidates(position),
      CELLS.map((cell) => open(values, cell)),
    );
    const wrong = CELLS.filter((cell) => values[cell] && values[cell] !== +SOLUTION[cell]).map(placeOf);
    const missingNotes = CELLS.filter((cell) => notes[cell].length && !notes[cell].includes(+SOLUTION[cell])).map(
      placeOf,
    );
    assert.deepEqual(findMistakes(position), { wrong, missingNotes });
    seen.wrong += wrong.length;
    seen.missingNotes += missingNotes.length;
  }
  assert(seen.wrong > 100 && seen.missingNotes > 100);
});

test("a position without givens takes its values as givens, and keeps them apart from then on", () => {
  const entered = makeMove({ values: PUZZLE }, { type: "enter", cell: [0, 2], digit: 9 });
  assert.equal(entered.givens, PUZZLE);
  assert.deepEqual(findMistakes(entered).wrong, [[0, 2]]);
  assert.deepEqual(findMistakes({ givens: PUZZLE, values: SOLUTION }), { wrong: [], missingNotes: [] });
});

test("moves and candidates need no proper puzzle, but checking does", () => {
  const blank = { values: "0".repeat(81) };
  assert.deepEqual(candidates(makeMove(blank, { type: "enter", cell: [0, 0], digit: 1 }))[1], DIGITS.slice(1));
  refuses(() => findMistakes(blank), "MULTIPLE_SOLUTIONS", /more than one/);
  refuses(() => findMistakes({ values: "11".padEnd(81, "0") }), "DUPLICATE_VALUE", /1/);
});

test("a move that can't be made says why", () => {
  for (const type of ["enter", "erase", "note"]) {
    refuses(() => makeMove(START, { type, cell: [0, 0], digit: 3 }), "INVALID_INPUT", /r1c1 holds a given/);
  }
  const entered = makeMove(START, { type: "enter", cell: [0, 2], digit: 6 });
  refuses(() => makeMove(entered, { type: "note", cell: [0, 2], digit: 6 }), "INVALID_INPUT", /r1c3 holds an entry/);
  refuses(() => makeMove(START), "INVALID_INPUT", /^move must/);
  refuses(() => makeMove(START, { type: "place" }), "INVALID_INPUT", /^move.type/);
  refuses(() => makeMove(START, { type: "erase", cell: 2 }), "INVALID_INPUT", /^move.cell/);
  refuses(() => makeMove(START, { type: "note", cell: [0, 9], digit: 1 }), "INVALID_INPUT", /^move.cell\[1\]/);
  refuses(() => makeMove(START, { type: "enter", cell: [0, 2], digit: 0 }), "INVALID_INPUT", /^move.digit/);
  for (const call of [candidates, findMistakes, makeMove]) {
    refuses(() => call({ ...START, rules: { size: 9, diagonals: true } }), "INVALID_INPUT", /variants/);
  }
});

test("peersOf lists the cells that the rules keep different, in reading order", () => {
  for (const entry of [api, load("/lite"), variants]) {
    for (const cell of CELLS) assert.deepEqual(entry.peersOf(START, placeOf(cell)), PEERS[cell].map(placeOf));
  }
  const rules = { size: 4, antiKnight: true, cages: [{ sum: 3, cells: [placeOf(0), [3, 3]] }] };
  const peers = variants.peersOf({ rules, values: "0".repeat(16) }, [0, 0]);
  assert.equal(peers.map((cell) => cell.join("")).join(" "), "01 02 03 10 11 12 20 21 30 33");
  refuses(() => api.peersOf(START, [9, 0]), "INVALID_INPUT", /^cell\[0\]/);
});

test("a step writes notes only where it removes some, and leads where applyStep does", () => {
  const made = api.dealPuzzle({ level: "expert", seed: 1 });
  let removals = 0;
  for (let position = made; position.values !== made.solution; ) {
    const { step } = api.nextStep(position);
    const next = makeMove(position, { type: "step", step });
    const touched = step.removals.map(([row, column]) => row * 9 + column);
    removals += touched.length;
    for (const cell of CELLS.filter((cell) => next.notes[cell].length > 0)) {
      assert(position.notes?.[cell].length || touched.includes(cell));
    }
    assert.deepEqual(makeMove(next, { type: "fillNotes" }), api.applyStep(position, step));
    position = next;
  }
  assert(removals > 0);
  refuses(() => makeMove(START, { type: "step" }), "INVALID_INPUT", /^move.step must/);
});

test("the step for a wrong entry takes it back and restores the notes", () => {
  const filled = makeMove(START, { type: "fillNotes" });
  const slipped = makeMove(filled, { type: "enter", cell: [0, 3], digit: 6 });
  const mended = makeMove(slipped, { type: "step", step: api.nextStep(slipped).step });
  assert.deepEqual(makeMove(mended, { type: "fillNotes" }), filled);
});

test("filled notes heed sums, clues and entries", () => {
  const pair = [placeOf(0), placeOf(1)];
  const fill = (rules, values = "") =>
    variants.makeMove({ rules: { size: 9, ...rules }, values: values.padEnd(81, "0") }, { type: "fillNotes" }).notes;
  assert.deepEqual(fill({ cages: [{ sum: 16, cells: pair }] })[0], [7, 9]);
  assert.deepEqual(fill({ cages: [{ sum: 10, cells: pair }] }, "3")[1], [7]);
  assert.deepEqual(fill({ clues: [{ type: "v", cells: pair }] })[1], [1, 2, 3, 4]);
});

test("in a killer, a slip that is mended leaves no mistake, whether the notes came before it or after", () => {
  const made = variants.generatePuzzle({ size: 6, killer: true, level: "medium", seed: 1 });
  const fill = { type: "fillNotes" };
  for (let index = 0; index < 36; index++) {
    if (made.puzzle[index] !== "0") continue;
    const cell = [Math.floor(index / 6), index % 6];
    const slip = { type: "enter", cell, digit: (made.solution[index] % 6) + 1 };
    for (const moves of [
      [fill, slip],
      [slip, fill],
    ]) {
      const start = { rules: made.rules, values: made.puzzle };
      const end = [...moves, { type: "erase", cell }].reduce(
        (position, move) => variants.makeMove(position, move),
        start,
      );
      assert.deepEqual(variants.findMistakes(end), { wrong: [], missingNotes: [] });
    }
  }
});
