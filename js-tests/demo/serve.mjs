// Builds the demo page and serves it under a base path.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { build, preview } from "vite";
import { fixChance } from "../chance.mjs";
import { load } from "../package.mjs";

export const library = load();
export const variants = load("/variants");

export const PUZZLE = "002000600300008000040900000000580200000610089900200005500700020008003000200050060";
export const SOLUTION = library.solveSudoku(PUZZLE).solution;
export const linkTo = (puzzle) => `#play?v=1&puzzle=${puzzle}`;

const root = fileURLToPath(new URL("../../www", import.meta.url));

export const outDir = mkdtempSync(join(tmpdir(), "sudokuru-demo-"));
process.on("exit", () => rmSync(outDir, { recursive: true }));
const options = { root, logLevel: "error", build: { outDir } };
await build(options);

// No script can be sent to a worker from outside, so its file gets one. site.mjs gives each task its `stream`.
const assets = join(outDir, "assets");
const worker = join(
  assets,
  readdirSync(assets).find((name) => name.startsWith("worker-")),
);
writeFileSync(worker, `addEventListener("message", ({ data }) => (${fixChance})(data.stream));${readFileSync(worker)}`);

/** Serves the site on a port of its own. */
export async function serve() {
  const address = { base: "/any/base/", preview: { host: "127.0.0.1", port: 0 } };
  const server = await preview({ ...options, ...address, configFile: false });
  return { url: server.resolvedUrls.local[0], stop: () => server.close() };
}

const site = await serve();
after(site.stop);
export const SITE = site.url;
