// The build's intrinsics and runtime for wasm2js must not change what any module computes.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BINARYEN_FEATURES } from "../../scripts/build/compile.mjs";
import { blankLocations } from "../../scripts/build/panics.mjs";
import { translate, tune } from "../../scripts/build/plain-js/index.mjs";
import { start } from "../../scripts/lib/run.mjs";
import { scratchFolder } from "../scratch-project.mjs";
import { randomModule } from "./random-module.mjs";

/** The exports of a module in the text format, run as WebAssembly and as plain JS. */
async function bothWays(module) {
  const folder = scratchFolder();
  const [text, binary, marked, translated] = ["m.wat", "m.wasm", "marked.wat", "m.js"].map((name) =>
    join(folder, name),
  );
  writeFileSync(text, module);
  await Promise.all([
    start("wasm-as", [text, ...BINARYEN_FEATURES, "-o", binary]),
    translate(module, marked, translated),
  ]);
  return {
    wasm: new WebAssembly.Instance(new WebAssembly.Module(readFileSync(binary))).exports,
    js: new Function(`"use strict"; ${tune(readFileSync(translated, "utf8"))}; return link({});`)(),
  };
}

const bytesOf = ({ memory }, length) => Buffer.from(memory.buffer, 0, length);

test("random modules give the same results and memory", async () => {
  const FUNCTIONS = 80;
  const INPUTS = [0, 1, -1, 80, 81, 511, 65536, 2 ** 30, 2 ** 31 - 1, -(2 ** 31), 0x9e3779b9, -12345678];
  const { wasm, js } = await bothWays(randomModule(Number(process.env.SEED ?? 1), FUNCTIONS));
  for (let index = 0; index < FUNCTIONS; index++) {
    for (const [round, a] of INPUTS.entries()) {
      for (const b of INPUTS) {
        const args = [a, b, INPUTS[(round * 5 + index + (b & 7)) % INPUTS.length]];
        const call = `f${index}(${args})`;
        assert.equal(js[`f${index}`](...args), wasm[`f${index}`](...args), call);
        assert.ok(bytesOf(js, 8192).equals(bytesOf(wasm, 8192)), `memory after ${call}`);
      }
    }
  }
});

test("bit counts, first contents and growth match", async () => {
  const { wasm, js } = await bothWays(`(module (memory (export "memory") 1)
(data (i32.const 1024) "(i32.ctz \\00\\ff\\"\\\\") (data (i32.const 1100) "near") (data (i32.const 9000) "far")
(func (export "ctz") (param i32) (result i32) (i32.ctz (local.get 0)))
(func (export "popcnt") (param i32) (result i32) (i32.popcnt (local.get 0)))
(func (export "grow") (param i32) (result i32) (memory.grow (local.get 0)))
(func (export "mark") (result i32)
  (i32.store (i32.sub (i32.shl (memory.size) (i32.const 16)) (i32.const 4)) (i32.const -2))
  (memory.size)))`);
  for (let bits = 0; bits < 65536; bits++) {
    for (const input of [bits, bits << 16]) {
      assert.deepEqual([js.ctz(input), js.popcnt(input)], [wasm.ctz(input), wasm.popcnt(input)]);
    }
  }
  for (const pages of [0, 1, 1, 7, 1, 1, 40, 70000, -1]) {
    assert.equal(js.grow(pages), wasm.grow(pages));
    assert.equal(js.mark(), wasm.mark());
    assert.ok(bytesOf(js, wasm.memory.buffer.byteLength).equals(bytesOf(wasm)));
  }
});

test("only the records of panics' locations are blanked", () => {
  const [offset, name] = [4096, "src/grid/unit.rs"];
  const end = offset + name.length;
  // The first two words of each of the others also add up to the end of the file's name.
  const records = [
    [offset, 16, 120, 9],
    [0, end, 4, 77],
    [end, 0, 4, 77],
    [end - 4, 4, 4, 77],
  ];
  const data = Buffer.concat([Buffer.from(name), Buffer.from(Uint32Array.from(records.flat()).buffer)]);
  const expected = Buffer.from(data).fill(0, 16, 32);
  blankLocations(data, offset);
  assert.deepEqual(data, expected);
});
