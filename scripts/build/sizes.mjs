// What the package adds to an app's bundle. Load this after a build.
import { createRequire } from "node:module";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { ROOT } from "../lib/run.mjs";
import { ENTRIES, expand } from "./entries.mjs";

const DROP_IN = Object.keys(createRequire(import.meta.url)("../../pkg/wasm/classic.js")).join(", ");

/** @typedef {{ name: string, source: string, conditions?: string[], budget?: number }} Bundle */

/**
 * Budgets are in gzipped bytes.
 * @type {Bundle[]}
 */
export const BUNDLES = [
  { name: "drop-in, WebAssembly", source: `export { ${DROP_IN} } from "sudokuru-wasm";`, budget: 30_000 },
  { name: "everything, WebAssembly", source: 'export * from "sudokuru-wasm";', budget: 230_000 },
  {
    name: "/classic, plain JS",
    source: 'export default require("sudokuru-wasm/classic");',
    conditions: ["react-native"],
    budget: 60_000,
  },
  { name: "everything, plain JS", source: 'export * from "sudokuru-wasm/js";' },
  ...ENTRIES.flatMap(expand)
    .filter(({ modules }) => !modules.includes("drop-in"))
    .map(({ subpath }) => ({
      name: subpath.slice(1),
      source: `export * from "sudokuru-wasm${subpath.slice(1)}";`,
      budget: subpath === "./variants" ? 270_000 : undefined,
    })),
];

/**
 * The size of a minified browser bundle, in bytes.
 * @param {Bundle} bundle
 * @param {string} [resolveDir] A folder from which the package can be imported.
 * @returns {Promise<{ minified: number, gzipped: number }>}
 */
export async function measure({ source, conditions }, resolveDir = join(ROOT, "pkg")) {
  const { outputFiles } = await build({
    stdin: { contents: source, resolveDir },
    conditions,
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  const [{ contents }] = outputFiles;
  return { minified: contents.length, gzipped: gzipSync(contents, { level: 9 }).length };
}

/** Prints each bundle's size to stderr. */
export async function printSizes() {
  const kB = (/** @type {number} */ bytes) => `${(bytes / 1000).toFixed(1)} kB`.padStart(10);
  console.error(`${"Bundle".padEnd(24)}  minified   gzipped    budget`);
  for (const bundle of BUNDLES) {
    const { minified, gzipped } = await measure(bundle);
    const { name, budget } = bundle;
    const verdict = budget === undefined ? "" : `${kB(budget)}${gzipped < budget ? "" : "  OVER"}`;
    console.error(`${name.padEnd(24)}${kB(minified)}${kB(gzipped)}${verdict}`);
  }
}
