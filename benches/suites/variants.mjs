// Solving, tutoring and rating other grids, on generated puzzles. Each call sets its rules up afresh.
import { load } from "../../js-tests/package.mjs";
import { duration, eachCall, median, perCall, seeds } from "../measure.mjs";
import { positionsAlong } from "../workloads.mjs";

const ORDERS = {
  "6×6, medium": { size: 6, level: "medium" },
  "jigsaw, hard": { jigsaw: true, level: "hard" },
  "diagonal, hard": { diagonals: true, level: "hard" },
  "killer, hard": { killer: true, level: "hard" },
  "16×16, expert": { size: 16, level: "expert" },
};

/** @param {{ options: { entry: string } }} context */
export default function ({ options }) {
  const api = load(`/variants${options.entry}`);
  return Object.entries(ORDERS).flatMap(([name, order]) => {
    const made = seeds(8).map((seed) => api.generatePuzzle({ ...order, seed }));
    const positions = made.flatMap(({ rules, puzzle }) => positionsAlong(api, { rules, values: puzzle }));
    const onPuzzles = (/** @type {string} */ call) => ({
      work: `${call}, ${name}`,
      figure: duration(perCall(made, ({ rules, puzzle }) => api[call](puzzle, { rules }))),
    });
    const alongPaths = (/** @type {string} */ call) => {
      const times = eachCall(positions, (position) => api[call](position));
      return {
        work: `${call}, ${name}`,
        figure: `median ${duration(median(times))}, most ${duration(Math.max(...times))}`,
      };
    };
    return [...["solveSudoku", "rate"].map(onPuzzles), ...["nextStep", "nextPlacement"].map(alongPaths)];
  });
}
