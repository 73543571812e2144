// The planner's step counts and times, by level. `--puzzles FILE` takes others, one at the start of each line.
import { readFileSync } from "node:fs";
import { duration, eachCall, median, seeds } from "../measure.mjs";

/** @typedef {typeof import("../../pkg-template/src/index.js")} Api */

const PUZZLES = 60;

/** @param {number[]} times */
const spread = (times) => `median ${duration(median(times))}, most ${duration(Math.max(...times))}`;
/** @param {number[]} counts */
const mean = (counts) => (counts.reduce((sum, count) => sum + count, 0) / counts.length).toFixed(1);
/** @param {{ strategy: string }[]} steps */
const beyondSingles = (steps) => steps.filter(({ strategy }) => !strategy.endsWith("_SINGLE")).length;

/**
 * The hints beyond singles of a player who asks for one digit after another.
 * @param {Api} api
 * @param {string} puzzle
 */
function hardHints(api, puzzle) {
  const hints = [];
  /** @type {import("../../pkg-template/src/index.js").Position} */
  let position = { givens: puzzle, values: puzzle };
  for (let hint = api.nextPlacement(position); hint.status === "steps"; hint = api.nextPlacement(position)) {
    if (beyondSingles(hint.steps) > 0) hints.push({ position, count: beyondSingles(hint.steps) });
    for (const step of hint.steps) position = api.applyStep(position, step);
  }
  return hints;
}

/**
 * @param {Api} api
 * @param {string} name
 * @param {string[]} puzzles
 */
function measure(api, name, puzzles) {
  /** @param {string} values @param {number} turn */
  const askAboutCell = (values, turn) => {
    const empty = [...values].flatMap((value, index) => ("0.".includes(value) ? [index] : []));
    const index = empty[(turn * 37) % empty.length];
    const hint = api.nextPlacement({ values }, { cell: [Math.floor(index / 9), index % 9] });
    return hint.status === "steps" ? hint.steps.length : Number.NaN;
  };
  const cellSteps = mean(puzzles.map(askAboutCell));
  const cellTimes = eachCall([...puzzles.keys()], (turn) => askAboutCell(puzzles[turn], turn));
  const rows = [{ work: `nextPlacement for a cell, ${name}`, figure: `${cellSteps} steps; ${spread(cellTimes)}` }];

  const hints = puzzles.map((puzzle) => hardHints(api, puzzle));
  if (hints.flat().length === 0) return rows;
  const shortPath = (/** @type {string} */ puzzle) => api.analyze(puzzle, { path: "short" }).steps;
  const counts = [
    `simplest path ${mean(puzzles.map((puzzle) => beyondSingles(api.analyze(puzzle).steps)))}`,
    `digit by digit ${mean(hints.map((list) => list.reduce((sum, { count }) => sum + count, 0)))}`,
    `short path ${mean(puzzles.map((puzzle) => beyondSingles(shortPath(puzzle))))}`,
  ];
  const hintTimes = eachCall(hints.flat(), ({ position }) => api.nextPlacement(position));
  return [
    ...rows,
    { work: `steps beyond singles, ${name}`, figure: counts.join(", ") },
    { work: `nextPlacement beyond singles, ${name}`, figure: spread(hintTimes) },
    { work: `short path, ${name}`, figure: spread(eachCall(puzzles, shortPath)) },
  ];
}

/** @param {{ api: Api, options: { puzzles?: string } }} context */
export default function ({ api, options }) {
  if (options.puzzles) {
    const puzzles = readFileSync(options.puzzles, "utf8").match(/^[\d.]{81}/gm) ?? [];
    return measure(api, `${puzzles.length} puzzles`, [...puzzles]);
  }
  return api.LEVELS.slice(1).flatMap((level) => {
    const puzzles = seeds(PUZZLES).map((seed) => api.generatePuzzle({ level, seed: `planned ${seed}` }).puzzle);
    return measure(api, level, puzzles);
  });
}
