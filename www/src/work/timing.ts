import { getHint, getPuzzleData, SudokuError } from "sudokuru-wasm";
import type { Position } from "../grid/position.js";
import { loadEngine } from "../library/index.js";

/** Browsers blur their clocks to as much as a millisecond, so calls are timed in batches that last this long. */
const BATCH_MS = 6;

/** The median of several batches, so that one interruption does not count. */
const BATCHES = 5;

/** What a call gave or threw, and its time as measured over `calls` repeats. */
export interface Timing {
  /** The arguments, in order, by name. */
  inputs: Record<string, unknown>;
  outcome: unknown;
  threw: boolean;
  milliseconds: number;
  calls: number;
}

/** Makes the calls of the developers' panel on a position. The drop-in's are for the standard grid alone. */
export async function timeCalls(
  position: Position,
): Promise<Partial<Record<"getHint" | "getPuzzleData" | "nextStep", Timing>>> {
  const library = await loadEngine(position.rules);
  const nextStep = time({ position }, () => library.nextStep(position));
  if (position.rules) return { nextStep };
  const board = Array.from({ length: 9 }, (_, row) => [...position.values.slice(row * 9, row * 9 + 9)]);
  const notes = position.notes.map((list) => list.map(String));
  return {
    getHint: time({ board, notes }, () => getHint(board, notes)),
    getPuzzleData: time({ puzzle: position.givens }, () => getPuzzleData(position.givens)),
    nextStep,
  };
}

function time(inputs: Timing["inputs"], call: () => unknown): Timing {
  // The first call may also start the module, so it is not timed.
  const first = attempt(call);
  const batches = Array.from({ length: BATCHES }, () => timeBatch(call));
  const { milliseconds } = batches.sort((one, other) => one.milliseconds - other.milliseconds)[BATCHES >> 1];
  return { inputs, ...first, milliseconds, calls: batches.reduce((sum, { calls }) => sum + calls, 0) };
}

function timeBatch(call: () => unknown): Pick<Timing, "milliseconds" | "calls"> {
  const start = performance.now();
  let calls = 0;
  let elapsed = 0;
  while (elapsed < BATCH_MS) {
    attempt(call);
    calls += 1;
    elapsed = performance.now() - start;
  }
  return { milliseconds: elapsed / calls, calls };
}

function attempt(call: () => unknown): Pick<Timing, "outcome" | "threw"> {
  try {
    return { outcome: call(), threw: false };
  } catch (error) {
    if (!(error instanceof SudokuError)) throw error;
    return { outcome: { code: error.code, message: error.message, Error_Message: error.Error_Message }, threw: true };
  }
}
