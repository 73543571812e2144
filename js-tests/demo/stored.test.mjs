// The link and the save here are promised for good. Add cases, but never change these.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, clipboard, PUZZLE, readBoard, SAVE_KEY, SITE, shows, visit, write } from "./site.mjs";

/** A 7 in r1c1, and the notes 1, 5 and 9 in r1c2. */
const PROGRESS = `ef7l${"00".repeat(55)}`;
const LINK = `#play?v=1&puzzle=002000600300008000040900000000580200000610089900200005500700020008003000200050060&progress=${PROGRESS}`;
const SAVE = {
  version: 1,
  puzzle: "002000600300008000040900000000580200000610089900200005500700020008003000200050060",
  progress: PROGRESS,
  undo: ["00".repeat(57), `ef${"00".repeat(56)}`],
  redo: [`ef7lec${"00".repeat(54)}`],
  seconds: 3725,
  hints: 2,
  daily: "2027-01-04",
};
const POSITION = { givens: PUZZLE, values: `7${PUZZLE.slice(1)}`, notes: Array(81).fill([]).with(1, [1, 5, 9]) };

const stored = (page, key) => page.evaluate((key) => localStorage.getItem(key), key);

test("a version 1 link opens, and Share writes the same link", async (t) => {
  const page = await visit(t, LINK);
  assert.deepEqual(await readBoard(page), POSITION);
  await button(page, "Share").click();
  await shows(page, "copied");
  assert.equal(await clipboard(page), SITE + LINK);
});

test("a version 1 save opens with its time and history, and is written back the same", async (t) => {
  const page = await visit(t, "", { save: JSON.stringify(SAVE) });
  assert.deepEqual(await readBoard(page), POSITION);
  assert.match(await page.getByRole("timer").textContent(), /^1:02:\d\d$/);
  await shows(page, "Daily, 4 Jan");
  await button(page, "Redo").click();
  assert.equal((await readBoard(page)).values.slice(0, 4), "7024");
  await button(page, "Undo").click();
  assert.deepEqual({ ...JSON.parse(await stored(page, SAVE_KEY)), seconds: SAVE.seconds }, SAVE);
});

test("moves made after opening a link survive a reload, and can still be undone", async (t) => {
  const page = await visit(t, LINK);
  await write(page, 80, 3);
  const before = await readBoard(page);
  assert.notDeepEqual(before, POSITION);
  await page.reload();
  assert.deepEqual(await readBoard(page), before);
  await button(page, "Undo").click();
  assert.deepEqual(await readBoard(page), POSITION);
});

test("a second tab follows the game, and does not overwrite it", async (t) => {
  const page = await visit(t, LINK);
  const other = await page.context().newPage();
  await other.goto(SITE);
  await write(other, 80, 3);
  await page.getByRole("gridcell", { name: "Row 9, column 9: 3" }).waitFor();
  await button(page, "Pause").click();
  await other.reload();
  assert.equal((await readBoard(other)).values[80], "3");
});

test("a damaged save is set aside with its cause, and a new game starts", async (t) => {
  const changed = (change) => JSON.stringify({ ...SAVE, ...change });
  for (const [save, cause] of [
    [changed({}).slice(0, 100), "it is damaged"],
    ["null", "it has no version"],
    [changed({ version: 2 }), "it comes from a newer version of this page"],
    [changed({ undo: [7] }), "its entries and notes do not fit its puzzle"],
    [changed({ seconds: -1 }), "its time is not a whole number"],
    [changed({ daily: "<b>today</b>" }), "its date is not a date"],
  ]) {
    const page = await visit(t, "", { save });
    await shows(page, `could not be opened: ${cause}. It has been set aside.`);
    assert.equal(await stored(page, `${SAVE_KEY}:set-aside`), save);
    assert.equal(JSON.parse(await stored(page, SAVE_KEY)).puzzle, (await readBoard(page)).givens);
    await page.close();
  }
});

test("a bad link names its fault and leaves the game alone", async (t) => {
  const page = await visit(t, LINK);
  for (const [link, cause] of [
    [LINK.replace("v=1", "v=2"), "it comes from a newer version of this page"],
    [LINK.slice(0, -1), "its entries and notes do not fit its puzzle"],
    [LINK.replace("=ef", "=zz"), "it holds an entry that is not a digit"],
    ["#play?v=1&puzzle=<img src=x>", "its puzzle is not 81 digits"],
    [`#play?v=1&puzzle=${"0".repeat(81)}`, "its puzzle has several solutions"],
    [`#play?v=1&puzzle=2${PUZZLE.slice(1)}`, "its puzzle has no solution"],
  ]) {
    await page.goto(SITE + link);
    await shows(page, `That link could not be opened: ${cause}.`);
    assert.deepEqual(await readBoard(page), POSITION);
  }
});

test("where storage is refused, the page says so and plays on", async (t) => {
  const refuseStorage = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  };
  const page = await visit(t, LINK, { prepare: (page) => page.addInitScript(refuseStorage) });
  await shows(page, "won't let the page save");
  await write(page, 80, 3);
  assert.equal((await readBoard(page)).values[80], "3");
});
