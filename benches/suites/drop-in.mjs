// getHint and getPuzzleData, beside sudokuru if it is installed or `--original` gives its path.
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { duration, eachCall, median, perCall } from "../measure.mjs";
import { EASY_PUZZLES, HARD_PUZZLES, HINTS } from "../workloads.mjs";

const require = createRequire(import.meta.url);

/** @param {string | undefined} path */
function loadOriginal(path) {
  if (path) return require(resolve(path));
  try {
    return require("sudokuru");
  } catch {
    return undefined;
  }
}

/**
 * Milliseconds to load the package and rate one puzzle in a new process: the median of nine.
 * @param {string} entry
 * @param {string} puzzle
 */
function firstCall(entry, puzzle) {
  const script = `const start = performance.now();
    require("sudokuru-wasm${entry}").getPuzzleData("${puzzle}");
    console.log(performance.now() - start);`;
  const cwd = fileURLToPath(new URL("../../pkg", import.meta.url));
  return median(Array.from({ length: 9 }, () => Number(execFileSync(process.execPath, ["-e", script], { cwd }))));
}

/** @param {{ api: any, options: { original?: string, entry: string } }} context */
export default function ({ api, options }) {
  const original = loadOriginal(options.original);
  const workloads = { getHint: HINTS, "getPuzzleData, easy": EASY_PUZZLES, "getPuzzleData, hard": HARD_PUZZLES };
  const rows = Object.entries(workloads).map(([work, calls]) => {
    const own = perCall(calls, ({ call, args }) => api[call](...args));
    if (!original) return { work, figure: duration(own) };
    // One pass is enough at up to seconds a call.
    const times = eachCall(calls, ({ call, args }) => original[call](...args));
    const theirs = times.reduce((sum, time) => sum + time) / times.length;
    return {
      work,
      figure: duration(own),
      peer: `sudokuru ${duration(theirs)}: ${(theirs / own).toFixed(0)} times as long`,
    };
  });
  return [
    ...rows,
    { work: "loading and the first hard puzzle", figure: duration(firstCall(options.entry, HARD_PUZZLES[0].args[0])) },
  ];
}
