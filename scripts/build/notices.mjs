// The licences of others' code that the package and the site hold, gathered from the lock files.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { cargoMetadata, lockedPackages } from "../lib/locked.mjs";
import { ROOT } from "../lib/run.mjs";
import { readJson } from "./manifest.mjs";

export const NOTICES = "THIRD-PARTY-NOTICES.txt";

/** @typedef {{ title: string, text: string }} Notice */

/** @type {(holder: string) => string} */
const mitLicence = (holder) =>
  readFileSync(join(ROOT, "LICENSE"), "utf8").replace(/^Copyright .*/m, () => `Copyright (c) ${holder}`);

/**
 * @param {{ name: string, version: string, license?: string }} work
 * @param {string} folder
 * @param {string} [authors] Named in the licence of a work that says it is MIT but comes without the text.
 * @returns {Notice}
 */
function noticeOf({ name, version, license = "see below" }, folder, authors) {
  const files = readdirSync(folder, { withFileTypes: true })
    .filter((file) => file.isFile() && /^(licen[cs]e|copying|copyright|notice|unlicense)/i.test(file.name))
    .map((file) => file.name)
    .sort();
  // Where a work offers a choice, we take MIT.
  const mit = / OR |\//.test(license) && !/ AND /.test(license) ? files.filter((file) => /\bMIT\b/i.test(file)) : [];
  const texts = (mit.length > 0 ? mit : files).map((file) => readFileSync(join(folder, file), "utf8").trim());
  if (texts.length === 0 && license !== "MIT") throw new Error(`${name} (${license}) comes without its licence text`);
  const text = texts.join("\n\n") || mitLicence(authors || `the authors of ${name}`);
  return { title: `${name} ${version} (${license})`, text };
}

/** The crates that are linked into a module: neither macros nor what only builds or tests use. */
function crateNotices() {
  const { packages, resolve, workspace_members: own } = cargoMetadata();
  const crates = new Map(packages.map((crate) => [crate.id, crate]));
  /** @type {(id: string, kind: string) => boolean} */
  const isA = (id, kind) => crates.get(id).targets.some((/** @type {any} */ target) => target.kind.includes(kind));
  const linked = new Set(own.filter((id) => isA(id, "cdylib")));
  for (const id of linked) {
    for (const { pkg, dep_kinds } of resolve.nodes.find((node) => node.id === id).deps) {
      const isNormal = dep_kinds.some((/** @type {any} */ { kind }) => kind === null);
      if (isNormal && !isA(pkg, "proc-macro")) linked.add(pkg);
    }
  }
  return [...linked]
    .filter((id) => !own.includes(id))
    .map((id) => crates.get(id))
    .map((crate) => noticeOf(crate, dirname(crate.manifest_path), crate.authors.join(", ")));
}

/**
 * @param {string[]} sources
 * @param {string[]} names
 * @returns {Notice[]}
 */
function packageNotices(sources, names) {
  const locked = lockedPackages();
  /** @type {(from: string, name: string) => string} */
  const resolved = (from, name) => {
    const folder = join(from, "node_modules", name);
    if (locked[folder]) return folder;
    if (from === ".") throw new Error(`${name} is not in package-lock.json`);
    return resolved(dirname(from), name);
  };
  const folders = new Set([
    ...sources.flatMap((path) => /node_modules\/(?:.*node_modules\/)?(?:@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
    ...names.map((name) => resolved(".", name)),
  ]);
  // A package may come with its dependencies already bundled into it.
  for (const folder of folders) {
    for (const name of Object.keys(locked[folder].dependencies ?? {})) folders.add(resolved(folder, name));
  }
  return [...folders].map((folder) => {
    const manifest = readJson(join(ROOT, folder, "package.json"));
    return noticeOf(manifest, join(ROOT, folder), manifest.author?.name ?? manifest.author);
  });
}

/**
 * The text of the notices file, for the WebAssembly modules and for npm packages.
 * @param {string[]} sources The paths of the files that a bundler read.
 * @param {string[]} names Packages whose code gets in some other way.
 * @returns {string}
 */
export function notices(sources, names) {
  const standardLibrary = {
    title: "The Rust standard library (MIT OR Apache-2.0)",
    text: mitLicence("The Rust Project Contributors"),
  };
  /** @type {Map<string, string[]>} */
  const titlesByText = new Map();
  const all = [...crateNotices(), ...packageNotices(sources, names)].sort((a, b) => (a.title < b.title ? -1 : 1));
  for (const { title, text } of [standardLibrary, ...all]) {
    titlesByText.set(text, [...(titlesByText.get(text) ?? []), title]);
  }
  const sections = [...titlesByText].map(([text, titles]) => `${titles.join("\n")}\n\n${text.trim()}\n`);
  return ["sudokuru-wasm is built with the works below.\n", ...sections].join(`\n${"=".repeat(80)}\n`);
}

/** @type {typeof import("./notices.d.mts").siteNotices} */
export const siteNotices = (names = []) => ({
  name: "third-party-notices",
  generateBundle(_, bundle) {
    const sources = Object.values(bundle).flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
    const own = `sudokuru-wasm itself:\n\n${readFileSync(join(ROOT, "LICENSE"), "utf8")}\n`;
    this.emitFile({ type: "asset", fileName: NOTICES, source: own + notices(sources, names) });
  },
});
