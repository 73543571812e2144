// Gets wasm-pack and wasm-bindgen by the quickest way that works here. Compiling one takes some 150 CPU-seconds.
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { attempt, output, start, TOOL_CACHE } from "./run.mjs";

/**
 * @typedef {object} Tool
 * @property {string} name Of its repository, and of its first program.
 * @property {string} tag Of the release to download.
 * @property {string[]} programs
 * @property {(version: string) => boolean} suits
 * @property {string} [conda] What to ask of conda-forge.
 * @property {string[]} crate What to ask of `cargo install`.
 */

/** @type {Tool} */
export const WASM_PACK = {
  name: "wasm-pack",
  tag: "v0.15.0",
  programs: ["wasm-pack"],
  suits: (version) => isAtLeast(version, "0.14"),
  conda: "wasm-pack>=0.14",
  crate: ["wasm-pack"],
};

/**
 * @param {string} version The program must match the crate exactly.
 * @returns {Tool}
 */
export function wasmBindgen(version) {
  const programs = ["wasm-bindgen", "wasm-bindgen-test-runner"];
  const binaries = programs.flatMap((program) => ["--bin", program]);
  const crate = ["wasm-bindgen-cli", "--version", version, "--no-default-features", ...binaries];
  return { name: "wasm-bindgen", tag: version, programs, suits: (found) => found === version, crate };
}

/** @type {(version: string, oldest: string) => boolean} */
export const isAtLeast = (version, oldest) => version.localeCompare(oldest, "en", { numeric: true }) >= 0;

/** @type {(program: string) => string | undefined} */
export const versionOf = (program) => output(program, ["--version"])?.match(/\d+\.\d+\.\d+/)?.[0];

const BIN = join(TOOL_CACHE, "bin");

/** @type {Record<string, string>} */
const PLATFORMS = {
  "linux x64": "x86_64-unknown-linux-musl",
  "linux arm64": "aarch64-unknown-linux-musl",
  "darwin x64": "x86_64-apple-darwin",
  "darwin arm64": "aarch64-apple-darwin",
};

/**
 * Installs a tool, unless a suitable one is on PATH.
 * @param {Tool} tool
 */
export async function installTool(tool) {
  const works = () => tool.programs.every((program) => tool.suits(versionOf(program) ?? "0"));
  if (works()) return;
  console.error(`Installing ${tool.name} into ${TOOL_CACHE}`);
  mkdirSync(BIN, { recursive: true });
  for (const source of [fromMakers, fromCondaForge, fromSource]) {
    for (const program of tool.programs) rmSync(join(BIN, program), { force: true });
    await source(tool);
    if (works()) return;
  }
}

/** @param {Tool} tool */
async function fromMakers({ name, tag, programs }) {
  const releases = process.env.SUDOKURU_TOOL_RELEASES ?? "https://github.com/wasm-bindgen";
  const platform = PLATFORMS[`${process.platform} ${process.arch}`];
  if (!releases || !platform) return;
  const folder = mkdtempSync(join(tmpdir(), `${name}-`));
  try {
    const url = `${releases}/${name}/releases/download/${tag}/${name}-${tag}-${platform}.tar.gz`;
    const response = await fetch(url, { signal: AbortSignal.timeout(60_000) });
    if (!response.ok) throw new Error(`status ${response.status}`);
    writeFileSync(join(folder, "release.tar.gz"), new Uint8Array(await response.arrayBuffer()));
    if (!(await attempt("tar", ["-xzf", "release.tar.gz", "--strip-components=1"], { cwd: folder }))) {
      throw new Error("a broken archive");
    }
    for (const program of programs) copyFileSync(join(folder, program), join(BIN, program));
  } catch (error) {
    console.error(`The release of ${name} could not be downloaded: ${/** @type {Error} */ (error).message}`);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** @param {Tool} tool */
async function fromCondaForge({ name, programs, conda }) {
  const client = conda && ["micromamba", "mamba", "conda"].find(versionOf);
  if (!client) return;
  const prefix = join(TOOL_CACHE, `conda-${name}`);
  rmSync(prefix, { recursive: true, force: true });
  const channel = ["--override-channels", "--channel", "conda-forge"];
  if (!(await attempt(client, ["create", "--yes", "--quiet", "--prefix", prefix, ...channel, conda]))) return;
  for (const program of programs) symlinkSync(join(prefix, "bin", program), join(BIN, program));
}

/**
 * A debug build compiles several times faster, and these tools do little work.
 * @param {Tool} tool
 */
function fromSource({ name, crate }) {
  console.error(`Compiling ${name}. This takes a few minutes, once.`);
  return start("cargo", ["install", ...crate, "--quiet", "--debug", "--force", "--root", TOOL_CACHE], {
    env: { CARGO_PROFILE_DEV_DEBUG: "false", CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS: "fallback" },
  });
}
