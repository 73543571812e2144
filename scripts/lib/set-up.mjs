// Installs what a checkout lacks, given Node and rustup. It prints to stderr only.
import { existsSync, lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { lockedPackages } from "./locked.mjs";
import { CHATTER, fail, output, ROOT, run, start } from "./run.mjs";
import { installTool, isAtLeast, versionOf, WASM_PACK, wasmBindgen } from "./tools.mjs";

const TARGET = "wasm32-unknown-unknown";
const BUILD_WORKSPACE = "scripts/build";

/** @param {string} path From the root. */
const read = (path) => readFileSync(join(ROOT, path), "utf8");

/**
 * Installs the npm packages, the WebAssembly target, wasm-pack and wasm-bindgen, each only if it is missing.
 * @param {"build" | "everything"} purpose A build needs few of the npm packages.
 */
export async function setUp(purpose) {
  checkVersions();
  installTarget();
  const bindgen = /name = "wasm-bindgen"\r?\nversion = "(.+)"/.exec(read("Cargo.lock"))?.[1];
  if (!bindgen) fail("Cargo.lock does not name a version of wasm-bindgen.");
  await Promise.all([installPackages(purpose), installTool(wasmBindgen(bindgen)), installTool(WASM_PACK)]);
}

/** Installs rustfmt and clippy, which rustup's minimal profile leaves out. */
export function installLinters() {
  for (const [command, component] of Object.entries({ fmt: "rustfmt", clippy: "clippy" })) {
    if (output("cargo", [command, "--version"]) !== undefined) continue;
    run("rustup", ["component", "add", component], { stdio: CHATTER });
  }
}

/** Cargo and the npm packages would object too, but only after minutes of installing. */
function checkVersions() {
  const oldestNode = JSON.parse(read(`${BUILD_WORKSPACE}/package.json`)).engines.node.replace(">=", "");
  if (!isAtLeast(process.versions.node, oldestNode)) {
    fail(`Building needs Node ${oldestNode} or later, and this is ${process.versions.node}.`);
  }
  const rust = versionOf("rustc");
  if (!rust) fail("Rust was not found, or has no toolchain. Install it from https://rustup.rs and run this again.");
  const oldestRust = /^rust-version = "(.+)"/m.exec(read("Cargo.toml"))?.[1] ?? "0";
  if (!isAtLeast(rust, oldestRust)) {
    fail(`Building needs Rust ${oldestRust} or later, and this is ${rust}. Run \`rustup update\`.`);
  }
}

function installTarget() {
  const libraries = output("rustc", ["--print", "target-libdir", "--target", TARGET]);
  if (!libraries || !existsSync(libraries.trim())) run("rustup", ["target", "add", TARGET], { stdio: CHATTER });
}

/** @param {"build" | "everything"} purpose */
async function installPackages(purpose) {
  const locked = lockedPackages();
  const isCurrent = (/** @type {string} */ name) => {
    const manifest = `node_modules/${name}/package.json`;
    const version = locked[`node_modules/${name}`]?.version;
    return existsSync(join(ROOT, manifest)) && JSON.parse(read(manifest)).version === version;
  };
  const wanted = [BUILD_WORKSPACE, ...(purpose === "build" ? [] : ["."])].flatMap((folder) =>
    Object.keys(JSON.parse(read(`${folder}/package.json`)).devDependencies),
  );
  if (wanted.every(isCurrent)) return;
  if (lstatSync(join(ROOT, "node_modules"), { throwIfNoEntry: false })?.isSymbolicLink()) {
    fail("node_modules is out of date, but it is a link, and `npm ci` would empty its target. Update it there.");
  }
  console.error("Installing the npm packages");
  const scope = purpose === "build" ? ["--workspace", BUILD_WORKSPACE] : [];
  // No package needs its install script, and this project's own `prepare` would start a second build.
  const flags = ["--include=dev", "--include=optional", "--ignore-scripts", "--no-audit", "--no-fund"];
  await start("npm", ["ci", ...scope, ...flags]);
}
