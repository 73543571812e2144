// Turns wasm-bindgen's glue, a module with one instance for ever, into a function that makes a fresh instance.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../lib/run.mjs";
import { asTexts } from "./inline.mjs";

const RUNTIME = join(ROOT, "pkg-template", "src", "runtime");

/**
 * The source of a module that exports `instantiate()`.
 * @param {string} folder wasm-pack's output.
 * @param {string} backEnd Source that defines `link(imports)`, which returns a new instance's exports.
 * @returns {string}
 */
export function instantiableModule(folder, backEnd) {
  const glue = readFileSync(join(folder, "module_bg.js"), "utf8");
  const names = [...glue.matchAll(/^export (?:function|class) (\w+)/gm)].map(([, name]) => name);
  const imports = names.filter((name) => name.startsWith("__") && name !== "__wbg_set_wasm");
  const bindings = names.filter((name) => !name.startsWith("__"));
  return `import { decodeText, textEncoder as cachedTextEncoder } from ${JSON.stringify(join(RUNTIME, "utf8.ts"))};
${backEnd}
export function instantiate() {
${portable(glue)}
wasm = link({ "./module_bg.js": { ${imports.join(", ")} } });
return { memory: wasm.memory, ${bindings.join(", ")} };
}
`;
}

/**
 * The back end that runs `binary` as WebAssembly.
 * @param {Uint8Array} binary
 * @returns {string}
 */
export function webAssemblyBackEnd(binary) {
  return `import { linker } from ${JSON.stringify(join(RUNTIME, "webassembly.ts"))};
const link = /* @__PURE__ */ linker(${JSON.stringify(asTexts(binary))});`;
}

/**
 * @param {string} glue
 * @returns {string}
 */
function portable(glue) {
  const patched = glue
    .replace(/^export /gm, "")
    // Hermes and Jest's jsdom have neither TextDecoder nor TextEncoder.
    .replace(/^let cachedTextDecoder = [\s\S]*?^}\n/m, "")
    .replace(/^const cachedTextEncoder = [\s\S]*?^}\n/m, "")
    // Under wasm2js a grown memory's old buffer is not detached, so only identity shows that a view is stale.
    .replace(/if \((cached\w+Memory0) === null \|\| .*\) {/g, "if ($1 === null || $1.buffer !== wasm.memory.buffer) {");
  const leftover = /new Text(De|En)coder|byteLength === 0|\.detached/.exec(patched);
  if (leftover) throw new Error(`wasm-bindgen's glue has changed shape: ${leftover[0]} is left in it`);
  return patched;
}
