// Builds the demo page, serves it under a base path and opens it in Chromium.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { build, preview } from "vite";
import { launchChromium } from "../browser.mjs";
import { load } from "../package.mjs";

export const library = load();

export const PUZZLE = "002000600300008000040900000000580200000610089900200005500700020008003000200050060";
export const SOLUTION = library.solveSudoku(PUZZLE).solution;
export const SAVE_KEY = "sudokuru-wasm:game";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };

const outDir = mkdtempSync(join(tmpdir(), "sudokuru-demo-"));
const config = { root: fileURLToPath(new URL("../../www", import.meta.url)), logLevel: "error", build: { outDir } };
await build(config);
const server = await preview({ ...config, base: "/any/base/", preview: { host: "127.0.0.1", port: 0 } });
const browser = await launchChromium();
export const SITE = server.resolvedUrls.local[0];

after(async () => {
  await browser.close();
  await server.close();
  rmSync(outDir, { recursive: true });
});

export const linkTo = (puzzle) => `#play?v=1&puzzle=${puzzle}`;

/**
 * Opens the page in a fresh profile, with `save` as its saved game. The test fails if the page logs an error, or asks
 * for anything outside its base path.
 */
export async function visit(t, hash = linkTo(PUZZLE), { save, prepare, ...options } = {}) {
  const localStorage = save === undefined ? [] : [{ name: SAVE_KEY, value: save }];
  const context = await browser.newContext({
    ...DESKTOP,
    reducedMotion: "reduce",
    permissions: ["clipboard-read", "clipboard-write"],
    storageState: { cookies: [], origins: [{ origin: new URL(SITE).origin, localStorage }] },
    ...options,
  });
  const faults = [];
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("request", (request) => request.url().startsWith(SITE) || faults.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  const page = await context.newPage();
  await prepare?.(page);
  await page.goto(SITE + hash);
  await page.locator("main > div").waitFor();
  return page;
}

export const cell = (page, index) => page.locator("[role=gridcell]").nth(index);
const spokenCells = (page) => page.locator("[role=gridcell] > :not([aria-hidden])");
export const spoken = (page, index) => spokenCells(page).nth(index).textContent();
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const shows = (page, text) => page.getByText(text).first().waitFor();
export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** The board as a screen reader hears it. */
export async function readBoard(page) {
  const labels = await spokenCells(page).allTextContents();
  const digits = (pattern) => labels.map((label) => pattern.exec(label)?.[1] ?? "0").join("");
  return {
    givens: digits(/: given (\d)/),
    values: digits(/: (?:given )?(\d)/),
    notes: labels.map((label) => [...(/notes (.*)/.exec(label)?.[1].match(/\d/g) ?? [])].map(Number)),
  };
}

/** Clicks a cell, and presses keys. */
export async function write(page, index, ...keys) {
  await cell(page, index).click();
  for (const key of keys) await page.keyboard.press(String(key));
}
