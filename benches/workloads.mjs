// The recorded calls that the drop-in is timed on.
import { RECORDED_CALLS } from "../js-tests/recorded.mjs";

/** Above this `difficulty`, the simulated player gets stuck. */
const HARD_DIFFICULTY = 500_000;

const answered = RECORDED_CALLS.filter(({ result }) => result);
const puzzles = answered.filter(({ call }) => call === "getPuzzleData");

export const HINTS = answered.filter(({ kind }) => kind === "default");
export const EASY_PUZZLES = puzzles.filter(({ result }) => result.difficulty <= HARD_DIFFICULTY);
export const HARD_PUZZLES = puzzles.filter(({ result }) => result.difficulty > HARD_DIFFICULTY);
