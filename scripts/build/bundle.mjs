// TypeScript to the package's JavaScript and declarations.
import { chmodSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { build } from "esbuild";
import { fail, ROOT, start } from "../lib/run.mjs";
import { asCommonJs, nodeWrapper } from "./common-js.mjs";
import { MODULES, PARTS, SOURCE } from "./entries.mjs";

/** @typedef {import("./entries.mjs").Entry} Entry */
/** @typedef {import("esbuild").Metafile} Metafile */

// Apps import this type without `type`, and Babel may leave such an import in, which an ES module would refuse.
const TYPE_PLACEHOLDER = "export const SudokuStrategy = undefined;\n";

/** @type {(entries: Entry[]) => Map<string, Entry>} */
const byFile = (entries) => new Map(entries.map((entry) => [entry.file, entry]));

/**
 * The sources that loading `output` loads at once, where nothing shakes them out.
 * @param {Metafile} metafile
 * @param {string} output
 * @returns {string[]}
 */
function loadedBy({ outputs }, output) {
  const chunks = new Set([relative(ROOT, output)]);
  for (const chunk of chunks) {
    for (const { path, kind, external } of outputs[chunk].imports) {
      if (kind === "import-statement" && !external) chunks.add(path);
    }
  }
  return [...chunks].flatMap((chunk) => Object.keys(outputs[chunk].inputs));
}

/**
 * The shortest chain of static imports from one source to another, for a message.
 * @type {(metafile: Metafile, from: string, to: string) => string}
 */
function importChain({ inputs }, from, to) {
  const chains = new Map([[relative(ROOT, from), relative(ROOT, from)]]);
  for (const [file, chain] of chains) {
    for (const { path, kind } of inputs[file]?.imports ?? []) {
      if (kind !== "dynamic-import" && !chains.has(path)) chains.set(path, `${chain}\n  imports ${path}`);
    }
  }
  return chains.get(to) ?? to;
}

/**
 * Writes the entries, and the chunks that they share, into `<out>/<backEnd>`, as ES modules (`.mjs`) and as
 * CommonJS (`.js`). Node imports `.node.mjs`, a wrapper, so that `import` and `require` get one copy of the library.
 * @param {string} out
 * @param {Entry[]} entries
 * @param {import("./entries.mjs").BackEnd} backEnd The folder of `build/modules` that holds the instantiable modules.
 * @returns {Promise<string[]>} The sources that went in.
 */
export async function bundleLibrary(out, entries, backEnd) {
  const moduleFile = (/** @type {string} */ name) => join(ROOT, "build", "modules", backEnd, `${name}.js`);
  const [outdir, files] = [join(out, backEnd), byFile(entries)];
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: [...files.keys(), ...(files.has("index") ? PARTS : [])].map((file) => ({
      in: join(SOURCE, `${file}.ts`),
      out: file,
    })),
    alias: Object.fromEntries(Object.keys(MODULES).map((name) => [`#${name}-module`, moduleFile(name)])),
    define: { IS_PLAIN_JS: String(backEnd === "js") },
    bundle: true,
    splitting: true,
    chunkNames: "shared-[hash]",
    format: "esm",
    target: "es2020",
    outdir,
    outExtension: { ".js": ".mjs" },
    metafile: true,
    write: false,
  });
  const sources = Object.keys(metafile.inputs);
  const live = sources.find((file) => /^export (let|var) /m.test(readFileSync(join(ROOT, file), "utf8")));
  if (live) fail(`${live} exports a variable, whose changes CommonJS would not see. Export a function.`);

  for (const { file, modules } of files.values()) {
    const loaded = loadedBy(metafile, join(outdir, `${file}.mjs`));
    for (const name of Object.keys(MODULES).filter((name) => !modules.some((own) => own === name))) {
      const foreign = relative(ROOT, moduleFile(name));
      if (!loaded.includes(foreign)) continue;
      const chain = importChain(metafile, join(SOURCE, `${file}.ts`), foreign);
      fail(`In Metro and through require, ${file}.ts would bring the ${name} module with it:\n${chain}`);
    }
  }

  for (const { path, text: written } of outputFiles) {
    // No chunk has side effects, and apps' bundlers warn of an import that is there only for those.
    const text = written
      .replace(/^import "[^"]+";\n/gm, "")
      // A CommonJS dependency only runs when it is first required.
      .replace(/^(var require_\w+ = )(?=__commonJS\()/gm, "$1/* @__PURE__ */ ");
    const stem = path.replace(/\.mjs$/, "");
    const entry = files.get(relative(outdir, stem));
    const placeholder = entry?.modules.includes("drop-in") ? TYPE_PLACEHOLDER : "";
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, withTranslations(text) + placeholder);
    writeFileSync(`${stem}.js`, withTranslations(asCommonJs(text)));
    if (entry) writeFileSync(`${stem}.node.mjs`, nodeWrapper(basename(stem), text) + placeholder);
  }
  return sources;
}

/**
 * Where a module's translation to plain JS lies. It joins the bundle last, in the place of {@link standInFor}, so that
 * it stays minified. The rest is not minified, since that would drop the marks by which apps' bundlers shake it.
 * @type {(name: string) => string}
 */
export const translationOf = (name) => join(ROOT, "build", "modules", "js", `${name}.link.js`);

/** @type {(name: string) => string} */
export const standInFor = (name) => `function link(imports) { return TRANSLATION("${name}")(imports); }`;

/** @type {(chunk: string) => string} */
const withTranslations = (chunk) =>
  chunk.replace(/TRANSLATION\("(.+?)"\)/g, (_, name) => `(${readFileSync(translationOf(name), "utf8")})`);

/**
 * Writes `<out>/types`. The ES module declarations re-export the CommonJS ones, so both name the same types.
 * @param {string} out
 * @param {Entry[]} entries
 */
export async function writeDeclarations(out, entries) {
  const folder = join(out, "types");
  await start("tsc", ["-p", "pkg-template", "--noEmit", "false", "--emitDeclarationOnly", "--outDir", folder]);
  for (const file of byFile(entries).keys()) {
    const everything = `export * from "./${basename(file)}.js";\n`;
    const asDefault = `import * as library from "./${basename(file)}.js";\nexport default library;\n`;
    writeFileSync(join(folder, `${file}.d.mts`), everything);
    writeFileSync(join(folder, `${file}.node.d.mts`), everything + asDefault);
  }
}

/**
 * Writes the command and its worker into `<out>/cli`. What they import dynamically becomes a chunk of its own.
 * @param {string} out
 * @returns {Promise<string[]>} The sources that went in.
 */
export async function bundleCommand(out) {
  const [outdir, names] = [join(out, "cli"), ["main", "worker"]];
  const sourceOf = (/** @type {string} */ name) => join(SOURCE, "cli", `${name}.ts`);
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: names.map(sourceOf),
    external: ["sudokuru-wasm"],
    // The command has its own reader, which takes every grid without loading `/variants`.
    alias: { "#reader-module": join(ROOT, "build", "modules", "wasm", "reader.js") },
    define: { IS_PLAIN_JS: "false" },
    tsconfigRaw: {},
    bundle: true,
    splitting: true,
    minify: true,
    // Node prints the whole line of an uncaught error.
    lineLimit: 200,
    platform: "node",
    mainFields: ["module", "main"],
    // Bundled CommonJS packages still require Node's own modules.
    banner: {
      js: 'import * as nodeModule from "node:module"; const require = nodeModule.createRequire(import.meta.url);',
    },
    // A book's fonts lie beside the command.
    loader: { ".ttf": "file" },
    assetNames: "[name]",
    format: "esm",
    target: "node20",
    outdir,
    outExtension: { ".js": ".mjs" },
    metafile: true,
  });
  for (const name of names) {
    const pdf = loadedBy(metafile, join(outdir, `${name}.mjs`)).find((file) => /node_modules\/@cantoo\//.test(file));
    if (!pdf) continue;
    fail(`Every command would load the PDF library. Use import():\n${importChain(metafile, sourceOf(name), pdf)}`);
  }
  chmodSync(join(outdir, "main.mjs"), 0o755);
  return Object.keys(metafile.inputs);
}
