// The plain-JS build in the Hermes VM, bundled by Metro and compiled to bytecode as in a React Native release.
// `--original PATH` adds sudokuru, which takes a minute or two there.
import { cpSync } from "node:fs";
import { join, resolve } from "node:path";
import { buildForHermes, NO_HERMES, runInHermes } from "../../js-tests/platforms/metro.mjs";
import { scratchProject } from "../../js-tests/scratch-project.mjs";
import { duration, median } from "../measure.mjs";
import { EASY_PUZZLES, HARD_PUZZLES, HINTS } from "../workloads.mjs";

/** @typedef {{ hints: any[][], easy: string[], hard: string[], positions: object[] }} Inputs */
/** @typedef {(work: string, inputs: any[], call: (input: any) => unknown) => void} Timer */

// The next three functions run in Hermes, as their own source text, so they use nothing from this module.

/**
 * @param {() => any} load
 * @param {Inputs} inputs
 * @param {Timer} time
 */
function firstCalls(load, { hints, hard, positions }, time) {
  time("loading and the first getHint", hints.slice(0, 1), (args) => load().getHint(...args));
  time("then the first getPuzzleData, hard", hard.slice(0, 1), (puzzle) => load().getPuzzleData(puzzle));
  time("then the first nextStep", positions.slice(0, 1), (position) => load().nextStep(position));
}

/**
 * @param {() => any} load
 * @param {Inputs} inputs
 * @param {Timer} time
 */
function dropIn(load, { hints, easy, hard }, time) {
  const api = load();
  time("getHint", hints, (args) => api.getHint(...args));
  time("getPuzzleData, easy", easy, (puzzle) => api.getPuzzleData(puzzle));
  time("getPuzzleData, hard", hard, (puzzle) => api.getPuzzleData(puzzle));
}

/**
 * @param {() => any} load
 * @param {Inputs} inputs
 * @param {Timer} time
 */
function engine(load, { hard, positions }, time) {
  const api = load();
  const seeds = [1, 2, 3, 4, 5, 6, 7, 8];
  time("solveSudoku", hard, (puzzle) => api.solveSudoku(puzzle));
  time("nextStep, along expert puzzles", positions, (position) => api.nextStep(position));
  time("rate", hard, (puzzle) => api.rate(puzzle));
  for (const level of ["easy", "hard", "expert"]) {
    time(`generatePuzzle, ${level}`, seeds, (seed) => api.generatePuzzle({ level, seed }));
  }
  for (const strategy of ["HIDDEN_PAIR", "X_WING"]) {
    time(`makeDrill, ${strategy}`, seeds, (seed) => api.makeDrill(strategy, { seed }));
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
  const positions = [1, 2, 3].flatMap((seed) => {
    const path = [{ values: api.generatePuzzle({ level: "expert", seed }).puzzle }];
    for (let next = api.nextStep(path[0]); next.step; next = api.nextStep(path.at(-1))) {
      path.push(api.applyStep(path.at(-1), next.step));
    }
    return path.slice(0, -1);
  });
  return { hints: HINTS.map(({ args }) => args), easy, hard, positions };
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
