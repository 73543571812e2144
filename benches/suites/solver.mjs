// Solving and making puzzles, beside the `sudoku` crate and the npm peers.
// `--puzzles FILE` solves that file's puzzles instead of our own.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { SudokuCreator, SudokuSolver } from "@algorithm.ts/sudoku";
import QQWing from "qqwing";
import { duration, perCall, seeds } from "../measure.mjs";
import { sudokuCrate } from "../peers/sudoku.mjs";

/** @typedef {{ work: string, figure: string, peer?: string }} Row */

const solveWithCrate = sudokuCrate();

/** The npm peers take hundreds of times as long, so they are compared on an even sample of this many inputs. */
const PEER_SAMPLE = 100;
/** It has no duplicate and no solution, and hides its contradiction from plain backtracking. */
const SPARSE_DEAD_END = "000430050000050430000000000003004020005000070000000000000000000004000000000940080";

/**
 * Each npm peer stops at the first solution and is handed its own array form ready made, while ours also parses the text
 * and proves the solution unique.
 * @returns {Record<string, { prepare: (puzzle: string) => number[], call: (cells: number[]) => unknown }>}
 */
function peerSolvers() {
  const dancingLinks = new SudokuSolver({ childMatrixWidth: 3 });
  const solution = new Array(81).fill(0);
  const qqwing = new QQWing();
  return {
    "@algorithm.ts/sudoku": {
      prepare: (puzzle) => [...puzzle].map((digit) => Number(digit) - 1),
      call: (cells) => dancingLinks.solve(cells, solution),
    },
    qqwing: {
      prepare: (puzzle) => [...puzzle].map(Number),
      call: (cells) => qqwing.setPuzzle(cells) && qqwing.solve(),
    },
  };
}

/**
 * @param {string} name
 * @param {number} theirs
 * @param {number} ours
 */
const beside = (name, theirs, ours) =>
  `${name} ${duration(theirs)} (${(theirs / ours).toFixed(theirs < 10 * ours ? 1 : 0)}x)`;

/**
 * @param {any} api
 * @param {string} name
 * @param {string[]} puzzles
 * @returns {Row}
 */
function solving(api, name, puzzles) {
  const solve = (/** @type {string} */ puzzle) => api.solveSudoku(puzzle);
  // The peers have no guard against grids like the sparse dead end, so they get only proper puzzles.
  const proper = puzzles.filter((puzzle) => solve(puzzle).count === 1);
  const sample = proper.filter((_, index) => index % Math.ceil(proper.length / PEER_SAMPLE) === 0);
  const row = { work: `solveSudoku, ${name} (${puzzles.length})`, figure: duration(perCall(puzzles, solve)) };
  if (sample.length === 0) return row;
  const ours = perCall(sample, solve);
  const peers = Object.entries(peerSolvers()).map(([peer, { prepare, call }]) =>
    beside(peer, perCall(sample.map(prepare), call), ours),
  );
  for (const puzzle of proper) assert.equal(solveWithCrate(puzzle), solve(puzzle).solution);
  const crate = beside("the sudoku crate", perCall(proper, solveWithCrate), perCall(proper, solve));
  return { ...row, peer: [crate, ...peers].join(", ") };
}

/**
 * @param {any} api
 * @returns {Row[]}
 */
function making(api) {
  const make =
    (/** @type {number} */ filled, symmetry = "rotational") =>
    (/** @type {number} */ seed) =>
      api.makePuzzle(api.makeSolution({ seed }), filled, undefined, { seed, symmetry });
  const thirty = perCall(seeds(500), make(30));
  // Neither peer takes a number of givens. Each makes its usual puzzle: qqwing's is symmetric, with about 28.
  const creator = new SudokuCreator({ childMatrixWidth: 3 });
  const qqwing = new QQWing();
  const peers = [
    beside(
      "@algorithm.ts/sudoku",
      perCall(seeds(10), () => creator.createSudoku(0.8)),
      thirty,
    ),
    beside(
      "qqwing",
      perCall(seeds(10), () => qqwing.generatePuzzleSymmetry(QQWing.Symmetry.ROTATE180)),
      thirty,
    ),
  ];
  return [
    { work: "makeSolution", figure: duration(perCall(seeds(500), (seed) => api.makeSolution({ seed }))) },
    { work: "makeSolution and makePuzzle, 30 givens", figure: duration(thirty), peer: peers.join(", ") },
    { work: "the same, 24 givens", figure: duration(perCall(seeds(100), make(24))) },
    { work: "the same, 22 givens, no symmetry", figure: duration(perCall(seeds(100), make(22, "none"))) },
  ];
}

/**
 * @param {{ api: any, options: { puzzles?: string } }} context
 * @returns {Row[]}
 */
export default function ({ api, options }) {
  if (options.puzzles) {
    /** @type {{ givens: string }[]} */
    const positions = api.parsePuzzles(readFileSync(options.puzzles, "utf8"));
    return [
      solving(
        api,
        basename(options.puzzles),
        positions.map(({ givens }) => givens),
      ),
    ];
  }
  const dug = (/** @type {number} */ filled, /** @type {string} */ symmetry) =>
    seeds(500).map((seed) => api.makePuzzle(api.makeSolution({ seed }), filled, undefined, { seed, symmetry }));
  const everyday = dug(30, "rotational");
  const extreme = seeds(100).map((seed) => api.generatePuzzle({ level: "extreme", seed }).puzzle);
  const counting = perCall(["0".repeat(81)], (grid) => api.solveSudoku(grid, { limit: 100_000 }));
  return [
    solving(api, "30 givens", everyday),
    solving(api, "22 givens", dug(22, "none")),
    solving(api, "extreme", extreme),
    solving(api, "sparse with no solution", [SPARSE_DEAD_END]),
    { work: "solveSudoku, counting to 100,000", figure: duration(counting) },
    { work: "findConflicts", figure: duration(perCall(everyday, (grid) => api.findConflicts(grid))) },
    ...making(api),
  ];
}
