// Input at each stated limit works, input past it is refused at once, and no well-formed rules trouble any call.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./package.mjs";
import { refusesWith } from "./refuses.mjs";
import { PUZZLE } from "./samples.mjs";

const [main, variants] = ["", "/variants"].map(load);
const refuses = refusesWith(main.SudokuError);
const START = { values: PUZZLE };
const list = (length, make) => Array.from({ length }, (_, index) => make(index));
const blank = (rules) => ({ rules, values: "0".repeat(rules.size ** 2) });
const cellsUpTo = (count) => list(count, (index) => [index >> 4, index & 15]);
const LINK = { from: { cells: [[0, 2]], digit: 6 }, to: { cells: [[0, 3]], digit: 9 }, strong: true };
const NO_EFFECT = { erasures: [], additions: [], removals: [], placements: [] };

/** Each is `[what, the limit, a call with that many, what the refusal says, its code]`. */
const LIMITS = [
  ["a seed's length", 1024, (api, n) => api.dealPuzzle({ seed: "s".repeat(n) }), /^options.seed/, "INPUT_TOO_LARGE"],
  ["solutions to count", 1e7, (api, limit) => api.solveSudoku(PUZZLE, { limit }), /^options.limit/],
  ["work", 1e9, (api, maxWork) => api.nextPlacement(START, { maxWork }), /^options.maxWork/],
  ["listed strategies", 1000, (api, n) => api.nextStep(START, { strategies: list(n, () => "AIC") }), /^options.strat/],
  ["a stage's links", 8192, (api, n) => api.toSvg(START, { stage: { links: list(n, () => LINK) } }), /stage.links/],
  ["a cell's notes", 81, (api, n) => api.candidates({ ...START, notes: list(81, () => list(n, () => 1)) }), /notes/],
  [
    "a step's removals",
    729,
    (api, n) => api.makeMove(START, { type: "step", step: { ...NO_EFFECT, removals: list(n, () => [0, 3, 6]) } }),
    /^move.step.removals/,
  ],
];

/** The same, with the rules of a 16×16 grid. */
const RULE_LIMITS = [
  ["the size", 16, (size) => ({ size }), /size/],
  ["cages", 256, (n) => ({ cages: cellsUpTo(n).map((cell) => ({ sum: 1, cells: [cell] })) }), /cages/],
  ["a cage's cells", 16, (n) => ({ cages: [{ sum: 136, cells: cellsUpTo(n) }] }), /cells/],
  ["a cage's sum", 136, (sum) => ({ cages: [{ sum, cells: cellsUpTo(16) }] }), /137|136/],
  ["clues", 256, (n) => ({ clues: list(n, () => ({ type: "renban", cells: cellsUpTo(16) })) }), /clues/],
  ["a thermometer's cells", 16, (n) => ({ clues: [{ type: "thermo", cells: cellsUpTo(n) }] }), /clue/i],
  [
    "the cells of all clues",
    4096,
    (n) => ({ clues: list(17, (at) => ({ type: "odd", cells: cellsUpTo(at < 16 ? 255 : n - 16 * 255) })) }),
    /cells/,
  ],
];

/** Calls that between them take rules into every part of the library. */
const CALLS = {
  solveSudoku: (position) => variants.solveSudoku(position, { maxWork: 3000 }),
  findConflicts: (position) => variants.findConflicts(position),
  fillNotes: (position) => variants.makeMove(position, { type: "fillNotes" }),
  peersOf: (position) => variants.peersOf(position, [0, 0]),
  tryDigit: (position) => variants.tryDigit(position, [0, 0], 1),
  nextPlacement: (position) => variants.nextPlacement(position, { maxWork: 3000 }),
  analyze: (position) => variants.analyze(position, { maxWork: 3000 }),
  toSvg: (position) => assert.doesNotMatch(variants.toSvg(position), /NaN|undefined/),
  describeCells: ({ rules }) => variants.describeCells(rules),
  roundTrip: (position) => variants.parsePuzzles(variants.formatPosition(position)),
};

/** Each call returns, or throws an expected error, within the two seconds that any default call has. */
function survives(position) {
  let returned = 0;
  for (const [name, call] of Object.entries(CALLS)) {
    const context = () => `${name} on ${JSON.stringify(position).slice(0, 2000)}`;
    const start = process.cpuUsage();
    try {
      call(position);
      returned++;
    } catch (error) {
      const isExpected = error instanceof main.SudokuError && error.code !== "INTERNAL_ERROR";
      if (!isExpected) assert.fail(`${context()}: ${error.stack}`);
    }
    if (process.cpuUsage(start).user > 2e6) assert.fail(`${context()} runs on`);
  }
  return returned;
}

for (const [what, limit, call, message, code = "INVALID_INPUT"] of LIMITS) {
  test(`the limit on ${what}`, () => {
    for (const api of [main, variants]) {
      call(api, limit);
      refuses(() => call(api, limit + 1), code, message);
    }
  });
}

for (const [what, limit, rulesWith, message] of RULE_LIMITS) {
  test(`the limit on ${what}`, () => {
    const [atLimit, past] = [limit, limit + 1].map((count) => blank({ size: 16, ...rulesWith(count) }));
    assert.equal(variants.candidates(atLimit).length, 256);
    survives(atLimit);
    for (const call of Object.values(CALLS)) refuses(() => call(past), "INVALID_INPUT", message);
  });
}

test("random rules, sound or not, never trouble a call", () => {
  let state = Number(process.env.SEED ?? 1);
  const below = (end) => {
    state = (state * 48271) % 2147483647;
    return state % end;
  };
  const pick = (items) => items[below(items.length)];
  const walk = (size, length, [down, across] = []) => {
    const cells = [[down ? 0 : below(size), below(size)]];
    while (cells.length < length) {
      const [row, column] = cells.at(-1);
      const next = [row + (down ?? below(3) - 1), column + (across ?? below(3) - 1)];
      if (next.some((line) => line < 0 || line >= size) || cells.some((cell) => `${cell}` === `${next}`)) break;
      cells.push(next);
    }
    return cells;
  };
  const clueOf = (size) => {
    const [type, { shape, number }] = pick(Object.entries(variants.CLUE_FACTS));
    const [length, direction] =
      { neighbours: [2, [0, 1]], diagonal: [size, [1, 1]], lane: [size, [1, 0]] }[shape] ?? [];
    const cells = walk(size, length ?? 2 + below(size), direction);
    return { type, cells, ...(number && { [number]: number === "sum" ? below(cells.length * size) : 1 + below(2) }) };
  };
  let wellFormed = 0;
  for (let round = 0; round < Number(process.env.ROUNDS ?? 150); round++) {
    const size = pick([4, 4, 4, 6, 6, 6, 8, 9, 9, 16]);
    const rules = { size, clues: list(below(4), () => clueOf(size)) };
    for (const flag of ["diagonals", "antiKnight", "antiKing", "disjoint"]) rules[flag] = below(8) === 0;
    if (below(6) === 0) rules.allMarked = [pick(["whiteDot", "blackDot", "x", "v"])];
    const cells = walk(size, 4);
    if (below(2) === 0) rules.cages = [{ cells, sum: (cells.length * (size + 1)) >> 1 }];
    const position = blank(rules);
    try {
      // Most of a solution, so that the tutor has a proper puzzle to work on, and now and then a wrong entry.
      const { solution = position.values } = CALLS.solveSudoku(position);
      position.givens = `0${solution.slice(1).replace(/./g, (digit) => (below(5) < 2 ? "0" : digit))}`;
      position.values = position.givens.replace(/(?!^)0/, below(3) === 0 ? "1" : "0");
    } catch {
      // `survives` makes the same call, and judges its error.
    }
    if (survives(position) === Object.keys(CALLS).length) wellFormed++;
  }
  assert(wellFormed >= 15, `${wellFormed}`);
});
