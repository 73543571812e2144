// Others' licences travel with their code.
import assert from "node:assert/strict";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build } from "vite";
import { bundleCommand } from "../../scripts/build/bundle.mjs";
import { NOTICES, siteNotices } from "../../scripts/build/notices.mjs";
import { output, ROOT } from "../../scripts/lib/run.mjs";
import { scratchFolder, tool } from "../scratch-project.mjs";

/** The names of the works that a notices file covers. */
const worksIn = (folder) =>
  [...readFileSync(join(folder, NOTICES), "utf8").matchAll(/^(\S+) \d+\.\d+\S* \(/gm)].map(([, name]) => name);

const missing = (names, works) => names.filter((name) => !works.includes(name));

test("the package names each crate of its modules, with the text of its licence", () => {
  const args = ["--edges=normal,no-proc-macro", "--target=wasm32-unknown-unknown", "--prefix=none"];
  const crates = output("cargo", ["tree", "--package=sudokuru-*", ...args]).match(/^(?!sudokuru-)[\w-]+/gm);
  assert.ok(crates.includes("wasm-bindgen") && crates.includes("serde"));
  assert.deepEqual(missing(crates, worksIn(join(ROOT, "pkg"))), []);
  assert.deepEqual(missing(["serde_json", "syn", "jest"], worksIn(join(ROOT, "pkg"))), ["serde_json", "syn", "jest"]);
  for (const section of readFileSync(join(ROOT, "pkg", NOTICES), "utf8")
    .split(/^={80}$/m)
    .slice(1)) {
    assert.match(section, /Permission (is|to)|Apache License|Redistribution/, section.slice(0, 80));
  }
});

test("the package names each npm package that is bundled into the command", async () => {
  const bundled = (await bundleCommand(scratchFolder())).flatMap(
    (path) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? [],
  );
  assert.deepEqual(missing(["binaryen", ...bundled], worksIn(join(ROOT, "pkg"))), []);
});

test("a site names the crates, what it bundles, and what it declares", async () => {
  const root = scratchFolder();
  symlinkSync(tool(""), join(root, "node_modules"));
  writeFileSync(join(root, "index.html"), '<script type="module">import q from "react"; window.q = q;</script>');
  await build({ root, configFile: false, logLevel: "error", plugins: [siteNotices(["workbox-precaching"])] });
  assert.deepEqual(missing(["wasm-bindgen", "react", "workbox-core"], worksIn(join(root, "dist"))), []);
});
