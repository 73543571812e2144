// Every check of the project. `npm test -- js` runs the named stages alone, after the build.
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { findChromium } from "./lib/chromium.mjs";
import { fail, ROOT, run } from "./lib/run.mjs";

/** @type {Record<string, () => void>} */
const STAGES = {
  lint: () => run(process.execPath, ["scripts/lint.mjs"]),
  rust: () => run("cargo", ["test", "--quiet", "--workspace"]),
  wasm() {
    const test = ["test", "--node", "--mode", "no-install"];
    run("wasm-pack", [...test, "wasm/classic"]);
    run("wasm-pack", [...test, "wasm/engine"], { env: { CARGO_ENCODED_RUSTFLAGS: "-Ctarget-feature=+simd128" } });
  },
  js() {
    const files = readdirSync(join(ROOT, "js-tests"), { recursive: true, encoding: "utf8" })
      .filter((file) => file.endsWith(".test.mjs"))
      .map((file) => join("js-tests", file));
    // Found or installed once here, so that tests running side by side don't each install it.
    const env = { CHROMIUM: findChromium() };
    const flags = ["--test", "--test-reporter=spec", `--test-concurrency=${Math.min(availableParallelism(), 4)}`];
    run(process.execPath, [...flags, ...files.sort()], { env });
  },
};

const chosen = process.argv.slice(2);
const unknown = chosen.find((name) => !Object.hasOwn(STAGES, name));
if (unknown) fail(`There is no stage "${unknown}". Choose from: ${Object.keys(STAGES).join(", ")}.`, 2);

run(process.execPath, ["scripts/build.mjs", "--sizes"]);
for (const name of chosen.length > 0 ? chosen : Object.keys(STAGES)) {
  console.log(`\n== ${name}`);
  STAGES[name]();
}
console.log("\nAll checks passed.");
