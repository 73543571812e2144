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

test("a long list in JSON keeps the rules of its last puzzle", () => {
  const records = [...Array(30_000).fill({ puzzle: A }), { diagonals: true, puzzle: A }];
  for (const indent of [0, 1]) {
    const last = output(["convert"], { input: JSON.stringify(records, null, indent) })
      .split("\n")
      .at(-2);
    assert.equal(JSON.parse(last).rules.diagonals, true);
  }
});

test("a message of the library's keeps its names, and gives no advice on calls", () => {
  assert.match(run(["convert", KILLER, "--to", "hodoku"]).stderr, /: HoDoKu's line/);
  assert.match(run(["deal", "--size", "4", "--level", "expert"]).stderr, /no expert puzzle to deal\.\n$/);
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

test("options add the rules that a line can't show, and no format loses a rule in silence", () => {
  const { puzzle, solution } = variants.generatePuzzle({ diagonals: true, level: "medium", seed: 1 });
  assert.equal(api.solveSudoku(puzzle).count, 2);
  assert.equal(records(["solve", puzzle, "--diagonals"])[0].solution, solution);
  assert.match(run(["solve", A, "--size", "6"]).stderr, /has size 9, not 6/);
  assert.match(run(["convert", KILLER, "--to", "line"]).stderr, /can't hold .* --omit-rules/);
  const diagonal = ["convert", puzzle, "--diagonals", "--to"];
  assert.deepEqual(
    [run([...diagonal, "line"]).status, output([...diagonal, "line", "--omit-rules"])],
    [1, `${puzzle}\n`],
  );
  for (const format of ["json", "solo", "fpuzzles"]) {
    assert.equal(records(["solve"], { input: output([...diagonal, format]) })[0].solution, solution);
  }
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

test("generate takes a list of levels, and makes of each what it would make of that alone", () => {
  const made = (level) => records(["generate", "--level", level, "-n", "2", "--seed", "1"]);
  assert.deepEqual(made("easy,hard"), [...made("easy"), ...made("hard")]);
});

test("generate makes as many as were asked for, or stops at the first that it can't", () => {
  const order = { level: "medium", maxWork: 8 };
  const fails = (seed) => {
    try {
      return !api.generatePuzzle({ ...order, seed });
    } catch {
      return true;
    }
  };
  assert(
    [1, 2, 3, 4, 5, 6, 7, 8, 9].some((place) => fails(`1/${place}`)),
    "every seed works, so lower maxWork",
  );
  assert.equal(records(["generate", "--level", "medium", "--max-work", "8", "-n", "10", "--seed", "1"]).length, 10);
  const { status, stdout, stderr } = run([
    "generate",
    "--level",
    "extreme",
    "--max-work",
    "1",
    "-n",
    "50",
    "--seed",
    "1",
  ]);
  assert.deepEqual([status, stderr.split("\n").length], [1, 2]);
  assert.match(stderr, new RegExp(`^sudokuru: puzzle ${parseLines(stdout).length + 1}: `));
});

test("deal and daily give the library's puzzles, on any grid", () => {
  const grid = { size: 6, killer: true, level: "easy" };
  const args = ["--size", "6", "--killer", "--level", "easy"];
  assert.deepEqual(records(["deal", ...args, "--seed", "7"]), [variants.dealPuzzle({ ...grid, seed: "7" })]);
  assert.deepEqual(records(["deal", "--seed", "7"]), [api.dealPuzzle({ seed: "7" })]);
  const date = "2027-01-01";
  assert.deepEqual(records(["daily", date, ...args]), [{ ...variants.dailyPuzzle(date, grid), date }]);
});

test("clues are made, and then read back, solved, explained and listed", () => {
  const order = { size: 6, clues: ["thermo", "whiteDot"], antiKing: true, level: "easy", seed: "1" };
  const made = variants.generatePuzzle(order);
  const args = [
    "generate",
    "--size",
    "6",
    "--clues",
    "thermo,white-dot",
    "--anti-king",
    "--level",
    "easy",
    "--seed",
    "1",
  ];
  const input = output(args);
  assert.deepEqual(JSON.parse(input), made);
  assert.equal(records(["solve"], { input: output([...args, "-f", "csv"]) })[0].solution, made.solution);
  const text = output(["explain", "-f", "text"], { input });
  assert.match(text, /^Anti-king, .*\n(.*\n)*Thermometers: .* rise/m);
  for (const { cells } of made.rules.clues) assert(text.includes(cells.map((cell) => api.cellName(cell)).join("-")));
  assert.match(run(["convert", "--to", "line"], { input }).stderr, /--omit-rules/);
  const help = output(["generate", "--help"]).replace(/[^a-z]/g, "");
  for (const type of Object.keys(variants.CLUE_FACTS)) assert(help.includes(type.toLowerCase()), type);
});

test("a hint or a rating that runs out of work says so", () => {
  const hardest = "800000000003600000070090200050007000000045700000100030001000068008500010090000400";
  const input = JSON.stringify({ rules: { size: 9, cages: [{ sum: 8, cells: [[0, 0]] }] }, values: hardest });
  const bounded = (...args) => output([...args, "--max-work", "30000"], { input });
  assert.match(bounded("hint", "-f", "text"), /reach no digit yet/);
  assert.match(bounded("rate", "-f", "text"), /Rating +at least \d/);
  assert.match(bounded("rate", "-f", "csv"), /,isLowerBound\n.*,true\n$/);
});

test("wrong options for a grid are refused by name, before any work", () => {
  for (const [args, message] of [
    [["generate", "--clues", "thermos"], /--clues must be one of thermo, arrow, white-dot/],
    [["generate", "--all-marked", "thermo"], /--all-marked must be one of white-dot/],
    [["generate", "--level", "easy,"], /--level must be one of/],
    [["solve", "--clues", "thermo"], /solve has no option --clues/],
    [["daily", "--anti-knight"], /daily has no option --anti-knight/],
    [["deal", "--level", "extreme"], /--level must be one of beginner/],
    [["convert", "--omit-rules"], /needs --to/],
  ]) {
    const { status, stdout, stderr } = run(args);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, message);
  }
});
