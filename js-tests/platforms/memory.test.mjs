// When the plain-JS build's memory grows, the old buffer stays readable, so a stale view fails silently.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../package.mjs";
import { assertReport, INPUT } from "./app.mjs";
import { runJob } from "./job.mjs";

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
  plain.nextStep({ values: INPUT.hard });
  assert.ok(memories.length > 1);
});

for (const [module, work] of Object.entries({
  "drop-in": (api) => INPUT.puzzles.map((puzzle) => api.getPuzzleData(puzzle)),
  engine: (api) => api.parsePuzzles(`${INPUT.puzzles.join("\n")}\n`.repeat(1500)),
})) {
  test(`the ${module}'s results are right during and after growth`, () => {
    const before = memories.length;
    const result = work(plain);
    assert.ok(memories.length > before, "the work no longer grows the memory");
    assert.deepEqual(result, work(wasm));
    assertReport(runJob(plain, INPUT));
  });
}
