// The dry run of the release workflow's last step. npm has no credentials here, and a stand-in for its registry.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { readJson } from "../../scripts/build/manifest.mjs";
import { ROOT } from "../../scripts/lib/run.mjs";
import { scratchFolder } from "../scratch-project.mjs";
import { node, serve } from "./loopback.mjs";

const { version } = readJson(join(ROOT, "package.json"));
const registry = await serve(() => undefined);
const env = {
  PATH: process.env.PATH,
  HOME: scratchFolder(),
  npm_config_registry: registry.url,
  npm_config_update_notifier: "false",
};

test("a dry run packs the release and sends nothing", async () => {
  const { status, stdout, stderr } = await node(["scripts/publish.mjs", `v${version}`], env);
  assert.equal(status, 0, stderr);
  assert.equal(stdout.trim(), `+ sudokuru-wasm@${version}`);
  assert.ok(stderr.includes(`Publishing to ${registry.url}`) && stderr.includes("(dry-run)"), stderr);
  assert.doesNotMatch(stderr, /auto-corrected/);
  for (const file of ["LICENSE", "THIRD-PARTY-NOTICES.txt", "cli/main.mjs", "js/index.js", "wasm/index.mjs"]) {
    assert.ok(stderr.includes(` ${file}\n`), file);
  }
  assert.deepEqual(
    registry.requests.filter((request) => !request.startsWith("GET ")),
    [],
  );
});

test("a tag that is not the package's version is refused", async () => {
  const { status, stderr } = await node(["scripts/publish.mjs", "v99.0.0"], env);
  assert.deepEqual([status, stderr], [1, `The tag is v99.0.0, but the package's version is ${version}.\n`]);
});

test("the crates have the package's version", () => {
  assert.equal(/^version = "(.+)"/m.exec(readFileSync(join(ROOT, "Cargo.toml"), "utf8"))[1], version);
});
