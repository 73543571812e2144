// One good call of every exported function, for the tests that spoil or repeat them.
import { toRows } from "./replay.mjs";

export const PUZZLE = "310084002200150006570003010423708095760030000009562030050006070007000900000001500";
export const SOLUTION = "316984752298157346574623819423718695765439128189562437851396274637245981942871563";

export const toNumberRows = (grid) => grid.match(/.{9}/g).map((row) => [...row].map(Number));

const TEXTS = {
  HIDDEN_SINGLE: { info: "Info", action: () => "Action", stages: ["Look", { text: "See", parts: [0] }] },
};

/** The arguments of the calls about a position that every entry has. */
const playArguments = (position) => ({
  candidates: [position],
  peersOf: [position, [0, 2]],
  findMistakes: [position, { maxWork: 100_000 }],
  makeMove: [position, { type: "enter", cell: [0, 2], digit: 4 }],
  solveSudoku: [position, { limit: 3, maxWork: 100_000 }],
  findConflicts: [position],
});

const withCalls = (api, argumentsByName) =>
  Object.fromEntries(Object.entries(argumentsByName).map(([name, args]) => [name, [api[name], ...args]]));

/** The arguments of the calls that the main entry and `/variants` take alike. r1c3 is empty, and 4 is not its digit. */
function sharedArguments(api, position) {
  const { erasures, additions, removals, placements, stages } = api.nextStep(position).step;
  const stage = {
    ...stages.at(-1),
    links: [{ from: { cells: [[0, 2]], digit: 4 }, to: { cells: [[1, 1]], digit: 1 }, strong: true }],
  };
  const decoration = {
    cell: [0, 2],
    corner: [1],
    fills: ["red"],
    noteFills: { 1: "blue" },
    faint: [2],
    color: "red",
    label: "A",
  };
  const picture = {
    stage,
    title: "T",
    theme: "dark",
    legend: true,
    colors: { ink: "#123" },
    cells: [decoration],
    width: 300,
  };
  const wording = { texts: TEXTS, notation: "E4" };
  return {
    nextStep: [position, { strategies: ["HIDDEN_SINGLE"], notes: "use", ...wording }],
    nextPlacement: [
      position,
      { cell: [0, 2], strategies: ["HIDDEN_SINGLE", "OBVIOUS_SINGLE"], notes: "ignore", ...wording },
    ],
    allSteps: [position, "HIDDEN_SINGLE", wording],
    applyStep: [position, { erasures, additions, removals: [...removals, [0, 2, 4]], placements }],
    tryDigit: [position, [0, 2], 4],
    ...playArguments(position),
    toSvg: [position, picture],
    drawPosition: [position, picture],
    stageLegend: [stage, { theme: "print" }],
    groupCells: [position.rules, [2, 3]],
    cellName: [[3, 4], "E4"],
    parsePuzzles: [PUZZLE],
    formatPosition: [position, "grid", { rules: "omit" }],
  };
}

/** The calls that need more than arguments, beside those with these. */
function withWrappedCalls(api, position, argumentsByName) {
  const whileSet = (set) => (value) => {
    try {
      set(value);
      return [api.getHint?.(toRows(PUZZLE)), api.nextStep(position)];
    } finally {
      set();
    }
  };
  return {
    ...withCalls(api, argumentsByName),
    setHintTexts: [
      whileSet(api.setHintTexts),
      { hint: { AMEND_NOTES: { info: "Info", action: "Action" } }, step: TEXTS },
    ],
    setCellNotation: [whileSet(api.setCellNotation), "E4"],
    readPuzzles: [(lines) => [...api.readPuzzles(lines)], [PUZZLE]],
    createPuzzleReader: [(text) => api.createPuzzleReader().write(text), `${PUZZLE}\n${PUZZLE}\n`],
  };
}

const DEALING = {
  makeSolution: [{ seed: 1 }],
  dealPuzzle: [{ level: "easy", seed: 1 }],
  dailyPuzzle: ["2027-01-01", { level: "easy" }],
};

/** As {@link sampleCalls}, for `/lite`. It takes the forms of argument that those leave out. */
export function liteSampleCalls(api) {
  const position = { rules: { size: 9, box: [3, 3], cages: [] }, givens: PUZZLE, values: PUZZLE };
  const step = { erasures: [], additions: [[0, 3, 9]], removals: [[0, 3, 6]], placements: [[0, 2, 6]] };
  return withCalls(api, { ...DEALING, ...playArguments(position), makeMove: [position, { type: "step", step }] });
}

/** By name: `[call, ...arguments]`. Every argument and option is given, so that each can be spoilt. */
export function sampleCalls(api) {
  const notes = Array.from({ length: 81 }, () => []).with(2, ["6", 9]);
  const position = { givens: PUZZLE, values: toRows(PUZZLE), notes };
  const board = new api.Board(PUZZLE);
  return {
    ...withWrappedCalls(api, position, {
      ...sharedArguments(api, position),
      getHint: [toRows(PUZZLE), notes, ["AMEND_NOTES"], toRows(SOLUTION)],
      getPuzzleData: [PUZZLE],
      getDrillPuzzleString: [PUZZLE, 50],
      solveSudoku: [PUZZLE, { limit: 3 }],
      findConflicts: [toRows(PUZZLE)],
      ...DEALING,
      makePuzzle: [SOLUTION, 41, () => {}, { seed: "a", symmetry: "mirror", maxWork: 1000 }],
      generatePuzzle: [{ level: "easy", strategy: "HIDDEN_SINGLE", symmetry: "none", seed: 2, maxWork: 1000 }],
      makeDrill: ["HIDDEN_SINGLE", { seed: 3, maxWork: 1000, texts: TEXTS }],
      rate: [PUZZLE],
      analyze: [PUZZLE, { texts: TEXTS, path: "short" }],
      canonicalize: [PUZZLE],
    }),
    Board: [(...args) => new api.Board(...args).getDrills(), PUZZLE, [0, 1, 2, 3]],
    validatePuzzle: [(puzzle) => board.validatePuzzle(puzzle), PUZZLE],
  };
}

const cellsOf = (text) => text.split(" ").map((cell) => [...cell].map(Number));

/** Well-formed rules that need have no solution. */
const EVERY_RULE = {
  size: 6,
  antiKnight: true,
  antiKing: true,
  disjoint: true,
  allMarked: ["x"],
  clues: [
    { type: "arrow", cells: cellsOf("00 01 02"), pill: 2 },
    { type: "whisper", cells: cellsOf("10 11"), difference: 2 },
    { type: "littleKiller", cells: cellsOf("40 51"), sum: 7 },
  ],
};

/** The same for `/variants`, on a 4×4 with regions, diagonals and a cage. */
export function variantSampleCalls(api) {
  const regions = [0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3];
  const cages = [
    {
      sum: 7,
      cells: [
        [0, 2],
        [0, 3],
      ],
    },
  ];
  const rules = { size: 4, box: [2, 2], regions, diagonals: true, windows: false, cages };
  const puzzle = "1200341000000000";
  const notes = Array.from({ length: 16 }, () => []).with(2, [3, 4]);
  const position = { rules, givens: puzzle, values: puzzle.match(/.{4}/g).map((row) => [...row].map(Number)), notes };
  const shape = { size: 4, box: [2, 2], jigsaw: false, diagonals: true, windows: false, killer: false };
  return withWrappedCalls(api, position, {
    ...sharedArguments(api, position),
    solveSudoku: [puzzle, { rules, limit: 3, maxWork: 1000 }],
    findConflicts: ["1234".repeat(9), { rules: EVERY_RULE }],
    cageCombinations: [position, 0],
    dealPuzzle: [{ ...shape, level: "easy", seed: 1 }],
    dailyPuzzle: ["2027-01-01", { ...shape, level: "easy" }],
    levelsOf: [shape],
    describeRules: [EVERY_RULE, { theme: "print" }],
    describeCells: [EVERY_RULE, { notation: "E4" }],
    peersOf: [{ rules: EVERY_RULE, values: "0".repeat(36) }, [0, 2]],
    generatePuzzle: [{ ...shape, level: "beginner", symmetry: "none", seed: 2, maxWork: 100 }],
    makeDrill: ["HIDDEN_SINGLE", { size: 6, seed: 3, maxWork: 100, texts: TEXTS }],
    rate: [puzzle, { rules, maxWork: 1000 }],
    analyze: [puzzle, { rules, texts: TEXTS, path: "short" }],
  });
}
