import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { load } from "../package.mjs";

const { createPuzzleReader, formatPosition, parsePuzzles, readPuzzles, SudokuError } = load();

const sample = (name) => readFileSync(new URL(`../fixtures/formats/${name}`, import.meta.url), "utf8");
const SAMPLES = Object.entries(JSON.parse(sample("expected.json")));
const [A, B] = sample("collection.sdm").split(/\s+/);
const rowsOf = (puzzle) => puzzle.match(/.{9}/g);
const brief = (entries) => Array.from(entries, ({ line, position, error }) => [line, position?.givens ?? error.code]);

const SAVED_AS = {
  "as it is": (text) => text,
  "with CRLF and a byte-order mark": (text) => `\uFEFF${text.replace(/\r?\n/g, "\r\n")}`,
  "with CR alone": (text) => text.replace(/\r?\n/g, "\r"),
  "among blank lines": (text) => `\n \n${text}\n\n`,
  "under a title": (text) => `Puzzle 12, from 2026-03-01\n${text}`,
};

for (const [form, save] of Object.entries(SAVED_AS)) {
  test(`each sample is read ${form}`, () => {
    for (const [name, { puzzles, values = puzzles, notes }] of SAMPLES) {
      const found = parsePuzzles(save(sample(name))).map((position) => ({
        ...position,
        notes: position.notes?.map((cell) => cell.join("")),
      }));
      const expected = puzzles.map((givens, index) => ({ givens, values: values[index], notes: notes?.[index] }));
      assert.deepEqual(found, expected, name);
    }
  });
}

test("all samples in one text give all their puzzles, wherever the pieces end", () => {
  const text = SAMPLES.map(([name]) => sample(name))
    .join("\nNext\n")
    .replace(/\r?\n/g, "\r\n");
  const whole = [...readPuzzles(text.split("\n"))];
  assert.deepEqual(
    whole.map(({ position }) => position.givens),
    SAMPLES.flatMap(([, { puzzles }]) => puzzles),
  );
  assert.deepEqual([...readPuzzles(text.split(/(?<=\n)/))], whole);
  assert.deepEqual([...readPuzzles(text)], whole);
  const reader = createPuzzleReader();
  for (const size of [1, 2, 7, 83, 1000]) {
    const pieces = text.match(new RegExp(`.{1,${size}}`, "gs"));
    assert.deepEqual([...pieces.flatMap((piece) => reader.write(piece)), ...reader.end()], whole, `pieces of ${size}`);
  }
});

test("a sample that can't be read gets an error, and invents no puzzle", () => {
  for (const [name, { right }] of Object.entries(JSON.parse(sample("refused.json")))) {
    const entries = [...readPuzzles(sample(name).split("\n"))];
    assert.equal(entries.filter(({ error }) => error).length, 1, name);
    for (const { position } of entries) assert.ok(!position || right.includes(position.givens), name);
  }
});

test("a line of JSON may be longer than any other line", () => {
  const records = Array.from({ length: 50_000 }, (_, id) => ({ id, puzzle: id % 2 ? B : A }));
  records[20_000].note = "a long, long string ".repeat(5000);
  const entries = brief(readPuzzles([JSON.stringify(records), B]));
  assert.deepEqual(entries, [...records.map(({ puzzle }) => [1, puzzle]), [2, B]]);
});

test("the variants' entry reads mixed input, and the main entry points to it", () => {
  const variants = load("/variants");
  const killer = "2x2k:p,_a______abaa_aaa,6_3a4a5_7a8b7d";
  const lines = sample("line-16x16-between.txt").trim().split("\n").concat(killer);
  const positions = Array.from(variants.readPuzzles(lines), ({ position }) => position);
  assert.deepEqual(positions[0], { rules: { size: 9, box: [3, 3] }, givens: lines[0], values: lines[0] });
  assert.deepEqual(
    [positions[1].rules, positions[1].givens],
    [{ size: 16, box: [4, 4] }, lines[1].replaceAll(".", "0")],
  );
  assert.equal(variants.solveSudoku(positions[3].givens, { rules: positions[3].rules }).count, 1);
  assert.equal(variants.formatPosition(positions[3], "solo"), killer);
  assert.deepEqual(
    Array.from(readPuzzles(lines), ({ error }) => error?.message.includes("sudokuru-wasm/variants")),
    [undefined, true, undefined, true],
  );

  const game = { ...positions[1], notes: Array.from(positions[1].givens, (cell) => (cell === "0" ? [1, 12, 16] : [])) };
  for (const text of [
    JSON.stringify(game, null, 1),
    ...["json", "pencilmarks"].map((id) => variants.formatPosition(game, id)),
  ]) {
    assert.deepEqual(variants.parsePuzzles(text), [game]);
  }
  assert.throws(() => variants.formatPosition(game, "hodoku"), { code: "INVALID_INPUT", message: /json/ });
  assert.throws(() => formatPosition(game), { code: "INVALID_INPUT", message: /variants/ });
});

test("a bad puzzle is an entry for readPuzzles and an exception for parsePuzzles", () => {
  const lines = [A, A.slice(1), "", ...rowsOf(B)];
  assert.deepEqual(brief(readPuzzles(lines)), [
    [1, A],
    [2, "INVALID_INPUT"],
    [4, B],
  ]);
  assert.ok([...readPuzzles(lines)][1].error instanceof SudokuError);
  assert.throws(() => parsePuzzles(lines.join("\n")), {
    name: "SudokuError",
    code: "INVALID_INPUT",
    message: "Line 2: a puzzle has 81 cells, not 80.",
  });
  assert.deepEqual(parsePuzzles("No puzzle here.\n"), []);
});

test("lines are taken only as they are needed, and their source is closed", () => {
  let [taken, closed] = [0, false];
  function* endless() {
    try {
      for (;;) yield taken++ % 2 ? B : A;
    } finally {
      closed = true;
    }
  }
  const [first, second] = readPuzzles(endless());
  assert.deepEqual([first.position.givens, second.position.givens, taken, closed], [A, B, 3, true]);
});

test("a piece that ends with a proper puzzle's line gives it at once, and any other waits for a flush", () => {
  const reader = createPuzzleReader();
  for (const text of [`${A}\n`, `7,${B}\n\n`, `{"puzzle":"${A}"}\n`]) assert.equal(reader.write(text).length, 1, text);
  assert.deepEqual(brief(reader.write(`${"0".repeat(81)}\n`)), []);
  assert.deepEqual(brief(reader.flush()), [[5, "0".repeat(81)]]);
});

test("an exception from the lines passes through", () => {
  const mine = new RangeError("mine");
  function* failing() {
    yield A;
    throw mine;
  }
  assert.throws(
    () => [...readPuzzles(failing())],
    (error) => error === mine,
  );
});

test("readers that are open at once keep apart", () => {
  const readers = [A, B].map((puzzle) => ({ rows: rowsOf(puzzle), reader: createPuzzleReader() }));
  for (let row = 0; row < 9; row++) {
    for (const { rows, reader } of readers) assert.deepEqual(reader.write(`${rows[row]}\n`), []);
    assert.equal(parsePuzzles(A).length, 1);
  }
  assert.deepEqual(brief(readers.flatMap(({ reader }) => reader.end())), [
    [1, A],
    [1, B],
  ]);
});

test("abandoned readers don't pile up in a module's memory", () => {
  const memories = [];
  const { Instance } = WebAssembly;
  WebAssembly.Instance = class extends Instance {
    constructor(...args) {
      super(...args);
      memories.push(this.exports.memory);
    }
  };
  const fresh = loadAfresh();
  const abandon = () => fresh.createPuzzleReader().write(`${rowsOf(A).slice(1).join("\n")}\n`);
  abandon();
  const before = memories[0].buffer.byteLength;
  for (let count = 0; count < 2000; count++) abandon();
  WebAssembly.Instance = Instance;
  // Each instance holds a few readers, and is collected with them.
  assert.ok(memories.length <= 2000 / 60 && memories.every(({ buffer }) => buffer.byteLength <= before + 2 ** 17));
});

test("text over a limit is refused", () => {
  assert.throws(() => parsePuzzles(" ".repeat(20_000_001)), { code: "INPUT_TOO_LARGE", message: /20000000/ });
  assert.deepEqual(brief(readPuzzles([A, "1".repeat(9_000_000), B])), [
    [1, A],
    [2, "INPUT_TOO_LARGE"],
    [3, B],
  ]);
  assert.equal(parsePuzzles(A.padStart(4_000_000)).length, 1);
  assert.equal(parsePuzzles(`${A}\u2028`.repeat(50_000)).length, 50_000);
});

test("the rules of a list are not copied for each of its puzzles", () => {
  const clues = [{ type: "odd", cells: [[0, 0]] }];
  const puzzles = [{ puzzle: A }, { puzzle: B }, { puzzle: B, diagonals: true }];
  const [first, second, third] = load("/variants").parsePuzzles(JSON.stringify({ clues, puzzles }));
  assert(first.rules !== second.rules && first.rules.clues === second.rules.clues);
  assert.deepEqual(third.rules, { ...first.rules, diagonals: true });
});

test("wrong arguments are named", () => {
  const refused = (call, message) => assert.throws(call, { name: "SudokuError", code: "INVALID_INPUT", message });
  for (const value of [undefined, null, 81, {}]) {
    refused(() => parsePuzzles(value), /text must be a string/);
    refused(() => createPuzzleReader().write(value), /text must be a string/);
    refused(() => readPuzzles(value), /lines must be an iterable/);
    refused(() => [...readPuzzles([A, value])], /Line 2 must be a string/);
    refused(() => formatPosition(value), /position/);
  }
  refused(() => formatPosition({ values: A }, "sdk"), /format must be one of line, grid/);
  refused(() => formatPosition({ values: A, givens: B }), /must keep the given/);
});

test("each format is written as its own programs write it", () => {
  assert.equal(formatPosition({ values: A.replaceAll("0", ".") }), A);
  for (const [format, name] of [
    ["grid", "grid-ascii-rules.txt"],
    ["pencilmarks", "hodoku-pm-grid.txt"],
    ["hodoku", "hodoku-library.txt"],
  ]) {
    assert.equal(formatPosition(parsePuzzles(sample(name))[0], format), sample(name).trimEnd());
  }
});

/** Another copy of the library, whose module has not been made yet. */
function loadAfresh() {
  const { cache } = createRequire(import.meta.url);
  for (const path of Object.keys(cache)) delete cache[path];
  return load();
}
