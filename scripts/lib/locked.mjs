// What the two lock files say.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fail, output, ROOT } from "./run.mjs";

/**
 * The npm packages by folder, such as `node_modules/esbuild`. The project's own is "".
 * @returns {Record<string, any>}
 */
export const lockedPackages = () => JSON.parse(readFileSync(join(ROOT, "package-lock.json"), "utf8")).packages;

/** @type {(name: string) => string} */
export const lockedVersion = (name) => lockedPackages()[`node_modules/${name}`].version;

/**
 * Cargo's description of the crates, for the WebAssembly target.
 * @returns {{ packages: any[], resolve: { nodes: any[] }, workspace_members: string[] }}
 */
export function cargoMetadata() {
  const args = ["metadata", "--quiet", "--format-version", "1", "--filter-platform", "wasm32-unknown-unknown"];
  return JSON.parse(output("cargo", args, { stdio: ["ignore", "pipe", 2] }) ?? fail("cargo metadata failed"));
}
