// The links and the saves here are promised for good. Add cases, but never change these.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  copyWith,
  eventually,
  goTo,
  hasValues,
  library,
  linkToGrid,
  option,
  PUZZLE,
  press,
  readBoard,
  reload,
  SAVE_KEY,
  SITE,
  SOLUTION,
  savedGame,
  shows,
  spoken,
  visit,
  write,
} from "./site.mjs";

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

/** A 4×4 killer with an entry, centre notes, a corner mark, a coloured cell and a coloured note. */
const PUZZLE_2 = "4200300000030024";
const PROGRESS_2 = "2-3.5-n14c1k0243";
const LINK_2 = `#play?v=2&puzzle=${PUZZLE_2}&size=4&cages=4-2-3&progress=${PROGRESS_2}`;
const SAVE_2 = {
  version: 2,
  puzzle: PUZZLE_2,
  rules: {
    size: 4,
    cages: [
      {
        sum: 4,
        cells: [
          [0, 2],
          [0, 3],
        ],
      },
    ],
  },
  progress: PROGRESS_2,
  undo: ["2-", "5-"],
  redo: ["3-1"],
  seconds: 65,
  origin: "link",
  hints: 1,
  trials: 0,
  helped: ["hints:2"],
  hasHeadStart: false,
  isPaused: true,
  isSolved: false,
  played: 1798761600000,
  level: "beginner",
};

const stored = (page, key) => page.evaluate((key) => localStorage.getItem(key), key);
/** Notes in a few cells were reminders in version 1 too. */
const readOldBoard = (page) => readBoard(page, "corner notes");
const seconds = async (page) =>
  (await page.getByRole("timer").textContent()).split(":").reduce((sum, part) => 60 * sum + Number(part), 0);

async function resume(page, name) {
  await button(page, "My games").click();
  await option(page, name).first().click();
}

test("a version 1 link opens, even at the end of a sentence, and is shared as version 2", async (t) => {
  const page = await visit(t, `${LINK}).`);
  assert.deepEqual(await readOldBoard(page), POSITION);
  assert.equal(await copyWith(page, "Share"), `${SITE}#play?v=2&puzzle=${PUZZLE}&progress=0-7.1-c159`);
});

test("a version 1 save moves into the list whole, once", async (t) => {
  const page = await visit(t, "", { save: JSON.stringify(SAVE) });
  assert.equal(await stored(page, SAVE_KEY), null);
  await reload(page);
  assert.deepEqual(await readOldBoard(page), POSITION);
  assert.match(await page.getByRole("timer").textContent(), /^1:0\d:\d\d$/);
  await shows(page, "Daily, 4 Jan");
  await button(page, "Redo").click();
  assert.equal((await readBoard(page)).values.slice(0, 4), "7024");
  await press(page, "Control+z", "Control+z", "Control+z");
  assert.deepEqual(await readOldBoard(page), { ...POSITION, values: PUZZLE, notes: Array(81).fill([]) });
  const games = await page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes(":games:")));
  assert.deepEqual(
    games.map(([, text]) => JSON.parse(text).hints),
    [SAVE.hints],
  );
});

test("version 1 notes in most cells open as centre notes, unless they can't have been all the candidates", async (t) => {
  const link = (notes) => {
    const codes = notes.map((list) =>
      list
        .reduce((mask, note) => mask + 2 ** (note - 1), 0)
        .toString(36)
        .padStart(2, "0"),
    );
    return `#play?v=1&puzzle=${PUZZLE}&progress=${codes.filter((_, index) => PUZZLE[index] === "0").join("")}`;
  };
  const full = library.candidates({ values: PUZZLE });
  const page = await visit(t, link(full));
  assert.deepEqual((await readBoard(page)).notes, full);
  const reminders = full.map((list) => list.slice(0, 2));
  await page.goto(SITE + link(reminders));
  await eventually(async () => assert.deepEqual((await readOldBoard(page)).notes, reminders));
});

test("a version 2 link and save open whole, and are written back with nothing lost", async (t) => {
  const key = "sudokuru-wasm:games:golden";
  const assertWork = async (page) => {
    await hasValues(page, "4230300000030024");
    assert.equal(await spoken(page, 5), "Row 2, column 2: empty (green), notes 1 4 (blue), corner notes 1");
    assert.equal(await spoken(page, 3), "Row 1, column 4: empty, cage of 4 with r1c3");
  };
  const page = await visit(t, LINK_2);
  await assertWork(page);
  const shared = linkToGrid({ givens: PUZZLE_2, rules: SAVE_2.rules });
  assert.equal(await copyWith(page, "Share"), `${SITE}${shared}&progress=${PROGRESS_2}`);

  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, JSON.stringify(SAVE_2)]);
  await resume(page, /1:05/);
  await button(page, "Resume game").waitFor();
  assert.deepEqual({ ...JSON.parse(await stored(page, key)), played: 0, level: 0 }, { ...SAVE_2, played: 0, level: 0 });
  await button(page, "Resume game").click();
  await assertWork(page);
  await press(page, "Control+y");
  await hasValues(page, "4231300000030024");
  await press(page, "Control+z", "Control+z", "Control+z");
  await hasValues(page, PUZZLE_2);
  assert.equal(await spoken(page, 5), "Row 2, column 2: empty");
});

test("a link, New, Restart and Play from here each leave the game in the list, to resume from", async (t) => {
  const page = await visit(t, LINK);
  await write(page, 80, 3);
  const before = await readOldBoard(page);
  const other = [...PUZZLE].reverse().join("");
  const fromNew = (name) => async () => {
    await button(page, "New").click();
    await option(page, name).click();
  };
  for (const leave of [
    () => page.goto(`${SITE}#play?v=1&puzzle=${other}`),
    fromNew(/^Beginner/),
    fromNew("Restart this one"),
    async () => {
      await goTo(page, "Analyse");
      await button(page, "Play from here").click();
      await button(page, "Hint").waitFor();
    },
  ]) {
    await leave();
    await shows(page, "Your last game is kept in My games.");
    assert.notDeepEqual(await readOldBoard(page), before);
    await reload(page);
    await resume(page, /2 of 57/);
    await hasValues(page, before.values);
    await reload(page);
    assert.deepEqual(await readOldBoard(page), before);
  }
  await button(page, "Undo").click();
  assert.deepEqual(await readOldBoard(page), POSITION);

  // The game from the other link had no move in it, and is there all the same.
  await button(page, "My games").click();
  const untouched = page.getByRole("listitem").filter({ hasText: /0 of 57.*from a link/ });
  assert.equal(await untouched.count(), 2);
  await untouched
    .first()
    .getByRole("button", { name: /^Delete/ })
    .click();
  await button(page, "Bring it back").click();
  await untouched
    .last()
    .getByRole("button", { name: /^Delete/ })
    .click();
  await reload(page);
  await button(page, "My games").click();
  assert.equal(await untouched.count(), 1);
});

test("the daily puzzle is the date's, goes on after another game, and is marked in the list", async (t) => {
  const page = await visit(t, `#play?v=1&puzzle=0${SOLUTION.slice(1)}`, {
    prepare: (page) => page.clock.setFixedTime(new Date(2027, 0, 4, 12)),
  });
  const { puzzle, solution } = library.dailyPuzzle("2027-01-04", { level: "easy" });
  const choose = async (name) => {
    await button(page, "New").click();
    await option(page, name).click();
  };
  await write(page, 0, SOLUTION[0]);
  await choose(/^Daily/);
  await hasValues(page, puzzle);
  const index = puzzle.indexOf("0");
  await write(page, index, solution[index]);
  await choose(/^Medium/);
  await page.getByRole("heading", { name: "Medium" }).waitFor();
  assert.equal(library.rate((await readBoard(page)).givens).level, "medium");
  await choose(/^Daily puzzle.* 1 of \d+ filled/);
  await hasValues(page, puzzle.replace("0", solution[index]));

  await button(page, "My games").click();
  const listed = (name) => page.getByRole("region", { name, exact: true }).locator(".option").allTextContents();
  assert.match((await listed("Unfinished")).join("\n"), /^Daily, 4 Jan.* 1 of .*on your board$/);
  assert.match((await listed("Finished")).join("\n"), /^[^\n]* Solved in 0:\d\d · from a link · 4 Jan$/);
});

test("a second window follows the game, never winds its clock back, and may play another", async (t) => {
  const page = await visit(t, LINK);
  const other = await page.context().newPage();
  // This window's clock runs ahead when it is told to.
  await page.evaluate(() => {
    const now = performance.now.bind(performance);
    let lead = 0;
    window.hurry = () => {
      performance.now = () => {
        lead = Math.min(lead + 2000, 20_000);
        return now() + lead;
      };
    };
  });
  await other.goto(SITE);
  await other.getByRole("timer").waitFor();
  await page.evaluate(() => window.hurry());
  await eventually(async () => assert.ok((await seconds(page)) >= (await seconds(other)) + 8));
  const ahead = await seconds(page);
  await write(other, 80, 3);
  await page.getByRole("gridcell", { name: "Row 9, column 9: 3" }).waitFor();
  assert.ok((await seconds(page)) >= ahead);
  await button(page, "Pause").click();
  await button(other, "Resume game").click();
  assert.ok((await seconds(other)) >= ahead);

  await other.goto(`${SITE}#play?v=1&puzzle=0${SOLUTION.slice(1)}`);
  await hasValues(other, `0${SOLUTION.slice(1)}`);
  await reload(page);
  assert.equal((await readBoard(page)).values, `7${PUZZLE.slice(1, 80)}3`);
});

test("a damaged save is set aside with its cause, and a new game starts", async (t) => {
  const page = await visit(t, "");
  const changed = (change, save = SAVE) => JSON.stringify({ ...save, ...change });
  const newer = "sudokuru-wasm:games:damaged";
  const cases = [
    [changed({}).slice(0, 100), "it is damaged"],
    ["null", "it has no version"],
    [changed({ version: 2 }), "it comes from a newer version of this page"],
    [changed({ undo: [7] }), "its entries and notes do not fit its puzzle"],
    [changed({ seconds: -1 }), "its time is not a whole number"],
    [changed({ daily: "<b>today</b>" }), "its date is not a date"],
    [changed({ progress: "0-1" }, SAVE_2), "its entries and notes do not fit its puzzle", newer],
    [changed({ rules: { size: 4, clues: [7] } }, SAVE_2), "its rules are damaged", newer],
    [changed({ puzzle: "0".repeat(16), played: 9e12 }, SAVE_2), "its puzzle has several solutions", newer],
  ];
  for (const [save, cause, key = SAVE_KEY] of cases) {
    await page.evaluate(([key, save]) => [localStorage.setItem(key, save), sessionStorage.clear()], [key, save]);
    await reload(page);
    await shows(page, `could not be opened: ${cause}. It has been set aside.`);
    assert.equal(library.solveSudoku((await readBoard(page)).givens).count, 1);
  }
  const aside = await page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes("set-aside")));
  assert.deepEqual(aside.map(([, save]) => save).sort(), cases.map(([save]) => save).sort());
  assert.equal(await stored(page, `${SAVE_KEY}:set-aside`), cases[0][0]);
});

test("a bad link names its fault and leaves the game alone", async (t) => {
  const page = await visit(t, LINK);
  for (const [link, cause] of [
    [LINK.replace("v=1", "v=4"), "it comes from a newer version of this page."],
    [LINK.slice(0, -1), "its entries and notes do not fit its puzzle."],
    [LINK.replace("=ef", "=zz"), "it holds an entry that is not a digit."],
    ["#play?v=1&puzzle=<img src=x>", "its puzzle is damaged or cut short."],
    [`#play?v=1&puzzle=${"0".repeat(81)}`, "its puzzle has several solutions."],
    [`#play?v=1&puzzle=2${PUZZLE.slice(1)}`, "its puzzle has no solution."],
    [LINK_2.replace("2-3.", "2-5."), "its entries and notes do not fit its puzzle."],
    [linkToGrid({ givens: PUZZLE_2, rules: SAVE_2.rules }).slice(0, -20), "its puzzle is damaged or cut short."],
    [LINK_2.replace("size=4", "size=400"), "its puzzle is damaged or cut short."],
    [LINK_2.replace("cages=4", "cages=40"), "its puzzle is damaged or cut short."],
  ]) {
    await page.goto(SITE + link);
    await shows(page, `That link could not be opened: ${cause}`);
    // Or the next link would pass on this one's message.
    await button(page, "Dismiss").click();
    assert.deepEqual(await readOldBoard(page), POSITION);
  }
});

test("where storage is refused, the page says so, plays on, and leaves a version 1 save where it is", async (t) => {
  const refuseStorage = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  };
  const save = JSON.stringify(SAVE);
  const page = await visit(t, "", { save, prepare: (page) => page.addInitScript(refuseStorage) });
  await shows(page, "won't let the page save");
  await write(page, 80, 3);
  assert.equal((await readBoard(page)).values, `7${PUZZLE.slice(1, 80)}3`);
  assert.equal(await stored(page, SAVE_KEY), save);
  await shows(page, "This game is not being saved.");
  await page.goto(`${SITE}#play?v=1&puzzle=0${SOLUTION.slice(1)}`);
  await shows(page, "Your last game could not be saved.");
  await button(page, "My games").click();
  await option(page, /2 of 57.*not saved/).waitFor();
});

test("a list that was opened before another window's moves goes on from those moves", async (t) => {
  const page = await visit(t, LINK);
  const other = await page.context().newPage();
  await other.goto(`${SITE}#play?v=1&puzzle=0${SOLUTION.slice(1)}`);
  await button(other, "My games").click();
  await write(page, 80, 3);
  await eventually(async () => assert.match(await other.evaluate(() => JSON.stringify(localStorage)), /80-3/));
  await option(other, /1 of 57/).click();
  await hasValues(other, `7${PUZZLE.slice(1, 80)}3`);
  assert.match((await savedGame(page)).progress, /80-3/);
});

test("a new puzzle that comes after the player has gone on waits in the list", async (t) => {
  const page = await visit(t, "");
  let open;
  const gate = new Promise((resolve) => {
    open = resolve;
  });
  await page.route("**/worker-*.js", (route) => gate.then(() => route.continue()));
  await button(page, "New").click();
  await option(page, /^Medium/).click();
  const { givens } = await readBoard(page);
  await write(page, givens.indexOf("0"), 5);
  open();
  await shows(page, "Your new puzzle is ready");
  assert.equal((await readBoard(page)).values, givens.replace("0", "5"));
  await button(page, "Play it").click();
  await page.getByRole("heading", { name: "Medium" }).waitFor();
});

test("a finished game is shared without its solution", async (t) => {
  const puzzle = `0${SOLUTION.slice(1)}`;
  const page = await visit(t, `#play?v=2&puzzle=${puzzle}`);
  await write(page, 0, SOLUTION[0]);
  assert.equal(await copyWith(page, "Share"), `${SITE}#play?v=2&puzzle=${puzzle}`);
});

test("all games go to another browser in a file, which replaces none, and a move asks for lasting storage", async (t) => {
  const spy = () => {
    navigator.storage.persist = async () => (window.asked = true);
  };
  const page = await visit(t, LINK_2, { prepare: (page) => page.addInitScript(spy) });
  await page.goto(SITE + LINK);
  await hasValues(page, POSITION.values);
  await write(page, 80, 3);
  assert.equal(await page.evaluate(() => window.asked), true);
  await button(page, "My games").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);

  const other = await visit(t, "");
  const bring = (file) => other.locator("[type=file]").setInputFiles(file);
  await button(other, "My games").click();
  await bring({ name: "notes.json", mimeType: "application/json", buffer: Buffer.from("{") });
  await shows(other, "That file could not be imported: it is damaged.");
  await bring(await download.path());
  await shows(other, "2 games added.");
  await option(other, /2 of 57/).click();
  await hasValues(other, `7${PUZZLE.slice(1, 80)}3`);
  await press(other, "Control+z");
  await hasValues(other, POSITION.values);
  await press(other, "Control+y");
  await write(other, 3, 1);
  await button(other, "My games").click();
  await bring(await download.path());
  await shows(other, "0 games added. You already had 2 games.");
});
