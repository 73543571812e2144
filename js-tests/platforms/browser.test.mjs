// The tarball in real Chromium: bundled, unbundled, in a Worker, and under a Content Security Policy.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, test } from "node:test";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { build as vite } from "vite";
import webpack from "webpack";
import { BUNDLES } from "../../scripts/build/sizes.mjs";
import { launchChromium } from "../browser.mjs";
import { appWithJob, assertReport, INPUT } from "./app.mjs";

const app = appWithJob();
const PACKAGE = "/node_modules/sudokuru-wasm";

// `/?script=PATH` is a page that loads one module script, and `&csp=POLICY` puts it under that policy.
const server = createServer(async (request, response) => {
  const { pathname, searchParams } = new URL(request.url, "http://localhost");
  if (pathname === "/") {
    if (searchParams.has("csp")) response.setHeader("Content-Security-Policy", searchParams.get("csp"));
    response.setHeader("Content-Type", "text/html");
    return response.end(`<!doctype html><script type="module" src="${searchParams.get("script")}"></script>`);
  }
  const file = await readFile(join(app.folder, pathname)).catch(() => undefined);
  response.writeHead(file ? 200 : 404, { "Content-Type": "text/javascript; charset=utf-8" }).end(file);
}).listen(0, "127.0.0.1");
await once(server, "listening");
const browser = await launchChromium();
after(async () => {
  await browser.close();
  server.close();
});

/** What the page's script passes to `report`. */
async function reportOf(query) {
  const page = await browser.newPage();
  try {
    return await new Promise((resolve, reject) => {
      page.on("pageerror", reject);
      page.on(
        "response",
        (response) => response.ok() || !/js$/.test(response.url()) || reject(new Error(response.url())),
      );
      const url = `http://127.0.0.1:${server.address().port}/?${new URLSearchParams(query)}`;
      page
        .exposeFunction("report", resolve)
        .then(() => page.goto(url, { waitUntil: "commit" }))
        .catch(reject);
    });
  } finally {
    await page.close();
  }
}

const jobScript = (specifier, send = "report") =>
  `import * as api from "${specifier}"; import { job } from "./job/index.mjs"; ${send}(job(api));`;

const browserTest = (name, body) => test(name, { timeout: 300_000 }, body);

browserTest("a plain module script", async () => {
  app.write({ "plain.mjs": jobScript(`${PACKAGE}/wasm/index.mjs`) });
  assertReport(await reportOf({ script: "plain.mjs" }));
});

browserTest("the variants", async () => {
  app.write({ "variants.mjs": jobScript(`${PACKAGE}/wasm/variants/index.mjs`) });
  assertReport(await reportOf({ script: "variants.mjs" }), "/variants");
});

browserTest("a module Worker", async () => {
  app.write({
    "worker.mjs": jobScript(`${PACKAGE}/wasm/index.mjs`, "postMessage"),
    "starter.mjs": `const worker = new Worker("worker.mjs", { type: "module" });
      worker.onmessage = ({ data }) => report(data);
      worker.onerror = ({ message }) => reportError(new Error(message));`,
  });
  assertReport(await reportOf({ script: "starter.mjs" }));
});

browserTest("a CSP that forbids WebAssembly gets an error that names /js, which works", async () => {
  app.write({
    "strict.mjs": `import { getPuzzleData } from "${PACKAGE}/wasm/index.mjs";
      try {
        report(getPuzzleData("${INPUT.puzzles[0]}").solution);
      } catch ({ name, code, message }) {
        report([name, code, message].join(" "));
      }`,
    "fallback.mjs": jobScript(`${PACKAGE}/js/index.mjs`),
  });
  const csp = "script-src 'self'";
  assert.match(
    await reportOf({ script: "strict.mjs", csp }),
    /^SudokuError WEBASSEMBLY_UNAVAILABLE .*"sudokuru-wasm\/js"/,
  );
  assert.match(await reportOf({ script: "strict.mjs", csp: `${csp} 'wasm-unsafe-eval'` }), /^[1-9]{81}$/);
  assertReport(await reportOf({ script: "fallback.mjs", csp }));
});

/** Each writes a production bundle of `entry` to `<outDir>/main.js`, with no setting for the package's sake. */
const BUNDLERS = {
  Vite: (entry, outDir) =>
    vite({
      root: app.folder,
      configFile: false,
      logLevel: "error",
      build: { outDir, rollupOptions: { input: join(app.folder, entry), output: { entryFileNames: "main.js" } } },
    }),
  async webpack(entry, outDir) {
    const config = { mode: "production", context: app.folder, entry: `./${entry}`, output: { path: outDir } };
    const stats = await promisify(webpack)({ ...config, performance: false });
    assert.ok(!stats.hasErrors() && !stats.hasWarnings(), stats.toString());
  },
};

for (const [name, bundle] of Object.entries(BUNDLERS)) {
  browserTest(`${name}: the whole API, in one copy for import and require`, async () => {
    app.write({
      "required.cjs": 'module.exports = require("sudokuru-wasm/classic").SudokuError;',
      "whole.mjs": `import required from "./required.cjs";
        if (required !== api.SudokuError) throw new Error("There are two copies.");
        ${jobScript("sudokuru-wasm")}`,
    });
    await bundle("whole.mjs", join(app.folder, name));
    assertReport(await reportOf({ script: `${name}/main.js` }));
  });

  browserTest(`${name}: the drop-in alone is shaken free of the engine`, async () => {
    const [{ source, budget }] = BUNDLES;
    const names = /{.*}/.exec(source)[0];
    app.write({
      "drop-in.mjs": `import ${names} from "sudokuru-wasm"; window.kept = ${names};
        report(getPuzzleData("${INPUT.puzzles[0]}").solution);`,
    });
    const folder = join(app.folder, `${name}-drop-in`);
    await bundle("drop-in.mjs", folder);
    assert.deepEqual(readdirSync(folder), ["main.js"]);
    const { length } = gzipSync(readFileSync(join(folder, "main.js")), { level: 9 });
    assert.ok(length < budget, `${length} bytes`);
    assert.match(await reportOf({ script: `${name}-drop-in/main.js` }), /^[1-9]{81}$/);
  });
}
