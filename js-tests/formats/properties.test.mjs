// What must hold for any standard puzzle, and for any text.
import assert from "node:assert/strict";
import { test } from "node:test";
import { isError, main, randomPuzzle, range, read, seeded, variants } from "./kit.mjs";
import { everyStyle } from "./styles.mjs";

/** A game with right and wrong entries, and some of the candidates of each empty cell as its notes. */
function game(random) {
  const givens = randomPuzzle(random, 20 + random.below(62));
  const values = givens.replace(/0/g, () => (random.below(7) ? 0 : 1 + random.below(9)));
  const peers = (cell) =>
    main
      .peersOf({ values: givens }, [Math.floor(cell / 9), cell % 9])
      .map(([row, column]) => +values[9 * row + column]);
  const notes = range(81).map((cell) => {
    const all = values[cell] === "0" ? [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => !peers(cell).includes(digit)) : [];
    const some = all.filter(() => random.below(2));
    return some.length > 0 ? some : all;
  });
  return { givens, values, notes };
}

test("round trips lose nothing that the format holds", () => {
  const random = seeded(5);
  for (const round of range(60)) {
    const empty = "0".repeat(81);
    const position = round
      ? game(random)
      : { givens: empty, values: empty, notes: Array(81).fill([1, 2, 3, 4, 5, 6, 7, 8, 9]) };
    const back = (format) =>
      main
        .parsePuzzles(main.formatPosition(position, format))
        .map((found) => ({ notes: Array(81).fill([]), ...found }));
    const { values, notes } = position;
    for (const format of ["line", "grid"])
      assert.deepEqual(back(format), [{ givens: values, values, notes: Array(81).fill([]) }]);
    for (const format of ["hodoku", "json", "packed", "fpuzzles"]) assert.deepEqual(back(format), [position]);
    const filled = Array.from(values, (value, cell) => (notes[cell].length === 1 ? notes[cell][0] : value)).join("");
    assert.deepEqual(back("pencilmarks"), [
      { givens: filled, values: filled, notes: notes.map((cell) => (cell.length > 1 ? cell : [])) },
    ]);
  }
});

test("any puzzle in any style is read rightly or refused", () => {
  const [random, refused] = [seeded(6), []];
  let total = 0;
  for (const round of range(120)) {
    const puzzle = randomPuzzle(random, 20 + (round % 42));
    for (const [style, text] of everyStyle(puzzle)) {
      const found = read(text);
      assert.ok(found.length === 1 && (found[0] === puzzle || isError(found[0])), `${style}:\n${text}\n${found}`);
      if (found[0] !== puzzle) refused.push(`${text}\n${found}`);
      total++;
    }
  }
  assert.ok(refused.length * 1000 < total, `${refused.length} of ${total}:\n${refused.slice(0, 4).join("\n")}`);
});

test("a lost or doubled cell or line never goes unnoticed", () => {
  const random = seeded(7);
  for (const _ of range(100)) {
    const puzzle = randomPuzzle(random, 32);
    for (const [style, whole] of everyStyle(puzzle)) {
      const lines = whole.split("\n");
      const index = random.below(lines.length);
      const at = random.pick([...lines[index].matchAll(/\d/g)])?.index;
      // Where empty cells are left blank, a lost digit makes a sound text of another puzzle.
      const hasBlanks = whole.match(/[,;\t]/g)?.length >= 64 || /spaces|box for|bars|markdown/.test(style);
      const slip = random.below(4);
      if (slip < 2 && lines.length > 1) lines.splice(index, 1, ...Array(2 * slip).fill(lines[index]));
      else if (at === undefined) continue;
      else
        lines[index] =
          lines[index].slice(0, slip === 2 && !hasBlanks ? at : at + 1) +
          lines[index].slice(slip === 2 && !hasBlanks ? at + 1 : at);
      const found = read(lines.join("\n"));
      const isIntact = found.length > 0 && found.every((entry) => entry === puzzle);
      assert.ok(
        found.some(isError) || isIntact || (style === "xml" && lines.length === 1),
        `${style}:\n${lines.join("\n")}\n${found}`,
      );
    }
  }
});

test("noise never breaks the reader, and where its pieces end changes nothing", () => {
  const scraps = [
    ..."\n[]{}\"'\\:,\t| +.-07ur#%\0",
    "\n\n",
    "48",
    "://",
    "S9B",
    "E+80",
    ":0000:x:",
    "[Puzzle]\n",
    "[State]\n",
    "[Notes]\n",
    '"notes":',
    '"values":',
    '"cages":',
    '"size":',
    '"grid":',
    "😀",
    "N4Ig",
    "#play?",
    "^<",
  ];
  const random = seeded(8);
  const others = [{ killer: true, size: 4 }, { jigsaw: true, size: 6 }, { size: 12 }].map((order) =>
    variants.dealPuzzle({ ...order, seed: 1 }),
  );
  const written = others.flatMap((made) =>
    ["grid", "json", "fpuzzles", "solo"].map((format) => variants.formatPosition(made, format, { rules: "omit" })),
  );
  for (const _ of range(20)) {
    const texts = [
      ...everyStyle(randomPuzzle(random, 20 + random.below(62))).map(([, text]) => text),
      ...written,
      ...written,
    ];
    texts.push(...["pencilmarks", "hodoku"].map((format) => main.formatPosition(game(random), format)));
    for (const _ of range(100)) {
      let text = range(3)
        .map(() => `${random.pick(texts)}\n`)
        .join("");
      for (const _ of range(random.below(12))) {
        const start = random.below(text.length + 1);
        text =
          text.slice(0, start) + random.pick(scraps) + text.slice(start + random.below(random.pick([1, 2, 2, 90])));
      }
      const whole = [...variants.readPuzzles(text)];
      assert.deepEqual([...variants.readPuzzles(text.split(/(?<=\n)/))], whole, text);
      assert.ok(
        whole.every(({ line }) => line >= 1 && line <= text.split("\n").length),
        text,
      );
    }
  }
});
