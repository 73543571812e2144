// Builds the demo page and serves it under a base path.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { build, loadConfigFromFile, preview } from "vite";
import { load } from "../package.mjs";

export const library = load();
export const variants = load("/variants");

export const PUZZLE = "002000600300008000040900000000580200000610089900200005500700020008003000200050060";
export const SOLUTION = library.solveSudoku(PUZZLE).solution;
export const linkTo = (puzzle) => `#play?v=1&puzzle=${puzzle}`;

const root = fileURLToPath(new URL("../../www", import.meta.url));

/** Builds and serves a copy of the site. The service worker takes most of a build's time, so it has to be asked for. */
export async function serve({ isInstallable = false } = {}) {
  const { config } = await loadConfigFromFile({ command: "build", mode: "production" }, undefined, root, "error");
  const plugins = config.plugins.flat().filter(({ name }) => isInstallable || !name.startsWith("vite-plugin-pwa"));
  const outDir = mkdtempSync(join(tmpdir(), "sudokuru-demo-"));
  const common = { root, configFile: false, logLevel: "error", build: { ...config.build, outDir } };
  await build({ ...config, ...common, plugins });
  const server = await preview({ ...common, base: "/any/base/", preview: { host: "127.0.0.1", port: 0 } });
  const stop = () => server.close();
  process.on("exit", () => rmSync(outDir, { recursive: true }));
  return { url: server.resolvedUrls.local[0], outDir, stop };
}

const site = await serve();
after(site.stop);
export const SITE = site.url;
