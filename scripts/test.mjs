// Every check of the project. `npm test -- js` runs the named stages alone, after the build.
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { hasSimd } from "./build/compile.mjs";
import { MODULES } from "./build/entries.mjs";
import { findChromium } from "./lib/chromium.mjs";
import { attempt, fail, ROOT } from "./lib/run.mjs";
import { setUp } from "./lib/set-up.mjs";

/** @typedef {[command: string, args: string[], env?: Record<string, string>]} Command */

/** @type {Record<string, () => Command[]>} */
const STAGES = {
  rust: () => [["cargo", ["test", "--quiet", "--workspace"]]],
  wasm: () =>
    Object.entries(MODULES).map(([name, flavour]) => [
      "wasm-pack",
      ["test", "--node", "--mode", "no-install", `wasm/${name}`],
      hasSimd(flavour) ? { CARGO_ENCODED_RUSTFLAGS: "-Ctarget-feature=+simd128" } : {},
    ]),
  lint: () => [[process.execPath, ["scripts/lint.mjs"]]],
  js() {
    const files = readdirSync(join(ROOT, "js-tests"), { recursive: true, encoding: "utf8" })
      .filter((file) => file.endsWith(".test.mjs"))
      .map((file) => join("js-tests", file));
    // Found or installed once here, so that tests running side by side don't each install it.
    const env = { CHROMIUM: findChromium() };
    const flags = ["--test", "--test-reporter=spec", `--test-concurrency=${Math.min(availableParallelism(), 4)}`];
    return [[process.execPath, [...flags, ...files.sort()], env]];
  },
};

/** These need no package, so they run beside the build, which mostly keeps only one core busy. */
const BESIDE_THE_BUILD = ["rust", "wasm"];

/**
 * Runs the stages in turn, and gives the first that fails.
 * @param {string[]} names
 * @returns {Promise<string | undefined>}
 */
async function firstFailure(names) {
  for (const name of names) {
    console.log(`\n== ${name}`);
    for (const [command, args, env] of STAGES[name]()) {
      if (!(await attempt(command, args, { env, stdio: "inherit" }))) return name;
    }
  }
}

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(STAGES);
const unknown = chosen.find((name) => !Object.hasOwn(STAGES, name));
if (unknown) fail(`There is no stage "${unknown}". Choose from: ${Object.keys(STAGES).join(", ")}.`, 2);

await setUp("everything");
const [isBuilt, early] = await Promise.all([
  attempt(process.execPath, ["scripts/build.mjs", "--sizes"]),
  firstFailure(chosen.filter((name) => BESIDE_THE_BUILD.includes(name))),
]);
if (!isBuilt) fail("The build failed.");
const failed = early ?? (await firstFailure(chosen.filter((name) => !BESIDE_THE_BUILD.includes(name))));
if (failed) fail(`The ${failed} stage failed.`);
console.log("\nAll checks passed.");
