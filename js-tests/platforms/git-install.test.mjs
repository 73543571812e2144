// npm clones the repository, installs its development packages and builds it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { readJson } from "../../scripts/build/manifest.mjs";
import { lockedPackages } from "../../scripts/lib/locked.mjs";
import { ROOT } from "../../scripts/lib/run.mjs";
import { scratchFolder, scratchProject } from "../scratch-project.mjs";
import { INPUT } from "./app.mjs";

/** What a clone lacks, and what the test of `npm start` writes meanwhile. */
const LEFT_OUT =
  /^(\.git|pkg|build\/(modules|sample|command|stamps\/build-sample.*))$|(^|\/)(node_modules|target)$|\.wat$/;

/**
 * A repository of the files as they are now, committed or not. It has the stamped output of the build's slow steps,
 * since compiling every module a second time would add minutes. It lacks the tests' own tools, which take a minute to
 * install and which the build must not need.
 */
function snapshot() {
  const folder = scratchFolder();
  cpSync(ROOT, folder, { recursive: true, filter: (path) => !LEFT_OUT.test(relative(ROOT, path)) });
  const { devDependencies, ...manifest } = readJson(join(ROOT, "package.json"));
  writeFileSync(join(folder, "package.json"), JSON.stringify(manifest));
  // In a git hook, these variables would point git at the real repository.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("GIT_")));
  const git = (...args) => execFileSync("git", args, { cwd: folder, env });
  git("init", "--quiet");
  git("add", "--all");
  git("add", "--force", "build");
  git(
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.com",
    "commit",
    "--quiet",
    "--no-gpg-sign",
    "-m",
    "Snapshot",
  );
  return folder;
}

test("npm install git+file://… builds the very files that are tested here, and they work", () => {
  const app = scratchProject({ alias: "sudokuru", source: `git+${pathToFileURL(snapshot())}` });
  const [ours, theirs] = [ROOT, join(app.folder, "node_modules", "sudokuru")].map((root) => join(root, "pkg"));
  for (const file of readdirSync(ours, { recursive: true }).filter((name) => /\.(m?[jt]s|ttf|txt)$/.test(name))) {
    assert.ok(readFileSync(join(ours, file)).equals(readFileSync(join(theirs, file))), file);
  }
  for (const entry of ["", "/js", "/lite", "/lite/js", "/variants", "/variants/js"]) {
    const solve = `.solveSudoku("${INPUT.hard}").count`;
    const source = `import("sudokuru${entry}").then((api) => console.log(api${solve}, require("sudokuru${entry}")${solve}));`;
    assert.equal(app.run(process.execPath, ["--eval", source], { env: { NO_COLOR: "1" } }), "1 1\n");
  }
  assert.match(app.run(app.bin("sudokuru"), ["solve", INPUT.hard]), /[1-9]{9}/);
});

test("a git install runs no install script but those that are known to work", () => {
  const scripted = Object.entries(lockedPackages()).filter(([, { hasInstallScript }]) => hasInstallScript);
  const known = ["@parcel/watcher", "esbuild", "sharp", "workerd"];
  assert.deepEqual(
    scripted.map(([folder]) => folder.split("node_modules/").at(-1)).filter((name) => !known.includes(name)),
    [],
  );
});
