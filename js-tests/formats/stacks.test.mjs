// Grids that follow each other with little or nothing between them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { A, B, expectPuzzles, isError, main, randomPuzzle, range, read, seeded } from "./kit.mjs";
import { delimited, everyStyle, grid, rows } from "./styles.mjs";

const PACKED = "ccccccccc";
/** A row's pattern, the mark for an empty cell, and the lines between bands and between grids. */
const STYLES = [
  [delimited(","), ""],
  [delimited("\t"), ""],
  [delimited(";"), "0"],
  [delimited(" "), "-1"],
  [`|${delimited("|")}|`, " "],
  ["ccc|ccc|ccc", "-", "---+---+---"],
  ["c c c | c c c | c c c", ".", "------+-------+------", ""],
  [PACKED, ".", "", ""],
  [PACKED, "0", undefined, "========="],
  [PACKED, "0", undefined, "12"],
  [PACKED, "_", undefined, "Next"],
  ...Array.from("0.-_*x", (mark) => [PACKED, mark]),
];

/** The lines of a stack, each with whether it is a row. */
const stack = (puzzles, [pattern, empty, betweenBands, betweenGrids]) =>
  puzzles
    .flatMap((puzzle) => rows(puzzle, pattern, empty))
    .flatMap((row, index) => {
      const between = index % 9 === 0 ? betweenGrids : betweenBands;
      return [...(between !== undefined && index % 3 === 0 && index > 0 ? [[between, false]] : []), [row, true]];
    });

const textOf = (lines) => lines.map(([line]) => `${line}\n`).join("");
const sparse = (random, count) => range(count).map(() => randomPuzzle(random, 17 + random.below(14)));
/** One stack in nine is long enough to be cut before it ends. */
const puzzlesOf = (random) => sparse(random, random.below(9) ? 1 + random.below(13) : 90 + random.below(130));
const plain = (puzzle) => `${grid(puzzle, PACKED, ".")}\n`;

test("any stack reads back exactly", () => {
  const random = seeded(1);
  expectPuzzles(
    range(150).map((round) => {
      const puzzles = puzzlesOf(random);
      return [textOf(stack(puzzles, STYLES[round % STYLES.length])), puzzles];
    }),
  );
});

test("a lost or doubled row invents nothing", () => {
  const random = seeded(2);
  for (const round of range(200)) {
    const puzzles = puzzlesOf(random);
    const lines = stack(puzzles, STYLES[round % STYLES.length]);
    const index = random.pick(range(lines.length).filter((index) => lines[index][1]));
    // One empty row too many can't be told from a margin.
    const isDoubled = random.below(2) && /[1-9]/.test(lines[index][0].replaceAll("-1", ""));
    const text = textOf(lines.toSpliced(index, 1, ...(isDoubled ? [lines[index], lines[index]] : [])));
    const found = read(text);
    assert.deepEqual(
      found.filter((entry) => !isError(entry) && !puzzles.includes(entry)),
      [],
      text.slice(0, 900),
    );
    assert.ok(found.some(isError) || `${found}` === `${puzzles}`, text.slice(0, 900));
  }
});

test("regular spacers are told from empty rows", () => {
  const random = seeded(3);
  expectPuzzles(
    range(40).map((round) => {
      const puzzles = sparse(random, round < 4 ? 250 : 3 + random.below(37));
      return [
        puzzles.map((puzzle) => grid(puzzle, delimited(","), "")).join(`\n${",,,,,,,,\n".repeat(1 + (round % 2))}`),
        puzzles,
      ];
    }),
  );
});

test("puzzles in any style read back under titles", () => {
  const random = seeded(4);
  for (const round of range(15)) {
    const puzzles = sparse(random, 1 + (round % 3));
    const styled = puzzles.map(everyStyle);
    for (const [index, [style]] of styled[0].entries()) {
      const text = styled.map((styles) => `Next\n${styles[index][1]}\n`).join("");
      // Spaces for empty cells may line up in two ways, and an empty column may be a margin.
      const mayFail = /spaces|at each end/.test(style);
      const found = read(text);
      assert.ok(
        `${found}` === `${puzzles}` ||
          (mayFail && found.some(isError) && found.every((entry) => isError(entry) || puzzles.includes(entry))),
        `${text}${found}`,
      );
    }
  }
});

test("only the end of a long stack is held back", () => {
  const reader = main.createPuzzleReader();
  const given = reader.write((plain(A) + plain(B)).repeat(140)).length;
  assert.ok(given >= 280 - 100 && given <= 280 - 50, `${given}`);
  assert.equal(given + reader.end().length, 280);
});

test("reading goes on at the next real separator", () => {
  const damaged = (plain(A) + plain(B)).repeat(5) + plain(A).slice(10) + (plain(B) + plain(A)).repeat(70);
  for (const separator of ["\n", "Next\n", "=========\n"]) {
    assert.deepEqual(
      read(damaged + separator + plain(B)).map((entry) => entry.replace(/ to be .*/, "")),
      ["Line 1: a row seems", B],
    );
  }
});

test("one mistyped grid spoils only itself", () => {
  for (const [from, to, cause] of [
    ["31..84..2", "31..84..6", "r1c9 and r2c9"],
    ["76..3....", "76..3...", "not 8"],
  ]) {
    const found = read(plain(B) + plain(A).replace(from, to) + plain(B).repeat(70));
    assert.ok(found[1].includes(cause), found[1]);
    assert.deepEqual(found.toSpliced(1, 1), Array(71).fill(B));
  }
});

test("a lost band invents nothing", () => {
  const bands = [A, B, A, B]
    .join("")
    .match(/.{27}/g)
    .map((band) => band.replace(/.{9}/g, "$&\n"));
  assert.deepEqual(
    read(bands.toSpliced(4, 1).join("\n")).map((entry) => entry.slice(0, 8)),
    ["Line 1: "],
  );
});

test("a sheet may have many empty rows around its grids", () => {
  const [sheet, empty] = [(puzzle) => `${grid(puzzle, delimited(","), "")}\n`, (count) => ",,,,,,,,\n".repeat(count)];
  const gaps = [
    [2, 0, 7],
    [0, 1, 200],
    [100, 0, 0],
    [3, 70, 9],
    [0, 5, 0],
  ];
  expectPuzzles(
    gaps.map(([above, between, below]) => [empty(above) + sheet(A) + empty(between) + sheet(B) + empty(below), [A, B]]),
  );
});
