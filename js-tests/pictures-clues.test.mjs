// Pictures of clues, and their words.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./package.mjs";
import { refusesWith } from "./refuses.mjs";

const api = load("/variants");
const refuses = refusesWith(api.SudokuError);
const LANGUAGES = ["en", "de", "es", "ja"].map((language) => load(`/locales/${language}`));
const TYPES = Object.keys(api.CLUE_FACTS);

/** Each cell is its row and its column, from 0. */
const clue = (type, cells, more) => ({ type, cells: cells.split(" ").map((cell) => [...cell].map(Number)), ...more });
const CELLS_BY_SHAPE = { neighbours: "41 42", diagonal: "02 11 20", lane: "40 41 42 43 44 45 46 47 48" };

/** A clue of any type, so that a new type is tested with no change here. */
function sampleOf(type) {
  const { shape, number } = api.CLUE_FACTS[type];
  return clue(type, CELLS_BY_SHAPE[shape] ?? "41 42 43", number === "sum" ? { sum: 12 } : {});
}

const empty = (more) => ({ rules: { size: 9, ...more }, values: "0".repeat(81) });
const textsOf = ({ shapes }) => shapes.filter(({ kind }) => kind === "text");
const captionOf = (picture) =>
  textsOf(picture)
    .filter(({ y }) => y > 900)
    .map(({ text }) => text)
    .join(" ");

test("every type of clue has a look of its own, in every theme", () => {
  for (const theme of ["light", "dark", "print"]) {
    const pictures = [[], ...TYPES.map((type) => [sampleOf(type)])].map((clues) =>
      api.toSvg(empty({ clues }), { theme }),
    );
    assert.equal(new Set(pictures).size, TYPES.length + 1);
    assert.doesNotMatch(pictures.join(""), /undefined|NaN/);
  }
});

test("clues belong to the part that never changes, behind every digit and mark", () => {
  const position = empty({ clues: TYPES.map(sampleOf) });
  const previous = api.drawPosition(position);
  const moved = api.makeMove(position, { type: "enter", cell: [4, 1], digit: 2 });
  const { parts } = api.drawPosition(moved, { previous });
  const changed = parts.filter((part, index) => part !== previous.parts[index]);
  assert.deepEqual(
    changed.map(({ kind, cell }) => [kind, cell]),
    [["cell", [4, 1]]],
  );
  assert(parts.findLastIndex(({ kind }) => kind === "grid") < parts.findIndex(({ kind }) => kind === "cell"));
  assert.deepEqual(api.drawPosition(empty(), { previous }), api.drawPosition(empty()));
});

test("a black dot is black and a white one white, even in the dark", () => {
  const { shapes } = api.drawPosition(empty({ clues: [clue("whiteDot", "00 01"), clue("blackDot", "00 01")] }), {
    theme: "dark",
  });
  const [white, black] = shapes.slice(-2);
  assert.deepEqual([white.fill, black.fill], ["#fff", "#000"]);
  assert.notEqual(white.d, black.d);
});

test("a greater-than sign points to the smaller cell, in each direction", () => {
  for (const [cells, axis, sign] of [
    ["44 45", 0, 1],
    ["44 43", 0, -1],
    ["44 54", 1, 1],
    ["44 34", 1, -1],
  ]) {
    const { d } = api.drawPosition(empty({ clues: [clue("greater", cells)] })).shapes.at(-1);
    const [barb, tip] = d
      .slice(1)
      .split("L")
      .map((point) => Number(point.split(" ")[axis]));
    assert.equal(Math.sign(tip - barb), sign);
  }
});

test("sums stand outside the grid where their lines start, inside the picture and clear of each other", () => {
  const clues = [
    clue("littleKiller", "06 17 28", { sum: 12 }),
    clue("littleKiller", "04 13 22 31 40", { sum: 25 }),
    clue("littleKiller", "87 78", { sum: 11 }),
    clue("littleKiller", "80", { sum: 3 }),
    clue("sandwich", "85 75 65 55 45 35 25 15 05", { sum: 0 }),
    sampleOf("sandwich"),
  ];
  const picture = api.drawPosition(empty({ clues }), { margin: 0 });
  const sums = textsOf(picture);
  const places = sums.map(({ text, x, y, size }) => [text, Math.floor((y - size / 3) / 100), Math.floor(x / 100)]);
  assert.deepEqual(places, [
    ["12", -1, 5],
    ["25", -1, 5],
    ["11", 9, 6],
    ["3", 7, -1],
    ["0", -2, 5],
    ["12", 4, -2],
  ]);
  const [left, top, width, height] = picture.viewBox;
  for (const { x, y, size, text } of sums) {
    assert(x - 0.6 * size > left && x + 0.6 * size < left + width && y - 0.75 * size > top && y < top + height, text);
    const near = sums.filter((other) => Math.abs(other.x - x) < 1.5 * size && Math.abs(other.y - y) < size);
    assert.equal(near.length, 1, text);
  }
});

test("a picture states the rules that have no mark, and on request all or none", () => {
  const position = empty({
    antiKnight: true,
    antiKing: true,
    disjoint: true,
    allMarked: ["whiteDot"],
    clues: [sampleOf("thermo")],
  });
  const caption = captionOf(api.drawPosition(position));
  assert.match(caption, /knight's move.*at a corner.*same place.*share a side never differ by 1\.$/);
  assert.match(captionOf(api.drawPosition(position, { caption: "all" })), /^Each row.*thermometer/);
  assert.match(captionOf(api.drawPosition(position, { texts: LANGUAGES[1] })), /Springerzug/);
  assert.deepEqual(api.drawPosition(position, { caption: "none", margin: 0 }).viewBox, [0, 0, 900, 900]);
  const dutch = empty({ clues: [clue("whisper", "00 01", { difference: 4 })] });
  assert.match(captionOf(api.drawPosition(dutch)), /marked 4 differ by at least 4/);
});

test("each rule has a name and a sentence, and each clue a phrase in each of its cells, in every language", () => {
  const rules = { size: 9, windows: true, antiKnight: true, allMarked: ["x", "v"], clues: TYPES.map(sampleOf) };
  const said = LANGUAGES.map((texts) => {
    const entries = api.describeRules(rules, { texts });
    assert.deepEqual(
      entries.map(({ id }) => id),
      ["units", "windows", "antiKnight", ...TYPES, "allMarked", "allMarked"],
    );
    assert.deepEqual(
      entries.filter(({ svg }) => svg).map(({ id }) => id),
      TYPES,
    );
    const phrases = api.describeCells(rules, { texts }).flat();
    assert.equal(phrases.length, 36 + rules.clues.flatMap(({ cells }) => cells).length);
    assert.doesNotMatch(JSON.stringify([entries, phrases]), /undefined|NaN|""/);
    return entries.map(({ text }) => text);
  });
  assert.equal(new Set(said.flat()).size, 4 * said[0].length);
});

test("a screen reader hears where a cell lies on its clues", () => {
  const clues = [
    clue("thermo", "00 01 02"),
    clue("greater", "11 01"),
    clue("whisper", "01 10 21 12 01"),
    clue("arrow", "00 01 11 22", { pill: 2 }),
    clue("palindrome", "01 12 13"),
  ];
  const cages = [{ sum: 9, cells: clue("", "01 02").cells }];
  assert.deepEqual(api.describeCells({ size: 9, cages, clues }, { notation: "E4" })[1], [
    "cage of 9 with C1",
    "cell 2 of 3 on a thermometer, after A1",
    "less than B2",
    "on a whisper line, at least 5 apart from A2 and C2",
    "digit 2 of 2 in the circle of an arrow through B2 and C3",
    "on a palindrome, the same as D2",
  ]);
  refuses(() => api.describeCells({ size: 9, clues: [clue("x", "00 22")] }), "INVALID_INPUT", /clue/);
});

test("the groups that a picture outlines are those whose cells the engine keeps apart", () => {
  const clues = [clue("renban", "11 22 33"), clue("distinct", "05 50")];
  for (const rules of [
    { size: 6, box: [3, 2], disjoint: true, diagonals: true, clues },
    { size: 9, windows: true, disjoint: true },
  ]) {
    const { size } = rules;
    const counts = [
      size,
      size,
      size,
      rules.diagonals ? 2 : 0,
      rules.windows ? 4 : 0,
      0,
      size,
      rules.clues?.length ?? 0,
    ];
    const groups = counts.flatMap((length, kind) =>
      Array.from({ length }, (_, index) => api.groupCells(rules, [kind, index]).map(String)),
    );
    for (const cell of new Set(groups.flat())) {
      const drawn = new Set(groups.filter((group) => group.includes(cell)).flat());
      const peers = api.peersOf({ rules, values: "0".repeat(size * size) }, cell.split(",").map(Number));
      assert.deepEqual(drawn, new Set([cell, ...peers.map(String)]));
    }
  }
});
