// WebAssembly to plain JavaScript, for Hermes and for pages whose CSP forbids WebAssembly.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { start } from "../lib/run.mjs";
import { unlessFresh } from "../lib/stamp.mjs";
import { BINARYEN_FEATURES } from "./compile.mjs";

/**
 * The back end that runs the scalar module in `folder` as JavaScript: source that defines `link(imports)`.
 * @param {string} folder
 * @returns {Promise<string>}
 */
export async function plainJsBackEnd(folder) {
  const [raw, lowered, translated] = ["module_bg.wasm", "lowered.wasm", "wasm2js.js"].map((name) => join(folder, name));
  await unlessFresh({ inputs: [raw, "scripts/build/plain-js.mjs"], output: translated }, async () => {
    await start("wasm-opt", [raw, ...BINARYEN_FEATURES, "--llvm-nontrapping-fptoint-lowering", "-o", lowered]);
    await start("wasm2js", [lowered, ...BINARYEN_FEATURES, "-O3", "-o", translated]);
  });
  const source = readFileSync(translated, "utf8");
  const body = source.slice(0, source.indexOf("var retasmFunc")).replace(/^import .*/gm, "");
  return `function link(imports) {\n${body}\nreturn asmFunc(imports);\n}`;
}
