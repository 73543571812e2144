// Every check of the project. `npm test -- js` runs the named stages alone. `npm test -- FILE` runs that JavaScript test
// on a quick build.
import { existsSync, readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { findChromium } from "./lib/chromium.mjs";
import { attempt, fail, ROOT } from "./lib/run.mjs";
import { setUp } from "./lib/set-up.mjs";

/** @typedef {[command: string, args: string[], env?: Record<string, string>]} Command */

const files = process.argv.slice(2).filter((name) => name.endsWith(".test.mjs"));
const named = process.argv.slice(2).filter((name) => !files.includes(name));

const allFiles = () =>
  readdirSync(join(ROOT, "js-tests"), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".test.mjs"))
    .map((file) => join("js-tests", file))
    .sort();

/** @type {Record<string, () => Command[]>} */
const STAGES = {
  rust: () => [["cargo", ["test", "--quiet", "--workspace"]]],
  wasm: () =>
    ["drop-in", "engine"].map((name) => [
      "wasm-pack",
      ["test", "--node", "--mode", "no-install", `wasm/${name}`],
      { CARGO_ENCODED_RUSTFLAGS: "-Ctarget-feature=+simd128" },
    ]),
  lint: () => [[process.execPath, ["scripts/lint.mjs"]]],
  js() {
    const chosen = files.length > 0 ? files : allFiles();
    // Found or installed once here, so that tests running side by side don't each install it.
    const env = chosen.some((file) => /demo|browser/.test(file)) ? { CHROMIUM: findChromium() } : undefined;
    const flags = ["--test", "--test-reporter=spec", `--test-concurrency=${Math.min(availableParallelism(), 4)}`];
    return [[process.execPath, [...flags, ...chosen], env]];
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

const unknown = named.find((name) => !Object.hasOwn(STAGES, name)) ?? files.find((file) => !existsSync(file));
if (unknown) fail(`There is no stage or test "${unknown}". The stages are: ${Object.keys(STAGES).join(", ")}.`, 2);
const chosen = [...new Set([...named, ...(files.length > 0 ? ["js"] : named.length > 0 ? [] : Object.keys(STAGES))])];
const afterTheBuild = chosen.filter((name) => !BESIDE_THE_BUILD.includes(name));

await setUp("everything");
const [isBuilt, early] = await Promise.all([
  afterTheBuild.length === 0 ||
    attempt(process.execPath, ["scripts/build.mjs", files.length > 0 ? "--quick" : "--sizes"]),
  firstFailure(chosen.filter((name) => BESIDE_THE_BUILD.includes(name))),
]);
if (!isBuilt) fail("The build failed.");
const failed = early ?? (await firstFailure(afterTheBuild));
if (failed) fail(`The ${failed} stage failed.`);
console.log("\nAll checks passed.");
