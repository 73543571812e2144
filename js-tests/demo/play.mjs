import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../package.mjs";
import {
  button,
  cell,
  hasValues,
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
  SOLUTION,
  shows,
  spoken,
  visit,
  write,
} from "./site.mjs";

const candidates = library.candidates({ values: PUZZLE });
const NO_NOTES = Array(81).fill([]);
const wrongDigit = (index) => candidates[index].find((digit) => String(digit) !== SOLUTION[index]);
const stageText = (page) => page.locator(".stage-text");
const hintsTaken = (page) => page.locator(".finish dl > div", { hasText: "Hints" }).locator("dd").textContent();

/** A position with no notes in which no single is left, so that its hint removes notes before it places a digit. */
function stuckPosition() {
  const { puzzle } = library.generatePuzzle({ level: "medium", seed: "demo" });
  let position = { givens: puzzle, values: puzzle };
  for (;;) {
    const { steps } = library.nextPlacement(position);
    if (steps.length > 1) return { position, steps };
    position = { givens: puzzle, values: library.applyStep(position, steps[0]).values };
  }
}

test("hints alone play a hard game to the end", async (t) => {
  const { puzzle, solution } = library.generatePuzzle({ level: "hard", seed: "demo" });
  const page = await visit(t, linkTo(puzzle));
  let steps = 0;
  while ((await readBoard(page)).values.includes("0")) {
    assert.ok(++steps < 200, "the hints go round in circles");
    if (!(await stageText(page).count())) await press(page, "h");
    await stageText(page).waitFor();
    await press(page, "a");
  }
  assert.equal((await readBoard(page)).values, solution);
  await shows(page, "Solved!");
  assert.equal(await hintsTaken(page), String(puzzle.match(/0/g).length));
  await button(page, "Play another").click();
  await button(page, "Hint").waitFor();
  assert.equal(library.rate((await readBoard(page)).givens).level, "hard");
});

test("a hint comes in stages, in the language chosen, and the package draws it", async (t) => {
  const { position } = library.makeDrill("XY_CHAIN", { seed: "demo" });
  const page = await visit(t, linkWith(position));
  await button(page, "Hint").click();

  const [step] = library.nextPlacement(position).steps;
  const paths = (markup) => markup.match(/ d="[^"]*"/g);
  for (const [place, stage] of step.stages.entries()) {
    if (place > 0) await button(page, "Tell me more").click();
    assert.equal(await stageText(page).textContent(), stage.text);
    const expected = library.toSvg(position, { stage, background: false, margin: 0 });
    assert.deepEqual(paths(await page.locator(".picture").innerHTML()), paths(expected));
    const samples = await page
      .locator(".legend .sample")
      .evaluateAll((all) => all.map(({ innerHTML }) => innerHTML.replace(/<title>.*<.title>|aria-label="[^"]*"/g, "")));
    assert.equal(new Set(samples).size, samples.length, "one mark has two meanings");
  }
  assert.ok(step.stages.some(({ links }) => links.length > 0));
  const [removal] = step.removals;
  assert.match(await spoken(page, indexOf(removal)), new RegExp(`${removal[2]} \\(remove\\)`));

  await button(page, "Settings").click();
  await page.getByLabel("Language of the hints").selectOption("de");
  await stageText(page).waitFor({ state: "detached" });
  await reload(page);
  await button(page, "Hint").click();
  const [german] = library.nextPlacement(position, { texts: load("/locales/de") }).steps;
  assert.equal(await page.locator("[lang=de] > .stage-text").textContent(), german.stages[0].text);
  for (const _ of german.stages.slice(1)) await button(page, "Mehr dazu").click();
  assert.doesNotMatch(await page.locator(".hint").textContent(), /Step|Close|Previous|link|Remove| is row/);
  await button(page, "Anwenden").click();
  await press(page, "Escape");
  assert.deepEqual(await readBoard(page), library.applyStep(position, step));
});

test("a hint keeps its notes apart from the player's, and keeps pace with one who follows it by hand", async (t) => {
  const { position, steps } = stuckPosition();
  const page = await visit(t, linkWith(position));
  await press(page, "h");
  const possible = library.candidates(position);
  for (const [place, step] of steps.slice(0, -1).entries()) {
    await shows(page, `Step ${place + 1} of ${steps.length}`);
    for (const _ of step.stages.slice(1)) await press(page, "h");
    if (place === 0) {
      assert.deepEqual((await readBoard(page)).notes, NO_NOTES);
      assert.match(await spoken(page, indexOf(step.removals[0])), /tutor's candidates/);
    }
    for (const [row, column, ...digits] of step.removals) {
      const index = indexOf([row, column]);
      await write(page, index, ...digits.map((digit) => `Shift+Digit${digit}`));
      possible[index] = possible[index].filter((digit) => !digits.includes(digit));
      assert.deepEqual((await readBoard(page)).notes[index], possible[index]);
    }
  }
  await shows(page, `Step ${steps.length} of ${steps.length}`);
  const [placement] = steps.at(-1).placements;
  await write(page, indexOf(placement), placement[2]);
  assert.equal(await stageText(page).count(), 0);
});

test("a player who reads a hint through to its digit gets no notes, and may ask why any cell holds what it does", async (t) => {
  const { position, steps } = stuckPosition();
  const page = await visit(t, linkWith(position));
  await press(page, "h");
  await stageText(page).waitFor();
  for (const _ of steps.flatMap(({ stages }) => stages)) await press(page, "h");
  const { values } = steps.reduce((next, step) => library.applyStep(next, step), position);
  assert.deepEqual(await readBoard(page), { ...position, values, notes: NO_NOTES });

  const index = values.lastIndexOf("0");
  const [row, column] = [Math.floor(index / 9), index % 9];
  const why = library.nextPlacement({ ...position, values }, { cell: [row, column] }).steps;
  await write(page, index);
  await button(page, "Why?").click();
  await shows(page, `Why r${row + 1}c${column + 1}?`);
  for (const _ of why) await press(page, "a");
  assert.equal((await readBoard(page)).values[index], library.solveSudoku(values).solution[index]);
  assert.equal(await stageText(page).count(), 0);
});

test("a hint counts once however often it is opened, and a puzzle that a trial filled is not praised", async (t) => {
  const page = await visit(t, linkTo(`0${SOLUTION.slice(1)}`));
  for (const close of [() => press(page, "Escape"), () => reload(page), () => press(page, "a")]) {
    await press(page, "h");
    await stageText(page).waitFor();
    await close();
  }
  assert.equal(await hintsTaken(page), "1");

  const last = `${SOLUTION.slice(0, 78)}000`;
  await page.goto(SITE + linkTo(last));
  await hasValues(page, last);
  await write(page, 80, "t", SOLUTION[80]);
  await button(page, "Keep it").click();
  await shows(page, "The hardest step it needs");
  assert.match(await page.locator(".finish dl").textContent(), /Trials1/);

  await page.goto(SITE + linkTo(`${SOLUTION.slice(0, 80)}0`));
  await button(page, "Hint").waitFor();
  await write(page, 80, SOLUTION[80]);
  await shows(page, /No hints|without a single hint/);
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

test("centre notes that lack the right digit are a mistake, in however few cells", async (t) => {
  const page = await visit(t);
  await write(page, 0, `Control+${wrongDigit(0)}`);
  await write(page, 1, "t", SOLUTION[1]);
  await shows(page, "There is a mistake on the board.");
  await press(page, "c");
  await shows(page, "The centre notes of 1 cell lack the right digit. Look at r1c1.");
  await button(page, "Restore the notes").click();
  assert.deepEqual((await readBoard(page)).notes, NO_NOTES.with(0, candidates[0]));
  await press(page, "Control+z", "c");
  await button(page, "Make them corner marks").click();
  assert.equal(await spoken(page, 0), `Row 1, column 1: empty, corner notes ${wrongDigit(0)}`);
});

test("corner marks are no mistake, in however many cells, and a hint leaves them alone", async (t) => {
  const marks = candidates.map((_, index) => (wrongDigit(index) ? `${index}-c${wrongDigit(index)}` : ""));
  const page = await visit(t, `#play?v=2&puzzle=${PUZZLE}&progress=${marks.filter(Boolean).join(".")}`);
  await write(page, 0, "c");
  await shows(page, "Corner marks are reminders, and are not checked.");
  await press(page, "t");
  await shows(page, "Suppose that r1c1 is");
  await press(page, "h");
  await button(page, "Apply").click();
  const [step] = library.nextPlacement({ values: PUZZLE }).steps;
  const { values } = library.applyStep({ values: PUZZLE }, step);
  const left = library
    .candidates({ values })
    .map((digits, index) => digits.filter((digit) => digit === wrongDigit(index)));
  assert.deepEqual(await readBoard(page, "corner notes"), { givens: PUZZLE, values, notes: left });
  assert.deepEqual((await readBoard(page)).notes, NO_NOTES);
});

test("erasing or replacing a wrong digit gives back what it took", async (t) => {
  const page = await visit(t);
  const everything = async () => page.locator("[role=gridcell]").allTextContents();
  // r1c1 can be 1, 7 or 8, and so can its neighbour.
  await write(page, 1, "Shift+Digit8", "f", "Control+7");
  await write(page, 0, "Control+1");
  const before = await everything();
  await write(page, 0, 7, "Backspace", 8, 8);
  assert.deepEqual(await everything(), before);

  // Notes that were filled in around the wrong digit get it back too.
  await page.goto(SITE + linkWith({ givens: PUZZLE, values: `8${PUZZLE.slice(1)}` }));
  await hasValues(page, `8${PUZZLE.slice(1)}`);
  await write(page, 0, "f", "Backspace");
  assert.deepEqual((await readBoard(page)).notes.slice(1), candidates.slice(1));
});

test("cells and notes take colours, which undo, survive a reload and can be erased", async (t) => {
  const page = await visit(t);
  await write(page, 0, "Control+1", "Control+7");
  await button(page, "Colour").click();
  await button(page, "Green").click();
  await page.getByRole("checkbox", { name: "Notes" }).check();
  await button(page, "Pink").click();
  await button(page, "7").click();
  await reload(page);
  assert.equal(await spoken(page, 0), "Row 1, column 1: empty (green), notes 1 7 (pink)");
  assert.equal(await page.locator('.picture [fill*="--paint-"]').count(), 2);
  await write(page, 0, "k", "Backspace");
  assert.equal(await spoken(page, 0), "Row 1, column 1: empty, notes 1 7");
  await press(page, "Control+z", 3);
  assert.equal(await spoken(page, 0), "Row 1, column 1: empty (blue), notes 1 7 (pink)");
});

test("a newcomer is told the rules and how cells are named, once", async (t) => {
  const page = await visit(t, "", { isNewcomer: true });
  const rules = /each row, column and box holds the digits 1 to 9 once/;
  await shows(page, rules);
  await shows(page, "r5c3 is row 5, column 3");
  await reload(page);
  assert.equal(await page.getByText(rules).count(), 0);
  await button(page, "How to play").click();
  await shows(page, rules);
});

test("the keyboard alone writes, notes, marks conflicts, undoes and redoes", async (t) => {
  const page = await visit(t);
  assert.equal(await page.getByRole("grid").getByRole("gridcell").count(), 81);
  await button(page, "New").focus();
  await press(page, "Tab", "2");
  assert.equal(await spoken(page, 0), "Row 1, column 1: 2, conflict");
  assert.equal(await spoken(page, 2), "Row 1, column 3: given 2, conflict");
  await press(page, "Backspace", "Control+7", "n", "n", "1", "n");
  assert.equal(await spoken(page, 0), "Row 1, column 1: empty, notes 1 7");
  await press(page, "Shift+ArrowRight", "8", "ArrowRight", "5");
  assert.equal(await spoken(page, 1), "Row 1, column 2: empty, corner notes 8");
  assert.equal(await spoken(page, 2), "Row 1, column 3: given 2");
  await press(page, "ArrowLeft", "7");
  assert.equal(await spoken(page, 0), "Row 1, column 1: empty, notes 1, corner notes 8");
  await press(page, "Control+z");
  assert.equal(await spoken(page, 0), "Row 1, column 1: empty, notes 1 7, corner notes 8");
  await press(page, "Control+Shift+z");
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
  await button(page, "Centre").tap();
  await button(page, "7").tap();
  assert.deepEqual((await readBoard(page)).notes[0], [1, 8]);
});

test("a digit supposed on the keypad plays out to its contradiction, and going back changes nothing", async (t) => {
  const page = await visit(t, undefined, { reducedMotion: "no-preference", prepare: (page) => page.clock.install() });
  const [index, digit] = candidates
    .flatMap((notes, index) => notes.map((digit) => [index, digit]))
    .find(
      ([index, digit]) =>
        library.tryDigit({ values: PUZZLE }, [Math.floor(index / 9), index % 9], digit).outcome === "contradiction",
    );
  await write(page, index, "t");
  assert.ok(await button(page, "Fill notes").isDisabled());
  await page
    .getByRole("group", { name: "Digits" })
    .getByRole("button", { name: String(digit) })
    .click();
  await button(page, "Go back").waitFor();
  await page.clock.runFor(6000);
  await shows(page, "It breaks.");
  assert.match(await spoken(page, index), /supposed/);
  assert.ok((await page.getByRole("gridcell", { name: "(contradiction)" }).count()) > 0);
  await button(page, "Go back").click();
  await page.keyboard.press("Escape");
  assert.deepEqual(await readBoard(page), { givens: PUZZLE, values: PUZZLE, notes: NO_NOTES });

  await page.emulateMedia({ reducedMotion: "reduce" });
  await write(page, index, "t", digit);
  await button(page, `Remove the ${digit}`).click();
  assert.deepEqual(
    (await readBoard(page)).notes[index],
    candidates[index].filter((note) => note !== digit),
  );
});

test("the timer runs, and a pause stops it and hides the board, through a reload", async (t) => {
  const page = await visit(t, undefined, { prepare: (page) => page.clock.install() });
  await page.clock.runFor(61_000);
  await button(page, "Pause").click();
  const time = await page.getByRole("timer").textContent();
  assert.match(time, /^1:\d\d$/);
  await reload(page);
  assert.equal((await readBoard(page)).values, "0".repeat(81));
  await page.clock.runFor(5000);
  assert.equal(await page.getByRole("timer").textContent(), time);
  await button(page, "Resume game").click();
  assert.equal((await readBoard(page)).values, PUZZLE);
});

test("Check names a wrong digit and faulty notes together, and an open hint turns to a new mistake", async (t) => {
  const page = await visit(t);
  await press(page, "h");
  await stageText(page).waitFor();
  await write(page, 3, wrongDigit(3));
  const { values } = await readBoard(page);
  await shows(page, library.nextPlacement({ givens: PUZZLE, values }).steps[0].stages[0].text);
  await write(page, 80, `Control+${wrongDigit(80)}`, "c");
  await shows(page, "1 digit is wrong. Look at r1c4.");
  await shows(page, "lack the right digit. Look at r9c9.");
  await button(page, "Mend both").click();
  await press(page, "c");
  await shows(page, "All correct so far.");
});

test("a later step draws what earlier ones removed, and no note that an earlier digit rules out", async (t) => {
  const { position, steps } = stuckPosition();
  const page = await visit(t, linkWith(position));
  await press(page, "h");
  await stageText(page).waitFor();
  for (const _ of steps.slice(0, -1).flatMap(({ stages }) => stages)) await press(page, "h");
  for (const [row, column, digit] of steps.slice(0, -1).flatMap(({ removals }) => removals)) {
    assert.match(await spoken(page, indexOf([row, column])), new RegExp(`${digit} \\(already ruled out\\)`));
  }

  const start = library.makeMove({ values: PUZZLE }, { type: "fillNotes" });
  const [index, why] = candidates
    .flatMap((notes, index) => (notes.length > 0 ? [index] : []))
    .slice(0, 6)
    .map((index) => [index, library.nextPlacement(start, { cell: [Math.floor(index / 9), index % 9] }).steps])
    .find(([, steps]) => steps.length > 1 && steps[0].placements.length > 0);
  await page.goto(SITE + linkWith(start));
  await hasValues(page, PUZZLE);
  await write(page, index, "w");
  await stageText(page).waitFor();
  for (const _ of why[0].stages) await press(page, "h");
  await shows(page, "Step 2 of");
  assert.deepEqual((await readBoard(page)).notes, library.makeMove(start, { type: "step", step: why[0] }).notes);
});

test("a hint's button and the keypad stay put as the hint grows", async (t) => {
  const { position } = library.makeDrill("XY_CHAIN", { seed: "demo" });
  const stages = library.nextPlacement(position).steps.flatMap(({ stages }) => stages);
  for (const device of [PHONE, {}]) {
    const page = await visit(t, linkWith(position), device);
    await button(page, "Hint").click();
    await stageText(page).waitFor();
    const places = () =>
      Promise.all([button(page, "Tell me more"), page.locator(".keypad")].map((part) => part.boundingBox()));
    const first = await places();
    for (const { text } of stages.slice(1)) {
      await page.mouse.click(first[0].x + 20, first[0].y + 20);
      assert.equal(await stageText(page).textContent(), text);
      assert.deepEqual(await places(), first, text);
    }
  }
});
