import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import puppeteer from "puppeteer-core";

const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["firefox-esr", "firefox"].map((name) => join(folder, name)))
  .find(existsSync);

const skip = !executablePath && "Firefox is not on PATH";
const site = skip ? undefined : await import("./serve.mjs");

test("in Firefox, a game is played, hinted at and kept, another grid is finished, and every view opens", {
  skip,
}, async (t) => {
  const { linkTo, PUZZLE, SITE, SOLUTION } = site;
  // With no names to look up, Firefox can't call its makers.
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    timeout: 120_000,
    extraPrefsFirefox: { "network.dns.disabled": true },
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  const faults = [];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  const shows = (text) => page.waitForSelector(`main ::-p-text(${text})`);
  const go = (hash) => page.evaluate((hash) => location.assign(hash), hash);

  await page.setViewport({ width: 1280, height: 800 });
  await page.goto(SITE + linkTo(PUZZLE));
  await page.locator('[data-index="0"]').click();
  await page.keyboard.type(`${SOLUTION[0]}h`);
  await page.waitForSelector(".stage-text");
  const { width, height } = await (await page.$(".picture svg")).boundingBox();
  assert.ok(width > 400 && Math.abs(width - height) < 1, `the picture is ${width} by ${height}`);
  await page.reload();
  await shows(`Row 1, column 1: ${SOLUTION[0]}`);

  await go("#play?v=2&puzzle=0231314224131324&size=4");
  await shows("4×4");
  await page.locator('[data-index="0"]').click();
  await page.keyboard.type("4");
  await shows("Solved!");
  for (const [hash, text] of [
    ["#learn?strategy=X_WING", "Your turn"],
    [`#analyse?puzzle=${PUZZLE}`, "Step 1 of"],
    ["#edit", "The board is empty"],
    ["#print", "Solution 6"],
    ["#api", "Returns"],
  ]) {
    await go(hash);
    await shows(text);
  }
  assert.deepEqual(faults, []);
});
