import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { button, eventually, goTo, hasValues, option, press, readBoard, reload, serve, shows, visit } from "./site.mjs";

const { url: site, outDir, stop } = await serve({ isInstallable: true });
after(stop);

/** The script that release 0.1.0 fetched for a new visitor's first board: the page's and its worker's, in bytes. */
const RELEASED = { plain: 770_427, gzipped: 282_115 };

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

test("a first board needs no more script than it did, and other parts load only when they are wanted", async (t) => {
  const fetched = new Set();
  const note = (request) => request.url().endsWith(".js") && fetched.add(request.url().slice(site.length));
  const page = await visit(t, "", { site, isNewcomer: true, prepare: (page) => page.context().on("request", note) });
  await page.getByRole("heading", { name: "Easy" }).waitFor();
  const first = [...fetched];
  // The worker shares the page's engine, so a hint still keeps within the figure.
  await press(page, "h");
  await page.locator(".stage-text").waitFor();
  for (const names of [first, [...fetched]]) {
    const files = names.map((name) => readFileSync(join(outDir, name)));
    const plain = sum(files.map(({ length }) => length));
    const gzipped = sum(files.map((file) => gzipSync(file, { level: 9 }).length));
    t.diagnostic(`${names.length} scripts: ${plain} bytes, ${gzipped} gzipped`);
    assert.ok(plain <= RELEASED.plain && gzipped <= RELEASED.gzipped, `${plain} bytes, ${gzipped} gzipped`);
  }

  for (const view of ["Learn", "Analyse", "Edit", "Print", "API"]) {
    const before = fetched.size;
    await goTo(page, view);
    assert.ok(fetched.size > before, `${view} was loaded before its first visit`);
  }
  const hasVariants = () => [...fetched].some((name) => name.includes("variants-"));
  assert.ok(!hasVariants());
  await page.goto(`${site}#play?v=2&puzzle=4200300000030024&size=4`);
  await hasValues(page, "4200300000030024");
  assert.ok(hasVariants());
});

test("after one visit the page plays offline, on another grid too once one has been chosen", async (t) => {
  const page = await visit(t, "", { site, serviceWorkers: "allow" });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const cached = () =>
    page.evaluate(async () => {
      const lists = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
      return lists
        .flat()
        .map(({ url }) => url)
        .join(" ");
    });
  assert.doesNotMatch(await cached(), /variants-/);
  const session = await page.context().newCDPSession(page);
  assert.deepEqual((await session.send("Page.getAppManifest")).errors, []);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );

  await button(page, "New").click();
  await page.getByLabel("Size").selectOption("6");
  await option(page, /^Easy/).click();
  await page.getByRole("heading", { name: "6×6" }).waitFor();
  const { values } = await readBoard(page);
  await eventually(async () => assert.match(await cached(), /variants-/));

  await stop();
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
