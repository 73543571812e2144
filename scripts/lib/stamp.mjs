import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { ROOT } from "./run.mjs";

const STAMPS = join(ROOT, "build", "stamps");

/**
 * @param {string} path
 * @returns {string[]}
 */
const filesIn = (path) =>
  statSync(path).isDirectory()
    ? readdirSync(path)
        .sort()
        .flatMap((name) => filesIn(join(path, name)))
    : [path];

/**
 * Runs `step` unless it has already made `output` from the same inputs and settings.
 * @param {{ inputs: string[], output: string, settings?: unknown }} what Paths are from the root.
 * @param {() => void | Promise<void>} step
 */
export async function unlessFresh({ inputs, output, settings }, step) {
  const hash = createHash("sha256").update(JSON.stringify(settings ?? null));
  for (const file of inputs.flatMap((path) => filesIn(resolve(ROOT, path)))) {
    hash.update(relative(ROOT, file)).update(readFileSync(file));
  }
  const stamp = join(STAMPS, relative(ROOT, resolve(ROOT, output)).replace(/\W+/g, "-"));
  const digest = hash.digest("hex");
  if (existsSync(resolve(ROOT, output)) && existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  rmSync(stamp, { force: true });
  await step();
  mkdirSync(STAMPS, { recursive: true });
  writeFileSync(stamp, digest);
}
