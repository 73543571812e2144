// The one rule: all that could be part of a puzzle is accounted for, or the puzzle is not given.
import assert from "node:assert/strict";
import { test } from "node:test";
import { A, B, expectErrors, expectPuzzles, isError, main, range, read, variants } from "./kit.mjs";

const made = (order, seed) => {
  const { rules, givens } = variants.dealPuzzle({ ...order, seed });
  return { rules, givens, values: givens };
};
const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const inRows = (cells, joint) =>
  range(Math.sqrt(cells.length)).map((row, _, { length }) => cells.slice(row * length, (row + 1) * length).join(joint));
const block = (cells, joint) => inRows(cells, joint).join("\n");
const nested = (cells) => `[[${inRows(cells, ",").join("],\n[")}]]`;

/** Ways to write a puzzle with a second square of labels. */
function layouts(givens, labels, name) {
  const [cells, joint] = [[...givens.replaceAll("0", ".")], labels.some((label) => `${label}`.length > 1) ? " " : ""];
  const [line, map] = [cells.join(""), labels.join(joint)];
  const quoted = labels.map((label) => JSON.stringify(label));
  return [
    ...[" ", ",", "\t", ";", ":", "|", "\n", "\n\n"].map((between) => line + between + map),
    `${map} ${line}`,
    `${map}\n${line}`,
    `7,${line},"${labels}",easy`,
    `${block(cells, "")}\n${block(labels, joint)}`,
    `${block(cells, " ")}\n\n${block(labels, " ")}`,
    `${block(labels, ",")}\n\n${block(cells, ",")}`,
    `Puzzle:\n${block(cells, " ")}\n\n${name}:\n${block(labels, " ")}`,
    `[Puzzle]\n${block(cells, "")}\n[${name}]\n${block(labels, joint)}`,
    inRows(cells, " ")
      .map((row, index) => `${row}    ${inRows(labels, " ")[index]}`)
      .join("\n"),
    `<game><cells>${line}</cells>\n<${name}>${map}</${name}></game>`,
    `https://example.com/?p=${line}&m=${labels.join(joint && "-")}`,
    `grid = ${nested([...givens])}\n${name} = ${nested(quoted)}`,
    `{"puzzle":"${line}","${name}":"${map}"}`,
    `{"board":${nested([...givens])},"${name}":${nested(quoted)}}`,
    `{"data":{"puzzle":"${line}"},"meta":{"${name}":[${quoted}]}}`,
    `[${nested([...givens])},${nested(quoted)}]`,
    JSON.stringify({ problem: `${block(cells, " ")}\n${block(labels, " ")}` }),
  ];
}

/** The entries of a text, with each puzzle as its solution. */
const solved = (text) =>
  Array.from(
    variants.readPuzzles(text.split("\n")),
    ({ position, error }) => error?.message ?? JSON.stringify(variants.solveSudoku(position)),
  );

test("a jigsaw with its map is that jigsaw or an error, in any layout", () => {
  const [wrong, refused] = [[], []];
  for (const [seed, size] of [9, 9, 9, 6, 7, 5, 8, 12].entries()) {
    const jigsaw = made({ size, jigsaw: true }, seed);
    const right = JSON.stringify(variants.solveSudoku(jigsaw));
    for (const label of [
      (region) => region,
      (region) => region + 1,
      (region) => LETTERS[region],
      (region) => LETTERS[26 + region],
    ]) {
      for (const [index, text] of layouts(jigsaw.givens, jigsaw.rules.regions.map(label), "shape").entries()) {
        const found = solved(`${text}\n\n${text}`);
        if (found.length === 0 || found.some((entry) => entry !== right && !isError(entry)))
          wrong.push(`${text}\n${found}`);
        else if (found.some(isError) && size <= 9 && [0, 1, 6, 8, 11, 12, 13, 14].includes(index))
          refused.push(`${text}\n${found}`);
      }
    }
  }
  assert.ok(wrong.length === 0, `${wrong.length} wrong:\n${wrong.slice(0, 5).join("\n\n")}`);
  assert.ok(refused.length === 0, `${refused.length} common layouts refused:\n${refused.slice(0, 5).join("\n\n")}`);
});

test("a killer in a notation that is not known is an error, and its givens are not given", () => {
  const cases = [];
  for (const [seed, size] of [9, 9, 6].entries()) {
    const {
      rules: { cages },
      solution,
    } = variants.dealPuzzle({ size, killer: true, seed });
    // Enough givens to pass for a plain puzzle.
    const givens = solution.replace(/./g, (digit, cell) => ((cell * 7 + seed) % 11 < 4 ? digit : 0));
    const owners = range(size * size).map((cell) =>
      cages.findIndex(({ cells }) => cells.some(([row, column]) => row * size + column === cell)),
    );
    const sums = owners.map((owner, cell) => (owners.indexOf(owner) === cell ? cages[owner].sum : 0));
    const lists = [
      ({ sum, cells }) => `${sum}: ${cells.map(([row, column]) => `r${row + 1}c${column + 1}`).join(" ")}`,
      ({ sum, cells }) => `${sum} = ${cells.map(([row, column]) => LETTERS[26 + row] + (column + 1)).join(" + ")}`,
      ({ sum, cells }) => `${sum} ${cells.map((cell) => `(${cell})`).join(" ")}`,
      ({ sum, cells }) => `${sum},${cells.map(([row, column]) => row * size + column)}`,
      ({ sum, cells }) => `${sum} ${cells.map(([row, column]) => `${row + 1}${column + 1}`).join(" ")}`,
      ({ sum, cells }) => `${cells.length} ${sum} ${cells.flat().join(" ")}`,
      ({ sum, cells }) => `[${sum}, ${JSON.stringify(cells)}]`,
      ({ sum, cells }) => JSON.stringify({ total: sum, cells }),
      ({ sum, cells }) =>
        `<group total="${sum}">${cells.map(([row, column]) => `<at r="${row}" c="${column}"/>`).join("")}</group>`,
    ].flatMap((write) => [cages.map(write).join("\n"), cages.map(write).join("; ")]);
    const drawn = block([...givens], " ");
    cases.push(
      ...[owners, sums, owners.map((owner) => LETTERS[owner])].flatMap((labels) => layouts(givens, labels, "parts")),
      ...lists.flatMap((list) => [list, `${givens}\n${list}`, `${drawn}\n\n${list}`, `${list}\n\n${drawn}`]),
    );
  }
  expectErrors(
    cases.map((text) => [text, "Line"]),
    variants,
  );
});

test("words and keys that name a rule are quoted", () => {
  expectErrors(
    [
      [`Sudoku X\n${A}`, '"Sudoku X"'],
      [`# Windoku collection\n${A}\n${B}`, '"Windoku"'],
      [`${A}\nvariant: diagonal`, '"variant"'],
      [`7,${A},diagonal,easy`, '"diagonal"'],
      [`<sudoku type="jigsaw">\n<cells>${A}</cells>`, '"jigsaw"'],
      [`https://example.com/hyper-sudoku?p=${A}`, '"hyper"'],
      [`https://www.sudokuwiki.org/ColourSudoku.aspx?bd=${A}`, '"ColourSudoku"'],
      ...[
        { variant: "x" },
        { type: "Killer9x9" },
        { isDiagonal: true },
        { anti_knight: true },
        { lines: [[0, 1, 2]] },
        { dots: ["R1C1", "R1C2"] },
        { rules: { diagonal: true } },
        { rules: "Digits along a line rise." },
        { odd: [3, 5] },
      ].flatMap((fields) => [
        [JSON.stringify({ puzzle: A, ...fields }), "can't be accounted for"],
        [JSON.stringify({ ...fields, puzzles: [{ puzzle: A }, { puzzle: B }] }), "can't be accounted for"],
      ]),
    ],
    variants,
  );
});

test("what is no part of a puzzle leaves it alone", () => {
  const { step } = main.nextStep({ values: A });
  expectPuzzles(
    [
      `7,${A},diagonals=false`,
      `${A} e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855 123e4567-e89b-12d3-a456-426614174000`,
      `${A}\nHidden Single: r1c3=6\nNaked Pair: 4,8 in r2c3,r3c3 => r5c3<>8`,
      `${A}\nI stared at the long diagonal of this one for most of an hour.`,
      JSON.stringify({
        puzzle: A,
        step,
        selected: [0, 2],
        history: [[0, 2, 6]],
        clues: 35,
        symmetry: "diagonal",
        difficulty: "killer",
        killerCages: null,
        type: "Default9x9",
      }),
      JSON.stringify({
        variant: "classic",
        title: "A killer",
        id: "123456789",
        created: "2026-03-01T10:30:00Z",
        grid: A,
        tags: ["easy", "warm", "slow", "calm"],
      }),
    ].map((text) => [text, [A]]),
  );
});

test("regions or cages in a later piece still join or spoil their puzzle", () => {
  for (const seed of range(20)) {
    const { givens, rules } = made({ jigsaw: true, size: seed % 2 ? 9 : 6 }, seed);
    const drawn = (cells) => `${cells.match(new RegExp(`.{${rules.size}}`, "g")).join("\n")}\n\n`;
    for (const write of [drawn, (cells) => `${cells}\n`]) {
      const [reader, pieces] = [variants.createPuzzleReader(), [givens, rules.regions.join("")].map(write)];
      const entries = [...pieces.flatMap((piece) => reader.write(piece)), ...reader.end()];
      assert.deepEqual(entries, [...variants.readPuzzles(pieces.join(""))]);
      assert(entries.every(({ position }) => !position || position.rules.regions));
    }
  }
  const reader = main.createPuzzleReader();
  const entries = [`${"0".repeat(81)}\n`, "15: r1c1 r1c2\n"].flatMap((piece) => reader.write(piece));
  assert.match(entries[0].error.message, /r1c1 r1c2" can't be accounted for/);
});

test("a map that comes after its puzzle was flushed is an error, and the next waits for its own", () => {
  const jigsaw = made({ jigsaw: true }, 1);
  const reader = variants.createPuzzleReader();
  const entries = [jigsaw.givens, jigsaw.rules.regions.join(""), jigsaw.givens, jigsaw.rules.regions.join("")].map(
    (line, index) => [...reader.write(`${line}\n`), ...(index === 0 ? reader.flush() : [])],
  );
  assert.match(entries[1][0].error.message, /line 1 should not have been given/);
  assert.deepEqual(
    [entries[2], entries[3], reader.end().map(({ position }) => "regions" in position.rules)],
    [[], [], [true]],
  );
  assert.match(read(`${jigsaw.rules.regions.join("")}`)[0], /can't be accounted for/);
});
