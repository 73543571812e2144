import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertAccessible,
  button,
  cell,
  clipboard,
  copyWith,
  eventually,
  goTo,
  hasValues,
  indexOf,
  library,
  linkTo,
  PHONE,
  PUZZLE,
  paste,
  press,
  readBoard,
  reload,
  SITE,
  SOLUTION,
  savedGame,
  shows,
  variants,
  visit,
  write,
} from "./site.mjs";

const asGrid = (puzzle) => puzzle.replaceAll("0", ".").replace(/(...)(...)(...)/g, "$1 | $2 | $3\n");

test("a pasted puzzle is read, judged and played, and is taken in Analyse and API too", async (t) => {
  const page = await visit(t, "");
  await paste(page, `Sunday's puzzle\n${asGrid(PUZZLE)}`);
  await shows(page, "It has exactly one solution. 24 givens.");
  await button(page, "Play it").click();
  await button(page, "Hint").waitFor();
  assert.equal((await readBoard(page)).givens, PUZZLE);

  const other = [...PUZZLE].reverse().join("");
  await goTo(page, "Analyse");
  await paste(page, other);
  await page.waitForURL(new RegExp(`#analyse.puzzle=${other}.*step=1`));
  await goTo(page, "API");
  await paste(page, other);
  await shows(page, "Paste a puzzle");
  await hasValues(page, other);
});

test("the editor says plainly what is wrong, and keeps pasted markup as text", async (t) => {
  const page = await visit(t, "#edit");
  const wrong = [..."178"].find((digit) => digit !== SOLUTION[0]);
  for (const [text, verdict] of [
    [`6${PUZZLE.slice(1)}`, "It breaks a rule. 6 repeats in row 1, at r1c1 and r1c7."],
    [wrong + PUZZLE.slice(1), /It has no solution. .*slip/],
    [PUZZLE.replace("26", "00").replace("58", "00"), "It has several solutions."],
    [SOLUTION, "It is already solved."],
  ]) {
    await page.getByLabel("Paste a puzzle").fill(text);
    await shows(page, verdict);
    assert.ok(await button(page, "Play it").isDisabled());
    if (text[0] !== wrong) continue;
    const marked = await page.locator("[role=gridcell]").allTextContents();
    const isSlip = (index) => text[index] !== "0" && library.solveSudoku([...text].with(index, "0").join("")).count > 0;
    assert.deepEqual(
      marked.map((words) => words.includes("(look here)")),
      marked.map((_, index) => isSlip(index)),
    );
  }

  // Text that can't be read leaves the board's puzzle as playable as it was.
  for (const text of [
    PUZZLE.slice(1),
    '<img src="x"><b>Hello</b>',
    '{"rules":{"size":9,"cages":[7]}}',
    "#play?v=3&position=N4",
  ]) {
    await page.getByLabel("Paste a puzzle").fill(PUZZLE);
    await page.getByText("That could not be read.").waitFor({ state: "detached" });
    await shows(page, "exactly one solution");
    await page.getByLabel("Paste a puzzle").fill(text);
    await shows(page, "That could not be read.");
    assert.ok(await button(page, "Play it").isEnabled());
  }
  assert.equal(await page.locator("main img, main b").count(), 0);
});

test("the editor takes typed givens, a UTF-16 collection with a bad line, and this page's links", async (t) => {
  const page = await visit(t, "#edit");
  await write(page, 0, 9, "Backspace");
  await page.keyboard.type(PUZZLE);
  await shows(page, "exactly one solution");
  await button(page, "Line").click();
  await shows(page, "copied");
  assert.equal(await clipboard(page), library.formatPosition({ values: PUZZLE }, "line"));

  const second = [...PUZZLE].reverse().join("");
  const buffer = Buffer.from(`\ufeff${PUZZLE}\r\n${PUZZLE.slice(1)}\r\n${second}\r\n`, "utf16le");
  await page.locator("[type=file]").setInputFiles({ name: "two.txt", mimeType: "text/plain", buffer });
  await button(page, "Next puzzle").click();
  await hasValues(page, second);
  await reload(page);
  await shows(page, "1 part of the text could not be read. Line 2");
  await shows(page, "2 of 2");

  await page.getByLabel("Paste a puzzle").fill(`${SITE}${linkTo(PUZZLE)}&progress=ef${"00".repeat(56)}`);
  await hasValues(page, `7${PUZZLE.slice(1)}`);
  await button(page, "Line").click();
  await eventually(async () => assert.equal(library.parsePuzzles(await clipboard(page))[0].givens, PUZZLE));
  await page.getByLabel("With my entries and notes").check();
  await button(page, "Line").click();
  await shows(page, "Your entries are givens in it.");
  assert.equal((await clipboard(page))[0], "7");
});

test("the editor heeds a file's byte-order mark, and doesn't take a stray first byte for one", async (t) => {
  const page = await visit(t, "#edit");
  const second = [...PUZZLE].reverse().join("");
  const files = [
    [PUZZLE, Buffer.from(`\ufeff${PUZZLE}`, "utf16le").swap16()],
    [second, Buffer.from(`\ufeff${second}`)],
    [PUZZLE, Buffer.from(`\xferaut\n${PUZZLE}`, "latin1")],
  ];
  for (const [puzzle, buffer] of files) {
    await page.locator("[type=file]").setInputFiles({ name: "one.txt", mimeType: "text/plain", buffer });
    await hasValues(page, puzzle);
  }
});

test("typing in the editor works as in text, can be undone, and survives a reload and Clear all", async (t) => {
  const page = await visit(t, "#edit");
  const starts = (digits) => hasValues(page, digits.padEnd(81, "0"));
  await press(page, "Space", 1, 2, 3);
  await starts("0123");
  await write(page, 1, 9, "Backspace");
  await starts("0023");
  await write(page, 3, "Insert");
  await starts("00203");
  await write(page, 0, "Shift+Delete");
  await starts("0203");
  await reload(page);
  await starts("0203");
  await write(page, 80);
  await button(page, "Clear all").click();
  await press(page, "Space", 5);
  await starts("05");
  await reload(page);
  await press(page, "Control+z", "Control+z");
  await starts("0203");
  await button(page, "Redo").click();
  await starts("");
});

const takeTool = (page, name) => page.getByLabel("Tool").selectOption(name);

async function pick(page, ...cells) {
  for (const index of cells) await cell(page, index).click();
}

/** The puzzle in the editor, as the package reads it. */
const drafted = async (page) => variants.parsePuzzles(await copyWith(page, "JSON"))[0];

test("a killer is drawn with a finger, a mistyped sum is found, and it is printed, analysed, shared and played", async (t) => {
  const { givens, rules } = variants.dealPuzzle({ size: 4, killer: true, level: "easy", seed: "demo" });
  const page = await visit(t, "#edit", PHONE);
  const touches = await page.context().newCDPSession(page);
  async function drawCage(cells, sum) {
    await page.evaluate(() => scrollTo(0, 0));
    for (const [place, at] of cells.entries()) {
      const { x, y, width } = await cell(page, indexOf(at, 4)).boundingBox();
      const touchPoints = [{ x: x + width / 2, y: y + width / 2 }];
      await touches.send("Input.dispatchTouchEvent", { type: place ? "touchMove" : "touchStart", touchPoints });
      await cell(page, indexOf(at, 4)).and(page.locator("[aria-selected=true]")).waitFor();
    }
    // A finger that leaves at speed is a fling, and Chromium takes the next tap for the end of that.
    await page.waitForTimeout(300);
    await touches.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    for (const figure of String(sum)) await button(page, figure).tap();
    await button(page, "Add").tap();
  }
  await page.getByLabel("Size").selectOption("4");
  await cell(page, 0).tap();
  await page.keyboard.type(givens);
  await takeTool(page, "Cage");
  const slipped = rules.cages.find(
    ({ cells }) => cells.length === 2 && cells.every((at) => givens[indexOf(at, 4)] === "0"),
  );
  await drawCage(slipped.cells, 9);
  await shows(page, "can't hold different digits that add up to 9");
  await button(page, "Start again").tap();
  for (const cage of rules.cages) await drawCage(cage.cells, cage === slipped ? (cage.sum === 5 ? 4 : 5) : cage.sum);
  await shows(
    page,
    new RegExp(`It has no solution.*the cage at r${slipped.cells[0][0] + 1}c${slipped.cells[0][1] + 1}`),
  );
  await assertAccessible(page, "drawing a cage");
  await drawCage(slipped.cells, slipped.sum);
  await shows(page, "exactly one solution");

  const spell = ({ cages }) => cages.map((cage) => `${cage.sum}: ${cage.cells}`).sort();
  for (const name of ["f-puzzles link", "Share"]) {
    assert.deepEqual(spell(variants.parsePuzzles(await copyWith(page, name))[0].rules), spell(rules));
  }
  await button(page, "Print it").tap();
  await shows(page, "Solution 1");
  await goTo(page, "Edit");
  await button(page, "Analyse it").tap();
  await shows(page, "Step 1 of");
  const address = page.url();
  await goTo(page, "Edit");
  await button(page, "Clear all").tap();
  await page.getByLabel("Paste a puzzle").fill(`See (${address}).`);
  await shows(page, "exactly one solution");
  await button(page, "Play it").tap();
  await page.getByRole("heading", { name: "4×4 killer" }).waitFor();
  assert.deepEqual(spell((await savedGame(page)).rules), spell(rules));
});

test("every kind of clue is drawn with the mouse, with the rules that have no mark, and one is removed", async (t) => {
  const page = await visit(t, "#edit");
  await page.getByLabel("Size").selectOption("6");
  const tools = (await page.getByLabel("Tool").locator("option").allTextContents()).slice(3);
  // By shape: the cells to pick, and those of the clue.
  const shapes = {
    diagonal: [
      [3, 10],
      [3, 10, 17],
    ],
    lane: [
      [6, 7],
      [6, 7, 8, 9, 10, 11],
    ],
    neighbours: [[21, 20]],
  };
  const clues = [];
  for (const [place, type] of Object.keys(variants.CLUE_FACTS).entries()) {
    const { shape, number } = variants.CLUE_FACTS[type];
    const [picked, cells = picked] = shapes[shape] ?? [[32, 25, 26]];
    await takeTool(page, tools[place]);
    await pick(page, ...picked);
    if (shape !== "neighbours") await press(page, ...(number === "sum" ? [7] : []), "Enter");
    clues.push({
      type,
      cells: cells.map((index) => [Math.floor(index / 6), index % 6]),
      ...(number === "sum" && { sum: 7 }),
    });
  }
  await page.getByLabel("Anti-knight").check();
  await page.getByLabel("Every V given").check();
  await reload(page);
  assert.deepEqual((await drafted(page)).rules.clues, clues);
  await takeTool(page, "Thermometer");
  await pick(page, 0, 2);
  await press(page, "Enter");
  await shows(page, "Each must touch the last.");
  await pick(page, 25);
  await button(page, "Remove the thermometer at r6c3").click();
  const { rules } = await drafted(page);
  assert.deepEqual([rules.clues, rules.antiKnight, rules.allMarked], [clues.slice(1), true, ["v"]]);
});

test("a jigsaw is drawn with the keyboard, through a reload, and a second window follows the draft", async (t) => {
  const page = await visit(t, "#edit");
  await page.getByLabel("Size").selectOption("4");
  await page.getByLabel("Regions").selectOption("Jigsaw");
  await shows(page, "4 regions to go.");
  await cell(page, 0).focus();
  await press(page, "Shift+ArrowRight", "Shift+ArrowRight", "ArrowLeft", "ArrowLeft", "ArrowDown", "Space");
  await reload(page);
  await shows(page, "3 regions to go.");
  await press(page, "t", "t", "ArrowRight", "Shift+ArrowRight", "Shift+ArrowRight", "Shift+ArrowUp");
  await press(
    page,
    "Control+Home",
    "ArrowDown",
    "ArrowDown",
    "Space",
    "Shift+ArrowDown",
    "Shift+ArrowRight",
    "Shift+ArrowRight",
  );
  assert.deepEqual((await drafted(page)).rules.regions, [0, 0, 0, 1, 0, 1, 1, 1, 2, 3, 3, 3, 2, 2, 2, 3]);

  const other = await page.context().newPage();
  await other.goto(`${SITE}#edit`);
  await write(other, 0, 3);
  await hasValues(page, "3".padEnd(16, "0"));
});
