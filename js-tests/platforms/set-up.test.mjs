// Set-up on a machine that lacks things. The release server, cargo and rustc are stand-ins.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../scripts/lib/run.mjs";
import { scratchFolder } from "../scratch-project.mjs";
import { node, serve } from "./loopback.mjs";

function writeProgram(path, body) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `#!/bin/sh\n${body}\n`, { mode: 0o755 });
}

/** The environment of a machine that has only `programs` and a few of the system's. */
function machine(programs, releases = "") {
  const home = scratchFolder();
  mkdirSync(join(home, "bin"));
  for (const name of ["tar", "gzip", "mkdir", "chmod"]) {
    symlinkSync(execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim(), join(home, "bin", name));
  }
  for (const [name, body] of Object.entries(programs)) writeProgram(join(home, "bin", name), body);
  return { HOME: home, PATH: join(home, "bin"), SUDOKURU_TOOL_RELEASES: releases };
}

/** It installs a wasm-pack that tells where it came from. */
const cargo = `while [ "$1" != --root ]; do shift; done
  mkdir -p "$2/bin" && printf '#!/bin/sh\\necho 0.15.0 source\\n' > "$2/bin/wasm-pack" && chmod +x "$2/bin/wasm-pack"`;

function release(version) {
  const folder = scratchFolder();
  writeProgram(join(folder, "release", "wasm-pack"), `echo ${version} makers`);
  const archive = execFileSync("tar", ["-czf", "-", "release"], { cwd: folder });
  return { archive, digest: `sha256:${createHash("sha256").update(archive).digest("hex")}` };
}

const [good, old] = [release("0.15.0"), release("0.9.1")];
const RELEASES = { good, old, unlisted: { archive: good.archive }, swapped: { ...good, digest: old.digest } };
const PLATFORMS = ["x86_64", "aarch64"].flatMap((cpu) => [`${cpu}-unknown-linux-musl`, `${cpu}-apple-darwin`]);
const server = await serve((path) => {
  const [, kind, tag] = /^\/(\w+)\/(?:archive|wasm-pack\/releases\/tags\/(v[\d.]+))$/.exec(path) ?? [];
  if (!tag || !RELEASES[kind]) return RELEASES[kind]?.archive;
  const asset = { digest: RELEASES[kind].digest, browser_download_url: `${server.url}/${kind}/archive` };
  return JSON.stringify({ assets: PLATFORMS.map((name) => ({ ...asset, name: `wasm-pack-${tag}-${name}.tar.gz` })) });
});

function install(programs, kind) {
  const script = `import { output } from "./scripts/lib/run.mjs";
    import { installTool, WASM_PACK } from "./scripts/lib/tools.mjs";
    await installTool(WASM_PACK);
    console.log(output("wasm-pack", ["--version"]).split(/\\s/)[1]);`;
  return node(["--input-type=module", "--eval", script], machine({ cargo, ...programs }, `${server.url}/${kind}`));
}

for (const [situation, programs, kind, origin] of [
  ["one on PATH", { "wasm-pack": "echo 0.14.0 PATH" }, "good", "PATH"],
  ["an old one on PATH", { "wasm-pack": "echo 0.9.1 PATH" }, "good", "makers"],
  ["no release", {}, "missing", "source"],
  ["a release with no checksum", {}, "unlisted", "source"],
  ["an unsuitable release", {}, "old", "source"],
]) {
  test(`with ${situation}, wasm-pack comes from: ${origin}`, async () => {
    const { stdout, stderr } = await install(programs, kind);
    assert.equal(stdout, `${origin}\n`, stderr);
  });
}

test("a download that does not match its checksum is never run", async () => {
  const { status, stdout, stderr } = await install({}, "swapped");
  assert.deepEqual([status, stdout], [1, ""]);
  assert.match(stderr, /does not match its checksum/);
});

test("an old Rust or Node is refused before anything is installed", async () => {
  const env = machine({ rustc: "echo rustc 1.87.0" });
  const oldNode = 'data:text/javascript,Object.defineProperty(process.versions,"node",{value:"20.9.0"})';
  const [rust, js] = await Promise.all(
    [[], ["--import", oldNode]].map((flags) => node([...flags, "scripts/start.mjs"], env)),
  );
  assert.match(rust.stderr, /^Building needs Rust 1\.\d+ or later, and this is 1\.87\.0\./);
  assert.match(js.stderr, /^Building needs Node 20\.19\.4 or later, and this is 20\.9\.0\./);
  assert.deepEqual([rust.status, js.status, existsSync(join(env.HOME, ".cache"))], [1, 1, false]);
});

test("npm start shows a hint from the tuned drop-in, and builds nothing else", async () => {
  const { stdout, stderr } = await node(["scripts/start.mjs"], process.env);
  assert.match(stdout, /strategy: "AMEND_NOTES"[\s\S]*givensCount: \d+/, stderr);
  const folder = join(ROOT, "build", "sample", "wasm");
  assert.deepEqual(readdirSync(folder).sort(), ["classic.js", "classic.mjs", "classic.node.mjs"]);
  const [binary] = /texts"?: \["[^"]{200}/.exec(readFileSync(join(folder, "classic.mjs"), "utf8"));
  const released = readdirSync(join(ROOT, "pkg", "wasm")).filter((name) => name.endsWith(".mjs"));
  assert.ok(released.some((name) => readFileSync(join(ROOT, "pkg", "wasm", name), "utf8").includes(binary)));
});

test("an upgrade of rustc or Binaryen repeats its step, and nothing else does", async () => {
  const root = scratchFolder();
  for (const name of ["scripts", "src", "wasm", "Cargo.toml", "Cargo.lock"]) {
    cpSync(join(ROOT, name), join(root, name), { recursive: true });
  }
  // The stand-in for wasm-pack writes no module that Binaryen could read.
  writeFileSync(join(root, "scripts/build/panics.mjs"), "export function dropPanicMessages() {}");
  const script = `import { compile, optimise } from "${pathToFileURL(join(root, "scripts/build/compile.mjs"))}";
    await optimise(await compile("drop-in", "small"), "small");`;
  const stepsWith = async (rustc, binaryen) => {
    const packages = { "node_modules/binaryen": { version: binaryen } };
    writeFileSync(join(root, "package-lock.json"), JSON.stringify({ packages }));
    const env = machine({
      rustc: `echo rustc ${rustc}`,
      cargo: `echo '{ "packages": [{ "name": "wasm-bindgen", "manifest_path": "/crates/a/Cargo.toml" }] }'`,
      "wasm-pack": "echo ran wasm-pack; mkdir -p build/drop-in-small; echo > build/drop-in-small/module_bg.wasm",
      "wasm-opt": "echo ran wasm-opt; echo > build/drop-in-small/optimised.wasm",
    });
    const { status, stderr } = await node(["--input-type=module", "--eval", script], env);
    assert.equal(status, 0, stderr);
    return stderr.match(/(?<=^ran ).+/gm) ?? [];
  };
  assert.deepEqual(await stepsWith("1.90.0", "1"), ["wasm-pack", "wasm-opt"]);
  assert.deepEqual(await stepsWith("1.90.0", "1"), []);
  assert.deepEqual(await stepsWith("1.91.0", "1"), ["wasm-pack"]);
  assert.deepEqual(await stepsWith("1.91.0", "2"), ["wasm-opt"]);
});
