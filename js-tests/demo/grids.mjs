import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertAccessible,
  button,
  cell,
  chooseGrid,
  copyWith,
  eventually,
  goTo,
  hasValues,
  linkToGrid,
  option,
  PHONE,
  paste,
  press,
  readBoard,
  reload,
  SITE,
  savedGame,
  shows,
  variants,
  visit,
  write,
} from "./site.mjs";

async function startGame(page, title, ...grid) {
  await button(page, "New").click();
  await chooseGrid(page, ...grid);
  await option(page, /^Easy/).click();
  await page.getByRole("heading", { name: title }).waitFor();
  const { puzzle, rules } = await savedGame(page);
  return { puzzle, rules, solution: variants.solveSudoku(puzzle, { rules }).solution };
}

for (const [title, ...grid] of [
  ["6×6 jigsaw", 6, "Jigsaw"],
  ["6×6 killer", 6, "Killer"],
  ["6×6 thermometer", 6, "Thermometer"],
]) {
  test(`a ${title.toLowerCase()} is played to the end, with a hint, a reload, a mistake and a trial, and then analysed`, async (t) => {
    const page = await visit(t, "", title.includes("killer") ? PHONE : {});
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

test("a 16×16 takes its large digits as two figures, keeps its shortcuts, zooms, and is shared whole", async (t) => {
  const { puzzle } = variants.dealPuzzle({ size: 16, level: "easy", seed: "demo" });
  const page = await visit(t, `#play?v=2&puzzle=${puzzle}&size=16`, PHONE);
  const [first, last] = [puzzle.indexOf("0"), puzzle.lastIndexOf("0")];
  await write(page, first, 1, "ArrowRight");
  assert.equal((await readBoard(page)).values[first], "1");
  await write(page, first, 1, 2, "c");
  await shows(page, "Check my work");
  await press(page, "Escape");
  await write(page, last);
  await button(page, "Centre").click();
  await button(page, "16").click();
  const board = await readBoard(page);
  assert.deepEqual([board.values[first], board.notes[last]], ["C", [16]]);
  assert.equal(
    await copyWith(page, "Share"),
    `${SITE}${linkToGrid({ givens: puzzle, rules: { size: 16 } })}&progress=${first}-C.${last}-nG`,
  );

  await press(page, "f");
  assert.match(await page.locator(".footnote p").textContent(), /^r\d+c\d+ centre 16/);
  await button(page, "Zoom in").tap();
  const { width } = await cell(page, last).boundingBox();
  assert.ok(width >= 60, `a zoomed cell is ${width} px wide`);
  await assertAccessible(page, "zoomed");

  // A digit that is picked out here is none on a smaller grid.
  await write(page, puzzle.search(/[1-9]/), 1, 6);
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
  await page.getByRole("heading", { name: "6×6 diagonal, killer" }).waitFor();

  await page.goto(`${SITE}#play?v=2&puzzle=4200300000030024&size=4&cages=5-5-6`);
  await hasValues(page, "4200300000030024");
  await write(page, 5, 1);
  assert.equal(await page.locator(".footnote p").textContent(), "5 in 2 cells: 1+4 2+3");
  assert.deepEqual(await page.locator(".footnote s").allTextContents(), ["2+3"]);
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
  await shows(
    page,
    variants.describeRules({ size: 6, regions: Array.from({ length: 36 }, (_, cell) => cell % 6) }).at(-1).text,
  );
  await eventually(async () => assert.equal(await page.locator(".sheet svg").last().locator("text").count(), 36));
});

test("New offers a grid's own levels, and a daily that says whether it is begun or finished", async (t) => {
  const page = await visit(t, "", { prepare: (page) => page.clock.setFixedTime(new Date(2027, 0, 4, 12)) });
  const { dealt, generated } = variants.levelsOf({ size: 4 });
  await button(page, "New").click();
  await chooseGrid(page, 4);
  await eventually(async () => {
    const offered = await page.locator(".options strong").allTextContents();
    assert.deepEqual(new Set(offered.slice(1).map((name) => name.toLowerCase())), new Set([...dealt, ...generated]));
  });
  const level = dealt.includes("easy") ? "easy" : dealt[0];
  const { puzzle, solution } = variants.dailyPuzzle("2027-01-04", { size: 4, level });
  await option(page, /^Daily.*not begun/).click();
  await hasValues(page, puzzle);
  await button(page, "New").click();
  await option(page, /^Daily.* begun, 0 of/).click();
  for (const [index, given] of [...puzzle].entries()) if (given === "0") await write(page, index, solution[index]);
  await button(page, "New").click();
  await option(page, /^Daily.*finished/).waitFor();
  await chooseGrid(page, 9);
  await option(page, /^Daily.*not begun/).waitFor();
});

test("a puzzle with sums outside the grid has its rules on a phone's screen, and its picture on its cells", async (t) => {
  const made = variants.generatePuzzle({ size: 6, clues: ["sandwich"], antiKing: true, seed: "demo" });
  const page = await visit(t, linkToGrid(made), PHONE);
  for (const { text } of variants.describeRules(made.rules).slice(1)) {
    const { y, height } = await page.locator(".rules").getByText(text).boundingBox();
    assert.ok(y + height < PHONE.viewport.height, text);
  }
  const [grid, picture] = await Promise.all(
    ["[role=grid]", ".picture svg"].map((part) => page.locator(part).boundingBox()),
  );
  assert.deepEqual(picture, grid);
  const lefts = await page
    .locator(".picture text")
    .evaluateAll((all) => all.map((text) => text.getBoundingClientRect().left));
  assert.ok(lefts.length > 0 && Math.min(...lefts) >= 0);
});

test("a sheet always is what its settings say, and its cage sums are legible", async (t) => {
  const page = await visit(t, "#print");
  await shows(page, "Solution 6");
  await page.getByLabel("Puzzles").selectOption("2");
  await button(page, "Bring them back").click();
  await shows(page, "Solution 6");
  assert.equal(await page.getByLabel("Puzzles").inputValue(), "6");

  await page.getByLabel("Puzzles").selectOption("1");
  await page.getByLabel("Level").selectOption("easy");
  await chooseGrid(page, 9, "Killer");
  await page.getByRole("heading", { name: "Killer" }).waitFor();
  await page.emulateMedia({ media: "print" });
  const points = await page
    .locator(".sheet svg")
    .first()
    .locator("text")
    .evaluateAll((all) =>
      all.map((text) => 0.75 * Number.parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a),
    );
  assert.ok(points.length > 0 && Math.min(...points) >= 6.5, `${Math.min(...points)} pt`);
});
