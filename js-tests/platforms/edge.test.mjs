// Cloudflare's workerd, which like Vercel's edge runtime forbids compiling WebAssembly from bytes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { build } from "esbuild";
import { Miniflare } from "miniflare";
import { ENTRIES, expand } from "../../scripts/build/entries.mjs";
import { appWithJob, assertReport, INPUT } from "./app.mjs";

const app = appWithJob();

/** A worker that answers with the text that `body` returns. */
const bundle = (imports, body, conditions) =>
  build({
    stdin: {
      contents: `${imports}\nexport default { fetch: () => new Response((() => { ${body} })()) };`,
      resolveDir: app.folder,
    },
    // `module` is active too, as in webpack, and must lose.
    conditions: [...conditions, "worker", "browser", "module"],
    bundle: true,
    format: "esm",
    metafile: true,
    write: false,
  });

async function answerOf({ outputFiles }) {
  const workerd = new Miniflare({
    modules: [{ type: "ESModule", path: "worker.mjs", contents: outputFiles[0].text }],
    compatibilityDate: "2026-04-01",
    host: "127.0.0.1",
    // Left alone, Miniflare downloads this object.
    cf: false,
    telemetry: { enabled: false },
    outboundService: () => assert.fail("The worker made a request"),
  });
  try {
    return await (await workerd.dispatchFetch(await workerd.ready)).text();
  } finally {
    await workerd.dispose();
  }
}

test("WebAssembly is refused there", async () => {
  const body = `try { getPuzzleData("${INPUT.hard}"); } catch (error) { return error.code; }`;
  const worker = await bundle('import { getPuzzleData } from "sudokuru-wasm";', body, []);
  assert.equal(await answerOf(worker), "WEBASSEMBLY_UNAVAILABLE");
});

for (const [condition, entry] of [
  ["workerd", ""],
  ["workerd", "/variants"],
  ["edge-light", "/classic"],
]) {
  test(`${condition}: sudokuru-wasm${entry} does the whole job`, async () => {
    const imports = `import * as api from "sudokuru-wasm${entry}"; import { job } from "./job/index.mjs";`;
    assertReport(await answerOf(await bundle(imports, "return job(api);", [condition])), entry);
  });
}

for (const condition of ["workerd", "edge-light"]) {
  test(`${condition}: every entry loads, as one copy of plain JS for import and require`, async () => {
    const names = ENTRIES.flatMap(expand).map(({ subpath }) => `"sudokuru-wasm${subpath.slice(1)}"`);
    const imports = names.map((name, index) => `import * as entry${index} from ${name};`).join("\n");
    const checks = names.map((name, index) => `isSame(entry${index}, require(${name}))`);
    const body = `const isSame = (a, b) => Object.keys(a).length > 0 && Object.keys(a).every((key) => a[key] === b[key]);
      return [${checks}].join();`;
    const worker = await bundle(imports, body, [condition]);
    assert.deepEqual(
      Object.keys(worker.metafile.inputs).filter((path) => !/^<stdin>$|sudokuru-wasm\/js\/.*\.mjs$/.test(path)),
      [],
    );
    assert.equal(await answerOf(worker), names.map(() => true).join());
  });
}
