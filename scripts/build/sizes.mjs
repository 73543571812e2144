// What the package adds to an app's bundle. Load this after a build.
import { readdirSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { ROOT } from "../lib/run.mjs";

const DROP_IN = Object.keys(createRequire(import.meta.url)("../../pkg/wasm/classic.js")).join(", ");
const DEALING = "dealPuzzle, dailyPuzzle, solveSudoku, makeMove, findMistakes";
const TUTORING = "generatePuzzle, nextPlacement, makeMove, findMistakes";

/**
 * @typedef {object} Bundle
 * @property {string} name
 * @property {string} source
 * @property {boolean} [native] For React Native, where the budget is of the minified bundle and not the gzipped one.
 * @property {number} [budget] In bytes.
 */

/** @type {(names: string, entry?: string) => string} */
const some = (names, entry = "") => `export { ${names} } from "sudokuru-wasm${entry}";`;

/** @type {(entry: string) => string} */
const all = (entry) => `export * from "sudokuru-wasm${entry}";`;

/** @type {Bundle[]} */
export const BUNDLES = [
  { name: "the drop-in", source: some(DROP_IN), budget: 30_000 },
  { name: "solveSudoku", source: some("solveSudoku"), budget: 30_000 },
  { name: "a game without hints", source: some(DEALING), budget: 32_000 },
  { name: "parsePuzzles", source: some("parsePuzzles"), budget: 75_000 },
  { name: "a game with the tutor", source: some(TUTORING), budget: 155_000 },
  { name: "the same from /variants", source: some(TUTORING, "/variants"), budget: 265_000 },
  { name: "toSvg", source: some("toSvg") },
  { name: "a language", source: all("/locales/de") },
  { name: "all of the main entry", source: all("") },
  { name: "all of /variants", source: all("/variants") },
  { name: "React Native, /classic", source: all("/classic"), native: true, budget: 130_000 },
  { name: "React Native, /lite", source: all("/lite"), native: true, budget: 160_000 },
  { name: "React Native, main", source: all(""), native: true, budget: 960_000 },
  { name: "React Native, /variants", source: all("/variants"), native: true, budget: 1_600_000 },
];

export const INSTALLED_BUDGET = 16_000_000;

/**
 * Budgets are stated to the nearest kilobyte.
 * @type {(weight: number, budget: number) => boolean}
 */
export const fits = (weight, budget) => Math.round(weight / 1000) <= budget / 1000;

/**
 * The size of a minified bundle, in bytes. `weight` is the one of the two that its budget is of.
 * @param {Pick<Bundle, "source" | "native">} bundle
 * @param {string} [resolveDir] A folder from which the package can be imported.
 * @returns {Promise<{ minified: number, gzipped: number, weight: number }>}
 */
export async function measure({ source, native }, resolveDir = join(ROOT, "pkg")) {
  const { outputFiles } = await build({
    stdin: { contents: source, resolveDir },
    conditions: native ? ["react-native"] : undefined,
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  const [{ contents }] = outputFiles;
  const [minified, gzipped] = [contents.length, gzipSync(contents, { level: 9 }).length];
  return { minified, gzipped, weight: native ? minified : gzipped };
}

/**
 * The bytes of all the files in a folder.
 * @param {string} folder
 * @returns {number}
 */
export function folderSize(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return files.reduce((sum, { parentPath, name }) => sum + statSync(join(parentPath, name)).size, 0);
}

/** Prints each bundle's size to stderr. */
export async function printSizes() {
  const kB = (/** @type {number} */ bytes) => `${(bytes / 1000).toFixed(1)} kB`.padStart(11);
  /** @type {(weight: number, budget?: number) => string} */
  const verdict = (weight, budget) => (budget ? `${kB(budget)}${fits(weight, budget) ? "" : "  OVER"}` : "");
  console.error(`${"Bundle".padEnd(24)}   minified    gzipped     budget`);
  for (const bundle of BUNDLES) {
    const { minified, gzipped, weight } = await measure(bundle);
    console.error(`${bundle.name.padEnd(24)}${kB(minified)}${kB(gzipped)}${verdict(weight, bundle.budget)}`);
  }
  const installed = folderSize(join(ROOT, "pkg"));
  console.error(`${"installed".padEnd(35)}${kB(installed)}${verdict(installed, INSTALLED_BUDGET)}`);
}
