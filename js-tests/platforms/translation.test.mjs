// The build's rewriting of wasm2js's output must not change what any module computes.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BINARYEN_FEATURES } from "../../scripts/build/compile.mjs";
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

test("values at the very edge of their proved bounds, and zeros that could turn negative", async () => {
  const x = "(local.get 0)";
  const guarded = ["lt_u", "le_u", "lt_s", "le_s", "gt_s", "ge_s", "gt_u", "ge_u", "eq", "ne"].flatMap((comparison) =>
    [-1, 0, 255, 256, 65536].map((bound) => {
      const use = `(i32.add (i32.add (i32.and ${x} (i32.const 255)) (i32.popcnt ${x})) (i32.rem_u ${x} (i32.const 7)))`;
      return `(if (result i32) (i32.${comparison} ${x} (i32.const ${bound})) (then ${use}) (else (i32.mul ${use} (i32.const 3))))`;
    }),
  );
  const signOfZero = [`(i32.mul (i32.and ${x} (i32.const 1)) (i32.const -3))`, `(i32.rem_s ${x} (i32.const 5))`].map(
    (zero) => `(f64.gt (f64.div (f64.const 1) (f64.convert_i32_s ${zero})) (f64.const 0))`,
  );
  const bodies = [...guarded, ...signOfZero];
  const functions = bodies.map((body, index) => `(func (export "f${index}") (param i32) (result i32) ${body})`);
  const { wasm, js } = await bothWays(`(module (memory (export "memory") 1) ${functions.join("\n")})`);
  for (const [index, body] of bodies.entries()) {
    for (const input of [-5, -2, -1, 0, 1, 254, 255, 256, 257, 65535, 65536, 65537]) {
      assert.equal(js[`f${index}`](input), wasm[`f${index}`](input), `${body} of ${input}`);
    }
  }
});
