// The plain-JS build in the Hermes VM, bundled by Metro and compiled to bytecode as in a React Native release.
// `--original PATH` adds sudokuru, which takes a minute or two there.
import { cpSync } from "node:fs";
import { join, resolve } from "node:path";
import { load } from "../../js-tests/package.mjs";
import { buildForHermes, NO_HERMES, runInHermes } from "../../js-tests/platforms/metro.mjs";
import { scratchProject } from "../../js-tests/scratch-project.mjs";
import { duration, median } from "../measure.mjs";
import { EASY_PUZZLES, HARD_PUZZLES, HINTS, positionsAlong } from "../workloads.mjs";

/** @typedef {Record<"hints" | "easy" | "hard" | "expert" | "positions" | "stuck" | "others" | "games" | "dealt", any[]>} Inputs */
/** @typedef {(work: string, inputs: any[], call: (input: any) => unknown) => void} Timer */

const OTHER_GRIDS = {
  "6×6": { size: 6, level: "medium" },
  jigsaw: { jigsaw: true, level: "medium" },
  killer: { killer: true, level: "medium" },
  "16×16": { size: 16, level: "medium" },
};

const DEALT_GRIDS = {
  standard: {},
  "6×6": { size: 6 },
  jigsaw: { jigsaw: true },
  diagonal: { diagonals: true },
  windoku: { windows: true },
  killer: { killer: true },
  "16×16": { size: 16 },
};

// The next six functions run in Hermes, as their own source text, so they use nothing from this module.

/**
 * @param {() => any} open
 * @param {Inputs} inputs
 * @param {Timer} time
 */
function firstCalls(open, { hints, hard, positions }, time) {
  time("loading and the first getHint", hints.slice(0, 1), (args) => open().getHint(...args));
  time("then the first getPuzzleData, hard", hard.slice(0, 1), (puzzle) => open().getPuzzleData(puzzle));
  time("then the first nextStep", positions.slice(0, 1), (position) => open().nextStep(position));
}

/**
 * @param {() => any} open
 * @param {Inputs} inputs
 * @param {Timer} time
 */
function dropIn(open, { hints, easy, hard }, time) {
  const api = open();
  time("getHint", hints, (args) => api.getHint(...args));
  time("getPuzzleData, easy", easy, (puzzle) => api.getPuzzleData(puzzle));
  time("getPuzzleData, hard", hard, (puzzle) => api.getPuzzleData(puzzle));
}

/**
 * @param {() => any} open
 * @param {Inputs} inputs
 * @param {Timer} time
 */
function engine(open, { hard, expert, positions, stuck }, time) {
  const api = open();
  const seeds = [1, 2, 3, 4, 5, 6, 7, 8];
  time("solveSudoku", hard, (puzzle) => api.solveSudoku(puzzle));
  time("nextStep, along expert puzzles", positions, (position) => api.nextStep(position));
  time("nextPlacement, where it goes beyond singles", stuck, (position) => api.nextPlacement(position));
  time("analyze, the short path of an expert puzzle", expert, (puzzle) => api.analyze(puzzle, { path: "short" }));
  time("dailyPuzzle, hard", seeds, (day) => api.dailyPuzzle(`2027-01-0${day}`, { level: "hard" }));
  time("rate", hard, (puzzle) => api.rate(puzzle));
  for (const level of ["easy", "hard", "expert"]) {
    time(`generatePuzzle, ${level}`, seeds, (seed) => api.generatePuzzle({ level, seed }));
  }
  for (const strategy of ["HIDDEN_PAIR", "X_WING"]) {
    time(`makeDrill, ${strategy}`, seeds, (seed) => api.makeDrill(strategy, { seed }));
  }
}

/**
 * @param {() => any} open
 * @param {Inputs} inputs
 * @param {Timer} time
 */
function variants(open, { others }, time) {
  const api = open();
  for (const { name, order, rules, puzzle, path } of others) {
    time(`${name}: solveSudoku`, [puzzle], (grid) => api.solveSudoku(grid, { rules }));
    time(`${name}: nextPlacement`, path, (position) => api.nextPlacement(position));
    time(`${name}: generatePuzzle, medium`, [1, 2, 3], (seed) => api.generatePuzzle({ ...order, seed }));
  }
}

/**
 * Each grid's levels from medium up, timed once for each seed.
 * @param {() => any} open
 * @param {Inputs} inputs
 */
function dealing(open, { dealt }) {
  const api = open();
  for (const [name, grid] of dealt) {
    for (const level of api.levelsOf(grid).dealt.slice(2)) {
      const times = Array.from({ length: 11 }, (_, seed) => {
        const start = Date.now();
        api.dealPuzzle({ ...grid, level, seed });
        return Date.now() - start;
      });
      print(JSON.stringify([`${name}: dealPuzzle, ${level}, median`, times.sort((a, b) => a - b)[5]]));
    }
  }
}

/**
 * Each position is one step after the last, with all its notes, as in a game.
 * @param {() => any} open
 * @param {Inputs} inputs
 * @param {Timer} time
 */
function drawing(open, { games }, time) {
  const api = open();
  for (const { name, path } of games) {
    let previous = api.drawPosition(path[0]);
    time(`${name}: toSvg`, path, (position) => api.toSvg(position));
    time(`${name}: drawPosition, redrawing after a move`, path, (position) => {
      previous = api.drawPosition(position, { previous });
    });
  }
}

// Hermes's clock counts whole milliseconds, so a round is of whole passes that take at least 0.2 s. The figure
// is the median of three rounds, unless one takes over a second.
const REPEATED = `(work, inputs, call) => {
  const round = () => {
    const start = Date.now();
    let calls = 0;
    for (; Date.now() - start < 200; calls += inputs.length) inputs.forEach((input) => call(input));
    return (Date.now() - start) / calls;
  };
  const first = round();
  const isSlow = first * inputs.length > 1000;
  print(JSON.stringify([work, isSlow ? first : [first, round(), round()].sort((a, b) => a - b)[1]]));
}`;

const ONCE = `(work, inputs, call) => {
  const start = Date.now();
  inputs.forEach((input) => call(input));
  print(JSON.stringify([work, (Date.now() - start) / inputs.length]));
}`;

/**
 * @param {any} api
 * @returns {Inputs}
 */
function chooseInputs(api) {
  const [easy, hard] = [EASY_PUZZLES, HARD_PUZZLES].map((calls) => calls.slice(0, 8).map(({ args }) => args[0]));
  const expert = [1, 2, 3].map((seed) => api.generatePuzzle({ level: "expert", seed }).puzzle);
  const positions = expert.flatMap((values) => positionsAlong(api, { values }));
  const stuck = positions.filter((position) => api.nextStep(position).step.placements.length === 0);
  const library = load("/variants");
  const others = Object.entries(OTHER_GRIDS).map(([name, order]) => {
    const { rules, puzzle } = library.generatePuzzle({ ...order, seed: 1 });
    const path = positionsAlong(library, { rules, values: puzzle });
    return { name, order, rules, puzzle, path: path.filter((_, index) => index % Math.ceil(path.length / 20) === 0) };
  });
  const games = ["9×9", "killer"].map((name) => {
    const { rules, puzzle } = others.find((other) => other.name === name) ?? { rules: undefined, puzzle: hard[0] };
    return { name, path: positionsAlong(library, library.makeMove({ rules, values: puzzle }, { type: "fillNotes" })) };
  });
  return {
    hints: HINTS.map(({ args }) => args),
    easy,
    hard,
    expert,
    positions,
    stuck,
    others,
    games,
    dealt: Object.entries(DEALT_GRIDS),
  };
}

/** @param {{ api: any, options: { original?: string } }} context */
export default function ({ api, options }) {
  if (NO_HERMES) return [{ work: "skipped", figure: NO_HERMES }];
  const app = scratchProject();
  const inputs = chooseInputs(api);

  /**
   * Milliseconds a call for each piece of work: the median of `runs` processes.
   * @param {string} specifier
   * @param {(typeof dropIn)[]} parts
   * @param {{ timer: string, runs?: number, data?: Inputs }} method
   * @returns {Map<string, number>}
   */
  const measure = (specifier, parts, { timer, runs = 1, data = inputs }) => {
    const calls = parts.map((part) => `(${part})(() => require("${specifier}"), inputs, ${timer});`);
    app.write({
      "main.js": `const inputs = JSON.parse(${JSON.stringify(JSON.stringify(data))});\n${calls.join("\n")}`,
    });
    const { bytecode } = buildForHermes(app, "main.js");
    const results = Array.from({ length: runs }, () =>
      runInHermes(app, bytecode)
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
    );
    return new Map(results[0].map(([work], row) => [work, median(results.map((result) => result[row][1]))]));
  };

  const own = new Map([
    ...measure("sudokuru-wasm", [dropIn, engine], { timer: REPEATED }),
    ...measure("sudokuru-wasm/variants", [variants, drawing, dealing], { timer: REPEATED }),
    ...measure("sudokuru-wasm", [firstCalls], { timer: ONCE, runs: 9 }),
  ]);
  const peers = new Map();
  if (options.original) {
    cpSync(resolve(options.original), join(app.folder, "node_modules", "sudokuru"), { recursive: true });
    const data = { ...inputs, easy: inputs.easy.slice(0, 1), hard: inputs.hard.slice(0, 1) };
    const alike = measure("sudokuru-wasm/classic", [dropIn], { timer: REPEATED, data });
    for (const [work, time] of measure("sudokuru", [dropIn], { timer: ONCE, data })) {
      const sample = work === "getHint" ? "" : " on the first puzzle";
      peers.set(
        work,
        `sudokuru ${duration(time)}${sample}: ${(time / Number(alike.get(work))).toFixed(0)} times as long`,
      );
    }
  }
  return [...own].map(([work, time]) => ({ work, figure: duration(time), peer: peers.get(work) }));
}
