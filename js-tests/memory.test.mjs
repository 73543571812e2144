import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { load } from "./package.mjs";
import { PUZZLE, SOLUTION, sampleCalls, variantSampleCalls } from "./samples.mjs";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

const memories = [];
WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(...args) {
    super(...args);
    memories.push(new WeakRef(this.exports.memory));
  }
};
const [api, variants] = [load(), load("/variants")];

/** The size of each memory that was ever made, or undefined once it has been collected. */
async function sizes() {
  for (let pass = 0; pass < 3; pass++) {
    await setTimeout(10);
    collectGarbage();
  }
  return memories.map((memory) => memory.deref()?.buffer.byteLength);
}

test("150,000 mixed calls, errors among them, leave memory flat", async () => {
  // The sample leaves its reader open. That would have the instance replaced, and any leak would go with it.
  const ended = (text, reader = api.createPuzzleReader()) => [reader.write(text), reader.end()];
  const good = [sampleCalls(api), variantSampleCalls(variants)]
    .map((calls) => ({ ...calls, createPuzzleReader: [ended, `${PUZZLE}\n${PUZZLE}`] }))
    .flatMap(Object.entries);
  const stop = () => {
    throw stop;
  };
  const bad = [
    [api.getPuzzleData, "1".repeat(80).padEnd(81, "0")],
    [api.nextStep, { values: `3106${PUZZLE.slice(4)}` }],
    [api.parsePuzzles, PUZZLE.slice(1)],
    [api.makePuzzle, SOLUTION, 30, stop],
    [api.solveSudoku, null],
    [variants.rate, "0".repeat(256), { rules: { size: 16 }, maxWork: 1 }],
    [variants.candidates, { rules: { size: 7 }, values: "0".repeat(49) }],
  ];
  // The calls that take tenths of a millisecond come up less often, to keep the test short.
  const slow = /^(Board|getPuzzleData|analyze|rate|allSteps|nextPlacement|toSvg|drawPosition|set.*|.+Puzzle|.+Drill)$/;
  let calls = 0;
  const usedAfter = async (total) => {
    for (let round = 0; calls < total; round++) {
      for (const [name, [call, ...args]] of good) {
        if (round % 50 !== 0 && slow.test(name)) continue;
        call(...args);
        calls++;
      }
      const [call, ...args] = bad[round % bad.length];
      assert.throws(() => call(...args));
      calls++;
    }
    return { wasm: await sizes(), heap: process.memoryUsage().heapUsed };
  };

  const early = await usedAfter(50_000);
  const late = await usedAfter(150_000);
  assert.deepEqual(late.wasm, early.wasm);
  assert(late.wasm.length === 6 && late.wasm.every((bytes) => bytes < 16 * 2 ** 20), `${late.wasm}`);
  assert(late.heap - early.heap < 2 ** 20, `the heap grew by ${late.heap - early.heap} bytes`);
});

test("readers that are never ended fill an instance, which is then let go with them", async () => {
  const before = await sizes();
  for (let count = 0; count < 1000; count++) api.createPuzzleReader().write(`${PUZZLE}\n${PUZZLE}\n`);
  const after = await sizes();
  assert(after.length > before.length + 1);
  assert(after.filter(Boolean).length <= before.length + 1, `${after}`);
});
