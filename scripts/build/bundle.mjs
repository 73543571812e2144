// TypeScript to the package's JavaScript and declarations.
import { chmodSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build, transform } from "esbuild";
import { ROOT } from "../lib/run.mjs";

const SOURCE = join(ROOT, "pkg-template", "src");

/**
 * Writes `index`, `classic` and the chunk that they share into `pkg/<backEnd>`, as ESM and as CommonJS.
 * @param {string} backEnd The folder of `build/modules` that holds the two instantiable modules.
 */
export async function bundleLibrary(backEnd) {
  const modules = join(ROOT, "build", "modules", backEnd);
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: [join(SOURCE, "index.ts"), join(SOURCE, "classic.ts")],
    alias: { "#classic-module": join(modules, "classic.js"), "#engine-module": join(modules, "engine.js") },
    bundle: true,
    splitting: true,
    chunkNames: "shared",
    format: "esm",
    target: "es2020",
    outdir: join(ROOT, "pkg", backEnd),
    outExtension: { ".js": ".mjs" },
    write: false,
  });
  for (const { path, text } of outputFiles) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    const { code } = await transform(text.replaceAll('"./shared.mjs"', '"./shared.cjs"'), {
      format: "cjs",
      platform: "node",
      target: "es2020",
    });
    writeFileSync(path.replace(/mjs$/, "cjs"), code);
  }
}

/** Writes the command and its worker into `pkg/cli`. */
export async function bundleCommand() {
  const entryPoints = ["main.ts", "worker.ts"].map((name) => join(SOURCE, "cli", name)).filter(existsSync);
  if (entryPoints.length === 0) return;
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
