// Spoilt JSON and links give errors or sound positions, and whatever is read can be written and read again.
// `SEED=7 ROUNDS=100000 node --test js-tests/formats/mutations.test.mjs` runs a longer or different search.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import lz from "lz-string";
import { range, seeded, variants } from "./kit.mjs";

const { formatPosition, parsePuzzles, readPuzzles, SudokuError } = variants;
const ROUNDS = Number(process.env.ROUNDS ?? 600);
const random = seeded(Number(process.env.SEED ?? 1));

const folder = new URL("../fixtures/formats/variants/", import.meta.url);
const samples = readdirSync(folder)
  .filter((name) => name.endsWith(".json") && name !== "expected.json")
  .map((name) => JSON.parse(readFileSync(new URL(name, folder), "utf8")));
const positions = [
  { killer: true, jigsaw: true },
  { diagonals: true, box: [3, 2] },
  { clues: ["thermo", "arrow", "whisper", "odd"], antiKing: true },
  { clues: ["sandwich", "littleKiller", "renban", "palindrome", "distinct"] },
  { clues: ["whiteDot", "blackDot", "x", "v"], allMarked: ["x", "v"] },
].map((order) => {
  const { rules, givens, values } = variants.generatePuzzle({ size: 6, ...order, seed: 1 });
  return variants.makeMove({ rules, givens, values }, { type: "fillNotes" });
});
const links = positions.map((position) => formatPosition(position, "fpuzzles"));
const documents = [
  ...samples,
  ...positions,
  ...links.map((link) => JSON.parse(lz.decompressFromBase64(link.split("load=")[1]))),
];

const STRANGERS = [
  ...[null, true, false, 0, 1, 2, 5, 9, 16, 17, -1, 0.5, 1e21, "", "0", "1", "7", "x", "R0C0", "R1C1", "R9C99"],
  ...[[], [[]], [null], [[0, 0]], ["R1C1"], {}, { toString: 1 }, { length: 3 }, JSON.parse('{"__proto__":{"size":4}}')],
];
const KEYS = "size box cells lines cell value sum rules regions cages clues notes maximum negative arrow".split(" ");

const containersOf = (value) =>
  typeof value === "object" && value !== null ? [value, ...Object.values(value).flatMap(containersOf)] : [];

/** A copy in which a few members are deleted, added, or replaced by a stranger or by another member. */
function mutated(document) {
  const copy = structuredClone(document);
  for (const _ of range(1 + random.below(3))) {
    const containers = containersOf(copy);
    const holder = random.below(4) ? random.pick(containers) : copy;
    const donor = random.below(2) ? STRANGERS : Object.values(random.pick(containers));
    const isNew = !Array.isArray(holder) && random.below(4) === 0;
    const key = random.pick(isNew ? KEYS : Object.keys(holder)) ?? 0;
    if (random.below(5)) holder[key] = structuredClone(random.pick(donor));
    else if (Array.isArray(holder)) holder.splice(key, 1);
    else delete holder[key];
  }
  return copy;
}

const isExpected = (error) => error instanceof SudokuError && error.code !== "INTERNAL_ERROR";

/** What a player may write in each cell, and how many rules a few full grids break. That tells rules apart. */
function meaningOf(position) {
  const { rules, values } = position;
  const full = (step) => Array.from(values, (_, cell) => (((cell * step) >> 1) % rules.size) + 1);
  const cellsBroken = (step) => {
    const grid = full(step).map((digit) => digit.toString(17));
    return new Set(variants.findConflicts(grid.join(""), { rules }).flatMap(({ cells }) => cells.map(String)));
  };
  return [values, variants.candidates(position), cellsBroken(3), cellsBroken(7)];
}

function checkRoundTrips(position) {
  for (const format of ["json", "packed"]) assert.deepEqual(parsePuzzles(formatPosition(position, format)), [position]);
  for (const format of ["fpuzzles", "solo", "grid", undefined]) {
    let text;
    try {
      text = formatPosition(position, format);
    } catch (error) {
      assert.match(error.message, /Write the position as json/);
      continue;
    }
    // A drawn grid that repeats a digit, or has none, may be taken for something else.
    if (format === "grid" && variants.solveSudoku(position.values, { rules: position.rules }).count !== 1) continue;
    assert.deepEqual(parsePuzzles(text).map(meaningOf), [meaningOf(position)], text);
  }
}

/** How many positions the text gives. */
function check(text) {
  try {
    const entries = [...readPuzzles(text)];
    for (const { position, error } of entries) {
      if (position) checkRoundTrips(position);
      else assert(isExpected(error) && error.message.length < 400, error.stack);
    }
    return entries.filter(({ position }) => position).length;
  } catch (error) {
    assert.fail(`${text.slice(0, 6000)}\n${error.stack}`);
  }
}

test("spoilt JSON, as it is or packed in a link", () => {
  const writers = [
    (value) => JSON.stringify(value),
    (value) => JSON.stringify([value], null, 1),
    (value) => `id,game\n1,"${JSON.stringify(value).replaceAll('"', '""')}"`,
    (value) => `https://f-puzzles.com/?load=${lz.compressToBase64(JSON.stringify(value))}`,
  ];
  const read = range(ROUNDS).filter(() => check(random.pick(writers)(mutated(random.pick(documents)))) > 0).length;
  assert(read > ROUNDS / 10 && read < ROUNDS * 0.9, `${read}`);
});

test("links and JSON with a character changed or a stretch lost", () => {
  const texts = [
    ...links,
    ...positions.flatMap((position) => ["json", "packed"].map((id) => formatPosition(position, id))),
  ];
  for (const _ of range(ROUNDS)) {
    const text = random.pick(texts);
    const at = random.below(text.length);
    check(
      text.slice(0, at) + random.pick([...'Az09+/=%"[]{},:', ""]) + text.slice(at + random.pick([0, 1, 1, 9, 999])),
    );
  }
});
