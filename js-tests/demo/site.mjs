// Opens the demo page in Chromium, and reads it as a screen reader would.
import assert from "node:assert/strict";
import { after } from "node:test";
import axe from "axe-core";
import { launchChromium } from "../browser.mjs";
import { fixChance } from "../chance.mjs";
import { linkTo, PUZZLE, SITE, variants } from "./serve.mjs";

export * from "./serve.mjs";

export const SAVE_KEY = "sudokuru-wasm:game";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 640, height: 360 } };

/** How long a condition may take to come true, on a machine that is busy with other things. */
const PATIENCE_MS = 90_000;

const browser = await launchChromium();
after(() => browser.close());

/** Runs before the page's own scripts, and takes from it all that could differ from run to run. */
function steady(fixChance) {
  // A window keeps its name through a reload, so no puzzle comes twice.
  const streamFor = (task) => {
    window.name += `${task} `;
    return `${window.name.split(`${task} `).length} ${task}`;
  };
  fixChance(streamFor("page"));
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (request) {
    postMessage.call(this, { ...request, stream: streamFor(request.name) });
  };
  // However slow the machine is, no message fades before it is read, and a 1 waits for its second figure.
  const { setTimeout } = window;
  window.setTimeout = (action, delay, ...args) => setTimeout(action, delay > 500 ? 1e6 : delay, ...args);
}

/**
 * Opens the page in a fresh profile, with `save` as its version 1 save. The test fails if the page logs an error, or
 * asks for anything outside its base path.
 */
export async function visit(t, hash = linkTo(PUZZLE), { save, prepare, isNewcomer, site = SITE, ...options } = {}) {
  const localStorage = [
    ...(save === undefined ? [] : [{ name: SAVE_KEY, value: save }]),
    ...(isNewcomer ? [] : [{ name: "sudokuru-wasm:settings", value: '{"welcomed":true}' }]),
  ];
  const context = await browser.newContext({
    ...DESKTOP,
    reducedMotion: "reduce",
    serviceWorkers: "block",
    permissions: ["clipboard-read", "clipboard-write"],
    storageState: { cookies: [], origins: [{ origin: new URL(site).origin, localStorage }] },
    ...options,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("request", (request) => request.url().startsWith(site) || faults.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await context.addInitScript(`(${steady})(${fixChance});`);
  const page = await context.newPage();
  await prepare?.(page);
  await page.goto(site + hash);
  await isShown(page);
  return page;
}

const isShown = (page) => page.locator("main > div").waitFor();

export async function reload(page) {
  await page.reload();
  await isShown(page);
}

/** Follows a link of the navigation. */
export async function goTo(page, name) {
  await page.getByRole("navigation").getByRole("link", { name }).click();
  await page.locator("nav [aria-current]", { hasText: name }).waitFor();
}

export const cell = (page, index) => page.locator(`[role=gridcell][data-index="${index}"]`);
export const spoken = (page, index) => cell(page, index).textContent();
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const option = (page, name) => page.getByRole("dialog").getByRole("button", { name });
export const shows = (page, text) => page.getByText(text).first().waitFor();
export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
export const indexOf = ([row, column], size = 9) => row * size + column;

/** The position on the board. Its `notes` are the centre notes, unless another kind is named. */
export async function readBoard(page, kind = "notes") {
  const labels = await page.locator("[role=gridcell]").allTextContents();
  const digits = (pattern) => labels.map((label) => Number(pattern.exec(label)?.[1] ?? 0).toString(17)).join("");
  const notes = new RegExp(`, ${kind} ([^,]*)`);
  return {
    givens: digits(/: given (\d+)/).toUpperCase(),
    values: digits(/: (?:given )?(\d+)/).toUpperCase(),
    notes: labels.map((label) => [...(notes.exec(label)?.[1].match(/\d+/g) ?? [])].map(Number)),
  };
}

/** Repeats some assertions until they pass, for what the page does in its own time. */
export async function eventually(assertions) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await assertions();
    } catch (error) {
      if (Date.now() > deadline || !(error instanceof assert.AssertionError)) throw error;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
}

/** The game in play, as it is saved. */
export const savedGame = (page) =>
  page.evaluate(() =>
    JSON.parse(localStorage.getItem(`sudokuru-wasm:games:${sessionStorage.getItem("sudokuru-wasm:current")}`)),
  );

/** Sets a size and ticks some rules, in New, Learn or Print. */
export async function chooseGrid(page, size, ...names) {
  await page.getByLabel("Size").selectOption(String(size));
  for (const name of names) {
    const box = page.getByRole("checkbox", { name, exact: true });
    if (!(await box.isVisible())) await page.locator(".grid-picker details:not([open]) summary").click();
    await box.check();
  }
}

/** Clicks a button that copies something, and returns that. */
export async function copyWith(page, name) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await button(page, name).click();
  return eventually(async () => (await clipboard(page)) || assert.fail("nothing was copied"));
}

/** A version 3 link to a puzzle with any rules. */
export const linkToGrid = ({ givens, rules }) =>
  `#play?v=3&position=${encodeURIComponent(variants.formatPosition({ rules, givens, values: givens }, "packed"))}`;

/** Waits until the board has these digits. */
export const hasValues = (page, values) => eventually(async () => assert.equal((await readBoard(page)).values, values));

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(String(key));
}

/** Clicks a cell, and presses keys. */
export async function write(page, index, ...keys) {
  await cell(page, index).click();
  await press(page, ...keys);
}

export async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await press(page, "Control+v");
}

/** A version 2 link to a standard position, with its centre notes. */
export function linkWith({ givens, values = givens, notes = [] }) {
  const cells = [...values].flatMap((value, index) => {
    if (value !== givens[index]) return `${index}-${value}`;
    return notes[index]?.length ? `${index}-n${notes[index].join("")}` : [];
  });
  return `#play?v=2&puzzle=${givens}&progress=${cells.join(".")}`;
}

/** Asserts that axe finds nothing, and that the page is no wider than the screen. */
export async function assertAccessible(page, scene) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
  const findings = violations.flatMap(({ id, nodes }) =>
    nodes.slice(0, 3).map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
  assert.deepEqual(findings, [], scene);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= page.viewportSize().width, `${scene} is ${width} px wide`);
}
