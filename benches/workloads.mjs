// Inputs that several suites share: the recorded calls that the drop-in is timed on, and solve paths.
import { RECORDED_CALLS } from "../js-tests/recorded.mjs";

/** Above this `difficulty`, the simulated player gets stuck. */
const HARD_DIFFICULTY = 500_000;

const answered = RECORDED_CALLS.filter(({ result }) => result);
const puzzles = answered.filter(({ call }) => call === "getPuzzleData");

export const HINTS = answered.filter(({ kind }) => kind === "default");
export const EASY_PUZZLES = puzzles.filter(({ result }) => result.difficulty <= HARD_DIFFICULTY);
export const HARD_PUZZLES = puzzles.filter(({ result }) => result.difficulty > HARD_DIFFICULTY);

/**
 * The positions of a player who takes each hint, from `start` up to the last empty cell.
 * @param {any} api
 * @param {object} start
 * @returns {object[]}
 */
export function positionsAlong(api, start) {
  const path = [start];
  for (let next = api.nextStep(start); next.step; next = api.nextStep(path.at(-1))) {
    path.push(api.applyStep(path.at(-1), next.step));
  }
  return path.slice(0, -1);
}
