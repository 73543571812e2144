import assert from "node:assert/strict";
import { test } from "node:test";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { load } from "./package.mjs";
import { PUZZLE, SOLUTION, sampleCalls } from "./samples.mjs";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

const memories = [];
WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(...args) {
    super(...args);
    memories.push(this.exports.memory);
  }
};

test("a million mixed calls, errors among them, leave memory flat", () => {
  const api = load();
  const good = Object.entries(sampleCalls(api));
  const stop = () => {
    throw stop;
  };
  const bad = [
    [api.getPuzzleData, "1".repeat(80).padEnd(81, "0")],
    [api.nextStep, { values: `3106${PUZZLE.slice(4)}` }],
    [api.parsePuzzles, PUZZLE.slice(1)],
    [api.makePuzzle, SOLUTION, 30, stop],
    [api.solveSudoku, null],
  ];
  // The calls that take tenths of a millisecond come up less often, to keep the test short.
  const slow = /^(Board|getPuzzleData|generatePuzzle|makeDrill|analyze|rate|allSteps|setHintTexts|makePuzzle)$/;
  let calls = 0;
  const usedAfter = (total) => {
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
    collectGarbage();
    return { wasm: memories.map(({ buffer }) => buffer.byteLength), heap: process.memoryUsage().heapUsed };
  };

  const early = usedAfter(100_000);
  const late = usedAfter(1_000_000);
  assert.deepEqual(late.wasm, early.wasm);
  assert(late.wasm.length === 2 && late.wasm.every((bytes) => bytes < 16 * 2 ** 20), `${late.wasm}`);
  assert(late.heap - early.heap < 2 ** 20, `the heap grew by ${late.heap - early.heap} bytes`);
});
