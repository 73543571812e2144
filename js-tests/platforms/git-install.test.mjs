// npm clones the repository, installs its development packages and builds it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../scripts/lib/run.mjs";
import { scratchFolder } from "../scratch-project.mjs";
import { appWithJob, assertReport, INPUT } from "./app.mjs";

/**
 * A repository of the files as they are now, committed or not. It has the stamped output of the build's slow steps,
 * since compiling every module a second time would add ten minutes.
 */
function snapshot() {
  const folder = scratchFolder();
  for (const name of readdirSync(ROOT)) {
    if ([".git", "node_modules", "pkg", "target"].includes(name)) continue;
    cpSync(join(ROOT, name), join(folder, name), { recursive: true, filter: (path) => !path.endsWith(".wat") });
  }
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

test("npm install git+file://… gives a working package", () => {
  const app = appWithJob({ alias: "sudokuru", source: `git+${pathToFileURL(snapshot())}` });
  for (const entry of ["", "/js", "/lite", "/lite/js", "/variants", "/variants/js"]) {
    // The tarball's tests try both ways of loading each entry.
    const api = entry.endsWith("/js") ? `require("sudokuru${entry}")` : `await import("sudokuru${entry}")`;
    app.write({ "main.cjs": `import("./job/index.mjs").then(async ({ job }) => console.log(job(${api})));` });
    assertReport(app.run(process.execPath, ["main.cjs"]), entry.replace("/js", ""));
  }
  assert.match(app.run(app.bin("sudokuru"), ["solve", INPUT.hard]), /[1-9]{9}/);
});
