// Builds the package into pkg/. With --quick it leaves out wasm-opt, the declarations and the plain-JS build.
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundleCommand, bundleLibrary } from "./build/bundle.mjs";
import { compile } from "./build/compile.mjs";
import { instantiableModule, webAssemblyBackEnd } from "./build/glue.mjs";
import { ROOT, run } from "./lib/run.mjs";

const quick = process.argv.includes("--quick");
const modules = join(ROOT, "build", "modules");
mkdirSync(join(modules, "wasm"), { recursive: true });

for (const [crate, flavour] of /** @type {const} */ ([
  ["classic", "scalar"],
  ["engine", "simd"],
])) {
  const folder = await compile(crate, flavour, { quick });
  const backEnd = webAssemblyBackEnd(readFileSync(join(folder, "optimised.wasm")));
  writeFileSync(join(modules, "wasm", `${crate}.js`), instantiableModule(folder, backEnd));
  copyFileSync(join(folder, "module.d.ts"), join(modules, `${crate}-bindings.d.ts`));
  writeFileSync(
    join(modules, `${crate}.d.ts`),
    `export function instantiate(): typeof import("./${crate}-bindings.js") & { memory: { buffer: ArrayBuffer } };\n`,
  );
}

rmSync(join(ROOT, "pkg"), { recursive: true, force: true });
await bundleLibrary("wasm");
await bundleCommand();
if (!quick) run("tsc", ["-p", "pkg-template", "--noEmit", "false", "--emitDeclarationOnly", "--outDir", "pkg/types"]);
for (const file of ["pkg-template/package.json", "README.md", "LICENSE"]) {
  copyFileSync(join(ROOT, file), join(ROOT, "pkg", file.replace("pkg-template/", "")));
}
