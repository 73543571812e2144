// The command as npm installs it from the packed package.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { load } from "./package.mjs";
import { scratchProject } from "./scratch-project.mjs";

export const api = load();
export const project = scratchProject();
const BIN = project.bin("sudokuru");

export const sample = (name) => fileURLToPath(new URL(`fixtures/formats/${name}`, import.meta.url));
export const [A, B] = readFileSync(sample("collection.sdm"), "utf8").split(/\s+/);

const { NO_COLOR, FORCE_COLOR, ...ENV } = process.env;
project.write({
  "terminal.cjs": 'if (require("worker_threads").isMainThread) process.stdout.isTTY = process.stderr.isTTY = true;',
});
export const TERMINAL = { NODE_OPTIONS: "--require ./terminal.cjs", TERM: "xterm" };

export function run(args, { input = "", env, encoding = "utf8" } = {}) {
  const options = {
    cwd: project.folder,
    encoding,
    input: Buffer.from(input),
    env: { ...ENV, ...env },
    maxBuffer: 2 ** 28,
  };
  return spawnSync(BIN, args, options);
}

/** The output of a run that must go well. */
export function output(args, options) {
  const { status, stdout, stderr } = run(args, options);
  assert.deepEqual({ status, stderr }, { status: 0, stderr: "" });
  return stdout;
}

export const parseLines = (text) => text.split("\n").slice(0, -1).map(JSON.parse);
export const records = (args, options) => parseLines(output(args, options));
export const puzzlesOf = (list) => list.map(({ puzzle }) => puzzle);

/** A running command, with what it has written so far and a wait for some of it. */
export function start(args, env) {
  const child = spawn(BIN, args, { cwd: project.folder, env: { ...ENV, ...env } });
  const written = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"])
    child[name].setEncoding("utf8").on("data", (text) => (written[name] += text));
  const until = async (name, pattern) => {
    while (!pattern.test(written[name])) await once(child[name], "data");
  };
  return { child, written, until, closed: once(child, "close") };
}
