import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  cell,
  library,
  linkTo,
  PHONE,
  PUZZLE,
  readBoard,
  SOLUTION,
  shows,
  spoken,
  visit,
  write,
} from "./site.mjs";

const candidates = library.applyStep(
  { values: PUZZLE },
  { placements: [], removals: [], erasures: [], additions: [] },
).notes;
const wrongDigit = (index) => candidates[index].find((digit) => String(digit) !== SOLUTION[index]);

test("hints alone play a hard game to the end", async (t) => {
  const { puzzle, solution } = library.generatePuzzle({ level: "hard", seed: "demo" });
  const page = await visit(t, linkTo(puzzle));
  let hints = 0;
  while ((await readBoard(page)).values.includes("0")) {
    assert.ok(++hints < 200, "the hints go round in circles");
    await page.keyboard.press("h");
    await page.locator(".stage-text").waitFor();
    await page.keyboard.press("a");
  }
  assert.equal((await readBoard(page)).values, solution);
  await shows(page, "Solved!");
  assert.equal(await page.locator(".finish dd").last().textContent(), String(hints));
  await button(page, "Play another").click();
  await button(page, "Hint").waitFor();
  assert.equal(library.rate((await readBoard(page)).givens).level, "hard");
});

test("a hint comes in stages, and draws a chain's links and the notes to remove", async (t) => {
  const { position } = library.makeDrill("XY_CHAIN", { seed: "demo" });
  const page = await visit(t, "#edit");
  await page.getByLabel("Paste a puzzle").fill(library.formatPosition(position, "hodoku"));
  await shows(page, "exactly one solution");
  await button(page, "Play it").click();
  await button(page, "Hint").click();

  const { step } = library.nextStep(position);
  for (const [place, stage] of step.stages.entries()) {
    if (place > 0) await button(page, "Tell me more").click();
    assert.equal(await page.locator(".stage-text").textContent(), stage.text);
    assert.equal(await page.locator(".overlay .link").count(), stage.links.length);
    if (place === 0) assert.equal(await page.locator(".overlay .unit").count(), stage.units.length);
  }
  assert.ok(step.stages.some(({ links }) => links.length > 0));
  const [row, column, digit] = step.removals[0];
  assert.match(await spoken(page, row * 9 + column), new RegExp(`${digit} \\(remove\\)`));
  await button(page, "Apply").click();
  assert.deepEqual(await readBoard(page), library.applyStep(position, step));
});

test("a player recovers from a mistake by a check, a rewind or a hint", async (t) => {
  const page = await visit(t);
  await write(page, 1, SOLUTION[1]);
  const right = await readBoard(page);
  const mistake = [3, wrongDigit(3)];

  await write(page, ...mistake);
  await button(page, "Check").click();
  await shows(page, "1 digit is wrong. Look at r1c4.");
  assert.equal(await cell(page, 3).getAttribute("aria-invalid"), "true");
  await button(page, "Erase it").click();
  assert.deepEqual(await readBoard(page), right);

  await write(page, ...mistake);
  await write(page, 80, SOLUTION[80], "c");
  await button(page, "Rewind to before").click();
  assert.deepEqual(await readBoard(page), right);

  await write(page, ...mistake, "h");
  await button(page, "Apply").click();
  assert.deepEqual(await readBoard(page), right);
  await button(page, "Check").click();
  await shows(page, "All correct so far.");
});

test("a right note that was removed stops a trial, and a check restores it", async (t) => {
  const page = await visit(t);
  await write(page, 0, "f", `Shift+Digit${SOLUTION[0]}`);
  await write(page, 1, "t", SOLUTION[1]);
  await shows(page, "There is a mistake on the board.");
  await page.keyboard.press("c");
  await shows(page, "The notes of 1 cell lack the right digit. Look at r1c1.");
  await button(page, "Restore the notes").click();
  assert.deepEqual((await readBoard(page)).notes, candidates);
});

test("a few pencilled notes are no mistake, and a hinted single leaves them alone", async (t) => {
  const page = await visit(t);
  await write(page, 0, `Shift+Digit${wrongDigit(0)}`, "h");
  await button(page, "Apply").click();
  const { values, notes } = await readBoard(page);
  assert.deepEqual(notes.flat(), [wrongDigit(0)]);
  assert.equal(values, library.applyStep({ values: PUZZLE }, library.nextStep({ values: PUZZLE }).step).values);
});

test("the keyboard alone writes, notes, marks conflicts, undoes and redoes", async (t) => {
  const page = await visit(t);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  assert.equal(await page.getByRole("grid").getByRole("gridcell").count(), 81);
  await button(page, "New").focus();
  await press("Tab", "2");
  assert.equal(await spoken(page, 0), "Row 1, column 1: 2, conflict");
  assert.equal(await spoken(page, 2), "Row 1, column 3: given 2, conflict");
  await press("Backspace", "Shift+Digit7", "n", "1", "n");
  assert.equal(await spoken(page, 0), "Row 1, column 1: empty, notes 1 7");
  await press("Shift+ArrowRight", "8", "ArrowRight", "5");
  assert.deepEqual((await readBoard(page)).notes.slice(0, 2), [[1, 7, 8], [8]]);
  assert.equal(await spoken(page, 2), "Row 1, column 3: given 2");
  await press("ArrowLeft", "7");
  assert.equal(await spoken(page, 0), "Row 1, column 1: empty, notes 1 8");
  await press("Control+z");
  assert.equal(await spoken(page, 0), "Row 1, column 1: empty, notes 1 7 8");
  await press("Control+Shift+z");
  assert.equal(await spoken(page, 1), "Row 1, column 2: 7");
});

test("taps write digits and notes, and erasing an entry brings back the notes it displaced", async (t) => {
  const page = await visit(t, undefined, PHONE);
  await button(page, "Fill notes").tap();
  assert.deepEqual((await readBoard(page)).notes, candidates);
  await cell(page, 0).tap();
  await button(page, "7").tap();
  assert.equal((await readBoard(page)).values[0], "7");
  await button(page, "Erase").tap();
  assert.deepEqual((await readBoard(page)).notes, candidates);
  await button(page, "Notes").tap();
  await button(page, "7").tap();
  assert.deepEqual((await readBoard(page)).notes[0], [1, 8]);
});

test("a supposed digit plays out to its contradiction, and going back changes nothing", async (t) => {
  const page = await visit(t, undefined, { reducedMotion: "no-preference" });
  const [index, digit] = candidates
    .flatMap((notes, index) => notes.map((digit) => [index, digit]))
    .find(
      ([index, digit]) =>
        library.tryDigit({ values: PUZZLE }, [Math.floor(index / 9), index % 9], digit).outcome === "contradiction",
    );
  await write(page, index, "t", digit);
  await shows(page, "It breaks.");
  assert.match(await spoken(page, index), /supposed/);
  assert.ok((await page.locator('[data-role="contradiction"]').count()) > 0);
  await button(page, "Go back").click();
  await page.keyboard.press("Escape");
  assert.deepEqual(await readBoard(page), { givens: PUZZLE, values: PUZZLE, notes: Array(81).fill([]) });

  await write(page, index, "t", digit);
  await button(page, `Remove the ${digit}`).click();
  assert.deepEqual(
    (await readBoard(page)).notes[index],
    candidates[index].filter((note) => note !== digit),
  );
});

test("the timer runs, and a pause stops it and hides the board", async (t) => {
  const page = await visit(t, undefined, { prepare: (page) => page.clock.install() });
  await page.clock.runFor(61_000);
  await button(page, "Pause").click();
  const time = await page.getByRole("timer").textContent();
  assert.match(time, /^1:\d\d$/);
  assert.equal((await readBoard(page)).values, "0".repeat(81));
  await page.clock.runFor(61_000);
  assert.equal(await page.getByRole("timer").textContent(), time);
  await button(page, "Resume game").click();
  assert.equal((await readBoard(page)).values, PUZZLE);
});

test("a new game has the level asked for, the daily puzzle is the date's, and the old game can be had back", async (t) => {
  const page = await visit(t, undefined, { prepare: (page) => page.clock.setFixedTime(new Date(2027, 0, 4, 12)) });
  await write(page, 0, 7);
  await button(page, "New").click();
  await page.getByRole("button", { name: /^Beginner/ }).click();
  await button(page, "Bring it back").waitFor();
  assert.equal(library.rate((await readBoard(page)).givens).level, "beginner");
  await button(page, "Bring it back").click();
  assert.equal((await readBoard(page)).values, `7${PUZZLE.slice(1)}`);

  await button(page, "New").click();
  await page.getByRole("button", { name: /^Daily/ }).click();
  await shows(page, "Daily, 4 Jan");
  assert.equal((await readBoard(page)).givens, library.generatePuzzle({ level: "easy", seed: "2027-01-04" }).puzzle);
});
