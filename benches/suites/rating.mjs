// Ratings and the searches that depend on them, on puzzles that the package makes itself.
import { duration, eachCall, median, perCall, seeds } from "../measure.mjs";

/** @param {number[]} times */
const spread = (times) => `median ${duration(median(times))}, most ${duration(Math.max(...times))}`;

/** @param {{ api: typeof import("../../pkg-template/src/index.js") }} context */
export default function ({ api }) {
  const { analyze, canonicalize, generatePuzzle, LEVELS, makeDrill, rate, STRATEGIES } = api;
  const rows = [];
  for (const level of LEVELS) {
    const puzzles = seeds(40).map((seed) => generatePuzzle({ level, seed: `rated ${seed}` }).puzzle);
    if (level === "hard") rows.push({ work: "canonicalize", figure: duration(perCall(puzzles, canonicalize)) });
    rows.push({ work: `rate, ${level}`, figure: duration(perCall(puzzles, rate)) });
    rows.push({ work: `analyze, ${level}`, figure: duration(perCall(puzzles, analyze)) });
  }
  for (const level of LEVELS) {
    const times = eachCall(seeds(100), (seed) => generatePuzzle({ level, seed }));
    rows.push({ work: `generatePuzzle, ${level}`, figure: spread(times) });
  }
  for (const strategy of /** @type {const} */ (["HIDDEN_PAIR", "X_WING", "XY_WING", "SWORDFISH", "TRIAL"])) {
    const times = eachCall(seeds(20), (seed) => generatePuzzle({ strategy, seed }));
    rows.push({ work: `generatePuzzle, ${strategy}`, figure: spread(times) });
  }

  const drills = STRATEGIES.filter(({ id }) => !/FORCING|TRIAL/.test(id)).map(({ id }) => ({
    id,
    times: eachCall(seeds(15), (seed) => makeDrill(id, { seed })),
  }));
  rows.push({ work: "makeDrill, all strategies", figure: spread(drills.flatMap(({ times }) => times)) });
  for (const { id, times } of drills.toSorted((a, b) => median(b.times) - median(a.times)).slice(0, 3)) {
    rows.push({ work: `makeDrill, ${id}`, figure: spread(times) });
  }
  return rows;
}
