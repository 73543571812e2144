import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { button, DESKTOP, linkTo, PHONE, PUZZLE, SITE, SOLUTION, shows, visit, write } from "./site.mjs";

/** Each leads on from the one before. */
const SCENES = {
  async "a hint"(page) {
    await write(page, 0, "f", "h");
    await button(page, "Tell me more").click();
  },
  async "a trial"(page) {
    await write(page, 0, "t", 7);
    await page.locator(".notice").waitFor();
  },
  "a conflict and a check": (page) => write(page, 0, "Escape", 2, "c"),
  "the new game dialog": (page) => button(page, "New").click(),
  async "the API"(page) {
    await page.keyboard.press("Escape");
    await go(page, "#api", "Returns");
  },
  "the analysis": (page) => go(page, "#analyse", "Step 1 of"),
  "the catalogue": (page) => go(page, "#learn", "Last resorts"),
  "a drill": (page) => go(page, "#learn?strategy=XY_WING", "Your turn"),
  async "the editor"(page) {
    await page.goto(`${SITE}#edit`);
    await page.getByLabel("Paste a puzzle").fill(PUZZLE);
    await shows(page, "exactly one solution");
  },
  "the sheets": (page) => go(page, "#print", "Solution 6"),
  async "the finish"(page) {
    await go(page, linkTo(`0${SOLUTION.slice(1)}`), "0 of 1");
    await write(page, 0, SOLUTION[0]);
    await shows(page, "Solved!");
  },
};

async function go(page, hash, text) {
  await page.goto(SITE + hash);
  await shows(page, text);
}

for (const [name, device] of [
  ["a desktop in light", { ...DESKTOP, colorScheme: "light" }],
  ["a 360 px phone in dark", { ...PHONE, colorScheme: "dark" }],
]) {
  test(`every view fits ${name}, with no finding by axe`, async (t) => {
    const page = await visit(t, undefined, device);
    await page.evaluate(axe.source);
    for (const [scene, reach] of Object.entries(SCENES)) {
      await reach(page);
      const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
      const findings = violations.flatMap(({ id, nodes }) =>
        nodes.slice(0, 3).map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
      );
      assert.deepEqual(findings, [], scene);
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      assert.ok(width <= device.viewport.width, `${scene} is ${width} px wide`);
    }
  });
}

test("the theme follows the system until the player chooses, and then is remembered", async (t) => {
  const page = await visit(t, "", { colorScheme: "dark" });
  const background = () => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  const dark = await background();
  await button(page, "Light theme").click();
  const light = await background();
  assert.notEqual(light, dark);
  await page.reload();
  assert.equal(await background(), light);
});
