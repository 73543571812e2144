// Installs what a checkout lacks, given Node and rustup. It prints to stderr only.
import { existsSync, lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CHATTER, fail, output, ROOT, run, start, TOOL_CACHE } from "./run.mjs";

const TARGET = "wasm32-unknown-unknown";
const OLDEST_WASM_PACK = [0, 14];

/** @param {string} path From the root. */
const read = (path) => readFileSync(join(ROOT, path), "utf8");

/** Installs the npm packages, the WebAssembly target, wasm-pack and wasm-bindgen, each only if it is missing. */
export async function setUp() {
  if (output("cargo", ["--version"]) === undefined) {
    fail("cargo was not found, or has no toolchain. Install Rust from https://rustup.rs and run this again.");
  }
  installTarget();
  await Promise.all([installPackages(), installWasmBindgen(), installWasmPack()]);
}

/** Installs rustfmt and clippy, which rustup's minimal profile leaves out. */
export function installLinters() {
  for (const [command, component] of Object.entries({ fmt: "rustfmt", clippy: "clippy" })) {
    if (output("cargo", [command, "--version"]) !== undefined) continue;
    run("rustup", ["component", "add", component], { stdio: CHATTER });
  }
}

function installTarget() {
  const libraries = output("rustc", ["--print", "target-libdir", "--target", TARGET]);
  if (!libraries || !existsSync(libraries.trim())) run("rustup", ["target", "add", TARGET], { stdio: CHATTER });
}

async function installPackages() {
  const { packages } = JSON.parse(read("package-lock.json"));
  const isCurrent = (/** @type {string} */ name) => {
    const manifest = `node_modules/${name}/package.json`;
    const locked = packages[`node_modules/${name}`]?.version;
    return existsSync(join(ROOT, manifest)) && JSON.parse(read(manifest)).version === locked;
  };
  if (Object.keys(JSON.parse(read("package.json")).devDependencies).every(isCurrent)) return;
  if (lstatSync(join(ROOT, "node_modules"), { throwIfNoEntry: false })?.isSymbolicLink()) {
    fail("node_modules is out of date, but it is a link, and `npm ci` would empty its target. Update it there.");
  }
  console.error("Installing the npm packages");
  // No package needs its install script, and this project's own `prepare` would start a second build.
  await start("npm", ["ci", "--include=dev", "--include=optional", "--ignore-scripts", "--no-audit", "--no-fund"]);
}

async function installWasmBindgen() {
  const version = /name = "wasm-bindgen"\r?\nversion = "(.+)"/.exec(read("Cargo.lock"))?.[1];
  if (!version) fail("Cargo.lock does not name a version of wasm-bindgen.");
  const programs = ["wasm-bindgen", "wasm-bindgen-test-runner"];
  if (programs.every((program) => output(program, ["--version"])?.split(/\s/)[1] === version)) return;
  const binaries = programs.flatMap((program) => ["--bin", program]);
  await installCrate("wasm-bindgen-cli", ["--version", version, "--no-default-features", ...binaries]);
}

async function installWasmPack() {
  const [major, minor] = (output("wasm-pack", ["--version"])?.match(/\d+/g) ?? []).map(Number);
  if (major > OLDEST_WASM_PACK[0] || minor >= OLDEST_WASM_PACK[1]) return;
  await installCrate("wasm-pack", []);
}

/**
 * A debug build compiles several times faster, and these tools do little work.
 * @param {string} crate
 * @param {string[]} args
 */
function installCrate(crate, args) {
  console.error(`Installing ${crate} into ${TOOL_CACHE}. This takes a few minutes, once.`);
  return start("cargo", ["install", crate, ...args, "--quiet", "--debug", "--force", "--root", TOOL_CACHE], {
    env: { CARGO_PROFILE_DEV_DEBUG: "false" },
  });
}
