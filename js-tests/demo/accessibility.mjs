import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertAccessible,
  button,
  DESKTOP,
  goTo,
  library,
  linkTo,
  linkWith,
  PHONE,
  PHONE_ON_ITS_SIDE,
  PUZZLE,
  press,
  SITE,
  SOLUTION,
  shows,
  visit,
  write,
} from "./site.mjs";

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
  "a conflict, a check and the colours": (page) => write(page, 0, "Escape", 2, "c", "k"),
  "the new game dialog": (page) => button(page, "New").click(),
  async "the list of games"(page) {
    await press(page, "Escape");
    await button(page, "My games").click();
  },
  async "the API"(page) {
    await page.keyboard.press("Escape");
    await go(page, "#api", "Returns");
  },
  "the analysis": (page) => go(page, "#analyse", "Step 1 of"),
  "the catalogue": (page) => go(page, "#learn", "Last resorts"),
  "a drill": (page) => go(page, "#learn?strategy=XY_WING", "Your turn"),
  async "the editor"(page) {
    await goTo(page, "Edit");
    await page.getByLabel("Paste a puzzle").fill(PUZZLE);
    await shows(page, "exactly one solution");
  },
  "the sheets": (page) => go(page, "#print", "Solution 6"),
  async "the finish"(page) {
    await go(page, linkTo(`0${SOLUTION.slice(1)}`), "0 of 1");
    await write(page, 0, "k", SOLUTION[0]);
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
    for (const [scene, reach] of Object.entries(SCENES)) {
      await reach(page);
      await assertAccessible(page, scene);
    }
  });
}

/** Whether the top, the middle and the bottom of an element are on the screen, with nothing over them. */
const isInView = (locator) =>
  locator.evaluate((element) => {
    const { left, width, top, bottom } = element.getBoundingClientRect();
    const at = (y) => document.elementFromPoint(left + width / 2, y);
    return [top + 2, (top + bottom) / 2, bottom - 2].every((y) => element.contains(at(y)));
  });

for (const [name, device] of [
  ["upright", PHONE],
  ["on its side", PHONE_ON_ITS_SIDE],
]) {
  test(`a hint's words and its drawing are in view together on a phone ${name}`, async (t) => {
    const { position } = library.makeDrill("AIC", { seed: "demo" });
    const page = await visit(t, linkWith(position), device);
    const assertTogether = async (scene) => {
      await page.locator(".stage-text").waitFor();
      for (const part of [".stage-text", "[role=grid]"])
        assert.ok(await isInView(page.locator(part)), `${part} in ${scene}`);
    };
    await button(page, "Hint").tap();
    for (const { text } of library.nextPlacement(position).steps[0].stages) {
      await assertTogether(text);
      await button(page, "Tell me more").tap();
    }
    await go(page, "#learn?strategy=XY_CHAIN", "Your turn");
    await button(page, "Hint").tap();
    await button(page, "Next stage").tap();
    await assertTogether("a drill");
    await button(page, "Worked example").tap();
    await button(page, "Tell me more").tap();
    await assertTogether("an example");
    await go(page, "#analyse", "Step 1 of");
    await button(page, "Hardest step").tap();
    await assertTogether("the analysis");
  });
}

test("in large text, the navigation's names stay apart and the game fits", async (t) => {
  const page = await visit(t, undefined, PHONE);
  await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
  const boxes = await page.locator("nav a").evaluateAll((links) =>
    links.map((link) => {
      const words = document.createRange();
      words.selectNodeContents(link);
      return words.getBoundingClientRect().toJSON();
    }),
  );
  for (const [place, box] of boxes.slice(1).entries()) {
    assert.ok(box.left >= boxes[place].right + 12 || box.top >= boxes[place].bottom, `link ${place + 2}`);
  }
  await assertAccessible(page, "large text");
});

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
