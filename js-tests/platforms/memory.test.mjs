// When the plain-JS build's memory grows, the old buffer stays readable, so a stale view fails silently.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../package.mjs";
import { INPUT } from "./app.mjs";

const memories = [];
globalThis.ArrayBuffer = class extends ArrayBuffer {
  constructor(bytes) {
    super(bytes);
    if (bytes >= 2 ** 20) memories.push(bytes);
  }
};
const [plain, wasm] = [load("/js"), load()];

test("each module is instantiated by its own first call", () => {
  assert.equal(memories.length, 0);
  plain.getHint(Array(9).fill(Array(9).fill(0)));
  assert.equal(memories.length, 1);
  plain.findConflicts(INPUT.hard);
  assert.equal(memories.length, 2);
});

// Results and errors before, during and after growth: each is read through a view that growth makes stale.
for (const [module, calls] of Object.entries({
  "drop-in": [
    (api) => api.getPuzzleData("0".repeat(81)),
    ...INPUT.puzzles.map((puzzle) => (api) => api.getPuzzleData(puzzle)),
    (api) => api.getPuzzleData(INPUT.hard),
    (api) => api.getDrillPuzzleString(INPUT.puzzles[0], 40),
  ],
  engine: [
    (api) => api.rate("1".repeat(81)),
    (api) => api.analyze(INPUT.hard),
    ...load().STRATEGIES.map(
      ({ id }) =>
        (api) =>
          api.allSteps({ values: INPUT.hard }, id),
    ),
    (api) => api.rate("0".repeat(81)),
    (api) => api.solveSudoku(INPUT.hard),
  ],
})) {
  test(`the ${module}'s results are right as its memory grows`, () => {
    const outcomes = (api) =>
      calls.map((call) => {
        try {
          return call(api);
        } catch ({ code, message }) {
          return { code, message };
        }
      });
    const before = memories.length;
    assert.deepEqual(outcomes(plain), outcomes(wasm));
    assert.ok(memories.length > before, "these calls no longer grow the memory, so the test needs heavier ones");
  });
}
