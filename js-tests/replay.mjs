// Replays calls recorded from sudokuru 3.4.0. It needs nothing from Node, so it runs in any engine.

export const toRows = (board) => Array.from({ length: 9 }, (_, row) => board.slice(row * 9, row * 9 + 9).split(""));
export const toNotes = (runs) => runs.split(",").map((run) => run.split(""));

const GETTERS = [
  "getBoard",
  "getSolution",
  "getSolutionString",
  "getStrategies",
  "getDifficulty",
  "getGivensCount",
  "getDrills",
];

function perform(api, { call, args }) {
  if (call === "Board") {
    const board = new api.Board(...args);
    return Object.fromEntries(GETTERS.map((getter) => [getter, board[getter]()]));
  }
  const result = api[call](...args);
  if (call !== "getHint") return result;
  // The sentences are our own.
  const { strategy, cause, groups, placements, removals } = result;
  return { strategy, cause, groups, placements, removals };
}

/** A description of each of `calls` whose outcome differs from the recorded one. */
export function mismatches(api, calls) {
  return calls.flatMap((recorded) => {
    let outcome;
    try {
      outcome = { result: perform(api, recorded) };
    } catch (error) {
      outcome = {
        error: error instanceof api.SudokuError && error.Status === 400 ? error.Error_Message : String(error),
      };
    }
    const [got, expected] = [outcome, { result: recorded.result, error: recorded.error }].map((it) =>
      JSON.stringify(it),
    );
    return got === expected ? [] : [`${recorded.call}(${JSON.stringify(recorded.args)}): ${got}, not ${expected}`];
  });
}
