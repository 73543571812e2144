// One good call of every exported function, for the tests that spoil or repeat them.
import { toRows } from "./replay.mjs";

export const PUZZLE = "310084002200150006570003010423708095760030000009562030050006070007000900000001500";
export const SOLUTION = "316984752298157346574623819423718695765439128189562437851396274637245981942871563";

export const toNumberRows = (grid) => grid.match(/.{9}/g).map((row) => [...row].map(Number));

/** By name: `[call, ...arguments]`. Every argument and option is given, so that each can be spoilt. */
export function sampleCalls(api) {
  const notes = Array.from({ length: 81 }, () => []).with(2, ["6", 9]);
  const position = { givens: PUZZLE, values: toRows(PUZZLE), notes };
  const texts = {
    HIDDEN_SINGLE: { info: "Info", action: () => "Action", stages: ["Look", { text: "See", parts: [0] }] },
  };
  const { erasures, additions, removals, placements } = api.nextStep(position).step;
  const board = new api.Board(PUZZLE);
  const direct = {
    getHint: [toRows(PUZZLE), notes, ["AMEND_NOTES"], toRows(SOLUTION)],
    getPuzzleData: [PUZZLE],
    getDrillPuzzleString: [PUZZLE, 50],
    solveSudoku: [PUZZLE, { limit: 3 }],
    findConflicts: [toRows(PUZZLE)],
    makeSolution: [{ seed: 1 }],
    makePuzzle: [SOLUTION, 41, () => {}, { seed: "a", symmetry: "mirror", maxWork: 1000 }],
    generatePuzzle: [{ level: "easy", strategy: "HIDDEN_SINGLE", symmetry: "none", seed: 2, maxWork: 1000 }],
    makeDrill: ["HIDDEN_SINGLE", { seed: 3, maxWork: 1000, texts }],
    nextStep: [position, { strategies: ["HIDDEN_SINGLE"], notes: "use", texts }],
    allSteps: [position, "HIDDEN_SINGLE", { texts }],
    applyStep: [position, { erasures, additions, removals: [...removals, [0, 2, 9]], placements }],
    tryDigit: [position, [0, 2], 6],
    rate: [PUZZLE],
    analyze: [PUZZLE, { texts }],
    canonicalize: [PUZZLE],
    parsePuzzles: [PUZZLE],
    formatPosition: [position, "grid"],
  };
  const setTexts = (texts) => {
    try {
      api.setHintTexts(texts);
      return [api.getHint(toRows(PUZZLE)), api.nextStep(position)];
    } finally {
      api.setHintTexts();
    }
  };
  return {
    ...Object.fromEntries(Object.entries(direct).map(([name, args]) => [name, [api[name], ...args]])),
    Board: [(...args) => new api.Board(...args).getDrills(), PUZZLE, [0, 1, 2, 3]],
    validatePuzzle: [(puzzle) => board.validatePuzzle(puzzle), PUZZLE],
    setHintTexts: [setTexts, { hint: { AMEND_NOTES: { info: "Info", action: "Action" } }, step: texts }],
    readPuzzles: [(lines) => [...api.readPuzzles(lines)], [PUZZLE]],
    createPuzzleReader: [(text) => api.createPuzzleReader().write(text), `${PUZZLE}\n${PUZZLE}\n`],
  };
}
