import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  clipboard,
  eventually,
  goTo,
  indexOf,
  library,
  linkTo,
  linkWith,
  PHONE,
  PUZZLE,
  press,
  readBoard,
  reload,
  SITE,
  shows,
  variants,
  visit,
  write,
} from "./site.mjs";

test("a drill says why an answer is wrong, and keeps its marks through the example and a reload", async (t) => {
  const page = await visit(t, "#learn");
  assert.equal(await page.locator(".catalogue a").count(), library.STRATEGIES.length);
  assert.equal(
    await page.locator(".catalogue h2").count(),
    new Set(library.STRATEGIES.map(({ family }) => family)).size,
  );
  await page.getByRole("link", { name: /^X-Wing/ }).click();
  await shows(page, "Your turn");
  const position = await readBoard(page);
  const [step] = library.allSteps(position, "X_WING");
  const [[row, column, digit]] = step.removals;
  const corner = indexOf(step.cause[0]);

  await write(page, corner, digit, "c");
  await shows(page, "That note is part of the pattern itself.");
  await write(page, corner, digit);
  const target = indexOf([row, column]);
  await write(page, target, library.solveSudoku(position.givens).solution[target], "c");
  await shows(page, /has to stay: it is that cell's digit. No pattern of this kind here rules out any \d/);
  await write(page, target, "Backspace", digit);

  await button(page, "Worked example").click();
  await button(page, "Tell me more").waitFor();
  await button(page, "Drill").click();
  await shows(page, "Your turn");
  await reload(page);
  await shows(page, "Your turn");
  assert.deepEqual(await readBoard(page), position);
  await press(page, "c");
  await shows(page, "Correct!");
  await shows(page, "1 solved");
  await button(page, "Next drill").click();
  await shows(page, "Your turn");
  assert.notDeepEqual(await readBoard(page), position);
});

test("a drill takes part of what a listed pattern removes, explains that pattern and shows the rest", async (t) => {
  const removals = (step) =>
    step.removals.flatMap(([row, column, ...digits]) => digits.map((digit) => [row, column, digit]));
  const isOwn = (steps, step, note) =>
    steps.every((other) => other === step || !removals(other).some((theirs) => `${theirs}` === `${note}`));
  const { position, step, note } = (() => {
    for (let seed = 0; ; seed++) {
      const { position } = library.makeDrill("ALS_XZ", { seed });
      const steps = library.allSteps(position, "ALS_XZ");
      for (const step of steps.slice(1).filter((step) => removals(step).length > 1)) {
        const note = removals(step).find((note) => isOwn(steps, step, note));
        if (note) return { position, step, note };
      }
    }
  })();
  const page = await visit(t, "#learn");
  const record = JSON.stringify({ query: linkWith(position).split("?")[1] });
  await page.evaluate((record) => localStorage.setItem("sudokuru-wasm:drills:9:ALS_XZ", record), record);
  await page.getByRole("link", { name: /^ALS-XZ/ }).click();
  await shows(page, "Your turn");
  await write(page, indexOf(note), note[2], ...step.stages.map(() => "h"));
  assert.equal(await page.locator(".stage-text").textContent(), step.stages.at(-1).text);
  await press(page, "c");
  await shows(page, /Correct! The pattern shown also removes the \d in r\dc\d/);
});

test("a single's drill asks for a digit, and a last resort has a worked example", async (t) => {
  const page = await visit(t, "#learn?strategy=HIDDEN_SINGLE");
  await shows(page, "Find the digit");
  const [row, column, digit] = library.allSteps(await readBoard(page), "HIDDEN_SINGLE")[0].placements[0];
  const { notes } = await readBoard(page);
  const other = notes.findIndex((list, index) => list.length > 0 && index !== row * 9 + column);
  await write(page, other, notes[other][0], "c");
  await shows(page, /Each unit of r\dc\d has another place/);
  await write(page, row * 9 + column, digit, "c");
  await shows(page, "Correct!");
  await page.goto(`${SITE}#learn?strategy=FORCING_CHAIN`);
  await button(page, "Tell me more").click();
  await shows(page, /^2 \/ \d+$/);
});

test("a drill that places a digit blames no pattern on a cell outside it, and a lesson with no drill says so plainly", async (t) => {
  const page = await visit(t, "#learn?strategy=CAGE_LAST_CELL&grid=6-killer");
  await shows(page, "Find the digit");
  const { query } = await page.evaluate(() =>
    JSON.parse(localStorage.getItem("sudokuru-wasm:drills:6-killer:CAGE_LAST_CELL")),
  );
  const [position] = variants.parsePuzzles(`${SITE}#play?v=3&${query}`);
  const settled = variants.allSteps(position, "CAGE_LAST_CELL").map(({ placements }) => indexOf(placements[0], 6));
  const other = position.notes.findIndex((notes, index) => notes.length > 0 && !settled.includes(index));
  await write(page, other, position.notes[other][0], "c");
  await shows(page, "The pattern here settles another cell.");

  await page.goto(`${SITE}#learn?strategy=JELLYFISH&grid=4`);
  await shows(page, "No drill was made. This strategy is rarely or never needed on this grid.");
});

test("the analysis has the library's rating and both paths, keeps its step, and a game can start on any step", async (t) => {
  const { puzzle } = library.generatePuzzle({ level: "expert", seed: "demo" });
  const { rating, steps } = library.analyze(puzzle, { path: "short" });
  const page = await visit(t, `#analyse?puzzle=${puzzle}`);
  await shows(page, `Step 1 of ${steps.length}`);
  assert.deepEqual((await page.locator(".facts dd").allTextContents()).slice(0, 2), ["Expert", rating.toFixed(1)]);
  assert.equal(await page.locator(".chart [data-tone]").count(), steps.length);
  await page.keyboard.press("ArrowRight");
  await shows(page, "Step 2 of");

  const hardest = steps.findIndex((step) => step.rating === rating);
  await button(page, "Simplest steps").click();
  await shows(page, `Step 1 of ${library.analyze(puzzle).steps.length}`);
  await button(page, "Short path").click();
  await shows(page, `Step 1 of ${steps.length}`);
  await button(page, "Hardest step").click();
  await reload(page);
  assert.equal(await page.locator(".stage-text").textContent(), steps[hardest].stages.at(-1).text);
  await button(page, "Play from here").click();
  await button(page, "Hint").waitFor();
  const expected = steps
    .slice(0, hardest)
    .reduce((position, step) => library.applyStep(position, step), { values: puzzle });
  assert.equal((await readBoard(page)).values, expected.values);
});

test("a malformed address shows no other puzzle's analysis, and an extreme puzzle has no typical time", async (t) => {
  const { puzzle } = library.generatePuzzle({ level: "extreme", seed: "demo" });
  const page = await visit(t, linkTo(puzzle));
  await page.getByRole("heading", { name: "Extreme" }).waitFor();
  assert.equal(await page.getByText("Typical").count(), 0);
  await goTo(page, "Analyse");
  await shows(page, "Step 1 of");
  assert.equal(await page.getByText("Typical").count(), 0);
  for (const [query, cause] of [
    [`puzzle=${PUZZLE.slice(1)}`, "Its puzzle is damaged or cut short."],
    [`puzzle=${PUZZLE}&step=last`, "Its step is not a number from 1."],
    [`puzle=${PUZZLE}`, "It has no puzzle."],
    [`puzzle=${"0".repeat(81)}`, "This puzzle can't be analysed."],
  ]) {
    await page.goto(`${SITE}#analyse?${query}`);
    await shows(page, cause);
    assert.equal((await readBoard(page)).values, "0".repeat(81));
    assert.equal(await page.locator(".facts").count(), 0);
  }
});

test("a tap on the chart picks a step, and a swipe does not", async (t) => {
  const page = await visit(t, `#analyse?puzzle=${PUZZLE}`, PHONE);
  const chart = page.locator(".chart svg");
  await chart.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await chart.boundingBox();
  const touches = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => touches.send("Input.dispatchTouchEvent", { type, touchPoints });
  for (const [across, down] of [
    [60, 0],
    [0, 60],
  ]) {
    const at = (share) => ({ x: x + width / 2 + share * across, y: y + height / 2 + share * down });
    await touch("touchStart", at(0));
    for (const share of [0.3, 0.6, 1]) await touch("touchMove", at(share));
    await touch("touchEnd");
    assert.match(await page.locator(".path .count").textContent(), /^Step 1 of/);
  }
  await eventually(async () => {
    await chart.tap();
    assert.match(await page.locator(".path .count").textContent(), /^Step \d\d of/);
  });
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

test("a printed sheet has its puzzles, their solutions and nothing else, either way up and after a reload", async (t) => {
  const page = await visit(t, "#print");
  await shows(page, "Solution 6");
  const before = await page.locator(".sheets").innerHTML();
  await reload(page);
  assert.equal(await page.locator(".sheets").innerHTML(), before);
  const grids = await page.locator(".sheet svg").evaluateAll((grids) =>
    grids.map((grid) => {
      const digits = Array(81).fill(0);
      for (const text of grid.querySelectorAll("text")) {
        const [row, column] = ["y", "x"].map((axis) => Math.floor(text.getAttribute(axis) / 100));
        digits[row * 9 + column] = text.textContent;
      }
      return digits.join("");
    }),
  );
  assert.deepEqual(
    grids.slice(0, 6).map((puzzle) => library.solveSudoku(puzzle).solution),
    grids.slice(6),
  );
  // A sheet that outgrew its page, and so parted a caption from its grid, would add a page.
  for (const [perPage, pages] of [
    ["6", 2],
    ["4", 3],
    ["2", 4],
    ["1", 7],
  ]) {
    await page.getByLabel("On a page").selectOption(perPage);
    for (const paper of [{ format: "Letter" }, { format: "A4", landscape: true }]) {
      const pdf = (await page.pdf(paper)).toString("latin1");
      assert.equal(pdf.match(/\/Type \/Page\b/g).length, pages, `${perPage} on ${JSON.stringify(paper)}`);
    }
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
