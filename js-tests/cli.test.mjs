// The command as npm installs it from the packed package.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { load } from "./package.mjs";
import { scratchProject } from "./scratch-project.mjs";

const api = load();
const project = scratchProject();
const BIN = project.bin("sudokuru");

const sample = (name) => fileURLToPath(new URL(`fixtures/formats/${name}`, import.meta.url));
const [A, B] = readFileSync(sample("collection.sdm"), "utf8").split(/\s+/);
const MANY = Array.from({ length: 100 }, (_, seed) => api.generatePuzzle({ level: "easy", seed }).puzzle);
const repeated = (count) => Array.from({ length: count }, (_, index) => MANY[(index * 7) % MANY.length]);

const { NO_COLOR, FORCE_COLOR, ...ENV } = process.env;
project.write({
  "terminal.cjs": 'if (require("worker_threads").isMainThread) process.stdout.isTTY = process.stderr.isTTY = true;',
  "long.txt": repeated(100_000).join("\n"),
});
const TERMINAL = { NODE_OPTIONS: "--require ./terminal.cjs", TERM: "xterm" };

function run(args, { input = "", env } = {}) {
  const options = { cwd: project.folder, encoding: "utf8", input, env: { ...ENV, ...env }, maxBuffer: 2 ** 28 };
  return spawnSync(BIN, args, options);
}

/** The output of a run that must go well. */
function output(args, options) {
  const { status, stdout, stderr } = run(args, options);
  assert.deepEqual({ status, stderr }, { status: 0, stderr: "" });
  return stdout;
}

const parseLines = (text) => text.split("\n").slice(0, -1).map(JSON.parse);
const records = (args, options) => parseLines(output(args, options));
const puzzlesOf = (list) => list.map(({ puzzle }) => puzzle);

/** A running command, with what it has written so far and a wait for some of it. */
function start(args, env) {
  const child = spawn(BIN, args, { cwd: project.folder, env: { ...ENV, ...env } });
  const written = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"])
    child[name].setEncoding("utf8").on("data", (text) => (written[name] += text));
  const until = async (name, pattern) => {
    while (!pattern.test(written[name])) await once(child[name], "data");
  };
  return { child, written, until, closed: once(child, "close") };
}

test("each command gives what the library gives, with its puzzle", () => {
  const { solution } = api.solveSudoku(A);
  const plain = (value) => [JSON.parse(JSON.stringify(value))];
  assert.deepEqual(records(["solve", A]), [{ puzzle: A, solution }]);
  assert.deepEqual(records(["hint", A]), plain({ puzzle: A, ...api.nextStep({ values: A }) }));
  assert.deepEqual(records(["explain", A]), plain({ puzzle: A, ...api.analyze(A) }));
  assert.deepEqual(records(["rate", A]), [{ puzzle: A, ...api.rate(A) }]);
  assert.deepEqual(records(["data", A]), [{ puzzle: A, ...api.getPuzzleData(A) }]);
  assert.deepEqual(records(["convert", A.replaceAll("0", ".")]), [{ puzzle: A }]);
  const made = api.generatePuzzle({ level: "medium", symmetry: "mirror", seed: "7" });
  assert.deepEqual(records(["generate", "--level", "medium", "--symmetry=mirror", "--seed", "7"]), [made]);
  const drill = api.makeDrill("XY_WING", { seed: "7" });
  assert.deepEqual(records(["drill", "xy-wing", "--seed", "7"]), plain({ puzzle: drill.position.givens, ...drill }));
});

test("puzzles come from arguments, files and standard input, in the order given", () => {
  const dashed = B.replaceAll("0", "-");
  const link = `https://example.com/?bd=${A}`;
  const found = records(["convert", dashed, sample("euler.txt"), "-", link], { input: B });
  assert.deepEqual(puzzlesOf(found), [B, A, B, B, A]);
  assert.deepEqual(puzzlesOf(records(["convert", ...B.match(/.{9}/g)])), [B]);
});

test("every sample is read, in every encoding", () => {
  const samples = Object.entries(JSON.parse(readFileSync(sample("expected.json"), "utf8")));
  const encodings = {
    utf8: (text) => Buffer.from(text),
    utf16le: (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
    utf16be: (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
    unmarked: (text) => Buffer.from(`Title\r\n${text}`, "utf16le"),
  };
  const files = samples.flatMap(([name]) =>
    Object.entries(encodings).map(([encoding, encode]) => {
      writeFileSync(join(project.folder, `${encoding}-${name}`), encode(readFileSync(sample(name), "utf8")));
      return `${encoding}-${name}`;
    }),
  );
  const expected = samples.flatMap(([, { puzzles }]) => Object.keys(encodings).flatMap(() => puzzles));
  assert.deepEqual(puzzlesOf(records(["convert", ...files])), expected);
  const windows = Buffer.from(`Rätsel\n${A.replaceAll("0", "·")}\n${B.replaceAll("0", "\x96")}`, "latin1");
  assert.deepEqual(puzzlesOf(records(["convert"], { input: windows })), [A, B]);
});

test("a bad puzzle is reported with its line, and the rest go on", () => {
  const input = [A, A.slice(1), `33${A.slice(2)}`, "0".repeat(81), `318${A.slice(3)}`.replace("84", "04"), B].join(
    "\n",
  );
  const { status, stdout, stderr } = run(["solve"], { input });
  assert.deepEqual([status, puzzlesOf(parseLines(stdout))], [1, [A, B]]);
  assert.deepEqual(stderr.split("\n"), [
    "sudokuru: standard input, line 2: a puzzle has 81 cells, not 80.",
    "sudokuru: standard input, line 3: the digit 3 stands in r1c1 and r1c2, which see each other.",
    "sudokuru: standard input, line 4: the puzzle has more than one solution.",
    "sudokuru: standard input, line 5: the puzzle has no solution.",
    "",
  ]);
});

test("a bad file is reported, and the rest go on", () => {
  project.write({ "empty.txt": "", "prose.txt": "Nothing to see.\n" });
  writeFileSync(join(project.folder, "packed.gz"), gzipSync(A));
  const { status, stdout, stderr } = run(["solve", "missing.txt", ".", "empty.txt", "prose.txt", "packed.gz", A]);
  assert.deepEqual([status, puzzlesOf(parseLines(stdout))], [1, [A]]);
  assert.match(stderr, /missing.txt: .*no such file.*\n.*folder.*\n.*no puzzle.*\n.*no puzzle.*\n.*compressed.*\n$/);
});

test("a target out of reach is reported once", () => {
  const { status, stdout, stderr } = run(["generate", "--level", "easy", "--strategy", "X_WING", "-n", "5000"]);
  assert.deepEqual([status, stdout, stderr.split("\n").length], [1, "", 2]);
});

test("wrong usage is status 2, and says what is wrong", () => {
  for (const [args, words] of [
    [[], /a command is missing/],
    [["constructor"], /"constructor" is not a command/],
    [["solve", "--fast"], /no option --fast/],
    [["solve", "--level", "easy"], /solve has no option --level/],
    [["solve", "--format"], /--format needs a value/],
    [["solve", "--format", "xml"], /text, jsonl, csv, not "xml"/],
    [["solve", "--jobs", "0"], /--jobs must be a whole number/],
    [["generate", "--count", "1e3"], /--count must be a whole number/],
    [["generate", A], /no use for/],
    [["drill"], /needs a strategy/],
    [["drill", "guess"], /"guess" is not a strategy/],
    [["convert", "--to", "grid", "--format", "csv"], /--to writes text/],
  ]) {
    const { status, stdout, stderr } = run(args);
    assert.deepEqual([status, stdout], [2, ""], args.join(" "));
    assert.match(stderr, words);
  }
});

test("--help shows examples and --version the package's", () => {
  assert.match(output(["--help"]), /Commands:.*solve.*convert.*Examples:\n {2}sudokuru solve/s);
  assert.match(output(["drill", "-h"]), /--answer.*Examples:.*x-wing/s);
  const manifest = readFileSync(join(project.folder, "node_modules/sudokuru-wasm/package.json"), "utf8");
  assert.equal(output(["--version"]), `${JSON.parse(manifest).version}\n`);
});

test("a terminal gets drawn boards, in colour unless NO_COLOR is set", () => {
  const coloured = output(["explain", A], { env: TERMINAL });
  const plain = output(["explain", A], { env: { ...TERMINAL, NO_COLOR: "1" } });
  assert.ok(coloured.includes("\x1b[1m3\x1b[0m") && !plain.includes("\x1b"));
  assert.match(plain, /^┌─.*\n│ 3 1 · │ · 8 4 │ · · 2 │\n/);
  assert.equal(plain.match(/^ +\d+\. /gm).length, api.analyze(A).steps.length);
  assert.equal(output(["explain", A, "--format", "text"]), plain);
});

test("explain --boards draws the notes at each step beyond singles", () => {
  const { puzzle } = api.generatePuzzle({ level: "hard", seed: 1 });
  const harder = api.analyze(puzzle).steps.filter(({ strategy }) => !strategy.endsWith("_SINGLE"));
  assert.equal(output(["explain", puzzle, "--boards", "-f", "text"]).match(/┌/g).length, harder.length + 2);
});

test("what one command writes, another reads", () => {
  const puzzles = puzzlesOf(records(["generate", "-n", "3", "--level", "easy", "--seed", "pipe"]));
  assert.equal(new Set(puzzles).size, 3);
  const { step } = api.makeDrill("X_WING", { seed: "1" });
  for (const format of ["text", "jsonl", "csv"]) {
    const input = output(["generate", "-n", "3", "--level", "easy", "--seed", "pipe", "-f", format]);
    assert.deepEqual(puzzlesOf(records(["solve"], { input })), puzzles, format);
    const hints = records(["hint"], { input: output(["drill", "X-Wing", "--seed", "1", "-f", format]) });
    assert.deepEqual(
      hints.map((hint) => hint.step.removals),
      [step.removals],
      format,
    );
  }
  const everything = ["hint", "explain", "data"].map((name) => output([name], { input: puzzles.join("\n") })).join("");
  assert.deepEqual(puzzlesOf(records(["convert"], { input: everything })), [...puzzles, ...puzzles, ...puzzles]);
});

test("convert keeps a game's entries and notes", () => {
  const game = readFileSync(sample("hodoku-library.txt"), "utf8");
  for (const args of [[], ["--format", "csv"], ["--to", "hodoku"]]) {
    assert.equal(output(["convert", "--to", "hodoku"], { input: output(["convert", ...args], { input: game }) }), game);
  }
});

test("CSV has a header, and quotes what needs it", () => {
  const { solution, difficulty, givensCount, puzzleStrategies, drills } = api.getPuzzleData(A);
  assert.deepEqual(output(["data", A, "--format", "csv"]).split("\n"), [
    "puzzle,solution,difficulty,givensCount,puzzleStrategies,drills",
    `${A},${solution},${difficulty},${givensCount},"[${puzzleStrategies}]","[${drills}]"`,
    "",
  ]);
});

test("workers keep the order of results and errors", () => {
  const lines = repeated(1500).map((puzzle, index) => (index % 500 === 499 ? `11${puzzle.slice(2)}` : puzzle));
  const [one, three] = ["1", "3"].map((jobs) => run(["data", "--jobs", jobs], { input: lines.join("\n") }));
  assert.deepEqual([three.status, three.stdout, three.stderr], [1, one.stdout, one.stderr]);
  assert.deepEqual(
    puzzlesOf(parseLines(three.stdout)),
    lines.filter((line) => !line.startsWith("11")),
  );
  assert.deepEqual(three.stderr.match(/(?<=line )\d+/g), ["500", "1000", "1500"]);
  const made = (jobs) => output(["generate", "-n", "40", "--seed", "order", "--jobs", jobs]);
  assert.equal(made("3"), made("1"));
});

test("a result is written before the input ends", async () => {
  const { child, until, closed } = start(["solve"]);
  for (const puzzle of [A, B]) {
    child.stdin.write(`${puzzle}\n`);
    await until("stdout", new RegExp(`${puzzle}.*\n`));
  }
  child.stdin.end();
  assert.deepEqual(await closed, [0, null]);
});

test("a closed pipe ends the run quietly", async () => {
  const { child, written, until, closed } = start(["rate", "long.txt"]);
  await until("stdout", /\n/);
  child.stdout.destroy();
  assert.deepEqual([await closed, written.stderr], [[0, null], ""]);
});

test("Ctrl-C ends the run quietly, after whole lines", async () => {
  const { child, written, until, closed } = start(["explain", "long.txt", "--jobs", "2"]);
  await until("stdout", /\n.*\n./);
  child.kill("SIGINT");
  assert.deepEqual([await closed, written.stderr, written.stdout.at(-1)], [[null, "SIGINT"], "", "\n"]);
  const found = puzzlesOf(parseLines(written.stdout));
  assert.deepEqual(found, repeated(found.length));
});

test("a terminal shows progress and the time left, and is left clean", async () => {
  const { child, written, until, closed } = start(["generate", "-n", "100000000", "-f", "csv"], TERMINAL);
  await until("stderr", /\r░+ 0%, .* left, [\d,]+ done/);
  child.kill("SIGINT");
  await closed;
  assert.ok(written.stderr.endsWith("\r\x1b[K"));
});
