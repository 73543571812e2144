// Other sizes and rules: read by /variants, refused by the main entry, and written.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { A, expectErrors, isError, main, range, read, seeded, variants } from "./kit.mjs";

const { formatPosition, parsePuzzles } = variants;
const BOXES = [
  [2, 2],
  [2, 3],
  [3, 2],
  [2, 4],
  [3, 3],
  [2, 5],
  [3, 4],
  [4, 3],
  [2, 7],
  [3, 5],
  [4, 4],
];
const JIGSAW =
  "9j:a3_8b4b5_8a6n3b2d4_7i7_1d9b6n5a2_9b4b2_5a,eba__abde_a__a_eabaac_abaae_bcabab__aa_a__ab__a_ab_aaa__bc_bbe";
const KILLER = "2x2k:p,_a______abaa_aaa,6_3a4a5_7a8b7d";
const SYMBOLS = "0123456789ABCDEFG";

const start = (rules, givens) => ({ rules, givens, values: givens });
const sample = (name) => readFileSync(new URL(`../fixtures/formats/variants/${name}`, import.meta.url), "utf8");

/** Puzzles with about half the cells of a full grid, among them the first row and most of a diagonal. */
function puzzles(seed, count = 33) {
  const random = seeded(seed);
  return range(count).map((round) => {
    const [height, width] = BOXES[round % BOXES.length];
    const size = height * width;
    const labels = random.shuffled(SYMBOLS.slice(1, size + 1));
    const cell = (index) => {
      const row = Math.floor(index / size);
      const isGiven = index + 1 < size * size && (random.below(2) || row === 0 || index % (size + 1) === 0);
      return isGiven ? labels[((row % height) * width + Math.floor(row / height) + index) % size] : 0;
    };
    return start(
      { size, box: [height, width] },
      range(size * size)
        .map(cell)
        .join(""),
    );
  });
}

/** A puzzle as other programs write it. None of these shows the boxes. */
function foreignStyles({ rules: { size }, givens }) {
  const runs = (line) => line.match(new RegExp(`.{${size}}`, "g"));
  const table = (empty, joint, pad = 0) =>
    runs(givens).map((row) => Array.from(row, (cell) => `${SYMBOLS.indexOf(cell) || empty}`.padStart(pad)).join(joint));
  const dotted = givens.replaceAll("0", ".");
  const spelled = (alphabet, empty) =>
    givens.replace(/./g, (cell) => (cell === "0" ? empty : alphabet[SYMBOLS.indexOf(cell) - 1]));
  const large = [
    spelled(SYMBOLS, "."),
    spelled(SYMBOLS, "-").toLowerCase(),
    spelled("ABCDEFGHIJKLMNOP", "."),
    spelled("abcdefghijklmnop", "0"),
  ];
  return [
    dotted,
    `7,${givens.toLowerCase()},easy`,
    `{"puzzle":"${givens}"}`,
    runs(dotted).join("\n"),
    runs(givens).join("\n\n"),
    runs(givens.replaceAll("0", "-")).join("\n"),
    `["${runs(dotted).join('",\n"')}"]`,
    table("0", " ").join("\n"),
    table(".", " ", 2).join("\n"),
    table("", ",").join("\n"),
    table("0", ",")
      .join("\n")
      .replace(/\d+/g, (number) => Number(number).toExponential(2).replace("e+", "E+0")),
    `${table("0", ",").join(",\n")},`,
    `4\n1\n${table("-1", "\t").join("\t\n")}\t`,
    `${size} ${size}\n${table("_", " ").join("\n")}`,
    `| ${table(" ", " | ").join(" |\n| ")} |`,
    `[[${table("0", ",").join("],\n[")}]]`,
    `[${table("null", ",").join(",")}]`,
    ...(size > 9
      ? large.flatMap((line) => [
          line,
          runs(line).join("\n"),
          runs(line)
            .map((row) => [...row].join(" "))
            .join("\n"),
          `{"grid":"${line}"}`,
        ])
      : []),
  ];
}

test("each sample gives puzzles with its solutions, or else an error and no puzzle", () => {
  for (const [name, { solutions, mayRefuse }] of Object.entries(JSON.parse(sample("expected.json")))) {
    for (const text of [sample(name), `\ufeff${sample(name).replace(/\r?\n/g, "\r\n")}`]) {
      const entries = [...variants.readPuzzles(text)];
      const found = entries.map(({ position, error }) => error?.message ?? variants.solveSudoku(position));
      if (!solutions || (mayRefuse && entries[0]?.error))
        assert.ok(entries.length > 0 && entries.every(({ error }) => error), name);
      else
        assert.deepEqual(
          found,
          solutions.map((solution) => ({ count: 1, solution })),
          name,
        );
      const isStandard = ({ position }) => JSON.stringify(position?.rules) === '{"size":9,"box":[3,3]}';
      assert.deepEqual(
        read(text).map(isError),
        entries.map((entry) => !isStandard(entry)),
        name,
      );
    }
  }
});

test("an evident size is read in any style", () => {
  for (const puzzle of puzzles(1)) {
    const { size } = puzzle.rules;
    const height = [4, 3, 2].find((side) => side * side <= size && size % side === 0);
    for (const text of foreignStyles(puzzle)) {
      assert.deepEqual(
        Array.from(variants.readPuzzles(text), (entry) => entry.position ?? entry.error.message),
        [start({ size, box: [height, size / height] }, puzzle.givens)],
        `${text}\n${read(text, variants)}`,
      );
      const expected =
        size === 9 ? puzzle.givens : `this is a ${size}x${size} puzzle, which only sudokuru-wasm/variants reads.`;
      assert.deepEqual(
        read(`${A}\n${text}\n${A}`).map((entry) => entry.replace(/^Line \d+: /, "")),
        [A, expected, A],
        text,
      );
    }
  }
});

test("drawn grids keep their boxes and notes", () => {
  for (const puzzle of puzzles(2)) {
    const drawn = formatPosition(puzzle, "grid");
    assert.deepEqual(parsePuzzles(`${drawn}\n\n${drawn}\n${drawn}`), [puzzle, puzzle, puzzle], drawn);
    const noted = {
      ...puzzle,
      notes: Array.from(puzzle.givens, (given, cell) =>
        given === "0" ? [1, 2 + (cell % (puzzle.rules.size - 1))] : [],
      ),
    };
    assert.deepEqual(parsePuzzles(formatPosition(noted, "pencilmarks")), [noted]);
  }
});

test("a lost row or cell of another size is reported", () => {
  const random = seeded(3);
  expectErrors(
    puzzles(3).flatMap((puzzle) => {
      const rows = formatPosition(puzzle, "grid")
        .split("\n")
        .filter((row) => !row.startsWith("-"));
      return [
        [rows.toSpliced(random.below(rows.length), 1).join("\n"), "Line"],
        [puzzle.givens.replaceAll("0", ".").slice(1), "Line"],
      ];
    }),
    variants,
  );
});

const ORDERS = [
  {},
  { size: 6, box: [3, 2] },
  { size: 12 },
  { diagonals: true },
  { windows: true },
  { size: 7, jigsaw: true },
  { size: 6, killer: true, jigsaw: true, diagonals: true },
  { killer: true },
];

test("every format keeps the rules or refuses, and omits them only when told to", () => {
  for (const order of ORDERS) {
    const { rules, givens, solution } = variants.dealPuzzle({ ...order, seed: 1 });
    const position = start(rules, givens);
    for (const format of [undefined, "line", "grid", "pencilmarks", "hodoku", "solo", "json", "fpuzzles", "packed"]) {
      const label = `${JSON.stringify(order)} as ${format}`;
      let text;
      try {
        text = formatPosition(position, format);
      } catch (error) {
        assert.ok(
          error.code === "INVALID_INPUT" &&
            /json/.test(error.message) &&
            !/undefined|json|fpuzzles|packed/.test(format),
          label,
        );
        if (rules.size === 9 || format !== "hodoku")
          assert.ok(formatPosition(position, format, { rules: "omit" }).length > 15, label);
        continue;
      }
      assert.deepEqual(
        parsePuzzles(text).map((back) => variants.solveSudoku(back)),
        [{ count: 1, solution }],
        label,
      );
    }
  }
  const clued = start(
    {
      size: 9,
      box: [3, 3],
      antiKing: true,
      clues: [
        {
          type: "greater",
          cells: [
            [0, 0],
            [0, 1],
          ],
        },
      ],
    },
    A,
  );
  assert.deepEqual(
    [JSON.parse(formatPosition(clued)), formatPosition(clued, undefined, { rules: "omit" })],
    [clued, A],
  );
  const sparse = start({ size: 4, box: [2, 2] }, "1".padEnd(16, "0"));
  assert.deepEqual([formatPosition({ values: A }), JSON.parse(formatPosition(sparse))], [A, sparse]);
  assert.throws(() => formatPosition({ values: A }, "line", { rules: "drop" }), { code: "INVALID_INPUT" });
});

test("JSON keeps entries and notes on any grid", () => {
  const random = seeded(4);
  for (const { rules, givens } of puzzles(4)) {
    const values = givens.replace(/0/g, () => (random.below(5) ? 0 : SYMBOLS[1 + random.below(rules.size)]));
    const notes = Array.from(values, (value) =>
      range(rules.size)
        .map((digit) => digit + 1)
        .filter(() => value === "0" && random.below(2)),
    );
    const game = { rules: { ...rules, diagonals: true }, givens, values, notes };
    for (const text of [
      JSON.stringify(game, null, 1),
      ...["json", "packed", "fpuzzles"].map((format) => formatPosition(game, format)),
    ])
      assert.deepEqual(parsePuzzles(text), [game]);
  }
});

test("Solo's IDs are read and written as Solo does", () => {
  const [[jigsaw], [killer]] = [JIGSAW, KILLER].map((id) => parsePuzzles(id));
  assert.deepEqual(jigsaw.rules.regions.slice(0, 14), [0, 0, 0, 0, 0, 0, 1, 1, 1, 2, 0, 0, 3, 0]);
  assert.deepEqual(killer.rules.cages.slice(0, 2), [
    {
      sum: 6,
      cells: [
        [0, 0],
        [1, 0],
      ],
    },
    {
      sum: 3,
      cells: [
        [0, 1],
        [0, 2],
      ],
    },
  ]);
  assert.deepEqual(
    [jigsaw, killer].map((position) => formatPosition(position, "solo")),
    [JIGSAW, KILLER],
  );
  assert.deepEqual(parsePuzzles(`1,"${KILLER}",4213213434211342,easy`), [killer]);
  assert.deepEqual(read(JIGSAW), ["Line 1: this is a 9x9 jigsaw, which only sudokuru-wasm/variants reads."]);
  assert.match(read(KILLER)[0], /4x4 killer/);
});

/** An empty killer whose rows are cut into cages of these lengths. */
function caged(size, lengths) {
  const cages = range(size).flatMap((row) => {
    let column = 0;
    return lengths.map((length) => ({
      sum: (length * (length + 1)) / 2,
      cells: range(length).map(() => [row, column++]),
    }));
  });
  return start({ size, cages }, "0".repeat(size * size));
}

test("an ID that Solo would reject is not written", () => {
  const apart = range(8).map((cell) => ({
    sum: 5,
    cells: [
      [cell >> 2, cell % 4],
      [2 + (cell >> 2), cell % 4],
    ],
  }));
  for (const [position, message] of [
    [start({ size: 9, windows: true }, A), /windows/],
    [start({ size: 9, antiKing: true }, A), /antiKing/],
    [start({ size: 9, clues: [{ type: "odd", cells: [[0, 0]] }] }, A), /clues/],
    [caged(9, [2]), /outside every cage/],
    [caged(4, [3, 1]), /one cell/],
    [caged(10, [5, 5]), /larger than 9x9/],
    [start({ size: 4, cages: apart }, "0".repeat(16)), /cages of this shape/],
  ]) {
    assert.throws(() => formatPosition(position, "solo"), { code: "INVALID_INPUT", message });
  }
});

const SOLO = ["/usr/games/sgt-solo", "/usr/bin/sgt-solo"].find(existsSync);

test("Solo accepts each ID that is written", { skip: !SOLO && "Solo is not installed (Debian: sgt-puzzles)" }, () => {
  const accepts = (id) => spawnSync(SOLO, ["--print", "1x1"], { input: `${id}\n` }).status === 0;
  const orders = [...ORDERS, { size: 4, diagonals: true }, { size: 16 }, { size: 10, jigsaw: true }];
  const made = orders
    .filter(({ windows, killer }) => !windows && !killer)
    .map((order) => variants.dealPuzzle({ ...order, level: variants.levelsOf(order).dealt[0], seed: 2 }));
  for (const position of [
    ...made,
    caged(4, [2, 2]),
    caged(6, [4, 2]),
    caged(9, [5, 4]),
    ...parsePuzzles(sample("jsudoku-killer.txt")).slice(0, 1),
  ]) {
    assert.ok(accepts(formatPosition(position, "solo")), formatPosition(position, "solo"));
  }
  assert.ok(!accepts(KILLER.replace("_a______abaa_aaa", "_________abaa_aaa")), "a cage of one cell");
});

test("rules stay with their puzzle wherever they stand", () => {
  const windoku = start({ size: 9, box: [3, 3], windows: true }, A);
  const [rules, stored] = ['"rules":{"size":9,"windows":true,"cages":[]}', JSON.stringify(windoku)];
  for (const text of [
    `{"puzzle":"${A}",${rules}}`,
    `{"puzzle":"${A}","windows":true,"variant":"windoku","size":81}`,
    `{"link":"https://example.com/?p=${A}","givens":"${A}",${rules}}`,
    `{"grid":"${A}","level":"easy",${rules}}`,
    `{"puzzle":"${A}","givens":"${A}","kind":"hyperKropki","source":"https://sudokupad.app/abc123",${rules}}`,
    `{${rules},"puzzles":["${A}"]}`,
    `{"puzzles":["${A}"],${rules}}`,
    `{"puzzle":"${A}",${rules},"position":${stored}}`,
    `{"puzzle":"${A}","position":${stored}}`,
    JSON.stringify({ saved: stored }),
    `1,"${stored.replaceAll('"', '""')}",CAGE_SINGLE`,
    `${A},"{""size"":9,""windows"":true}"`,
    `const game = {puzzle: '${A}', rules: {size: 9, windows: True}};`,
    `https://example.com/#play?v=2&puzzle=${A}&windows=1`,
  ]) {
    assert.deepEqual(parsePuzzles(`${text}\n${A}`), [windoku, start({ size: 9, box: [3, 3] }, A)], text);
    assert.match(read(text)[0], /9x9 windoku/, text);
  }
  for (const rules of ['{"size":9,"box":[3,3],"diagonals":false,"cages":[]}', '{"lives":3}', '"classic"']) {
    assert.deepEqual(main.parsePuzzles(`{"rules":${rules},"values":"${A}"}`), [{ givens: A, values: A }]);
  }
  const sparse = start({ size: 6, box: [2, 3] }, "1".padEnd(36, "0"));
  for (const record of [
    { puzzle: sparse.givens, ...sparse },
    { rules: sparse.rules, all: [sparse.givens] },
  ]) {
    assert.deepEqual(parsePuzzles(JSON.stringify(record)), [sparse]);
  }
  const many = parsePuzzles(JSON.stringify({ rules: windoku.rules, data: { puzzles: Array(7000).fill(A) } }, null, 1));
  assert.deepEqual([many.length, many.at(-1)], [7000, windoku]);
});

test("malformed rules are named", () => {
  const stored = (rules) => JSON.stringify({ values: A, rules: { size: 9, ...rules } });
  expectErrors(
    [
      [stored({ size: 6 }), "Line 1: the grid has 9 rows, which is not the size in its rules."],
      [stored({ thermos: [[1, 2]] }), '"thermos"'],
      [stored({ box: [2, 4] }), "rules.box"],
      [stored({ diagonals: "yes" }), "true or false"],
      [stored({ regions: [0, 1] }), "81 numbers"],
      [stored({ cages: [{ sum: 5, cells: [[0, 9]] }] }), "cages[0].cells[0]"],
      [
        stored({
          cages: [
            {
              sum: 50,
              cells: [
                [0, 0],
                [0, 1],
              ],
            },
          ],
        }),
        "from 3 to 17",
      ],
      [stored({ cages: [{ sum: 5 }] }), "cages[0].cells"],
      [
        stored({
          cages: [
            {
              sum: 6,
              cells: [
                [0, 0],
                [0, 1],
              ],
              operator: "*",
            },
          ],
        }),
        '"operator"',
      ],
      [sample("killer-sum-typo.json"), "406"],
      [JIGSAW.slice(0, -3), "walls of the Solo game ID don't fit"],
      [KILLER.replace("6_3a4", "a3_6_4"), "from r1c1 must have one sum"],
      [KILLER.slice(0, 23), "lacks its walls or its sums"],
      ["1..4.\n.2..5\n..3..\n5...1\n.4..2", "size 5 can't be cut into boxes"],
      ["5x5:a1b25c", "outside the sizes 4 to 16"],
      ["0.1..2A..G.3..B.".repeat(16), "256 cells with letters"],
      ["A..Q.K..C.M...B.".repeat(16), "256 cells with letters"],
    ],
    variants,
  );
});
