// The steps of the build, in order.
import { copyFileSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../lib/run.mjs";
import { unlessFresh } from "../lib/stamp.mjs";
import { bundleCommand, bundleLibrary, standInFor, translationOf, writeDeclarations } from "./bundle.mjs";
import { binaryenLevel, compile, optimise } from "./compile.mjs";
import { ENTRIES, expand, MODULES, PLAIN_FLAVOURS } from "./entries.mjs";
import { instantiableModule, webAssemblyBackEnd } from "./glue.mjs";
import { writeManifests } from "./manifest.mjs";
import { NOTICES, notices } from "./notices.mjs";
import { plainJsBackEnd } from "./plain-js/index.mjs";

/** @typedef {import("./entries.mjs").Module} Module */

const INSTANTIABLE = join(ROOT, "build", "modules");

/**
 * @typedef {object} Plan
 * @property {string} folder Where it goes, from the root.
 * @property {boolean} tuned Compiled with full optimisation, and with wasm-opt.
 * @property {boolean} whole With the plain-JS build, the declarations and the notices.
 * @property {string} [only] The one entry to build, without the command.
 */

/** @satisfies {Record<string, Plan>} */
export const PLANS = {
  release: { folder: "pkg", tuned: true, whole: true },
  quick: { folder: "pkg", tuned: false, whole: false },
  // These two stay out of pkg/, which is there to be packed.
  command: { folder: "build/command", tuned: true, whole: false },
  sample: { folder: "build/sample", tuned: true, whole: false, only: "./classic" },
};

/**
 * Builds the package, skipping each step whose inputs have not changed.
 * @param {Plan} plan
 */
export async function buildPackage(plan) {
  const { folder, tuned, whole, only } = plan;
  const entries = ENTRIES.filter(({ subpath }) => !only || subpath === only).flatMap(expand);
  const needed = new Set(entries.flatMap(({ modules }) => modules));
  const modules = /** @type {Module[]} */ (Object.keys(MODULES)).filter((name) => needed.has(name));
  for (const backEnd of ["wasm", "js"]) mkdirSync(join(INSTANTIABLE, backEnd), { recursive: true });

  // Binaryen works on each module while cargo compiles the next.
  const pending = [];
  for (const name of modules) {
    if (whole) pending.push(writePlainJsModule(name, await compile(name, PLAIN_FLAVOURS[name])));
    pending.push(writeWasmModule(name, await compile(name, tuned ? MODULES[name] : "quick"), tuned));
  }
  await Promise.all(pending);

  const out = join(ROOT, folder);
  const copied = ["README.md", "LICENSE"];
  const manifests = ["package.json", "package-lock.json", "Cargo.lock"];
  const inputs = [INSTANTIABLE, "pkg-template", "scripts/build", ...manifests, ...copied];
  await unlessFresh({ inputs, output: join(out, "package.json"), settings: plan }, async () => {
    rmSync(out, { recursive: true, force: true });
    const [library, command] = await Promise.all([
      bundleLibrary(out, entries, "wasm"),
      only ? [] : bundleCommand(out),
      ...(whole ? [bundleLibrary(out, entries, "js"), writeDeclarations(out, entries)] : []),
    ]);
    // Binaryen writes helpers of its own into the plain-JS build.
    if (whole) writeFileSync(join(out, NOTICES), notices([...library, ...command], ["binaryen"]));
    // So that a test of both back ends runs on a quick build too.
    if (!tuned) symlinkSync(join(out, "wasm"), join(out, "js"), "junction");
    for (const file of copied) copyFileSync(join(ROOT, file), join(out, file));
    writeManifests(out, entries, { whole });
  });
}

/**
 * @param {Module} name
 * @param {string} folder
 * @param {boolean} tuned
 */
async function writeWasmModule(name, folder, tuned) {
  const binary = readFileSync(tuned ? await optimise(folder, MODULES[name]) : join(folder, "module_bg.wasm"));
  writeFileSync(join(INSTANTIABLE, "wasm", `${name}.js`), instantiableModule(folder, webAssemblyBackEnd(binary)));
  copyFileSync(join(folder, "module.d.ts"), join(INSTANTIABLE, `${name}-bindings.d.ts`));
  writeFileSync(
    join(INSTANTIABLE, `${name}.d.ts`),
    `export function instantiate(): typeof import("./${name}-bindings.js") & { memory: { buffer: ArrayBuffer } };\n`,
  );
}

/**
 * @param {Module} name
 * @param {string} folder
 */
async function writePlainJsModule(name, folder) {
  writeFileSync(translationOf(name), await plainJsBackEnd(folder, binaryenLevel(PLAIN_FLAVOURS[name])));
  writeFileSync(join(INSTANTIABLE, "js", `${name}.js`), instantiableModule(folder, standInFor(name)));
}
