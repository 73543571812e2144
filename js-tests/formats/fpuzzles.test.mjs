// f-puzzles' JSON and links.
import assert from "node:assert/strict";
import { test } from "node:test";
import lz from "lz-string";
import { expectErrors, range, variants } from "./kit.mjs";

const EMPTY = "0".repeat(36);
const puzzle = (fields, first = {}) => ({
  size: 6,
  grid: range(6).map((row) => range(6).map((column) => (row + column ? {} : first))),
  ...fields,
});
const rulesOf = (fields) => variants.parsePuzzles(JSON.stringify(puzzle(fields)))[0].rules;
const cells = (text) => text.split(" ").map(([row, column]) => [row - 1, column - 1]);
const names = (text) => text.split(" ").map(([row, column]) => `R${row}C${column}`);
const clue = (type, text, more) => ({ clues: [{ type, cells: cells(text), ...more }] });

/** Fields of f-puzzles, and the rules that say the same. */
const PAIRS = [
  [{ "diagonal-": true, "diagonal+": true }, { diagonals: true }],
  [{ "diagonal+": true }, clue("distinct", "16 25 34 43 52 61")],
  [
    { antiknight: true, antiking: true, disjointgroups: true },
    { antiKnight: true, antiKing: true, disjoint: true },
  ],
  [{ nonconsecutive: true, negative: ["ratio", "xv"] }, { allMarked: ["whiteDot", "blackDot", "x", "v"] }],
  [{ killercage: [{ cells: names("11 12"), value: "7" }] }, { cages: [{ sum: 7, cells: cells("11 12") }] }],
  [{ killercage: [{ cells: names("12 13 23") }] }, clue("distinct", "12 13 23")],
  [{ extraregion: [{ cells: names("22 23 24 32 33 34") }] }, clue("distinct", "22 23 24 32 33 34")],
  [{ thermometer: [{ lines: [names("22 12 11")] }] }, clue("thermo", "22 12 11")],
  [{ palindrome: [{ lines: [names("13 24 35")] }] }, clue("palindrome", "13 24 35")],
  [{ renban: [{ lines: [names("11 12")] }] }, clue("renban", "11 12")],
  [{ whispers: [{ lines: [names("11 12")], value: "4" }] }, clue("whisper", "11 12", { difference: 4 })],
  [{ arrow: [{ lines: [names("11 12 13")], cells: names("11") }] }, clue("arrow", "11 12 13")],
  [{ arrow: [{ lines: [names("12 13 14 24")], cells: names("11 12") }] }, clue("arrow", "11 12 13 14 24", { pill: 2 })],
  [{ difference: [{ cells: names("11 12") }] }, clue("whiteDot", "11 12")],
  [{ ratio: [{ cells: names("11 21") }] }, clue("blackDot", "11 21")],
  [{ xv: [{ cells: names("11 21"), value: "V" }] }, clue("v", "11 21")],
  [{ odd: [{ cell: "R2C3" }] }, clue("odd", "23")],
  [
    { littlekillersum: [{ cell: "R0C4", cells: names("13 22 31"), direction: "DL", value: "9" }] },
    clue("littleKiller", "13 22 31", { sum: 9 }),
  ],
  [{ sandwichsum: [{ cell: "R2C0", value: "0" }] }, clue("sandwich", "21 22 23 24 25 26", { sum: 0 })],
  [{ sandwichsum: [{ cell: "R0C3", value: "5" }] }, clue("sandwich", "13 23 33 43 53 63", { sum: 5 })],
];

test("each field is read and written", () => {
  for (const [fields, more] of PAIRS) {
    const rules = { size: 6, box: [2, 3], ...more };
    assert.deepEqual(rulesOf(fields), rules);
    const [page, code] = variants.formatPosition({ rules, values: EMPTY }, "fpuzzles").split("?load=");
    assert.deepEqual([page, JSON.parse(lz.decompressFromBase64(code))], ["https://www.f-puzzles.com/", puzzle(fields)]);
  }
});

test("a maximum or a minimum is a clue for each neighbour without the same mark", () => {
  const { clues } = rulesOf({ maximum: [{ cell: "R1C1" }, { cell: "R1C2" }], minimum: [{ cell: "R2C1" }] });
  assert.deepEqual(
    clues,
    ["11 21", "12 13", "12 22", "22 21", "31 21"].flatMap((pair) => clue("greater", pair).clues),
  );
  const position = { rules: { size: 6, clues }, values: EMPTY };
  assert.throws(() => variants.formatPosition(position, "fpuzzles"), { code: "INVALID_INPUT", message: /"greater"/ });
  assert.deepEqual(variants.parsePuzzles(variants.formatPosition(position, "fpuzzles", { rules: "omit" }))[0].rules, {
    size: 6,
    box: [2, 3],
  });
});

test("a link is read in each of its forms", () => {
  const drawn = {
    line: [{ lines: [names("11 12")], fromConstraint: "Renban" }],
    title: "Für Jo",
    quadruple: [],
    ...PAIRS[9][0],
  };
  const json = JSON.stringify(puzzle(drawn, { value: 3, given: true, c: "#fff" }));
  const [code, givens] = [lz.compressToBase64(json), `3${EMPTY.slice(1)}`];
  for (const text of [
    code,
    encodeURIComponent(code),
    `Try https://f-puzzles.com/?load=${code}, or not`,
    `https://f-puzzles.com/?load=${encodeURIComponent(json)}`,
    `https://f-puzzles.com/?load=${json}`,
    `https://sudokupad.app/fpuzzles${encodeURIComponent(code)}?setting-nogrid=1`,
    JSON.stringify([{ link: `https://sudokupad.app/fpuzzles${code}` }]),
  ]) {
    assert.deepEqual(
      variants.parsePuzzles(text),
      [{ rules: { size: 6, box: [2, 3], ...PAIRS[9][1] }, givens, values: givens }],
      text,
    );
  }
  expectErrors(
    [
      [code.slice(0, -30), "damaged or cut short"],
      ["https://sudokupad.app/abcd000000", "long link"],
      ["https://f-puzzles.com/?id=y5abcdef", "long link"],
    ],
    variants,
  );
});

test("a rule that we lack is refused by name", () => {
  const lacking = [
    [puzzle({ quadruple: [{ cells: names("11 12 21 22"), values: [1] }] }), '"quadruple"'],
    [puzzle({ fogofwar: true }), '"fogofwar"'],
    [puzzle({ difference: [{ cells: names("11 12"), value: "3" }] }), '"difference" with the value "3"'],
    [puzzle({ killercage: [{ cells: names("11 12"), value: "<9" }] }), '"killercage" with the value "<9"'],
    [puzzle({ negative: ["quadruple"] }), '"negative" with "quadruple"'],
    [puzzle({ circle: [{ cells: ["R1C1"] }] }), '"circle" is a drawing'],
    [puzzle({}, { givenPencilMarks: [1, 2] }), '"givenPencilMarks"'],
    [puzzle({}, { region: null }), '"region" of null'],
    [puzzle({ thermometer: [{ lines: [["R1C1", "here"]] }] }), '"here"'],
  ];
  expectErrors(
    lacking.map(([value, words]) => [JSON.stringify(value), words]),
    variants,
  );
});
