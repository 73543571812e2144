// Every check of the project. `npm test -- js` runs the named stages alone. `npm test -- FILE` runs that JavaScript test
// on a quick build.
import { existsSync, readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { finished } from "node:stream/promises";
import { run } from "node:test";
import { spec } from "node:test/reporters";
import { pack } from "../js-tests/scratch-project.mjs";
import { findChromium } from "./lib/chromium.mjs";
import { attempt, fail, ROOT } from "./lib/run.mjs";
import { setUp } from "./lib/set-up.mjs";

process.chdir(ROOT);

/** These start first, in this order, so that no long file is left to run alone at the end. */
const LONGEST = ["hermes", "demo/", "git-install", "platforms/"];

/** @param {string} file */
const placeOf = (file) => [...LONGEST, ""].findIndex((part) => file.includes(part));

const allFiles = () =>
  readdirSync("js-tests", { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".test.mjs"))
    .map((file) => join("js-tests", file))
    .sort((a, b) => placeOf(a) - placeOf(b));

/** @param {string[]} files */
async function runJavaScript(files) {
  if (files.length > 1) process.env.SUDOKURU_TARBALL = pack();
  // One more than there are cores, since the browser's tests often wait.
  const events = run({ files, concurrency: Math.min(availableParallelism() + 1, 6) });
  let hasPassed = true;
  events.on("test:fail", () => {
    hasPassed = false;
  });
  const report = events.compose(new spec());
  report.pipe(process.stdout);
  await finished(report);
  return hasPassed;
}

/**
 * The build is one long chain that all the JavaScript tests wait for, so other work takes only the time that it leaves.
 * @type {(command: string, args: string[], env?: Record<string, string>) => Promise<boolean>}
 */
const aside = (command, args, env) => attempt(command, args, { env, stdio: "inherit", givesWay: true });

/** @param {string} crate */
const runInWebAssembly = (crate) =>
  aside("wasm-pack", ["test", "--node", "--mode", "no-install", `wasm/${crate}`], {
    CARGO_ENCODED_RUSTFLAGS: "-Ctarget-feature=+simd128",
  });

const files = process.argv.slice(2).filter((name) => name.endsWith(".test.mjs"));
const named = process.argv.slice(2).filter((name) => !files.includes(name));
const tests = files.length > 0 ? files : allFiles();

/** Each stage tells whether it passed. The first three need no package, so they run beside the build and the rest. */
const WITHOUT_PACKAGE = {
  lint: () => aside(process.execPath, ["scripts/lint.mjs"]),
  rust: () => aside("cargo", ["test", "--quiet", "--workspace"]),
  wasm: async () => (await runInWebAssembly("drop-in")) && runInWebAssembly("engine"),
};
const WITH_PACKAGE = {
  // The build has checked the package's own types.
  types: () => attempt("tsc", ["-p", "www"]),
  js: () => runJavaScript(tests),
};
const STAGES = Object.keys({ ...WITHOUT_PACKAGE, ...WITH_PACKAGE });

const unknown = named.find((name) => !STAGES.includes(name)) ?? files.find((file) => !existsSync(file));
if (unknown) fail(`There is no stage or test "${unknown}". The stages are: ${STAGES.join(", ")}.`, 2);
const chosen = files.length > 0 ? [...named, "js"] : named.length > 0 ? named : STAGES;

/** @type {string[]} */
const failed = [];

/**
 * Runs stages in turn, until any has failed.
 * @param {[string, () => Promise<boolean>][]} stages
 */
async function runStages(stages) {
  for (const [name, stage] of stages) {
    if (failed.length > 0) return;
    console.log(`\n== ${name}`);
    if (!(await stage())) failed.push(name);
  }
}

const [early, late] = [WITHOUT_PACKAGE, WITH_PACKAGE].map((stages) =>
  Object.entries(stages).filter(([name]) => chosen.includes(name)),
);
const build = () => attempt(process.execPath, ["scripts/build.mjs", files.length > 0 ? "--quick" : "--sizes"]);
if (late.length > 0) late.unshift(["build", build]);

await setUp("everything");
const running = Promise.all([runStages(early), runStages(late)]);
// Found or installed once, while the build runs, so that tests running side by side don't each install it.
if (chosen.includes("js") && tests.some((file) => /demo|browser/.test(file))) process.env.CHROMIUM = findChromium();
await running;
if (failed.length > 0) fail(`\nThese stages failed: ${failed.join(", ")}.`);
console.log("\nAll checks passed.");
