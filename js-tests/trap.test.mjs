import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./package.mjs";
import { PUZZLE } from "./samples.mjs";

// No input is known to trap, so the test spoils an import that the module calls in the middle of its work.
const { Instance } = WebAssembly;
const memories = [];
let trapping = false;
WebAssembly.Instance = class extends Instance {
  constructor(module, imports) {
    const spoil =
      (call) =>
      (...args) => {
        if (trapping) throw new WebAssembly.RuntimeError("unreachable");
        return call(...args);
      };
    const [[name, functions]] = Object.entries(imports);
    super(module, { [name]: Object.fromEntries(Object.entries(functions).map(([key, call]) => [key, spoil(call)])) });
    memories.push(this.exports.memory);
  }
};
const { getPuzzleData } = load();

test("nothing is instantiated before the first call, and an expected error keeps the instance", () => {
  assert.equal(memories.length, 0);
  getPuzzleData(PUZZLE);
  assert.throws(() => getPuzzleData("0".repeat(81)), { code: "MULTIPLE_SOLUTIONS" });
  getPuzzleData("002000600300008000040900000000580200000610089900200005500700020008003000200050060");
  assert.equal(memories.length, 1);
  assert(memories[0].buffer.byteLength < 16 * 2 ** 20);
});

test("the call after a trap works, however many there were", () => {
  const expected = getPuzzleData(PUZZLE);
  for (let round = 0; round < 300; round++) {
    trapping = true;
    assert.throws(() => getPuzzleData(PUZZLE), { name: "SudokuError", code: "INTERNAL_ERROR", message: /unreachable/ });
    trapping = false;
  }
  assert.deepEqual(getPuzzleData(PUZZLE), expected);
  assert.equal(memories.length, 301);
});
