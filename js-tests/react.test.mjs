// Builds the game of docs/react.md from the page's own code, and plays it in jsdom with a real worker thread.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";
import { buildSync } from "esbuild";
import { JSDOM } from "jsdom";
import { fixChance } from "./chance.mjs";
import { load } from "./package.mjs";

const api = load("/variants");
const ROOT = fileURLToPath(new URL("..", import.meta.url));

const project = mkdtempSync(join(tmpdir(), "sudokuru-react-"));
after(() => rmSync(project, { recursive: true }));
mkdirSync(join(project, "node_modules"));
symlinkSync(join(ROOT, "pkg"), join(project, "node_modules/sudokuru-wasm"));
for (const name of ["react", "react-dom", "@types"]) {
  symlinkSync(join(ROOT, "node_modules", name), join(project, "node_modules", name));
}
const blocks = [...readFileSync(join(ROOT, "docs/react.md"), "utf8").matchAll(/^```tsx?\n\/\/ (\S+)\n(.*?)^```/gms)];
for (const [, name, code] of blocks) writeFileSync(join(project, name), code);

function bundle(contents, resolveExtensions = [".ts", ".tsx", ".js"]) {
  const stdin = { contents, loader: "tsx", resolveDir: project };
  const define = { "import.meta.url": '"http://localhost/"', "process.env.NODE_ENV": '"development"' };
  return buildSync({ stdin, define, resolveExtensions, bundle: true, write: false, jsx: "automatic" }).outputFiles[0]
    .text;
}

const MAIN = `
  import { StrictMode } from "react";
  import { flushSync } from "react-dom";
  import { createRoot } from "react-dom/client";
  import { SudokuError } from "sudokuru-wasm/variants";
  import App from "./App";
  import { generate } from "./generate";
  Object.assign(window, { flushSync, generate, SudokuError });
  flushSync(() => createRoot(document.querySelector("div")).render(<StrictMode><App /></StrictMode>));`;
const WEB = bundle(MAIN);
const WORKER = `
  (${fixChance})();
  const { parentPort } = require("node:worker_threads");
  globalThis.self = { postMessage: (message) => parentPort.postMessage(message) };
  parentPort.on("message", (data) => self.onmessage({ data }));
  ${bundle('import "./worker";')}`;

/** The page at noon on 1 January 2027, local time. */
function open(context, { script = WEB, saved } = {}) {
  const { window } = new JSDOM("<div></div>", { url: "http://localhost/", runScripts: "outside-only" });
  context.after(() => window.close());
  const [faults, threads] = [[], new Set()];
  window.console.error = (...message) => faults.push(message);
  window.addEventListener("error", ({ error }) => faults.push(error));
  window.Date = class extends Date {
    constructor(time = new Date(2027, 0, 1, 12)) {
      super(time);
    }
  };
  window.Worker = class {
    #thread = new Worker(WORKER, { eval: true });
    constructor() {
      threads.add(this);
      this.#thread.on("message", (data) => this.onmessage({ data })).on("error", () => this.onerror());
    }
    postMessage = (message) => this.#thread.postMessage(message);
    terminate = () => threads.delete(this) && this.#thread.terminate();
  };
  if (saved) window.localStorage.setItem("sudoku", JSON.stringify(saved));
  window.eval(`(${fixChance})(); ${script}`);

  const buttons = () => [...window.document.querySelectorAll("button")];
  const act = (action) => {
    window.flushSync(action);
    assert.deepEqual(faults, []);
  };
  const page = {
    window,
    threads,
    select: (cell) => act(() => buttons()[cell].click()),
    press: (label) =>
      act(() =>
        buttons()
          .findLast(({ textContent }) => textContent === label)
          .click(),
      ),
    type: (key) => act(() => buttons()[0].dispatchEvent(new window.KeyboardEvent("keydown", { key, bubbles: true }))),
    status: () => window.document.querySelector("[role=status]").textContent,
    picture: () => window.document.querySelector("img").src,
    position: () => JSON.parse(window.localStorage.getItem("sudoku")),
    async made() {
      assert.match(page.status(), /^Making/);
      while (page.status().startsWith("Making")) await sleep(10);
      await sleep(10);
      act(() => {});
      return api.rate(page.position()).level;
    },
  };
  return page;
}

test("the page's code has the right types", () => {
  assert.equal(blocks.length, 6);
  const flags = "--noEmit --strict --noUnusedLocals --skipLibCheck --jsx react-jsx --types react --target es2022";
  const files = blocks.map(([, name]) => name);
  const command = [
    join(ROOT, "node_modules/typescript/bin/tsc"),
    ...flags.split(" "),
    "--module",
    "preserve",
    ...files,
  ];
  const { status, stdout } = spawnSync(process.execPath, command, { cwd: project, encoding: "utf8" });
  assert.deepEqual([stdout, status], ["", 0]);
});

test("a player enters, notes, checks and undoes on today's puzzle, and comes back to it", (context) => {
  const page = open(context);
  const { puzzle, solution } = api.dailyPuzzle("2027-01-01");
  assert.equal(page.position().values, puzzle);
  const [given, first, second] = [puzzle.search(/[1-9]/), puzzle.indexOf("0"), puzzle.lastIndexOf("0")];
  const wrong = (cell) => `${(solution[cell] % 9) + 1}`;

  page.select(given);
  page.press(wrong(given));
  assert.equal(page.position().values, puzzle);
  page.select(first);
  page.type(wrong(first));
  page.press("Notes: off");
  page.press("1");
  page.select(second);
  page.press(wrong(second));
  const [position, picture] = [page.position(), page.picture()];
  assert.deepEqual([position.values[first], position.notes.flat()], [wrong(first), [+wrong(second)]]);
  page.press("Check");
  assert.equal(page.status(), "Wrong digits: 1. Cells with a note missing: 1.");
  assert.notEqual(page.picture(), picture);

  page.press("Erase");
  assert.deepEqual([page.status(), page.position().notes.flat()], ["", []]);
  page.press("Undo");
  assert.deepEqual(open(context, { saved: page.position() }).position(), position);
  page.press("Undo");
  page.press("Undo");
  page.press("Fill notes");
  assert.deepEqual(page.position().notes, api.candidates({ values: puzzle }));
});

test("hints mend a mistake and then finish the puzzle", (context) => {
  const { puzzle, solution } = api.dailyPuzzle("2027-01-01");
  // From the first digit that takes more than one step.
  let hardSpot = { givens: puzzle, values: puzzle };
  const stepsNow = () => api.nextPlacement(hardSpot).steps;
  while (stepsNow().length === 1) hardSpot = api.applyStep(hardSpot, stepsNow()[0]);
  const mistaken = hardSpot.values.replace("0", (solution[hardSpot.values.indexOf("0")] % 9) + 1);
  const page = open(context, { saved: { givens: puzzle, values: mistaken } });
  const said = new Set();
  for (let presses = 0; page.status() !== "Solved!"; presses++) {
    assert(presses < 500);
    page.press("Hint");
    said.add(page.status());
  }
  assert.equal(page.position().values, solution);
  assert(said.has(stepsNow()[1].stages.at(-1).text));
});

test("the same game plays a killer and a 6×6", async (context) => {
  const page = open(context);
  page.select(80);
  page.press("Killer");
  page.press("Daily");
  page.press("Fill notes");
  const killer = api.dailyPuzzle("2027-01-01", { killer: true });
  assert.deepEqual(page.position(), api.makeMove(killer, { type: "fillNotes" }));
  page.select(80);
  page.press("Mini");
  page.press("easy");
  await page.made();
  const { solution } = api.solveSudoku(page.position());
  page.type("9");
  for (let presses = 0; page.status() !== "Solved!"; presses++) {
    assert(presses < 200);
    page.press("Hint");
  }
  assert.deepEqual([page.position().values, solution.length], [solution, 36]);
});

test("the worker makes the level asked for last, and carries an error's code across", async (context) => {
  const page = open(context);
  page.press("extreme");
  page.press("hard");
  assert.equal(await page.made(), "hard");
  const { generate, SudokuError, AbortController } = page.window;
  const impossible = generate({ level: "easy", strategy: "X_WING", signal: new AbortController().signal });
  await assert.rejects(impossible, (error) => error instanceof SudokuError && error.code === "TARGET_NOT_REACHED");
  assert.equal(page.threads.size, 0);
  page.press("Daily");
  assert.equal(page.position().givens, api.dailyPuzzle("2027-01-01").puzzle);
});

test("React Native's file makes puzzles without a worker", async (context) => {
  const page = open(context, { script: bundle(MAIN, [".native.ts", ".ts", ".tsx", ".js"]) });
  page.window.Worker = undefined;
  page.press("expert");
  assert.equal(await page.made(), "expert");
});
