import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./package.mjs";
import { refusesWith } from "./refuses.mjs";

const api = load("/variants");
const { generatePuzzle, LEVELS, makeDrill, makeMove, STRATEGIES } = api;
const refuses = refusesWith(api.SudokuError);

const IMAGES = {
  rotational: ([row, column], last) => [last - row, last - column],
  quarter: ([row, column], last) => [column, last - row],
  mirror: ([row, column], last) => [row, last - column],
  diagonal: ([row, column]) => [column, row],
  none: (cell) => cell,
};
const cellsOf = (size) => Array.from({ length: size * size }, (_, index) => [Math.floor(index / size), index % size]);
const givensOf = (puzzle) => puzzle.replaceAll("0", "").length;

function isConnected([first, ...others]) {
  const reached = new Set([first]);
  for (const [row, column] of reached) {
    for (const cell of others) if (Math.abs(cell[0] - row) + Math.abs(cell[1] - column) === 1) reached.add(cell);
  }
  return reached.size === others.length + 1;
}

function assertGoodPieces({ size, regions }) {
  const pieces = Array.from({ length: size }, (_, region) =>
    cellsOf(size).filter((_, cell) => regions[cell] === region),
  );
  const spans = pieces.map((cells) => [0, 1].map((axis) => new Set(cells.map((cell) => cell[axis])).size));
  assert(pieces.every(isConnected) && !spans.flat().includes(1), `${regions}`);
  assert(spans.filter(([height, width]) => height * width === size).length <= size / 4, `${regions}`);
}

function assertGoodCages({ size, cages }, symmetry) {
  const outline = (cells) => cells.map(String).sort().join(" ");
  const outlines = new Set(cages.map(({ cells }) => outline(cells)));
  assert.equal(cages.flatMap(({ cells }) => cells).length, size * size);
  for (const { cells } of cages) {
    assert(isConnected(cells) && outlines.has(outline(cells.map((cell) => IMAGES[symmetry](cell, size - 1)))));
  }
  assert(cages.filter(({ cells }) => cells.length === 1).length <= Math.max(1, (size * size) / 27));
}

/** Makes the puzzle, and checks all that was ordered. */
function filled(order) {
  const { rules, puzzle, givens, values, solution, ...rating } = generatePuzzle(order);
  assert.deepEqual([givens, values], [puzzle, puzzle]);
  const { size = 9, symmetry = "rotational" } = order;
  assert.deepEqual(
    [rules.size, !!rules.regions, !!rules.diagonals, !!rules.windows, !!rules.cages],
    [size, !!order.jigsaw, !!order.diagonals, !!order.windows, !!order.killer],
  );
  assert.deepEqual(api.solveSudoku(puzzle, { rules }), { count: 1, solution });
  assert.deepEqual(api.rate(puzzle, { rules }), rating);
  assert.deepEqual([rating.level, rating.hardest], [order.level ?? rating.level, order.strategy ?? rating.hardest]);
  const isGiven = ([row, column]) => puzzle[row * size + column] !== "0";
  assert(cellsOf(size).every((cell) => isGiven(cell) === isGiven(IMAGES[symmetry](cell, size - 1))));
  if (order.jigsaw) assertGoodPieces(rules);
  if (order.killer) assertGoodCages(rules, symmetry);
  if (order.killer && size <= 10) assert.equal(givensOf(puzzle) === 0, LEVELS.indexOf(rating.level) > 1);
  return { rules, puzzle, solution, ...rating };
}

test("every size comes with boxes or as a jigsaw, with and without diagonals", () => {
  for (let size = 4; size <= 16; size++) {
    for (const jigsaw of [5, 7, 11, 13].includes(size) ? [true] : [false, true]) {
      for (const diagonals of [false, true]) filled({ size, jigsaw, diagonals, level: "easy", seed: 1 });
    }
  }
  assert.deepEqual(filled({ size: 12, box: [6, 2], seed: 1 }).rules.box, [6, 2]);
});

test("each level that levelsOf lists comes, and one seed gives each order its own solution", () => {
  const grids = [
    [{ size: 4 }, 2],
    [{ size: 4, killer: true }, 2],
    [{ size: 5, jigsaw: true }, 4],
    [{ size: 6 }, 5],
    [{ size: 6, killer: true }, 4],
    [{ size: 7, jigsaw: true }, 6],
    [{ diagonals: true }, 6],
    [{ windows: true }, 6],
    [{ killer: true }, 6],
    [{ size: 12 }, 6],
    [{ size: 16 }, 5],
  ];
  const made = grids.flatMap(([grid, count]) => {
    assert.deepEqual(api.levelsOf(grid).generated, LEVELS.slice(0, count));
    return LEVELS.slice(0, count).map((level) => filled({ ...grid, level, seed: 1 }));
  });
  made.push(filled({ jigsaw: true, diagonals: true, windows: true, killer: true, level: "medium", seed: 1 }));
  const large = made.filter(({ rules }) => rules.size > 4);
  assert.equal(new Set(large.map(({ solution }) => solution)).size, large.length);
});

test("orders that are hard to fill come for every seed", () => {
  for (let seed = 0; seed < 300; seed++)
    generatePuzzle({ size: 5, jigsaw: true, diagonals: true, level: "easy", seed });
  for (let seed = 0; seed < 40; seed++)
    assert(givensOf(generatePuzzle({ killer: true, level: "easy", seed }).puzzle) >= 4);
  filled({ size: 4, killer: true, seed: 1 });
  filled({ size: 16, killer: true, level: "expert", seed: 1 });
});

test("on a small grid, any single outside a box makes a puzzle medium", () => {
  for (let seed = 0; seed < 20; seed++) {
    const [easy, medium] = ["easy", "medium"].map((level) => filled({ size: 6, level, seed }).rating);
    assert(easy <= 1.2 && medium > 1.2 && medium <= 3.1);
  }
});

test("givens and cages come in every symmetry", () => {
  for (const symmetry of Object.keys(IMAGES)) {
    filled({ size: 8, diagonals: true, level: "medium", symmetry, seed: 1 });
    for (const size of [6, 9]) {
      for (const level of ["easy", "medium"]) filled({ size, killer: true, level, symmetry, seed: 1 });
    }
  }
});

test("jigsaws are fresh", () => {
  const layouts = Array.from(
    { length: 30 },
    (_, seed) => `${filled({ jigsaw: true, level: "easy", seed }).rules.regions}`,
  );
  assert.equal(new Set(layouts).size, 30);
});

test("a child's puzzle is about half given, and always has a last cell or a single in a box", () => {
  for (const size of [4, 6]) {
    for (let seed = 0; seed < 30; seed++) {
      const { rules, puzzle } = filled({ size, level: "beginner", seed });
      assert(givensOf(puzzle) >= 0.47 * size * size);
      assert(api.analyze(puzzle, { rules }).steps.every(({ rating }) => rating <= 1.2));
    }
  }
});

test("a puzzle has the hardest strategy asked for", () => {
  filled({ size: 6, jigsaw: true, strategy: "X_WING", seed: 1 });
  filled({ windows: true, strategy: "XY_WING", level: "hard", seed: 1 });
  filled({ killer: true, strategy: "CAGE_DIGIT", seed: 1 });
});

test("a seed repeats, whatever the maxWork, the spelling of the defaults or the slices", async () => {
  for (const order of [{ size: 7, jigsaw: true }, { killer: true }, { size: 12, level: "hard" }]) {
    const made = generatePuzzle({ ...order, seed: 5 });
    assert.deepEqual(generatePuzzle({ ...order, seed: "5", maxWork: 1e9, diagonals: false }), made);
    assert.deepEqual(await api.generatePuzzleAsync({ ...order, seed: 5 }), made);
    assert.notEqual(generatePuzzle(order).solution, generatePuzzle(order).solution);
  }
  assert.deepEqual(generatePuzzle({ size: 6, box: [2, 3], seed: 1 }), generatePuzzle({ size: 6, seed: 1 }));
  assert.deepEqual(await api.makeDrillAsync("CAGE_DIGIT", { seed: 1 }), makeDrill("CAGE_DIGIT", { seed: 1 }));
});

test("the plain-JS build makes the same", () => {
  const plain = load("/variants/js");
  for (const order of [{ size: 7, jigsaw: true }, { size: 6, killer: true }, { size: 12 }]) {
    assert.deepEqual(plain.generatePuzzle({ ...order, seed: 1 }), generatePuzzle({ ...order, seed: 1 }));
  }
});

test("every strategy has a drill whose step is the next hint, and the standard ones are the main entry's", () => {
  const standard = load().STRATEGIES.map(({ id }) => id);
  const ids = STRATEGIES.map(({ id }) => id).filter((id) => !/FORCING|TRIAL/.test(id));
  assert(ids.some((id) => !standard.includes(id)));
  for (const id of ids) {
    const { position, step } = makeDrill(id, { seed: 1 });
    assert.equal(step.strategy, id);
    assert.deepEqual(api.nextStep(position), { status: "step", step });
    if (standard.includes(id)) assert.equal(position.values, load().makeDrill(id, { seed: 1 }).position.values);
  }
  const { rules } = makeDrill("THERMO_BOUNDS", { size: 6, clues: ["v"], seed: 1 }).position;
  assert.deepEqual([rules.size, [...new Set(rules.clues.map(({ type }) => type))].sort()], [6, ["thermo", "v"]]);
  const { position, step } = makeDrill("POINTING_PAIR", { size: 6, jigsaw: true, seed: 1 });
  assert.deepEqual([position.rules.regions.length, api.nextStep(position).step], [36, step]);
});

test("an order that can't be filled says why, before any search", () => {
  const never = (order, message) =>
    refuses(() => generatePuzzle({ ...order, maxWork: 1e9 }), "TARGET_NOT_REACHED", message);
  never({ size: 4, level: "medium" }, /4×4.*easy/);
  never({ size: 4, strategy: "X_WING" }, /4×4.*easy/);
  never({ size: 4, killer: true, level: "hard" }, /4×4.*medium/);
  never({ strategy: "CAGE_SUM" }, /must have cages/);
  never({ level: "easy", strategy: "X_WING" }, /No puzzle of that level/);
  refuses(() => makeDrill("TRIAL"), "TARGET_NOT_REACHED", /last resorts/);
  refuses(() => generatePuzzle({ size: 16, level: "hard", maxWork: 10 }), "TARGET_NOT_REACHED", /maxWork of 10\b/);
  const bad = [
    [{ size: 7 }, /must be a jigsaw/],
    [{ size: 17 }, /options.size/],
    [{ size: 6, windows: true }, /size 9/],
    [{ size: 6, box: [2, 2] }, /options.box/],
    [{ size: 6, box: [2, 3], jigsaw: true }, /no box/],
    [{ killer: "yes" }, /options.killer/],
    [{ rules: { size: 6 } }, /no field "rules"/],
  ];
  for (const [order, message] of bad) refuses(() => generatePuzzle(order), "INVALID_INPUT", message);
});

test("moves and checks follow the rules of the position", () => {
  const blank = {
    rules: {
      size: 4,
      diagonals: true,
      cages: [
        {
          sum: 5,
          cells: [
            [0, 0],
            [1, 2],
          ],
        },
      ],
    },
    values: "0".repeat(16),
  };
  const entered = makeMove(makeMove(blank, { type: "fillNotes" }), { type: "enter", cell: [0, 0], digit: 4 });
  assert.deepEqual(entered.rules, blank.rules);
  assert.deepEqual(
    entered.notes.flatMap((notes, cell) => (notes.includes(4) ? [cell] : [])),
    [7, 9, 11, 13, 14],
  );
  assert.deepEqual(api.candidates({ ...entered, notes: undefined }), entered.notes);
  refuses(() => makeMove(blank, { type: "note", cell: [0, 0], digit: 5 }), "INVALID_INPUT", /1 to 4/);

  const { rules, puzzle, solution } = generatePuzzle({ size: 16, level: "easy", seed: 1 });
  const [first, last] = cellsOf(16)
    .filter((_, index) => puzzle[index] === "0" && solution[index] !== "G")
    .slice(-2);
  const noted = makeMove({ rules, values: puzzle }, { type: "note", cell: first, digit: 16 });
  const wrong = makeMove({ rules, values: puzzle }, { type: "enter", cell: last, digit: 16 });
  assert.deepEqual(api.findMistakes({ ...wrong, notes: noted.notes }), { wrong: [last], missingNotes: [first] });
  assert.equal(makeMove(wrong, { type: "erase", cell: last }).values, puzzle);
  refuses(() => api.findMistakes(wrong, { maxWork: 1 }), "TARGET_NOT_REACHED", /maxWork/);
});
