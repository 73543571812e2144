import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { load } from "./package.mjs";
import { PUZZLE, SOLUTION, sampleCalls, variantSampleCalls } from "./samples.mjs";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

// Readers that are never ended fill an instance, which must then be let go with them.
const memories = [];
WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(...args) {
    super(...args);
    memories.push(new WeakRef(this.exports.memory));
  }
};

test("300,000 mixed calls, errors among them, leave memory flat", async () => {
  const [api, variants] = [load(), load("/variants")];
  const good = [sampleCalls(api), variantSampleCalls(variants)].flatMap(Object.entries);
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
    for (let pass = 0; pass < 3; pass++) {
      await setTimeout(10);
      collectGarbage();
    }
    const live = memories.flatMap((memory) => memory.deref()?.buffer.byteLength ?? []);
    return { wasm: live.sort(), heap: process.memoryUsage().heapUsed };
  };

  const early = await usedAfter(50_000);
  const late = await usedAfter(300_000);
  assert.deepEqual(late.wasm, early.wasm);
  assert(late.wasm.length === 6 && late.wasm.every((bytes) => bytes < 16 * 2 ** 20), `${late.wasm}`);
  assert(late.heap - early.heap < 2 ** 20, `the heap grew by ${late.heap - early.heap} bytes`);
});
