// What the package offers. The bundles, the declarations, `exports` and the folder entries all follow from this.
import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "../lib/run.mjs";

export const SOURCE = join(ROOT, "pkg-template", "src");

/**
 * Each module's flavour as WebAssembly, slowest to build first. Its crate is `wasm/NAME`, and TypeScript imports it as
 * `#NAME-module`.
 */
export const MODULES = /** @type {const} */ ({
  variants: "smallSimd",
  engine: "simd",
  lite: "simd",
  dealer: "plain",
  reader: "tiny",
  "drop-in": "small",
});

/** Each module's flavour as plain JS. */
export const PLAIN_FLAVOURS = /** @type {const} */ ({
  variants: "tiny",
  engine: "plain",
  lite: "plain",
  dealer: "plain",
  reader: "tiny",
  "drop-in": "scalar",
});

/** @typedef {keyof typeof MODULES} Module */
/** @typedef {"wasm" | "js"} BackEnd */

/**
 * @typedef {object} Entry
 * @property {string} subpath Its key in `exports`. A `*` stands for each TypeScript file of a folder.
 * @property {string} file Its source, and its output in each folder of the package, without the extension.
 * @property {Module[]} modules The only ones that it may load.
 * @property {true} [plain] It runs as plain JS even where WebAssembly could.
 */

/**
 * After a change here, `node scripts/write-exports.mjs` updates the repository's package.json.
 * @type {Entry[]}
 */
export const ENTRIES = [
  { subpath: ".", file: "index", modules: ["engine", "lite", "drop-in", "reader"] },
  { subpath: "./js", file: "index", modules: ["engine", "lite", "drop-in", "reader"], plain: true },
  { subpath: "./lite", file: "lite", modules: ["lite"] },
  { subpath: "./lite/js", file: "lite", modules: ["lite"], plain: true },
  { subpath: "./classic", file: "classic", modules: ["drop-in"] },
  { subpath: "./variants", file: "variants/index", modules: ["variants", "dealer", "reader"] },
  { subpath: "./variants/js", file: "variants/index", modules: ["variants", "dealer", "reader"], plain: true },
  { subpath: "./locales", file: "locales/index", modules: [] },
  { subpath: "./locales/*", file: "locales/*", modules: [] },
];

/**
 * Sources that get files of their own, though they are no entries. An app's bundler splits its code by whole files, so
 * without this a page that draws at once and hints later would load the tutor at once.
 */
export const PARTS = ["drawing/index", "formats/index"];

/**
 * One entry for each source file that `entry` stands for.
 * @param {Entry} entry
 * @returns {Entry[]}
 */
export function expand(entry) {
  const { subpath, file } = entry;
  if (!file.endsWith("*")) return existsSync(join(SOURCE, `${file}.ts`)) ? [entry] : [];
  const folder = join(SOURCE, dirname(file));
  return (existsSync(folder) ? readdirSync(folder) : [])
    .flatMap((name) => /^(?!index\.)([\w-]+)\.ts$/.exec(name)?.[1] ?? [])
    .map((name) => ({ ...entry, subpath: subpath.replace("*", name), file: file.replace("*", name) }));
}
