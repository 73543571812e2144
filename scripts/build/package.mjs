// The steps of the build, in order.
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../lib/run.mjs";
import { unlessFresh } from "../lib/stamp.mjs";
import { bundleCommand, bundleLibrary, writeDeclarations } from "./bundle.mjs";
import { compile, optimise } from "./compile.mjs";
import { instantiableModule, webAssemblyBackEnd } from "./glue.mjs";
import { plainJsBackEnd } from "./plain-js/index.mjs";

const MODULES = join(ROOT, "build", "modules");

/**
 * Builds the package into `pkg/`, skipping each step whose inputs have not changed.
 * @param {{ quick: boolean }} options `quick` leaves out wasm-opt, the declarations and the plain-JS build.
 */
export async function buildPackage({ quick }) {
  for (const backEnd of ["wasm", "js"]) mkdirSync(join(MODULES, backEnd), { recursive: true });

  // Binaryen works on each module while cargo compiles the next, so the slowest one goes first.
  const pending = [];
  if (!quick) pending.push(writePlainJsModule("engine", await compile("engine", "scalar")));
  pending.push(writeWasmModule("engine", await compile("engine", "simd"), "simd", quick));
  if (!quick) pending.push(writePlainJsModule("classic", await compile("classic", "scalar")));
  pending.push(writeWasmModule("classic", await compile("classic", "small"), "small", quick));
  await Promise.all(pending);

  const inputs = [MODULES, "pkg-template", "scripts/build", "package-lock.json", "README.md", "LICENSE"];
  await unlessFresh({ inputs, output: "pkg/package.json", settings: quick }, async () => {
    rmSync(join(ROOT, "pkg"), { recursive: true, force: true });
    await Promise.all([
      bundleLibrary("wasm"),
      bundleCommand(),
      ...(quick ? [] : [bundleLibrary("js"), writeDeclarations()]),
    ]);
    writeFolderEntries();
    for (const file of ["README.md", "LICENSE", "pkg-template/package.json"]) {
      copyFileSync(join(ROOT, file), join(ROOT, "pkg", file.replace("pkg-template/", "")));
    }
  });
}

/**
 * @param {import("./compile.mjs").Crate} crate
 * @param {string} folder
 * @param {import("./compile.mjs").Flavour} flavour
 * @param {boolean} quick
 */
async function writeWasmModule(crate, folder, flavour, quick) {
  const backEnd = webAssemblyBackEnd(readFileSync(await optimise(folder, flavour, { quick })));
  writeFileSync(join(MODULES, "wasm", `${crate}.js`), instantiableModule(folder, backEnd));
  copyFileSync(join(folder, "module.d.ts"), join(MODULES, `${crate}-bindings.d.ts`));
  writeFileSync(
    join(MODULES, `${crate}.d.ts`),
    `export function instantiate(): typeof import("./${crate}-bindings.js") & { memory: { buffer: ArrayBuffer } };\n`,
  );
}

/**
 * @param {import("./compile.mjs").Crate} crate
 * @param {string} folder
 */
async function writePlainJsModule(crate, folder) {
  writeFileSync(join(MODULES, "js", `${crate}.js`), instantiableModule(folder, await plainJsBackEnd(folder)));
}

/** For resolvers that ignore `exports`: Metro before React Native 0.79, and TypeScript's `node10`. */
function writeFolderEntries() {
  const folders = {
    classic: { main: "../wasm/classic.js", "react-native": "../js/classic.js", types: "../types/classic.d.ts" },
    js: { main: "index.js", types: "../types/index.d.ts" },
  };
  for (const [name, fields] of Object.entries(folders)) {
    mkdirSync(join(ROOT, "pkg", name), { recursive: true });
    const manifest = { type: "commonjs", sideEffects: false, ...fields };
    writeFileSync(join(ROOT, "pkg", name, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  }
}
