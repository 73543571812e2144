import assert from "node:assert/strict";
import { test } from "node:test";
import { button, clipboard, library, linkTo, PUZZLE, readBoard, SITE, SOLUTION, shows, visit, write } from "./site.mjs";

const asGrid = (puzzle) => puzzle.replaceAll("0", ".").replace(/(...)(...)(...)/g, "$1 | $2 | $3\n");

test("a puzzle pasted over the game is read, judged and played", async (t) => {
  const page = await visit(t, "");
  await page.evaluate((text) => navigator.clipboard.writeText(text), `Sunday's puzzle\n${asGrid(PUZZLE)}`);
  await page.keyboard.press("Control+v");
  await shows(page, "It has exactly one solution. 24 givens.");
  await button(page, "Play it").click();
  await button(page, "Hint").waitFor();
  assert.equal((await readBoard(page)).givens, PUZZLE);
});

test("the editor says plainly what is wrong, and keeps pasted markup as text", async (t) => {
  const page = await visit(t, "#edit");
  const wrong = [..."178"].find((digit) => digit !== SOLUTION[0]);
  for (const [text, verdict] of [
    [`6${PUZZLE.slice(1)}`, "It has duplicates. 6 repeats in row 1, at r1c1 and r1c7."],
    [wrong + PUZZLE.slice(1), "It has no solution."],
    [PUZZLE.replace("26", "00").replace("58", "00"), "It has several solutions."],
    [SOLUTION, "It is already solved."],
    [PUZZLE.slice(1), /That could not be read\. Line 1/],
    ['<img src="x"><b>Hello</b>', "That could not be read. There is no puzzle in it."],
  ]) {
    await page.getByLabel("Paste a puzzle").fill(text);
    await shows(page, verdict);
    assert.ok(await button(page, "Play it").isDisabled());
  }
  assert.equal(await page.locator("main img, main b").count(), 0);
  await page.getByLabel("Paste a puzzle").fill("");
  await shows(page, "It is already solved.");
});

test("the editor takes typed givens, a UTF-16 collection and this page's links", async (t) => {
  const page = await visit(t, "#edit");
  await write(page, 0, 9, "Backspace");
  await page.keyboard.type(PUZZLE);
  await shows(page, "exactly one solution");
  await button(page, "Line").click();
  await shows(page, "copied");
  assert.equal(await clipboard(page), library.formatPosition({ values: PUZZLE }, "line"));

  const second = [...PUZZLE].reverse().join("");
  const buffer = Buffer.from(`\ufeff${PUZZLE}\r\n${second}\r\n`, "utf16le");
  await page.locator("[type=file]").setInputFiles({ name: "two.txt", mimeType: "text/plain", buffer });
  await button(page, "Next puzzle").click();
  assert.equal((await readBoard(page)).givens, second);

  await page.getByLabel("Paste a puzzle").fill(`${SITE}${linkTo(PUZZLE)}&progress=ef${"00".repeat(56)}`);
  assert.equal((await readBoard(page)).values, `7${PUZZLE.slice(1)}`);
});

test("a drill turns down a wrong answer, asks for the rest of a partial one, and takes the right one", async (t) => {
  const page = await visit(t, "#learn");
  assert.equal(await page.locator(".catalogue a").count(), library.STRATEGIES.length);
  await page.getByRole("link", { name: /^X-Wing/ }).click();
  await shows(page, "Your turn");
  const position = await readBoard(page);
  const [step] = library.allSteps(position, "X_WING");
  const [first, ...rest] = step.removals.map(([row, column, digit]) => [row * 9 + column, digit]);
  const wrong = [first[0], library.solveSudoku(position.givens).solution[first[0]]];

  await write(page, ...wrong, "c");
  await shows(page, "has to stay");
  await write(page, ...wrong);
  await write(page, ...first, "c");
  if (rest.length > 0) await shows(page, `Right so far. The same pattern removes ${rest.length} more`);
  for (const removal of rest) await write(page, ...removal);
  await page.keyboard.press("c");
  await shows(page, "Correct!");
  await shows(page, "1 solved");
  await button(page, "Next drill").click();
  await shows(page, "Your turn");
  assert.notDeepEqual(await readBoard(page), position);
});

test("a single's drill asks for a digit, and a last resort has a worked example", async (t) => {
  const page = await visit(t, "#learn?strategy=HIDDEN_SINGLE");
  await shows(page, "Find the digit");
  const [row, column, digit] = library.allSteps(await readBoard(page), "HIDDEN_SINGLE")[0].placements[0];
  await write(page, row * 9 + column, digit, "c");
  await shows(page, "Correct!");
  for (const strategy of ["FORCING_CHAIN", "FORCING_NET", "TRIAL"]) {
    await page.goto(`${SITE}#learn`);
    await page.locator(`[href$="=${strategy}"]`).click();
    await button(page, "Tell me more").click();
    await shows(page, /^2 \/ \d+$/);
  }
});

test("the analysis has the library's rating and path, and a game can start on any step", async (t) => {
  const { puzzle } = library.generatePuzzle({ level: "expert", seed: "demo" });
  const { rating, steps } = library.analyze(puzzle);
  const page = await visit(t, `#analyse?puzzle=${puzzle}`);
  await shows(page, `Step 1 of ${steps.length}`);
  assert.deepEqual((await page.locator(".facts dd").allTextContents()).slice(0, 2), ["Expert", rating.toFixed(1)]);
  assert.equal(await page.locator(".chart [data-tone]").count(), steps.length);
  await page.keyboard.press("ArrowRight");
  await shows(page, "Step 2 of");

  const hardest = steps.findIndex((step) => step.rating === rating);
  await button(page, "Hardest step").click();
  assert.equal(await page.locator(".stage-text").textContent(), steps[hardest].stages.at(-1).text);
  await button(page, "Play from here").click();
  await button(page, "Hint").waitFor();
  const expected = steps
    .slice(0, hardest)
    .reduce((position, step) => library.applyStep(position, step), { values: puzzle });
  assert.equal((await readBoard(page)).values, expected.values);
});

test("the developers' panel shows live results and times, and code that runs", async (t) => {
  const page = await visit(t);
  await page.getByRole("link", { name: "API" }).click();
  const result = (name) => page.getByLabel(`Result of ${name}`);
  await result("getHint").getByText("AMEND_NOTES").waitFor();
  assert.match(
    await result("getPuzzleData").textContent(),
    new RegExp(`difficulty: ${library.getPuzzleData(PUZZLE).difficulty},`),
  );
  assert.match(await page.locator(".time").first().textContent(), /^[\d.]+ (µs|ms)$/);

  await button(page, "Fill notes").click();
  await result("getHint").getByText("AMEND_NOTES").waitFor({ state: "detached" });
  await button(page, "Copy the getHint example").click();
  await shows(page, "copied");
  const program = (await clipboard(page)).replace(/^import.*/, "").replace(/^getHint/m, "return getHint");
  const shown = new Function(`return ${await result("getHint").textContent()}`)();
  assert.deepEqual(new Function("getHint", program)(library.getHint), shown);
});

test("a printed sheet has its puzzles, their solutions and nothing else", async (t) => {
  const page = await visit(t, "#print");
  await shows(page, "Solution 6");
  const grids = await page.locator(".sheet svg").evaluateAll((grids) =>
    grids.map((grid) => {
      const digits = Array(81).fill(0);
      for (const text of grid.querySelectorAll("text")) {
        const [row, column] = ["y", "x"].map((axis) => Math.floor(text.getAttribute(axis) / 10));
        digits[row * 9 + column] = text.textContent;
      }
      return digits.join("");
    }),
  );
  assert.deepEqual(
    grids.slice(0, 6).map((puzzle) => library.solveSudoku(puzzle).solution),
    grids.slice(6),
  );
  for (const format of ["A4", "Letter"]) {
    assert.equal((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length, 2, format);
  }
});

test("long work shows its progress, leaves the page usable and can be cancelled", async (t) => {
  // A worker that never finishes stands in for a slow device.
  const body = "onmessage = () => { postMessage({ progress: 0.25 }); for (;;); };";
  const stall = (route) => route.fulfill({ contentType: "text/javascript", body });
  const page = await visit(t, "#learn");
  await page.route("**/worker-*.js", stall);
  await page.goto(`${SITE}#print`);
  await page.reload();
  await page.locator('progress[value="0.25"]').waitFor();
  await page.unroute("**/worker-*.js");
  const ended = Promise.race(page.workers().map((worker) => worker.waitForEvent("close")));
  await button(page, "Cancel").click();
  await shows(page, "No puzzles were made.");
  await ended;
  await button(page, "New puzzles").click();
  await shows(page, "Solution 6");
});
