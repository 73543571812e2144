// The tarball itself: its manifest, its types and its weight.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { ENTRIES } from "../../scripts/build/entries.mjs";
import { entryFields } from "../../scripts/build/manifest.mjs";
import { BUNDLES, fits, folderSize, INSTALLED_BUDGET, measure } from "../../scripts/build/sizes.mjs";
import { lockedPackages } from "../../scripts/lib/locked.mjs";
import { ROOT } from "../../scripts/lib/run.mjs";
import { pack, scratchProject, tool } from "../scratch-project.mjs";

const tarball = pack();
const app = scratchProject({ source: `file:${tarball}` });
const installed = join(app.folder, "node_modules", "sudokuru-wasm");
const manifestIn = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

test("publint finds nothing", () => {
  assert.match(
    app.run(process.execPath, [tool("publint/src/cli.js"), "run", tarball, "--strict", "--level", "warning"]),
    /All good/,
  );
});

test("attw finds nothing", () => {
  const args = [tool("@arethetypeswrong/cli/dist/index.js"), tarball, "--no-definitely-typed"];
  assert.match(app.run(process.execPath, args), /No problems found/);
});

test("installing it installs nothing else, and runs no script", () => {
  assert.deepEqual(
    readdirSync(join(app.folder, "node_modules")).filter((name) => !name.startsWith(".")),
    ["sudokuru-wasm"],
  );
  assert.equal(manifestIn(installed).scripts, undefined);
});

test("it holds no path of the machine that built it", () => {
  for (const entry of readdirSync(installed, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const text = readFileSync(join(entry.parentPath, entry.name), "latin1");
    for (const path of [ROOT, join(homedir(), ".")])
      assert.ok(!text.includes(`${path.replace(/\/$/, "")}/`), `${entry.name}: ${path}`);
  }
});

test("the repository's manifest, which a git install uses, lists the entries", () => {
  const repository = manifestIn(ROOT);
  for (const [field, value] of Object.entries(entryFields(ENTRIES, "./pkg"))) {
    assert.equal(JSON.stringify(repository[field]), JSON.stringify(value), "Run `node scripts/write-exports.mjs`");
  }
});

test("the lock file ties no one to a registry", () => {
  assert.deepEqual(
    Object.values(lockedPackages()).filter(({ resolved, link }) => resolved && !link),
    [],
  );
});

for (const bundle of BUNDLES.filter(({ budget }) => budget)) {
  test(`${bundle.name}: at most ${bundle.budget / 1000} kB ${bundle.native ? "minified" : "gzipped"}`, async () => {
    const { weight } = await measure(bundle, app.folder);
    assert.ok(fits(weight, bundle.budget), `${weight} bytes`);
  });
}

test(`it installs as at most ${INSTALLED_BUDGET / 1e6} MB`, () => {
  assert.ok(folderSize(installed) <= INSTALLED_BUDGET, `${folderSize(installed)} bytes`);
});

test("a bundler gives dealing from the main entry the weight that it has from /lite", async () => {
  const [main, lite] = await Promise.all(
    ["", "/lite"].map((entry) =>
      measure({ source: `export { dealPuzzle } from "sudokuru-wasm${entry}";` }, app.folder),
    ),
  );
  assert.ok(main.gzipped < lite.gzipped + 500, `${main.gzipped} and ${lite.gzipped} bytes`);
});

for (const entry of ["sudokuru-wasm", "sudokuru-wasm/js"]) {
  test(`${entry}: each module leaves a bundle that does not use it`, async () => {
    const size = async (names) =>
      (await measure({ source: `export { ${names} } from "${entry}";` }, app.folder)).gzipped;
    const [neither, dropIn, engine, both] = await Promise.all(
      ["StrategyEnum, SudokuError", "getHint", "nextStep", "getHint, nextStep"].map(size),
    );
    assert.ok(neither < 2000, `${neither} bytes with no module`);
    assert.ok(dropIn + engine < both + 10_000, `${dropIn} and ${engine} bytes apart, ${both} together`);
  });
}
