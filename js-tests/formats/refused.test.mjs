// Damaged standard puzzles.
import assert from "node:assert/strict";
import { test } from "node:test";
import { A, A_SOLVED, B, B_SOLVED, expectErrors, HOLLOW, isError, main, read } from "./kit.mjs";
import { delimited, grid, json, rows, ruled } from "./styles.mjs";

const MAX_LINE_LENGTH = 4_000_000;

const withRow = (row, empty, index, replacement) =>
  rows(A, row, empty).with(index, replacement).filter(Boolean).join("\n");

test("damaged lines", () => {
  expectErrors([
    [A.slice(1), "Line 1: a puzzle has 81 cells, not 80."],
    [`\n${A}1`, "Line 2: a puzzle has 81 cells, not 82."],
    [`7 ${A.slice(1)}`, "not 80"],
    [`See ${A.slice(1)}.`, "not 80"],
    [`puzzle-${A.slice(1)}`, "not 80"],
    [`7,${A.slice(0, 30)},${A_SOLVED}`, "not 30"],
    [`${B.replace(/^0+/, "")},${B_SOLVED}`, "not 77"],
    [A.slice(0, 25), "not 25"],
    [Array.from(A, (cell) => `${cell}|-|1|`).join(""), "not 81 single cells"],
    ["3.10084E+80", "spreadsheet"],
    [`${A}${B}`, "not 162"],
    [`${A.slice(0, 40)}z${A.slice(41)}`, '"z" is neither'],
    [A.replaceAll("0", "@"), '"@" is neither'],
    [B.replaceAll("0", "#"), '"#" is neither'],
    [A.replaceAll("0", "n"), '"n" is neither'],
    ["1,3.10084E+80,3.16985E+80,35", "spreadsheet"],
    ["1;8,501E+76;easy", "spreadsheet"],
    [rows(A, delimited(","), "0").join(",").slice(2), "not 80"],
    [`${A.slice(0, 72)}\n${A.slice(72)}`, "not 72"],
    ["https://example.com/?load=N4IgzglgXgpiBcBOANCALhNAbO8QGUBXAEwHs", "damaged or cut short"],
    [`${A},${B_SOLVED}`, "the full grid beside the puzzle is not its solution"],
  ]);
});

test("damaged grids", () => {
  const squeezed = ruled(A, "| c c c | c c c | c c c |", "", "+---+").replace(/ +/g, " ");
  expectErrors([
    [withRow("ccccccccc", ".", 4, ""), "Line 1: a grid has 9 rows, but the rows from here to line 8 number 8."],
    [`${grid(A, "ccccccccc", ".")}\n.....15..`, "number 10"],
    [withRow("ccccccccc", ".", 4, "76..3..."), "Line 5: a row has 9 cells and a puzzle 81, not 8."],
    [withRow("ccccccccc", "0", 0, "3100840022"), "Line 1: a row has 9 cells and a puzzle 81, not 10."],
    [withRow("ccccccccc", ".", 4, "76..l...."), 'Line 5: "l" is neither'],
    [withRow("c c c c c c c c c", ".", 2, "5 7 . . . 38 . 1 ."), "Line 3: r3c6 holds more than one digit."],
    [withRow(delimited(","), "", 2, "5,7,,,,10,,1,"), "Line 3"],
    [withRow(delimited("\t"), "", 2, "5\t7\t\t\t3\t\t1\t"), "Line 3"],
    [withRow(delimited(","), "", 0, "#DIV/0!,1,,,8,4,,,2"), 'Line 1: "#" is neither'],
    [withRow(delimited(","), "", 2, "5 or so,7,,,,3,,1,"), 'Line 3: "r" is neither'],
    [grid(B, delimited("\t"), "").trim(), "Line 1"],
    [`${grid(HOLLOW, delimited(","), "")}\n,,,,,,,,`, "empty rows leave it open"],
    [grid(A, "ccccccccc", "@"), '"@" is neither'],
    [grid(B, "c c c c c c c c c", "#"), '"#" is neither'],
    [squeezed, "don't line up"],
    ["1.3.\n..2.\n.1..\n4..2", "4x4 puzzle"],
    [Array.from(A, (cell) => `${cell}\n`).join(""), "not 1"],
    [`${withRow("ccccccccc", ".", 4, "")}\n${grid(B, "ccccccccc", ".")}`, "number 17"],
  ]);
});

test("damaged values", () => {
  const a = json(A, "0");
  expectErrors([
    [a.replace("3,1,", "3,"), "neither 9 rows"],
    [a.replace("3,1,", "3,10,"), "r1c2 holds no digit"],
    [a.replace("0,2],[2,", "0],[2,2,"), "neither 9 rows"],
    [a.slice(0, 100), "never closed"],
    ["[[1,0,3,0],[0,0,2,0],[0,1,0,0],[4,0,0,2]]", "4x4 puzzle"],
    ["[[1,0,3,0,5],[0,0,2,0],[0,1,0,0],[4,0,0,2]]", "neither 9 rows"],
    [`{"puzzle":"${A.slice(0, 12)}","solution":"${A_SOLVED}"}`, "not 12"],
    [`{"givens":"${A}","values":"${B}"}`, "the given in r1c1"],
    ["[".repeat(100), "nest"],
    [`:0000:x:${A}:42::`, "three digits"],
    [`:0000:x:${A}:614 914::`, "r1c4 is left with no candidate"],
    [`S9B${"01".repeat(80)}`, "162 characters, not 160"],
    [`S9B${"zz".repeat(81)}`, "r1c1"],
    [A.repeat(9), "out of its place"],
  ]);
});

test("the rest go on", () => {
  const short = withRow("ccccccccc", ".", 4, "");
  for (const text of [
    `${A}\n${A.slice(1)}\n${B}`,
    `${A}\n${A.slice(0, 12)}\n${B}`,
    `1,${A},easy\n2,,easy\n3,${B},hard`,
    `${A},1,2,3,4,5,6,7,8,easy\nlost,1,2,3,4,5,6,7,8,easy\n${B},1,2,3,4,5,6,7,8,hard`,
    `1,${A},easy\n2,N/A,easy\n3,${B},hard`,
    `${grid(A, "ccccccccc", ".")}\n\n${short}\n\n${grid(B, "ccccccccc", ".")}`,
    `{"puzzle":"${A}"}\n{"puzzle":"31008\n{"puzzle":"${B}"}`,
    `{"puzzle":"${A}"}\n{"id":2,\n{"puzzle":"${B}"}`,
    `{"puzzle":"${A}"}\n{"puzzle":null}\n{"puzzle":"${B}"}`,
    `${A}\n${"a".repeat(MAX_LINE_LENGTH + 1)}\n${B}`,
  ]) {
    assert.deepEqual(
      read(text).map((entry) => (isError(entry) ? "error" : entry)),
      [A, "error", B],
      text.slice(0, 400),
    );
  }
});

test("errors have codes", () => {
  const codes = (text) => Array.from(main.readPuzzles(text), ({ error }) => error?.code);
  assert.deepEqual(codes(A.slice(1)), ["INVALID_INPUT"]);
  // Two bands of one puzzle and the first of the next.
  assert.deepEqual(codes(ruled(A.slice(0, 54) + B.slice(0, 27), "ccccccccc", ".", "")), ["DUPLICATE_VALUE"]);
  for (const text of [
    " ".repeat(MAX_LINE_LENGTH + 1),
    grid(A, delimited(" ".repeat(130)), "."),
    grid(A, `ccccccccc  ${"words ".repeat(900)}`, "."),
    `${"[".repeat(65)}${"]".repeat(65)}`,
    "[\n".repeat(65),
    `{"saved":${JSON.stringify("[".repeat(9000) + "]".repeat(9000))}}`,
    `N4Ig${"A".repeat(20_000)}`,
  ]) {
    assert.equal(codes(text)[0], "INPUT_TOO_LARGE", text.slice(0, 200));
  }
  assert.deepEqual(read(`${"[".repeat(62)}${json(A, "0")}${"]".repeat(62)}`), [A]);
});
