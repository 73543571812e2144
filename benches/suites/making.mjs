// The daily puzzle, searches in slices, and puzzles and drills on other grids. Each search is timed once for each seed.
import { load } from "../../js-tests/package.mjs";
import { duration, eachCall, median, seeds } from "../measure.mjs";

/** @typedef {typeof import("../../pkg-template/src/index.js")} Main */
/** @typedef {typeof import("../../pkg-template/src/variants/index.js")} Variants */

/** @param {number[]} times */
const spread = (times) => `median ${duration(median(times))}, most ${duration(Math.max(...times))}`;

const LEVELS = /** @type {const} */ (["beginner", "easy", "medium", "hard"]);
const GRIDS = {
  "4×4": { size: 4 },
  "6×6": { size: 6 },
  "6×6 jigsaw": { size: 6, jigsaw: true },
  "7×7 jigsaw": { size: 7, jigsaw: true },
  "8×8": { size: 8 },
  "8×8 jigsaw": { size: 8, jigsaw: true },
  "9×9 jigsaw": { jigsaw: true },
  "9×9 diagonal": { diagonals: true },
  windoku: { windows: true },
  "9×9 killer": { killer: true },
  "12×12": { size: 12 },
  "16×16": { size: 16 },
};

/** @param {Main} api */
function dailies({ dailyPuzzle }) {
  const dates = seeds(365).map((day) => new Date(Date.UTC(2027, 0, day + 1)).toISOString().slice(0, 10));
  return /** @type {const} */ (["easy", "medium", "hard", "expert"]).map((level) => ({
    work: `dailyPuzzle, ${level}`,
    figure: spread(eachCall(dates, (date) => dailyPuzzle(date, { level }))),
  }));
}

/** @param {Main} api */
async function slices({ generatePuzzle, generatePuzzleAsync }) {
  const orders = seeds(20).map((seed) => /** @type {const} */ ({ strategy: "SWORDFISH", seed }));
  const atOnce = () => eachCall(orders, generatePuzzle).reduce((sum, time) => sum + time);
  atOnce();
  const marks = [performance.now()];
  for (const order of orders) await generatePuzzleAsync({ ...order, onProgress: () => marks.push(performance.now()) });
  const lengths = marks.slice(1).map((mark, index) => mark - marks[index]);
  const ratio = (marks[lengths.length] - marks[0]) / atOnce();
  return [
    { work: "generatePuzzleAsync, SWORDFISH: a slice", figure: spread(lengths) },
    { work: "its whole time over generatePuzzle's", figure: ratio.toFixed(2) },
  ];
}

/** @param {Variants} variants */
function otherGrids({ CLUE_FACTS, generatePuzzle, makeDrill, STRATEGIES }) {
  const rows = Object.entries(GRIDS).map(([name, grid]) => {
    const levels = name === "4×4" ? LEVELS.slice(0, 2) : LEVELS;
    const times = levels.map((level) => eachCall(seeds(31), (seed) => generatePuzzle({ ...grid, level, seed })));
    const medians = times.map((each) => duration(median(each))).join(", ");
    return {
      work: `${name}, from beginner up`,
      figure: `medians ${medians}; most ${duration(Math.max(...times.flat()))}`,
    };
  });
  for (const level of /** @type {const} */ (["expert", "extreme"])) {
    const times = eachCall(seeds(15), (seed) => generatePuzzle({ killer: true, level, seed }));
    rows.push({ work: `9×9 killer, ${level}`, figure: spread(times) });
  }
  const types = /** @type {(keyof typeof CLUE_FACTS)[]} */ (Object.keys(CLUE_FACTS));
  for (const level of LEVELS.slice(1)) {
    const times = types.flatMap((type) => eachCall(seeds(3), (seed) => generatePuzzle({ clues: [type], level, seed })));
    rows.push({ work: `9×9 with one type of clue, ${level}`, figure: spread(times) });
  }
  for (const wanted of ["cages", "clues"]) {
    const ids = STRATEGIES.filter(({ family }) => family === wanted).map(({ id }) => id);
    const times = ids.flatMap((id) => eachCall(seeds(5), (seed) => makeDrill(id, { seed })));
    rows.push({ work: `makeDrill, strategies for ${wanted}`, figure: spread(times) });
  }
  return rows;
}

/** @param {{ api: Main, options: { entry: string } }} context */
export default async function ({ api, options }) {
  return [...dailies(api), ...(await slices(api)), ...otherGrids(load(`/variants${options.entry}`))];
}
