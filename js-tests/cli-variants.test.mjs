// The command on other grids.
import assert from "node:assert/strict";
import { test } from "node:test";
import { A, api, output, parseLines, project, records, run } from "./cli-runner.mjs";
import { load } from "./package.mjs";

const variants = load("/variants");
const KILLER = "2x2k:p,_a______abaa_aaa,6_3a4a5_7a8b7d";
const SMALL = "4200300000030024";

test("other grids are recognised among standard ones, however late, and lines keep their numbers", () => {
  for (const before of [2, 30_000]) {
    const input = `${`${A}\n`.repeat(before)}${KILLER}\n${A.slice(1)}\n${A}\n${SMALL}\n`;
    const { stdout, stderr } = run(["convert"], { input });
    const found = parseLines(stdout);
    assert.equal(found.length, before + 3);
    assert.deepEqual(
      found.slice(-4).map(({ puzzle, rules }) => [puzzle, rules?.size, rules?.cages?.length]),
      [
        [A, undefined, undefined],
        ["0".repeat(16), 4, 7],
        [A, undefined, undefined],
        [SMALL, 4, undefined],
      ],
    );
    assert.match(stderr, new RegExp(`^sudokuru: standard input, line ${before + 2}: .*80.*\\n$`));
  }
});

test("standard puzzles load neither the variants nor the PDF library", () => {
  project.write({
    "loaded.cjs": `const fs = require("fs");
      const { readFile } = fs.promises;
      fs.promises.readFile = (path, ...rest) => (console.error(String(path)), readFile(path, ...rest));
      process.on("exit", () => console.error(Object.keys(require.cache).join("\\n")));`,
  });
  const loaded = (args, input) => run(args, { input, env: { NODE_OPTIONS: "--require ./loaded.cjs" } }).stderr;
  assert.doesNotMatch(loaded(["hint", "-f", "text"], `${A}\n${A.slice(1)}`), /variants|book-/);
  assert.match(loaded(["book", "-"], KILLER), /book-.*variants/s);
});

test("a killer is drawn with its cages and sums", () => {
  assert.equal(
    output(["solve", KILLER, "-f", "text"]),
    `┏6━━━3━━┳━━━━4━━┓
┃ 4 │ 1 ╏ 2 │ 3 ┃
┃   ├5──┃7──┤   ┃
┃ 2 │ 3 ┃ 4 │ 1 ┃
┣8━━━╍╍╍╋╍╍╍━7━━┫
┃ 1 │ 2 ┃ 3 │ 4 ┃
┃   └───┃───┘   ┃
┃ 3   4 ┃ 1   2 ┃
┗━━━━━━━┻━━━━━━━┛
Killer

`,
  );
});

test("options add the rules that a line can't show, and no format loses regions or cages in silence", () => {
  const { puzzle, solution } = variants.generatePuzzle({ diagonals: true, level: "medium", seed: 1 });
  assert.equal(api.solveSudoku(puzzle).count, 2);
  assert.equal(records(["solve", puzzle, "--diagonals"])[0].solution, solution);
  assert.match(run(["solve", A, "--size", "6"]).stderr, /has size 9, not 6/);
  assert.match(run(["convert", KILLER, "--to", "line"]).stderr, /would lose the regions or cages/);
  assert.equal(output(["convert", KILLER, "--to", "solo"]), `${KILLER}\n`);
});

test("generate makes what the library makes, and its JSON and CSV are read back whole", () => {
  for (const [args, order] of [
    [["--box", "3x2", "--killer"], { size: 6, box: [3, 2], killer: true }],
    [["--jigsaw", "--size", "7", "--diagonals"], { size: 7, jigsaw: true, diagonals: true }],
    [["--windows"], { windows: true }],
  ]) {
    const made = variants.generatePuzzle({ ...order, level: "easy", seed: "1" });
    const generate = (format) => output(["generate", ...args, "--level", "easy", "--seed", "1", "-f", format]);
    const [json, csv] = ["jsonl", "csv"].map(generate);
    assert.deepEqual(JSON.parse(json), made);
    project.write({ "made.jsonl": json, "made.csv": csv });
    const solved = records(["solve", "made.jsonl", "made.csv"]);
    assert.deepEqual(
      solved.map(({ solution }) => solution),
      [made.solution, made.solution],
    );
  }
});
