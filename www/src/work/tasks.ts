// Everything that may take longer than a frame. These run in a worker.
import { type Cell, dailyPuzzle } from "sudokuru-wasm";
import type { Day } from "../game/daily.js";
import type { Position, Puzzle } from "../grid/position.js";
import { loadLibrary } from "../library/index.js";
import { language } from "../library/language.js";
import { analyse } from "./analysis.js";
import { drill, instances } from "./drills.js";
import { generate, sheet } from "./making.js";
import { examine, read } from "./reading.js";

/** Tells the page how much of a task is done, from 0 to 1. */
export type Report = (fraction: number) => void;

/** The tasks by name. Each takes one argument, and may report its progress. */
export const TASKS = {
  analyse,
  daily: ({ date, level }: Day) => dailyPuzzle(date, { level }),
  drill,
  examine,
  generate,
  hint: async ({ position, cell }: { position: Position; cell?: Cell }) =>
    (await loadLibrary(position.rules)).nextPlacement(position, { cell, texts: language.step }),
  instances,
  rate: async ({ givens, rules }: Puzzle) => (await loadLibrary(rules)).rate(givens, { rules }),
  read,
  sheet,
  // Only this needs the drop-in, which is a module of its own.
  timeCalls: async (position: Position) => (await import("./timing.js")).timeCalls(position),
};

/** The name of a task. */
export type TaskName = keyof typeof TASKS;

/** What a task takes. */
export type Input<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];

/** What a task gives. */
export type Output<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;

/** What a worker is asked. `language` is the code of the one to explain in. */
export interface Request {
  name: TaskName;
  input: unknown;
  language: string;
}

/** What a worker says: any amount of progress, and then a result or the message of an error. */
export type Reply = { progress: number } | { result: unknown } | { error: string };
