// Everything that may take longer than a frame. These run in a worker.
import type { Cell } from "sudokuru-wasm";
import type { Position, Puzzle } from "../grid/position.js";
import { loading } from "../library/faults.js";
import { loadEngine } from "../library/index.js";
import { type LanguageCode, language } from "../library/language.js";
import { analyse } from "./analysis.js";
import { drill, instances } from "./drills.js";
import { examine, findSuspects } from "./examining.js";
import { daily, generate, sheet } from "./making.js";

/** Tells the page how much of a task is done, from 0 to 1. */
export type Report = (fraction: number) => void;

/** The tasks by name. Each takes one argument, and may report its progress. */
export const TASKS = {
  analyse,
  daily,
  drill,
  examine,
  findSuspects,
  generate,
  hint: async ({ position, cell }: { position: Position; cell?: Cell }) =>
    (await loadEngine(position.rules)).nextPlacement(position, { cell, texts: language().texts }),
  instances,
  rate: async ({ givens, rules }: Puzzle) => (await loadEngine(rules)).rate({ values: givens, rules }),
  sheet,
  tryDigit: async ({ position, cell, digit }: { position: Position; cell: Cell; digit: number }) =>
    (await loadEngine(position.rules)).tryDigit(position, cell, digit),
  // The reader and the drop-in are modules of their own, which nothing else needs.
  read: async (text: string) => (await loading(import("./reading.js"))).read(text),
  timeCalls: async (position: Position) => (await loading(import("./timing.js"))).timeCalls(position),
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
  language: LanguageCode;
}

/** What a worker says: any amount of progress, and then a result or what went wrong, in words for a player. */
export type Reply = { progress: number } | { result: unknown } | { error: string };
