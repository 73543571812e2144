import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./package.mjs";
import { PUZZLE } from "./samples.mjs";

const OTHER = "002000600300008000040900000000580200000610089900200005500700020008003000200050060";
const toRows = (grid) => grid.match(/.{9}/g).map((row) => [...row]);

/** A copy of `list` whose entry at `key` runs `meddle` whenever it is read. */
function watched(list, key, meddle) {
  return Object.defineProperty(Array.isArray(list) ? [...list] : { ...list }, key, {
    get() {
      meddle();
      return list[key];
    },
  });
}

for (const entry of ["", "/js"]) {
  test(`a getter that calls the library leaves the outer call right: "${entry}"`, () => {
    const api = load(entry);
    const meddle = () => {
      api.getHint(toRows(OTHER));
      api.analyze(OTHER);
      assert.throws(() => api.rate("55".padEnd(81, "0")), { code: "DUPLICATE_VALUE" });
    };
    const rows = toRows(PUZZLE);
    for (const board of [watched(rows, 5, meddle), rows.with(8, watched(rows[8], 8, meddle))]) {
      for (const call of [api.solveSudoku, api.getHint, api.rate, api.findConflicts, api.canonicalize]) {
        assert.deepEqual(call(board), call(rows), call.name);
      }
    }
    const { step } = api.nextStep({ values: PUZZLE });
    const position = api.applyStep({ values: PUZZLE }, step);
    const notes = watched(position.notes, 80, meddle);
    assert.deepEqual(api.nextStep({ ...position, notes }), api.nextStep(position));
    assert.deepEqual(api.getHint(toRows(position.values), notes), api.getHint(toRows(position.values), position.notes));
    assert.deepEqual(api.applyStep({ values: PUZZLE }, watched(step, "placements", meddle)), position);
  });
}

test("a getter that grows the memory leaves the outer call right", () => {
  const api = load();
  const board = watched(toRows(PUZZLE), 4, () => api.parsePuzzles(`${OTHER} ${"x".repeat(3_000_000)}`));
  assert.deepEqual(api.solveSudoku(board), api.solveSudoku(PUZZLE));
});

test("endless nesting is refused, and the next call works", () => {
  const api = load();
  const board = watched(toRows(PUZZLE), 4, () => api.getHint(board));
  assert.throws(() => api.getHint(board), { code: "INPUT_TOO_LARGE", message: /nest 32 calls/ });
  assert.equal(api.getHint(toRows(PUZZLE)).strategy, "AMEND_NOTES");
});
