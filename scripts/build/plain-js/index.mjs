// WebAssembly to plain JavaScript, for Hermes and for pages whose CSP forbids WebAssembly.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { lockedVersion } from "../../lib/locked.mjs";
import { start } from "../../lib/run.mjs";
import { unlessFresh } from "../../lib/stamp.mjs";
import { BINARYEN_FEATURES } from "../compile.mjs";
import { INTRINSICS, markIntrinsics } from "./intrinsics.mjs";
import { runtime } from "./runtime.mjs";
import { shortened } from "./shorten.mjs";

/** The statements of wasm2js's own that `runtime` replaces. */
const REPLACED = new RegExp(
  `^ (?:(?:var (?:buffer|HEAP\\w+|${INTRINSICS}) =|var \\S+ = ${INTRINSICS}\\.|bufferView =|initActiveSegments).*|function __wasm_memory_[^]*?^ })\n`,
  "gm",
);

/**
 * The back end that runs `module_bg.wasm` in `folder` as JavaScript: source that defines `link(imports)`.
 * @param {string} folder
 * @param {string} level How wasm2js optimises.
 * @returns {Promise<string>}
 */
export async function plainJsBackEnd(folder, level) {
  const [raw, text, translated, tuned] = ["module_bg.wasm", "marked.wat", "wasm2js.js", "link.js"].map((name) =>
    join(folder, name),
  );
  const scripts = "scripts/build/plain-js";
  const inputs = [raw, `${scripts}/intrinsics.mjs`, `${scripts}/index.mjs`];
  const settings = [BINARYEN_FEATURES, level, lockedVersion("binaryen")];
  await unlessFresh({ inputs, output: translated, settings }, async () => {
    await start("wasm-dis", [raw, ...BINARYEN_FEATURES, "-o", text]);
    await translate(readFileSync(text, "utf8"), text, translated, level);
  });
  await unlessFresh({ inputs: [translated, scripts], output: tuned, settings: lockedVersion("esbuild") }, () =>
    writeFileSync(tuned, tune(readFileSync(translated, "utf8"))),
  );
  return readFileSync(tuned, "utf8");
}

/**
 * Runs wasm2js on a module in the text format.
 * @param {string} module
 * @param {string} scratch A path to write the marked module to.
 * @param {string} output
 * @param {string} [level]
 */
export async function translate(module, scratch, output, level = "-O3") {
  writeFileSync(scratch, markIntrinsics(module));
  await start("wasm2js", [scratch, ...BINARYEN_FEATURES, level, "-o", output]);
}

/**
 * @param {string} source What {@link translate} wrote.
 * @returns {string} Source that defines `link(imports)`.
 */
export function tune(source) {
  const [head, body] = source.slice(0, source.lastIndexOf("\nvar retasmFunc")).split("\nfunction asmFunc(imports) {");
  // Helpers that reinterpret the bits of floats.
  const scratch = head.match(/^ *var \w*scratch.*|^ *function \w*scratch[\s\S]*?^ {2}\}/gim) ?? [];
  const bytes = Number(/var buffer = new ArrayBuffer\((.+)\)/.exec(source)?.[1]);
  const segments = [...head.matchAll(/Uint8Array\(bufferView, (\w+), "(.*)"\)/g)].map(([, address, data]) => ({
    address: Number(address),
    data: Buffer.from(data, "base64"),
  }));
  const link = [
    "function link(imports) {",
    runtime(bytes, segments),
    ...scratch,
    shortened(body.replace(REPLACED, "")),
  ].join("\n");
  // Long lines, but not so long that an editor or a stack trace chokes on them.
  const { code } = transformSync(link, { minify: true, target: "es5", lineLimit: 1000 });
  // publint overflows its stack on what looks like the start of a comment in the module's data.
  return code.replaceAll("/*", "/\\x2a");
}
