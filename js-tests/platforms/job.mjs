// The work that every runtime must do alike. It needs nothing from Node, so it runs in any engine.
import { mismatches, toRows } from "../replay.mjs";

const each = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Positions along the solve path of `puzzle`, about `stride` steps apart. */
function positionsOf(api, puzzle, stride) {
  const positions = [];
  let position = { values: puzzle };
  for (let count = 0, next = api.nextStep(position); next.step; count++, next = api.nextStep(position)) {
    if (count % stride === 0 || next.step.links.length > 0) positions.push(position);
    position = api.applyStep(position, next.step);
  }
  return positions;
}

const lastStage = (api, position) => api.nextStep(position).step.stages.slice(-1)[0];

/** A whole game: notes, a slip that is mended, and then each digit, from a hint if the entry has any. */
function playThrough(api, made) {
  const size = Math.sqrt(made.puzzle.length);
  const entry = ({ values }, shift) => {
    const index = values.indexOf("0");
    const digit = ((Number.parseInt(made.solution[index], 17) - 1 + shift) % size) + 1;
    return { type: "enter", cell: [Math.floor(index / size), index % size], digit };
  };
  const slip = entry(made, 1);
  let position = api.makeMove(api.makeMove(made, { type: "fillNotes" }), slip);
  const checks = [api.findMistakes(position)];
  position = api.makeMove(position, { type: "erase", cell: slip.cell });
  checks.push(api.findMistakes(position));
  while (position.values.includes("0")) {
    position = api.makeMove(
      position,
      api.nextStep ? { type: "step", step: api.nextStep(position).step } : entry(position, 0),
    );
  }
  if (position.values !== made.solution) throw new Error(`The game ended in ${position.values}`);
  return [made, checks];
}

const MOVES = [
  { type: "enter", cell: [0, 0], digit: 1 },
  { type: "note", cell: [0, 0], digit: 1 },
  { type: "erase", cell: [0, 2] },
  { type: "fillNotes" },
];
const FORMATS = ["line", "grid", "pencilmarks", "hodoku"];
const SYMMETRIES = ["rotational", "quarter", "mirror", "diagonal", "none"];

/** The calls to make of each export that the recorded calls don't cover, as thunks. */
export const EXERCISES = {
  setHintTexts: (api, { puzzles }) => [
    () => {
      api.setHintTexts({ hint: { AMEND_NOTES: { info: "Écrivez 数字 🙂" } } });
      const hint = api.getHint(toRows(puzzles[0]));
      api.setHintTexts();
      return [hint, api.getHint(toRows(puzzles[0]))];
    },
  ],
  SudokuError: (api) =>
    [null, "1".repeat(80).concat("0"), "0".repeat(81)].map(
      (bad) => () => (api.getPuzzleData ? api.getPuzzleData(bad) : api.findMistakes({ values: bad })),
    ),
  solveSudoku: (api, { puzzles }) =>
    [...puzzles, "0".repeat(81), "1".repeat(81)].map((grid) => () => api.solveSudoku(grid, { limit: 50 })),
  findConflicts: (api, { puzzles }) => puzzles.map((grid) => () => api.findConflicts(grid.replace("0", "5"))),
  makeSolution: (api) => [
    ...[0, -1.5, "数独", ""].map((seed) => () => api.makeSolution({ seed })),
    // Without a seed it needs a source of randomness, which each platform offers in its own way.
    () => new Set([api.makeSolution(), api.makeSolution()]).size,
  ],
  makePuzzle: (api) =>
    SYMMETRIES.map((symmetry, seed) => () => {
      const progress = [];
      const puzzle = api.makePuzzle(api.makeSolution({ seed }), 32, (left) => progress.push(left), { seed, symmetry });
      return [puzzle, progress];
    }),
  generatePuzzle: (api) => [
    ...["beginner", "medium", "expert"].map((level) => () => api.generatePuzzle({ level, seed: level })),
    () => api.generatePuzzle({ strategy: "XY_WING", symmetry: "none", seed: 1 }),
    () => api.generatePuzzle({ strategy: "JELLYFISH", seed: 1, maxWork: 1 }),
  ],
  makeDrill: (api) => ["HIDDEN_PAIR", "X_WING", "AIC"].map((strategy) => () => api.makeDrill(strategy, { seed: 7 })),
  nextStep: (api, { puzzles, positions }) =>
    [...positions(), { givens: puzzles[0], values: puzzles[0].replace("0", "9") }].map((at) => () => api.nextStep(at)),
  applyStep: (api, { positions }) => [positions, () => api.applyStep(positions()[0], {})],
  nextPlacement: (api, { positions }) =>
    positions()
      .slice(0, 4)
      .map((at) => () => api.nextPlacement(at, { notes: "ignore" })),
  candidates: (api, { hard }) => [() => api.candidates({ values: hard })],
  findMistakes: (api, { hard }) => [() => api.findMistakes({ givens: hard, values: hard.replace("0", "9") })],
  makeMove: (api, { hard }) => MOVES.map((move) => () => api.makeMove({ values: hard }, move)),
  peersOf: (api, { hard }) => [() => api.peersOf({ values: hard }, [4, 4])],
  dealPuzzle: (api) => ["beginner", "hard"].map((level) => () => playThrough(api, api.dealPuzzle({ level, seed: 1 }))),
  dailyPuzzle: (api) => ["easy", "expert"].map((level) => () => api.dailyPuzzle("2028-02-29", { level })),
  toSvg: (api, { positions }) => [
    () => api.toSvg(positions()[1], { stage: lastStage(api, positions()[1]), title: "<数>" }),
  ],
  drawPosition: (api, { hard }) => [() => api.drawPosition({ values: hard }, { theme: "print" })],
  stageLegend: (api, { hard }) => [() => api.stageLegend(lastStage(api, { values: hard }))],
  roleName: (api) => [() => api.roleName("base")],
  groupCells: (api) => [() => api.groupCells(undefined, [2, 4])],
  cellName: (api) => [() => api.cellName([3, 4], "E4")],
  setCellNotation: (api, { hard }) => [
    () => {
      api.setCellNotation("E4");
      const { action } = api.nextStep({ values: hard }).step;
      api.setCellNotation();
      return action;
    },
  ],
  allSteps: (api, { hard }) =>
    api.STRATEGIES.map(
      ({ id }) =>
        () =>
          api.allSteps({ values: hard }, id),
    ),
  tryDigit: (api, { hard }) =>
    each(9, (index) => () => api.tryDigit({ values: hard }, [0, hard.indexOf("0")], index + 1)),
  rate: (api, { puzzles, hard }) => [...puzzles, hard].map((grid) => () => api.rate(grid)),
  analyze: (api, { hard }) => ["simplest", "short"].map((path) => () => api.analyze(hard, { path })),
  canonicalize: (api, { puzzles }) => puzzles.map((grid) => () => api.canonicalize(grid)),
  formatPosition: (api, { positions }) => FORMATS.map((format) => () => api.formatPosition(positions()[1], format)),
  parsePuzzles: (api, { positions }) => [
    ...FORMATS.map((format) => () => api.parsePuzzles(api.formatPosition(positions()[1], format))),
    () => api.parsePuzzles("数独 12"),
  ],
  readPuzzles: (api, { puzzles }) => [() => Array.from(api.readPuzzles([puzzles[0], puzzles[1].slice(3), puzzles[2]]))],
  createPuzzleReader: (api, { puzzles }) => [
    () => {
      const [reader, text] = [api.createPuzzleReader(), puzzles.join("\r\n")];
      return [reader.write(text.slice(0, 100)), reader.write(text.slice(100)), reader.end()];
    },
  ],
};

const VARIANT_ORDERS = [
  { size: 4, level: "beginner" },
  { size: 7, jigsaw: true, level: "medium" },
  { diagonals: true, windows: true, level: "hard" },
  { size: 12, level: "easy" },
  { size: 6, killer: true, level: "medium" },
];

/** A puzzle of each kind, and what `/variants` says of it. */
function exerciseVariants(api) {
  const reports = VARIANT_ORDERS.map((order) => {
    const made = api.generatePuzzle({ ...order, seed: 1 });
    const { rules, puzzle } = made;
    const position = api.makeMove({ rules, values: puzzle }, { type: "fillNotes" });
    return [
      made,
      api.solveSudoku(puzzle, { rules }),
      api.findConflicts(puzzle.replace(/0/g, "1"), { rules }),
      api.analyze(puzzle, { rules }).steps.map(({ action, rating }) => [action, rating]),
      api.nextPlacement(position),
      api.toSvg(position, { stage: lastStage(api, position) }),
      api.parsePuzzles(api.formatPosition(position, "json")),
      rules.cages && api.cageCombinations(position, 0),
    ];
  });
  const games = [{}, { size: 6, killer: true }].map((grid) =>
    playThrough(api, api.dealPuzzle({ ...grid, level: "easy", seed: 1 })),
  );
  return [...reports, ...games, api.solveSudoku("0".repeat(256), { rules: { size: 16 }, limit: 5 })];
}

/** The names of the exports that {@link runAsyncJob} covers. */
export const ASYNC_EXPORTS = ["generatePuzzleAsync", "makeDrillAsync"];

/** JSON text: what the searches in slices find when they run at once. */
export async function runAsyncJob(api) {
  const searches = [api.generatePuzzleAsync({ level: "expert", seed: 1 }), api.makeDrillAsync("X_WING", { seed: 1 })];
  return JSON.stringify(await Promise.all(searches));
}

/** JSON text: the recorded calls that went wrong, and the outcome of each exercise that `api` has an export for. */
export function runJob(api, { calls, puzzles, hard }) {
  if (api.cageCombinations) return JSON.stringify({ mismatches: [], variants: exerciseVariants(api) });
  let positions;
  const context = { puzzles, hard, positions: () => (positions ??= positionsOf(api, hard, 12)) };
  const outcome = (thunk) => {
    try {
      return { result: thunk() };
    } catch (error) {
      if (!(error instanceof api.SudokuError && error instanceof Error) || error.code === "INTERNAL_ERROR") throw error;
      return { code: error.code, message: error.message };
    }
  };
  const report = { mismatches: api.getHint ? mismatches(api, calls) : [] };
  for (const [name, exercise] of Object.entries(EXERCISES)) {
    if (api[name]) report[name] = exercise(api, context).map(outcome);
  }
  return JSON.stringify(report);
}
