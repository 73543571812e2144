import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { Worker } from "node:worker_threads";
import { load } from "./package.mjs";

const { getPuzzleData, SudokuError } = load();
const TWO_FIVES = "55".padEnd(81, "0");

test("an error crosses from a worker, and through JSON, with all its fields", async () => {
  const source = `import(${JSON.stringify(new URL("./package.mjs", import.meta.url))}).then(({ load }) => {
    try { load().getPuzzleData("${TWO_FIVES}"); }
    catch (error) { require("node:worker_threads").parentPort.postMessage(error.toJSON()); }
  });`;
  const [posted] = await once(new Worker(source, { eval: true }), "message");
  assert.throws(
    () => getPuzzleData(TWO_FIVES),
    (thrown) => {
      for (const data of [posted, JSON.parse(JSON.stringify(thrown))]) {
        const carried = SudokuError.from(data);
        assert(carried instanceof SudokuError);
        assert.equal(carried.code, "DUPLICATE_VALUE");
        assert.deepEqual([{ ...carried }, carried.message], [{ ...thrown }, thrown.message]);
      }
      return true;
    },
  );
});

test("what is no error's data becomes an error that says so", () => {
  for (const data of [undefined, null, 5, {}, structuredClone(new SudokuError("NO_SOLUTION", "None."))]) {
    assert.equal(SudokuError.from(data).code, "INVALID_INPUT");
  }
});
