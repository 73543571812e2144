import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import {
  button,
  goTo,
  hasValues,
  option,
  outDir,
  press,
  readBoard,
  reload,
  SITE,
  serve,
  shows,
  visit,
} from "./site.mjs";

/** The script of a new visitor's first board in the last release, in bytes. */
const RELEASED_GZIPPED = 226_551;

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

test("a first board needs under half the script that it did, and other parts load only when they are wanted", async (t) => {
  const fetched = new Set();
  const note = (request) => request.url().endsWith(".js") && fetched.add(request.url().slice(SITE.length));
  const page = await visit(t, "", { isNewcomer: true, prepare: (page) => page.context().on("request", note) });
  await page.getByRole("heading", { name: "Easy" }).waitFor();
  const files = [...fetched].map((name) => readFileSync(join(outDir, name)));
  const gzipped = sum(files.map((file) => gzipSync(file, { level: 9 }).length));
  t.diagnostic(`${files.length} scripts: ${sum(files.map(({ length }) => length))} bytes, ${gzipped} gzipped`);
  assert.ok(gzipped < RELEASED_GZIPPED / 2, `${gzipped} bytes gzipped`);
  await press(page, "h");
  await page.locator(".stage-text").waitFor();

  for (const view of ["Learn", "Analyse", "Edit", "Print", "API"]) {
    const before = fetched.size;
    await goTo(page, view);
    assert.ok(fetched.size > before, `${view} was loaded before its first visit`);
  }
});

test("after one visit the page plays offline, on a grid that it has never shown too", async (t) => {
  const { url: site, stop } = await serve();
  t.after(stop);
  const page = await visit(t, "", { site, serviceWorkers: "allow" });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const session = await page.context().newCDPSession(page);
  assert.deepEqual((await session.send("Page.getAppManifest")).errors, []);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );

  await stop();
  await button(page, "New").click();
  await page.getByLabel("Size").selectOption("6");
  await option(page, /^Easy/).click();
  await page.getByRole("heading", { name: "6×6" }).waitFor();
  const { values } = await readBoard(page);
  await reload(page);
  await hasValues(page, values);
  await press(page, "h");
  await page.locator(".stage-text").waitFor();
  await goTo(page, "Print");
  await shows(page, "Solution 6");
});

test("the site ships the notices for what it bundles, and links to them", () => {
  assert.match(readFileSync(join(outDir, "index.html"), "utf8"), /href="THIRD-PARTY-NOTICES.txt"/);
  const notices = readFileSync(join(outDir, "THIRD-PARTY-NOTICES.txt"), "utf8");
  const bundled = readFileSync(join(outDir, "sw.js"), "utf8").match(/workbox:[a-z-]+(?=:)/g);
  for (const name of ["wasm-bindgen", ...bundled]) assert.ok(notices.includes(name.replace(":", "-")), name);
});
