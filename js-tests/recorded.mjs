// A sample of the calls recorded from sudokuru 3.4.0, each as `{ call, args, result }` or `{ call, args, error }`.
import { readFileSync } from "node:fs";
import { toNotes, toRows } from "./replay.mjs";

const read = (name) =>
  readFileSync(new URL(`fixtures/recorded-${name}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

function hintCall({ kind, board, notes, strategies, solution, hint, error }) {
  const args = [toRows(board), toNotes(notes)];
  // JSON would turn a skipped argument into null.
  if (strategies || solution) args.push(strategies ?? DEFAULT_LIST);
  if (solution) args.push(toRows(solution));
  return { call: "getHint", kind, args, result: hint, error };
}

const DEFAULT_LIST = [
  ...["AMEND_NOTES", "SIMPLIFY_NOTES", "OBVIOUS_SINGLE", "HIDDEN_SINGLE", "OBVIOUS_PAIR", "HIDDEN_PAIR"],
  ...["POINTING_PAIR", "OBVIOUS_TRIPLET", "HIDDEN_TRIPLET", "OBVIOUS_QUADRUPLET", "HIDDEN_QUADRUPLET"],
];

export const RECORDED_CALLS = [
  ...read("hints").map(hintCall),
  ...read("puzzle-data").map(({ board, result, error }) => ({ call: "getPuzzleData", args: [board], result, error })),
  ...read("calls"),
];
