// TypeScript to the package's JavaScript and declarations.
import { chmodSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { ROOT, start } from "../lib/run.mjs";

const SOURCE = join(ROOT, "pkg-template", "src");
const ENTRIES = ["index", "classic"];

const IMPORT_LIST = /^import \{([^}]*)\} from "\.\/shared\.mjs";$/m;
const EXPORT_LIST = /^export \{([^}]*)\};$/m;

// Apps import this type without `type`, and Babel may leave such an import in, which an ES module would refuse.
const TYPE_PLACEHOLDER = "export const SudokuStrategy = undefined;\n";

/**
 * Writes `index`, `classic` and the chunk that they share into `pkg/<backEnd>`, as ES modules (`.mjs`) and as
 * CommonJS (`.js`). Node imports `.node.mjs`, a wrapper, so that `import` and `require` get one copy of the library.
 * @param {"wasm" | "js"} backEnd The folder of `build/modules` that holds the two instantiable modules.
 */
export async function bundleLibrary(backEnd) {
  const modules = join(ROOT, "build", "modules", backEnd);
  const outdir = join(ROOT, "pkg", backEnd);
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: ENTRIES.map((name) => join(SOURCE, `${name}.ts`)),
    alias: { "#classic-module": join(modules, "classic.js"), "#engine-module": join(modules, "engine.js") },
    bundle: true,
    splitting: true,
    chunkNames: "shared",
    format: "esm",
    target: "es2020",
    outdir,
    outExtension: { ".js": ".mjs" },
    metafile: true,
    write: false,
  });
  const live = Object.keys(metafile.inputs).find((file) =>
    /^export (let|var) /m.test(readFileSync(join(ROOT, file), "utf8")),
  );
  if (live) throw new Error(`${live} exports a variable, whose changes CommonJS would not see. Export a function.`);

  mkdirSync(outdir, { recursive: true });
  for (const { path, text } of outputFiles) {
    const name = basename(path, ".mjs");
    const isEntry = ENTRIES.includes(name);
    writeFileSync(path, isEntry ? text + TYPE_PLACEHOLDER : text);
    writeFileSync(join(outdir, `${name}.js`), asCommonJs(text));
    if (isEntry) writeFileSync(join(outdir, `${name}.node.mjs`), nodeWrapper(name, text));
  }
}

/**
 * The entries of an import or export list, each as `[inner, outer]` for `inner as outer`.
 * @param {RegExp} pattern
 * @param {string} module
 * @returns {string[][]}
 */
const listed = (pattern, module) =>
  [...(pattern.exec(module)?.[1] ?? "").matchAll(/([\w$]+)(?: as ([\w$]+))?/g)].map(([, from, to]) => [
    from,
    to ?? from,
  ]);

/**
 * esbuild's own conversion exports getters, which cost a call on each use and which `jest.spyOn` can't replace.
 * @param {string} module One of esbuild's chunks.
 * @returns {string}
 */
function asCommonJs(module) {
  const imports = listed(IMPORT_LIST, module).map(([from, to]) => (from === to ? from : `${from}: ${to}`));
  const exports = listed(EXPORT_LIST, module).map(([from, to]) => `exports.${to} = ${from};`);
  const body = module
    .replace(IMPORT_LIST, () => `const { ${imports.join(", ")} } = require("./shared.js");`)
    .replace(EXPORT_LIST, () => exports.join("\n"));
  const leftover = /^(import|export)\b.*/m.exec(body);
  if (leftover) throw new Error(`esbuild's output has changed shape: ${leftover[0]} is left in it`);
  return `"use strict";\nObject.defineProperty(exports, "__esModule", { value: true });\n${body}`;
}

/**
 * @param {string} name
 * @param {string} module
 * @returns {string}
 */
function nodeWrapper(name, module) {
  const names = listed(EXPORT_LIST, module).map(([, to]) => to);
  return `import library from "./${name}.js";
export const { ${names.join(", ")} } = library;
${TYPE_PLACEHOLDER}export default library;
`;
}

/** Writes `pkg/types`. The ES module declarations re-export the CommonJS ones, so both name the same types. */
export async function writeDeclarations() {
  await start("tsc", ["-p", "pkg-template", "--noEmit", "false", "--emitDeclarationOnly", "--outDir", "pkg/types"]);
  for (const name of ENTRIES) {
    const everything = `export * from "./${name}.js";\n`;
    const asDefault = `import * as library from "./${name}.js";\nexport default library;\n`;
    writeFileSync(join(ROOT, "pkg", "types", `${name}.d.mts`), everything);
    writeFileSync(join(ROOT, "pkg", "types", `${name}.node.d.mts`), everything + asDefault);
  }
}

/** Writes the command and its worker into `pkg/cli`. */
export async function bundleCommand() {
  const entryPoints = ["main.ts", "worker.ts"].map((name) => join(SOURCE, "cli", name));
  await build({
    absWorkingDir: ROOT,
    entryPoints,
    external: ["sudokuru-wasm"],
    tsconfigRaw: {},
    bundle: true,
    platform: "node",
    format: "esm",
    target: "node20",
    outdir: join(ROOT, "pkg", "cli"),
    outExtension: { ".js": ".mjs" },
  });
  chmodSync(join(ROOT, "pkg", "cli", "main.mjs"), 0o755);
}
