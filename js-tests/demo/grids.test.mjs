import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../package.mjs";
import {
  assertAccessible,
  button,
  clipboard,
  eventually,
  goTo,
  hasValues,
  option,
  PHONE,
  paste,
  press,
  readBoard,
  reload,
  SITE,
  shows,
  visit,
  write,
} from "./site.mjs";

const variants = load("/variants");

async function chooseGrid(page, size, ...extras) {
  await page.getByLabel("Size").selectOption(String(size));
  for (const name of extras) await page.getByRole("checkbox", { name }).check();
}

/** The game in play, as it is saved. */
const savedGame = (page) =>
  page.evaluate(() =>
    JSON.parse(localStorage.getItem(`sudokuru-wasm:games:${sessionStorage.getItem("sudokuru-wasm:current")}`)),
  );

async function startGame(page, title, ...grid) {
  await button(page, "New").click();
  await chooseGrid(page, ...grid);
  await option(page, /^Easy/).click();
  await page.getByRole("heading", { name: title }).waitFor();
  const { puzzle, rules } = await savedGame(page);
  return { puzzle, rules, solution: variants.solveSudoku(puzzle, { rules }).solution };
}

for (const [title, ...grid] of [
  ["6×6", 6],
  ["Jigsaw", 9, "Jigsaw"],
  ["Killer", 9, "Killer"],
]) {
  test(`a ${title.toLowerCase()} is played to the end, with a hint, a reload, a mistake and a trial, and then analysed`, async (t) => {
    const page = await visit(t, "", title === "Killer" ? PHONE : {});
    const { puzzle, rules, solution } = await startGame(page, title, ...grid);
    await press(page, "h");
    const { steps } = variants.nextPlacement({ rules, values: puzzle });
    assert.equal(await page.locator(".stage-text").textContent(), steps[0].stages[0].text);
    await press(page, "h");
    await assertAccessible(page, title);
    for (const _ of steps) await press(page, "a");
    const { values } = steps.reduce((next, step) => variants.applyStep(next, step), { rules, values: puzzle });
    await reload(page);
    await hasValues(page, values);

    const first = values.indexOf("0");
    await write(page, first, (solution[first] % rules.size) + 1, "c");
    await shows(page, "1 digit is wrong.");
    await press(page, "Backspace", "t", solution[first]);
    await shows(page, /It works out|Nothing breaks/);
    await press(page, "Escape");
    await write(page, 0);
    for (const [index, value] of [...values].entries()) {
      if (value === "0") await press(page, solution[index]);
      await press(page, ...((index + 1) % rules.size ? [] : ["ArrowDown"]), "ArrowRight");
    }
    await shows(page, "Solved!");
    await goTo(page, "Analyse");
    await shows(page, `Step 1 of ${variants.analyze(puzzle, { rules, path: "short" }).steps.length}`);
    assert.equal(await page.getByText("Typical").count(), 0);
  });
}

test("a 16×16 takes its large digits from letters and the keypad, and is shared whole", async (t) => {
  const { puzzle } = variants.generatePuzzle({ size: 16, level: "easy", seed: "demo" });
  const page = await visit(t, `#play?v=2&puzzle=${puzzle}&size=16`);
  const [first, last] = [puzzle.indexOf("0"), puzzle.lastIndexOf("0")];
  await write(page, first, "c");
  await write(page, last);
  await button(page, "Centre").click();
  await button(page, "16").click();
  const board = await readBoard(page);
  assert.deepEqual([board.values[first], board.notes[last]], ["C", [16]]);
  await button(page, "Share").click();
  await shows(page, "copied");
  assert.equal(await clipboard(page), `${SITE}#play?v=2&puzzle=${puzzle}&size=16&progress=${first}-C.${last}-nG`);

  // A digit that is picked out here is none on a smaller grid.
  await write(page, puzzle.search(/[1-9]/), "g");
  await page.goto(`${SITE}#play?v=2&puzzle=4200300000030024&size=4`);
  await hasValues(page, "4200300000030024");
});

test("the editor takes other grids, and a cage shows its combinations", async (t) => {
  const page = await visit(t, "#edit");
  await paste(page, "2x2:4_2b3f3b2_4");
  await hasValues(page, "4200300000030024");
  await shows(page, "exactly one solution");

  const { puzzle, rules } = variants.generatePuzzle({ size: 6, killer: true, diagonals: true, seed: "demo" });
  await paste(page, JSON.stringify({ rules, values: puzzle }));
  await hasValues(page, puzzle);
  await reload(page);
  await shows(page, "exactly one solution");
  await button(page, "Play it").click();
  await page.getByRole("heading", { name: "6×6 diagonal killer" }).waitFor();

  await page.goto(`${SITE}#play?v=2&puzzle=4200300000030024&size=4&cages=5-5-6`);
  await hasValues(page, "4200300000030024");
  await write(page, 5, 1);
  assert.equal(await page.locator(".cage-help").textContent(), "5 in 2 cells: 14 23");
  assert.deepEqual(await page.locator(".cage-help s").allTextContents(), ["23"]);
});

test("Learn has drills on other grids and for cages, and Print has their sheets", async (t) => {
  const page = await visit(t, "#learn");
  await chooseGrid(page, 9, "Killer");
  const { id } = variants.STRATEGIES.find(({ family }) => family === "cages");
  await page.locator(`[href*="=${id}&"]`).click();
  await shows(page, "Your turn");
  await page.getByRole("gridcell", { name: "cage of" }).first().waitFor();

  await page.goto(`${SITE}#learn?strategy=POINTING_PAIR&grid=6-jigsaw`);
  await page.getByRole("gridcell", { name: "region 6" }).first().waitFor();
  await press(page, "h", "h", "h", "h", "h");
  const struck = await page.getByRole("gridcell", { name: "(remove)" }).first();
  await write(
    page,
    await struck.getAttribute("data-index"),
    /(\d) \(remove\)/.exec((await struck.textContent()).split("notes")[1])[1],
    "c",
  );
  await shows(page, "Correct!");

  await goTo(page, "Print");
  await chooseGrid(page, 6, "Jigsaw");
  await page.getByRole("heading", { name: "6×6 jigsaw", exact: true }).waitFor();
  await reload(page);
  await shows(page, "each row, column and outlined region holds the digits 1 to 6 once");
  await eventually(async () => assert.equal(await page.locator(".sheet svg").last().locator("text").count(), 36));
});
