// The formats of particular programs for standard puzzles: those that are read, and those that are only named.
import assert from "node:assert/strict";
import { test } from "node:test";
import { A, A_SOLVED, B, expectErrors, expectPuzzles, main, range, read } from "./kit.mjs";
import { grid, json, plain, rows, ruled } from "./styles.mjs";

/** A with 6 entered in r1c3. */
const PLAYED = { givens: A, values: `316${A.slice(3)}` };
/** The same with every candidate written, but for the 4 in r2c2. */
const NOTED = { ...PLAYED, notes: main.makeMove(PLAYED, { type: "fillNotes" }).notes.with(10, [8, 9]) };

const expect = (text, position) => assert.deepEqual(main.parsePuzzles(text), [position], text);
const refuse = (text, cause) => expectErrors([[text, cause]]);
const starred = (puzzle) => ruled(puzzle, " |ccc|ccc|ccc|", ".", " |---+---+---|", " *-----------*");

test("Simple Sudoku's moves are played", () => {
  for (const drawn of [starred(A), ruled(A, "ccc|ccc|ccc", ".", "-----------")]) {
    expect(`${drawn}\n\nI026\n`, PLAYED);
    expect(`${drawn}\nI029\nI035\nI030\nE10004\nI026`, NOTED);
    assert.deepEqual(read(`${drawn}\n\nI026\n\n${starred(B)}`), [A, B]);
    refuse(`${drawn}\n\nI996\nI026`, "cell from 00 to 80");
    refuse(`${drawn}\n\nI005`, "the given in r1c1");
  }
  assert.deepEqual(read(`${A}\nI026\nI039`), [A, "Line 2: Simple Sudoku's moves must follow a grid in its frame."]);
  assert.deepEqual(read(`E12008\n${A}`), [A]);
});

test("Simple Sudoku's clipboard is one position", () => {
  const [values, marks] = [starred(PLAYED.values), main.formatPosition(NOTED, "pencilmarks")];
  expect(`${starred(A)}\n\n\n${values}\n\n\n${marks}`, NOTED);
  expect(`${starred(A)}\n\n${values}`, PLAYED);
  assert.deepEqual(read([starred(A), starred(A), marks, starred(B)].join("\n\n")), [A, B]);
});

test("erased notes follow a line", () => {
  const line = `31+6${A.slice(3)}`;
  for (const text of [`:xxxx:x:${line}:422::`, `:0901-1:4:${line}:422:813:`, `${line}:422`]) {
    expect(text, NOTED);
    expect(`7,"${text}",easy`, NOTED);
  }
  expect(`${line}:7.2`, PLAYED);
  refuse(`${line}:422 42`, "three digits");
});

test("OpenSudoku keeps entries and notes, in each version", () => {
  const data = (notesOf) =>
    NOTED.notes.map((notes, cell) => `${NOTED.values[cell]}|${notesOf(notes)}|${+(A[cell] === "0")}|`).join("");
  const mask = (notes) => notes.reduce((sum, note) => sum + 2 ** (note - 1), 0);
  const versions = [
    (notes) => notes.map((note) => `${note},`).join("") || "-",
    mask,
    mask,
    (notes) => `${mask(notes)}|6`,
    (notes) => `${mask(notes)}|6|3`,
  ];
  for (const [index, notesOf] of versions.entries()) {
    for (const lineBreak of ["&#10;", "&#xA;", "\n", " "]) {
      const game = `<game time="61000" data="version: ${index + 1}${lineBreak}${data(notesOf)}" note="" />`;
      expect(`<opensudoku>\n${game}\n</opensudoku>`, NOTED);
      assert.deepEqual(read(game.repeat(50)), Array(50).fill(A));
    }
  }
  refuse(`<game data="version: 3&#10;${data(mask).slice(0, 12)}"/>`, "OpenSudoku's game is damaged");
});

test("SadMan's colours are no puzzle", () => {
  const colours = plain("112003".padEnd(81, "0"));
  for (const name of ["Colours", "Colors", "CellColours"]) {
    expect(`[Puzzle]\n${plain(A)}\n[${name}]\n${colours}\n\n[State]\n${plain(PLAYED.values)}`, PLAYED);
    assert.deepEqual(read(`[Puzzle]\n${plain(A)}\n[${name}]\n${colours}\n\n${B}`), [A, B]);
  }
});

test("a step's marks are not notes", () => {
  const drawn = main.formatPosition(NOTED, "pencilmarks");
  const [position] = main.parsePuzzles(drawn);
  for (const to of ["*89 ", "-89 ", "@89 ", "B89 ", "K89 ", " 8-9", "*1 ", "A2 "]) {
    const from = ` ${to.replace(/\D/g, "")} `;
    assert.ok(drawn.includes(from));
    expect(drawn.replaceAll(from, to), position);
  }
});

test("links are read within sentences", () => {
  const position = { ...PLAYED, notes: range(81).map((cell) => (cell === 3 ? [1, 5, 9] : [])) };
  const first = `https://example.com/#play?v=1&puzzle=${A}&progress=ee7l${"00".repeat(44)}`;
  const second = `https://example.com/#play?v=2&puzzle=${A}&progress=2-6.3-n159c2k03`;
  const third = `https://example.com/#play?v=3&position=${encodeURIComponent(main.formatPosition(PLAYED, "packed"))}&progress=3-n159`;
  for (const link of [first, second, third]) {
    for (const text of [
      `Try ${link}.`,
      `(${link}), from me`,
      `<a href="${link.replaceAll("&", "&amp;")}">`,
      link.slice(link.indexOf("#")),
    ])
      expect(text, position);
  }
  refuse(first.slice(0, -2), "92 characters, not 90");
  refuse(second.replace("v=2", "v=4"), "later version");
  refuse(`${second}&diagonals=1`, "/variants");

  const short = "https://sudokuexchange.com/play/?s=eb97k5DOd2CE63ZpX58EJ6XLE4j27dq";
  const puzzle = "000007000976000053040090002204063500010000030005840906300010040450000279000200000";
  assert.deepEqual(read(`See ${short}&d=2 and ${short}.`), [puzzle, puzzle]);
  refuse(short.slice(0, 60), "81 cells, not 63");
});

test("a standard Solo ID is read", () => {
  const cells = "d3_7_6_2d6a8_5g4a9a6_9c5c3g5c8c1_2a5a4g8_9a6d4_6_1_5d";
  const puzzle = "000037620000608500000004090690005000300000005000800012050400000008906000046150000";
  expectPuzzles(
    [`3x3:${cells}`, `7,3x3db:${cells},easy`, `https://example.com/solo.html#3x3%3A${cells}`].map((text) => [
      text,
      [puzzle],
    ]),
  );
  assert.deepEqual(read(`3x3:${A}`), [A]);
  refuse(`3x3:${cells.slice(0, 30)}`, "don't fit its size");
  refuse(cells, "without its start");
  refuse("3x3db#529619113385357", "a seed of Solo's");
});

test("what is not read is named", () => {
  const lettered = A.replace(/./g, (cell) => "_bcdefghij"[cell]);
  const table = (cell, joint) =>
    `<table>${joint}${rows(A, `<TR>${cell.repeat(9)}</TR>`, "").join(joint)}${joint}</table>`;
  expectErrors([
    [`<puzzle>\n<values>${lettered}</values>\n</puzzle>`, "KSudoku"],
    [table("<TD>c</TD>", "\n"), "Line 2: a grid as an HTML table"],
    [table("<TD>c</TD>", ""), "HTML table"],
    [table('\n<td><INPUT vaLue="c"></td>', "\n"), "HTML table"],
    [`SCv7_32_${"f2e2bilh1m0303".repeat(9)}`, "sudoku.coach"],
    [`https://example.com/sclN4Ig${"zglgXgpiBc".repeat(9)}`, "SudokuPad"],
    [JSON.stringify(Array(81).fill({ value: 3, fixed: true })), "an object for each cell"],
    [grid(lettered.toUpperCase().replaceAll("_", "0"), "ccccccccc", "."), "can't be accounted for"],
  ]);
  assert.deepEqual(read(`<table>\n${`<tr><td>1</td><td>${A}</td></tr>\n`.repeat(50)}</table>`), Array(50).fill(A));
});

test("a puzzle that its candidates define is not supported", () => {
  const cells = Array.from(A_SOLVED, (value) =>
    "123456789".replace(/./g, (digit) => (digit === value || digit % 4 === value % 3 ? digit : ".")),
  );
  const inRows = (joint) =>
    range(9)
      .map((row) => cells.slice(9 * row, 9 * row + 9).join(joint))
      .join("\n");
  expectErrors(
    [cells.join(""), inRows(""), inRows(" ")].map((text) => [
      text,
      "defined by its candidates (Sukaku), which is not supported",
    ]),
  );
});

test("a cut line is reported", () => {
  for (const line of [
    B,
    A.replaceAll("0", "."),
    `7,${A},easy`,
    `98c92ee5d436 ${A}  1.2`,
    `https://example.com/?bd=${A}`,
  ]) {
    for (let end = Math.max(line.indexOf(A), 0) + 5, cells = 5; cells < 81; cells++, end++) {
      const found = read(`${line}\n${line.slice(0, end)}\n${line}`);
      assert.ok(
        found.length === 3 && found[1].startsWith("Line 2: ") && found[0] === found[2],
        `${line.slice(0, end)}: ${found}`,
      );
    }
  }
  assert.deepEqual(read(`10234\n${A}\n10235\n${B}\n10236\n${A}`), [A, B, A]);
});

test("a line of JSON has no limit", () => {
  const record = `{"note":"${"a".repeat(40_000)}\\", [","grid":${json(A, "0")}}`;
  assert.deepEqual(read(`const all = [${Array(120).fill(record)}];\n${B.slice(1)}`), [
    ...Array(120).fill(A),
    "Line 2: a puzzle has 81 cells, not 80.",
  ]);
});

test("a byte that was not decoded spoils only its own line", () => {
  const found = read(`Caf\ufffd\n${A}\n${A.slice(0, 40)}\ufffd${A.slice(41)}\n${B} caf\ufffd`);
  assert.deepEqual(found, [A, "Line 3: a character is neither a digit nor a mark for an empty cell.", B]);
  assert.deepEqual(read(`${A}\r\n${B}`.replace(/./gs, "$&\0")), [A, B]);
});
