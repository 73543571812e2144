// Hints through puzzles that need trials. `--puzzles FILE` takes others, one at the start of each line.
import { readFileSync } from "node:fs";
import { duration, median } from "../measure.mjs";

// Arto Inkala's puzzles of 2006 and 2012.
const PUZZLES = [
  "100007090030020008009600500005300900010080002600004000300000010040000007007000300",
  "800000000003600000070090200050007000000045700000100030001000068008500010090000400",
];

/** @param {{ api: any, options: { puzzles?: string } }} context */
export default function ({ api, options }) {
  const puzzles = options.puzzles ? (readFileSync(options.puzzles, "utf8").match(/^[\d.]{81}/gm) ?? []) : PUZZLES;
  let slowestHint = 0;
  const play = (/** @type {string} */ values) => {
    const start = performance.now();
    for (let position = { values }; ; ) {
      const asked = performance.now();
      const { step } = api.nextStep(position);
      slowestHint = Math.max(slowestHint, performance.now() - asked);
      if (!step) return performance.now() - start;
      position = api.applyStep(position, step);
    }
  };
  const times = puzzles.map(play);
  return [
    { work: `every hint of a puzzle, the median of ${times.length}`, figure: duration(median(times)) },
    { work: "the slowest puzzle", figure: duration(Math.max(...times)) },
    { work: "the slowest hint", figure: duration(slowestHint) },
  ];
}
