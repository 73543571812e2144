// Gets wasm-pack and wasm-bindgen: their makers' builds if those can be verified, and else compiled from source.
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fail, output, start, TOOL_CACHE } from "./run.mjs";

/**
 * @typedef {object} Tool
 * @property {string} name Of its repository, and of its first program.
 * @property {string} tag Of the release to download.
 * @property {string[]} programs
 * @property {(version: string) => boolean} suits
 * @property {string[]} crate What to ask of `cargo install`.
 */

/** @type {Tool} */
export const WASM_PACK = {
  name: "wasm-pack",
  tag: "v0.15.0",
  programs: ["wasm-pack"],
  suits: (version) => isAtLeast(version, "0.14"),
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
  await fromMakers(tool).catch((error) => console.error(`No release of ${tool.name} was installed: ${error.message}`));
  if (!works()) await fromSource(tool);
}

/** @param {string} url */
async function download(url) {
  const response = await fetch(url, { signal: AbortSignal.timeout(60_000) });
  if (!response.ok) throw new Error(`status ${response.status}`);
  return response;
}

/**
 * Nothing is unpacked or run unless its SHA-256 is the one that GitHub recorded when the makers uploaded it.
 * @param {Tool} tool
 */
async function fromMakers({ name, tag, programs }) {
  const api = process.env.SUDOKURU_TOOL_RELEASES ?? "https://api.github.com/repos/wasm-bindgen";
  const platform = PLATFORMS[`${process.platform} ${process.arch}`];
  if (!api || !platform) return;
  const file = `${name}-${tag}-${platform}.tar.gz`;
  /** @type {{ assets: { name: string, digest?: string, browser_download_url: string }[] }} */
  const { assets } = await (await download(`${api}/${name}/releases/tags/${tag}`)).json();
  const asset = assets.find((asset) => asset.name === file);
  if (!asset?.digest) throw new Error(`${file} has no checksum`);
  const archive = new Uint8Array(await (await download(asset.browser_download_url)).arrayBuffer());
  if (`sha256:${createHash("sha256").update(archive).digest("hex")}` !== asset.digest) {
    fail(`${file} does not match its checksum. Set SUDOKURU_TOOL_RELEASES empty to compile ${name} instead.`);
  }
  const folder = mkdtempSync(join(tmpdir(), `${name}-`));
  try {
    writeFileSync(join(folder, file), archive);
    await start("tar", ["-xzf", file, "--strip-components=1"], { cwd: folder });
    for (const program of programs) copyFileSync(join(folder, program), join(BIN, program));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/**
 * Cargo checks each crate against its registry's checksum. A debug build compiles several times faster, and
 * these tools do little work.
 * @param {Tool} tool
 */
function fromSource({ name, crate }) {
  console.error(`Compiling ${name}. This takes a few minutes, once.`);
  return start("cargo", ["install", ...crate, "--quiet", "--debug", "--force", "--root", TOOL_CACHE], {
    env: { CARGO_PROFILE_DEV_DEBUG: "false", CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS: "fallback" },
  });
}
