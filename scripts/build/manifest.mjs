// The package's package.json files.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { ROOT } from "../lib/run.mjs";

/** @typedef {import("./entries.mjs").Entry} Entry */

/** @type {(path: string) => any} */
export const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

/** @type {(path: string, value: unknown) => void} */
export function writeJson(path, value) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `${JSON.stringify(value, null, 2)}\n`);
}

/**
 * The first condition that a resolver knows wins, so the order matters: docs/packaging.md gives the reasons.
 * @param {Entry} entry
 * @param {string} root
 */
function conditions({ file, plain }, root) {
  /** @type {(folder: string, flavour: string, extension: string) => object} */
  const target = (folder, flavour, extension) => ({
    types: `${root}/types/${file}${flavour}.d.${extension.replace("js", "ts")}`,
    default: `${root}/${folder}/${file}${flavour}.${extension}`,
  });
  const backEnd = plain ? "js" : "wasm";
  return {
    "react-native": target("js", "", "js"),
    workerd: target("js", "", "mjs"),
    "edge-light": target("js", "", "mjs"),
    module: target(backEnd, "", "mjs"),
    import: { node: target(backEnd, ".node", "mjs"), default: target(backEnd, "", "mjs") },
    require: target(backEnd, "", "js"),
  };
}

/**
 * What resolvers that ignore `exports` read: Metro before React Native 0.79, and TypeScript's `node10`.
 * @param {Entry} entry
 * @param {string} root
 */
const olderFields = ({ file, plain }, root) => ({
  main: `${root}/${plain ? "js" : "wasm"}/${file}.js`,
  "react-native": `${root}/js/${file}.js`,
  types: `${root}/types/${file}.d.ts`,
});

/**
 * The fields that lead to the entries' files.
 * @param {Entry[]} entries The first is the main one.
 * @param {string} root The way from the manifest to the built package.
 */
export function entryFields(entries, root) {
  const subpaths = Object.fromEntries(entries.map((entry) => [entry.subpath, conditions(entry, root)]));
  return {
    bin: { sudokuru: posix.join(root, "cli/main.mjs") },
    ...olderFields(entries[0], root),
    exports: { ...subpaths, "./package.json": "./package.json" },
  };
}

/**
 * Writes the package's manifest, and one in a folder named after each subpath.
 * @param {string} out
 * @param {Entry[]} entries
 * @param {{ whole: boolean }} options npm refuses to publish a build that is not whole.
 */
export function writeManifests(out, entries, { whole }) {
  const { name, version, description, license, repository, engines } = readJson(join(ROOT, "package.json"));
  const { keywords, ...moduleFields } = readJson(join(ROOT, "pkg-template", "package.json"));
  writeJson(join(out, "package.json"), {
    ...{ name, version, description, keywords, license, repository, engines, private: whole ? undefined : true },
    ...moduleFields,
    ...entryFields(entries, "."),
  });
  for (const entry of entries.filter(({ subpath }) => subpath !== ".")) {
    const fields = olderFields(entry, posix.relative(entry.subpath, "."));
    writeJson(join(out, entry.subpath, "package.json"), { ...moduleFields, ...fields });
  }
}
