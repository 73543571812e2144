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
  SudokuError: (api) => [null, "1".repeat(80).concat("0"), "0".repeat(81)].map((bad) => () => api.getPuzzleData(bad)),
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
  allSteps: (api, { hard }) =>
    api.STRATEGIES.map(
      ({ id }) =>
        () =>
          api.allSteps({ values: hard }, id),
    ),
  tryDigit: (api, { hard }) =>
    each(9, (index) => () => api.tryDigit({ values: hard }, [0, hard.indexOf("0")], index + 1)),
  rate: (api, { puzzles, hard }) => [...puzzles, hard].map((grid) => () => api.rate(grid)),
  analyze: (api, { hard }) => [() => api.analyze(hard)],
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

/** JSON text: the recorded calls that went wrong, and the outcome of each exercise that `api` has an export for. */
export function runJob(api, { calls, puzzles, hard }) {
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
  const report = { mismatches: mismatches(api, calls) };
  for (const [name, exercise] of Object.entries(EXERCISES)) {
    if (api[name]) report[name] = exercise(api, context).map(outcome);
  }
  return JSON.stringify(report);
}
