// WebAssembly to plain JavaScript, for Hermes and for pages whose CSP forbids WebAssembly.
//
// wasm2js writes for a JIT, which sees through `| 0` and the like. Hermes interprets: there a bitwise operator costs
// about three additions, and a call of `Math.imul` ten. So the output is rewritten, function by function, to use as
// few of them as can be proved to give the same results.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import babel from "@babel/core";
import { lockedVersion } from "../../lib/locked.mjs";
import { start } from "../../lib/run.mjs";
import { unlessFresh } from "../../lib/stamp.mjs";
import { BINARYEN_FEATURES } from "../compile.mjs";
import { INTRINSICS, markIntrinsics } from "./intrinsics.mjs";
import { runtime } from "./runtime.mjs";
import { rewriteFunction } from "./statements.mjs";

/** The statements of wasm2js's own that `runtime` replaces. */
const REPLACED = new RegExp(
  `^(var (buffer|HEAP\\w+|${INTRINSICS}) =|var \\S+ = ${INTRINSICS}\\.|bufferView =|initActiveSegments|function __wasm_memory_)`,
);

/**
 * The back end that runs `module_bg.wasm` in `folder` as JavaScript: source that defines `link(imports)`.
 * @param {string} folder
 * @returns {Promise<string>}
 */
export async function plainJsBackEnd(folder) {
  const [raw, text, translated, tuned] = ["module_bg.wasm", "marked.wat", "wasm2js.js", "link.js"].map((name) =>
    join(folder, name),
  );
  const scripts = "scripts/build/plain-js";
  const inputs = [raw, `${scripts}/intrinsics.mjs`, `${scripts}/index.mjs`];
  const settings = [BINARYEN_FEATURES, lockedVersion("binaryen")];
  await unlessFresh({ inputs, output: translated, settings }, async () => {
    await start("wasm-dis", [raw, ...BINARYEN_FEATURES, "-o", text]);
    await translate(readFileSync(text, "utf8"), text, translated);
  });
  await unlessFresh({ inputs: [translated, scripts], output: tuned, settings: lockedVersion("@babel/core") }, () =>
    writeFileSync(tuned, tune(readFileSync(translated, "utf8"))),
  );
  return readFileSync(tuned, "utf8");
}

/**
 * Runs wasm2js on a module in the text format.
 * @param {string} module
 * @param {string} scratch A path to write the marked module to.
 * @param {string} output
 */
export async function translate(module, scratch, output) {
  writeFileSync(scratch, markIntrinsics(module));
  await start("wasm2js", [scratch, ...BINARYEN_FEATURES, "-O3", "-o", output]);
}

/**
 * @param {string} source What {@link translate} wrote.
 * @returns {string} Source that defines `link(imports)`.
 */
export function tune(source) {
  const { body } = babel.parseSync(source, { configFile: false, babelrc: false }).program;
  const textOf = (/** @type {any} */ node) => source.slice(node.start, node.end);
  const module = body.find((/** @type {any} */ node) => node.id?.name === "asmFunc");
  // Helpers that reinterpret the bits of floats.
  const scratch = body.map(textOf).filter((/** @type {string} */ text) => /^(var|function) \w*scratch/i.test(text));
  const statements = module.body.body
    .filter((/** @type {any} */ node) => !REPLACED.test(textOf(node)))
    .map((/** @type {any} */ node) => (node.type === "FunctionDeclaration" ? rewriteFunction(node) : textOf(node)));
  const bytes = Number(/var buffer = new ArrayBuffer\((.+)\)/.exec(source)?.[1]);
  const segments = [...source.matchAll(/Uint8Array\(bufferView, (\w+), "(.*)"\)/g)].map(([, address, data]) => ({
    address: Number(address),
    data: Buffer.from(data, "base64"),
  }));
  return ["function link(imports) {", runtime(bytes, segments), ...scratch, ...statements, "}"].join("\n");
}
