// The command's input, output, threads and signals.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as delay } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import {
  A,
  api,
  B,
  output,
  parseLines,
  project,
  puzzlesOf,
  records,
  run,
  sample,
  start,
  TERMINAL,
} from "./cli-runner.mjs";

const MANY = Array.from({ length: 100 }, (_, seed) => api.generatePuzzle({ level: "easy", seed }).puzzle);
const repeated = (count) => Array.from({ length: count }, (_, index) => MANY[(index * 7) % MANY.length]);
project.write({ "long.txt": repeated(100_000).join("\n") });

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

test("daily gives the days in a row", () => {
  const dates = ["2028-02-28", "2028-02-29", "2028-03-01"];
  assert.deepEqual(
    records(["daily", dates[0], "-n", "3", "--level", "easy"]),
    dates.map((date) => ({ ...api.dailyPuzzle(date, { level: "easy" }), date, level: "easy" })),
  );
  const [east, west] = ["Etc/GMT-14", "Etc/GMT+12"].map((TZ) => records(["daily"], { env: { TZ } })[0].date);
  assert(east > west);
});

test("--format svg writes a picture on each line", () => {
  const [plain, dark] = [{}, { theme: "dark", title: "a <b>" }].map((options) =>
    [A, B].map((values) => `${api.toSvg({ values }, options)}\n`).join(""),
  );
  assert.equal(output(["convert", A, B, "-f", "svg"]), plain);
  assert.equal(output(["rate", A, B, "-f", "svg", "--theme", "dark", "--title", "a <b>"]), dark);
  assert.match(output(["hint", A, "-f", "svg"]), /^<svg .*Single<.*>Place<.*<\/svg>\n$/);
  assert.equal(output(["explain", A, "-f", "svg"]).match(/^<svg /gm).length, api.analyze(A).steps.length);
  const drill = (...args) => output(["drill", "x-wing", "--seed", "1", "-f", "svg", ...args]);
  assert.deepEqual([drill().includes("Remove"), drill("--answer").includes("Remove")], [false, true]);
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
  };
  const files = samples.flatMap(([name]) =>
    Object.entries(encodings).map(([encoding, encode]) => {
      writeFileSync(join(project.folder, `${encoding}-${name}`), encode(readFileSync(sample(name), "utf8")));
      return `${encoding}-${name}`;
    }),
  );
  const expected = samples.flatMap(([, { puzzles }]) => Object.keys(encodings).flatMap(() => puzzles));
  assert.deepEqual(puzzlesOf(records(["convert", ...files])), expected);
});

test("Windows-1252 is read, and so is plain UTF-16 with no byte-order mark", () => {
  const lines = `Rätsel\n${A.replaceAll("0", "·")}\n${B.replaceAll("0", "\x96")}`;
  const late = `${"# Nothing but ASCII here\n".repeat(1000)}${lines}`;
  const spaced = `${[...A].join("\xa0")}\n${B.replaceAll("0", "\x95")}`;
  const unmarked = Buffer.from(`Title\r\n${A}\r\n${B}`, "utf16le");
  const inputs = [lines, late, spaced].map((text) => Buffer.from(text, "latin1"));
  for (const input of [...inputs, unmarked, Buffer.from(unmarked).swap16()]) {
    assert.deepEqual(puzzlesOf(records(["convert"], { input })), [A, B]);
  }
});

test("a stray byte spoils at most its own line", () => {
  const dotted = `${A.replaceAll("0", "·")}\n`;
  const stray = Buffer.from(`${B.slice(0, 40)}\xe4${B.slice(41)}\n`, "latin1");
  const files = [
    ["", dotted.repeat(2), 2],
    [dotted.repeat(600), dotted.repeat(600), 1200],
    [`\uFEFF${A}\n`, A, 2],
  ];
  for (const [before, after, count] of files) {
    const input = Buffer.concat([Buffer.from(before), stray, Buffer.from(after)]);
    const { stdout, stderr } = run(["convert"], { input });
    assert.deepEqual(puzzlesOf(parseLines(stdout)), Array(count).fill(A));
    assert.match(stderr, new RegExp(`^sudokuru: standard input, line ${before.split("\n").length}: .*\n$`));
  }
});

test("a bad puzzle is reported with its line, and the rest go on", () => {
  const input = [A.slice(1), A, `33${A.slice(2)}`, "0".repeat(81), `318${A.slice(3)}`.replace("84", "04"), B].join(
    "\n",
  );
  const { status, stdout, stderr } = run(["solve"], { input });
  assert.deepEqual([status, puzzlesOf(parseLines(stdout))], [1, [A, B]]);
  assert.deepEqual(stderr.split("\n"), [
    "sudokuru: standard input, line 1: a puzzle has 81 cells, not 80.",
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
    [["solve", "--format", "xml"], /text, jsonl, csv, svg, not "xml"/],
    [["solve", "--jobs", "0"], /--jobs must be a whole number/],
    [["generate", "--count", "1e3"], /--count must be a whole number/],
    [["generate", A], /no use for/],
    [["drill"], /needs a strategy/],
    [["drill", "guess"], /"guess" is not a strategy/],
    [["convert", "--to", "grid", "--format", "csv"], /--to writes text/],
    [["solve", "--theme", "dark"], /--theme needs --format svg/],
    [["solve", "--lang", "xx"], /en, de, es, ja, not "xx"/],
    [["hint", "--cell", "r0c1"], /such as r4c5 or E4/],
    [["hint", "--cell", "E4", "--next", "step"], /can't go with --next step/],
    [["daily", "2027-02-30"], /not a date/],
    [["generate", "--size", "3"], /from 4 to 16/],
    [["generate", "--size", "8", "--box", "2x3"], /makes --size 6, not 8/],
    [["generate", "--size", "6", "--windows"], /size 9/],
    [["book", "--level", "easy,hardest"], /not "hardest"/],
    [["book", "--per-page", "5"], /1, 2, 4, 6, 9, 12/],
    [["book", A, "--count", "3"], /--count is for making puzzles/],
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
  assert.equal(plain.match(/^ +\d+\. /gm).length, api.analyze(A, { path: "short" }).steps.length);
  assert.equal(output(["explain", A, "--format", "text"]), plain);
});

test("explain --boards draws the notes at each step beyond singles", () => {
  const { puzzle } = api.generatePuzzle({ level: "hard", seed: 1 });
  const harder = api.analyze(puzzle, { path: "short" }).steps.filter(({ strategy }) => !strategy.endsWith("_SINGLE"));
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
  child.stdin.write(`${"0".repeat(81)}\n`);
  await until("stderr", /line 3: .*more than one solution/);
  child.stdin.end();
  assert.deepEqual(await closed, [1, null]);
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

test("a first signal ends the run even while nobody reads its output", async () => {
  const stop = async (signal) => {
    const { child, until } = start(["explain", "long.txt", "--jobs", "1"]);
    await until("stdout", /\n/);
    child.stdout.pause();
    // Steps are long, so that the pipe is full by then.
    await delay(1000);
    child.kill(signal);
    const stuck = setTimeout(() => child.kill("SIGKILL"), 30_000);
    assert.deepEqual(await once(child, "exit"), [null, signal]);
    clearTimeout(stuck);
    child.stdout.destroy();
  };
  await Promise.all(["SIGINT", "SIGTERM"].map(stop));
});

test("--jobs starts no more threads than there are cores", () => {
  project.write({ "threads.cjs": 'process.on("worker", () => process.stderr.write("+"));' });
  const args = ["generate", "-n", "300", "--level", "easy", "--jobs", "256"];
  const { status, stderr } = run(args, { env: { NODE_OPTIONS: "--require ./threads.cjs" } });
  assert.equal(status, 0);
  assert.match(stderr, new RegExp(`^\\+{1,${availableParallelism()}}$`));
});

test("FORCE_COLOR colours a pipe, unless it is 0 or NO_COLOR is set", () => {
  const isColoured = (env) => run(["solve", A, "-f", "text"], { env }).stdout.includes("\x1b[");
  const settings = [{ FORCE_COLOR: "1" }, { ...TERMINAL, FORCE_COLOR: "0" }, { FORCE_COLOR: "1", NO_COLOR: "1" }];
  assert.deepEqual(settings.map(isColoured), [true, false, false]);
});
