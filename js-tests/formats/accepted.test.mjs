// Standard puzzles as people write them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { A, A_SOLVED, B, B_SOLVED, expectPuzzles, HOLLOW, main } from "./kit.mjs";
import { delimited, everyStyle, grid, json, plain, rows, ruled } from "./styles.mjs";

test("every style is read, and empty rows and columns keep their places", () => {
  expectPuzzles([A, B, HOLLOW].flatMap((puzzle) => everyStyle(puzzle).map(([, text]) => [text, [puzzle]])));
});

const TITLES = [
  "Puzzle 12, from 2026-03-01",
  "12",
  "#12",
  "No. 1",
  "2026-03-01",
  "01.03.2026",
  "2026-03-01 10:30:00",
  "00:12:31",
  "9 9",
  "Puzzle,1,,,,,,,",
  "2026-03-01T10:30:00Z",
  "3/1/2026 10:30",
  "--- 1 ---",
  "=== Sudoku 9x9 ===",
  "*********",
  "[Easy]",
  "[1]",
  "sep=;",
  "数独 第１２問",
  "Sudoku export,,,,,,,,",
  "Rating: 7.2/1.2/1.2, 24 clues, id 123456789",
  "Source: https://example.com/2026/03/01/daily-sudoku?id=1234567890123",
  "// 310084002200150006570003010423708095760030000009562030050006070007000900000001500",
  "A killer of a puzzle",
  "Symmetry: diagonal",
  "Hidden Pair: 4,7 in r1c2,r1c9 => r1c3<>4",
  "Sudoku X-Wing practice",
  "9x9 Sudoku",
  "r1c3=6 r1c4=9",
  "[2026-03-01 10:00:00] saved",
  `${[...Array(81).keys()]}`,
  "easy",
];

test("titles are skipped", () => {
  const [first, second] = [everyStyle(A), everyStyle(B)];
  expectPuzzles(
    TITLES.flatMap((title) =>
      first.map(([, text], index) => [`${title}\n${text}\n\n${title}\n${second[index][1]}\n`, [A, B]]),
    ),
  );
});

test("line ends do not matter", () => {
  for (const end of ["\r\n", "\r", "\u2028", " \n", "\xa0\n"]) {
    expectPuzzles(everyStyle(A).map(([, text]) => [`\ufeff${text}\n`.replaceAll("\n", end), [A]]));
  }
});

test("a solution is not a second puzzle", () => {
  const beside = (row) =>
    rows(A, "c c c c c c c c c", ".")
      .map((left, index) => left + rows(A_SOLVED, row, ".")[index])
      .join("\n");
  expectPuzzles([
    [`${A},${A_SOLVED}\n${B_SOLVED};${B}`, [A, B]],
    [`${A}\n${A_SOLVED}\n${B}\nSolution: ${B_SOLVED}`, [A, B]],
    [`${plain(A)}\n\nSolved in 2 ms\n${plain(A_SOLVED)}`, [A]],
    [`${plain(A)}\n${plain(A_SOLVED)}`, [A]],
    [`${A}\n${B}\n\nSolutions\n1\n${plain(A_SOLVED)}\n\n2\n${plain(B_SOLVED)}`, [A, B]],
    [`[Puzzle]\n${plain(A)}\n[Solution]\n${plain(A_SOLVED)}`, [A]],
    [`{"solution":${json(A_SOLVED, "0")},"value":${json(A, "0")}}`, [A]],
    [`{"newboard":{"grids":[{"value":${json(A, "0")},"solution":${json(A_SOLVED, "0")}}]}}`, [A]],
    [beside("     c c c c c c c c c"), [A]],
    [beside("  ->  c c c c c c c c c"), [A]],
    [`${A},${A_SOLVED.slice(0, 1)}.${A_SOLVED.slice(1)}E+80`, [A]],
    [`${A};${rows(A_SOLVED, "ccc.ccc.ccc", "").join(".")}`, [A]],
    [`${A} is solved by ${A_SOLVED}.`, [A]],
    [`${A}\n${B_SOLVED}`, [A, B_SOLVED]],
    [`Solution\n${A_SOLVED}`, [A_SOLVED]],
  ]);
});

test("collections keep every puzzle", () => {
  const sheet = (puzzle) => grid(puzzle, delimited(","), "");
  expectPuzzles([
    [`${A} ${B}`, [A, B]],
    [`${A}\n${A}`, [A, A]],
    [`2\n${plain(A)}\n${plain(B)}`, [A, B]],
    [
      Array(40)
        .fill(`${plain(A)}\n${plain(B)}`)
        .join("\n"),
      Array(40).fill([A, B]).flat(),
    ],
    [
      Array(40)
        .fill(`7\n${plain(A)}`)
        .join("\n"),
      Array(40).fill(A),
    ],
    [
      Array(40)
        .fill(`${plain(A)}\n=========`)
        .join("\n"),
      Array(40).fill(A),
    ],
    [
      Array(30)
        .fill(`${sheet(A)}\n,,,,,,,,\n${sheet(B)}`)
        .join("\n,,,,,,,,\n"),
      Array(30).fill([A, B]).flat(),
    ],
    [`,,,,,,,,\n${sheet(A)}\n,,,,,,,,\n,,,,,,,,`, [A]],
    [`id,puzzle\n1,${A}\n,\n\nid,puzzle\n2,${B}\n`, [A, B]],
    [`["${A}",\n"${B}"]`, [A, B]],
    [`[${json(A, "0")},${json(B, "0")}]`, [A, B]],
    [`[{"puzzle":"${A}"},\n{"puzzle":"${A}"}]`, [A, A]],
    [`{"puzzle":"${A}"}\n{"puzzle":"${B}","solution":"${B_SOLVED}"}`, [A, B]],
    [`{"puzzle":["${A}","${B}"]}`, [A, B]],
    [`<a><game data="${A}"/><game data="${B}"/></a>`, [A, B]],
    ["Nothing here.\n\n# Nor here\n[]", []],
  ]);
});

test("lost trailing tabs are restored", () => {
  const tabs = grid(A, delimited("\t"), "");
  expectPuzzles(
    [
      tabs.replace(/\t+$/gm, ""),
      tabs.trim(),
      grid(A, `\t${delimited("\t")}\t\t`, ""),
      grid(A, delimited(",") + ",".repeat(60), ""),
    ].map((text) => [text, [A]]),
  );
});

test("spaces are empty cells where the columns line up", () => {
  const stripped = (text) => text.replace(/ +$/gm, "");
  expectPuzzles([
    [grid(A, "ccccccccc", " "), [A]],
    [A.replaceAll("0", " "), [A]],
    [stripped(grid(B, "c c c c c c c c c", " ")), [B]],
    [stripped(ruled(A, "c c c | c c c | c c c", " ", "------+-------+------", undefined)), [A]],
    [grid(A, "[c][c][c] [c][c][c] [c][c][c]", " "), [A]],
  ]);
});

test("progress and notes join their puzzle", () => {
  const values = `316${A.slice(3)}`;
  const notes = `[[],[],[],[9],${"[],".repeat(76)}[2,3]]`;
  const marks = `,,,9,,,,,\n${",,,,,,,,\n".repeat(7)},,,,,,,,23`;
  for (const text of [
    `{"values":"${values}","notes":${notes},"givens":"${A}"}`,
    `{"puzzle":"${A}","position":{"givens":"${A}","values":${json(values, "0")},"notes":${notes}}}`,
    `[Puzzle]\n${plain(A)}\n[State]\n${plain(values)}\n[PencilMarks]\n${marks}`,
  ]) {
    assert.deepEqual(main.parsePuzzles(text), [{ givens: A, values, notes: JSON.parse(notes) }], text);
  }
  for (const text of [`${A},${values},${A_SOLVED}`, `31+6${A.slice(3)}`, `{"puzzle":"${A}","current":"${values}"}`]) {
    assert.deepEqual(main.parsePuzzles(text), [{ givens: A, values }]);
  }
});

test("candidates are read in rows too", () => {
  const cells = Array.from(A, (value) =>
    value === "0" ? "123456789" : "123456789".replace(new RegExp(`[^${value}]`, "g"), "."),
  );
  const inRows = (joint) => [...Array(9).keys()].map((row) => cells.slice(9 * row, 9 * row + 9).join(joint)).join("\n");
  const short = inRows(" ").replaceAll(".", "");
  for (const text of [
    cells.join(""),
    cells.join(" "),
    inRows(" "),
    inRows(""),
    short,
    short.replaceAll("123456789", "{123456789}"),
  ]) {
    assert.deepEqual(
      main.parsePuzzles(text).map(({ values, notes }) => [values, notes[2].length]),
      [[A, 9]],
      text,
    );
  }
});

test("entries name the line where they start", () => {
  const text = `Title\n${A}\n\n${ruled(A, "ccc|ccc|ccc", ".", "---", "---")}\r\nGrid 2\r${json(B, "0")}\n${JSON.stringify([A, { puzzle: B }], null, 1)}\n${A}`;
  assert.deepEqual(
    Array.from(main.readPuzzles(text), ({ line }) => line),
    [2, 5, 18, 20, 22, 25],
  );
});
