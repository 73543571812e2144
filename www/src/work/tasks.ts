// Everything that may take longer than a frame. These run in a worker.
import {
  allSteps,
  analyze,
  applyStep,
  type FullPosition,
  generatePuzzle,
  type Level,
  makeDrill,
  nextStep,
  parsePuzzles,
  rate,
  type Step,
  type Strategy,
} from "sudokuru-wasm";
import { fillNotes, startOf } from "../game/moves.js";
import { timeCalls } from "./timing.js";

/** Tells the page how much of a task is done, from 0 to 1. */
export type Report = (fraction: number) => void;

/** A position to practise on, with every instance of the strategy that is in it. */
export interface Drill {
  position: FullPosition;
  steps: Step[];
}

/** The tasks by name. Each takes one argument, and may report its progress. */
export const TASKS = {
  rate: (puzzle: string) => rate(puzzle),
  generate: (options: { level: Level; seed?: string }) => generatePuzzle(options),
  hint: (position: FullPosition) => nextStep(position),
  parse: (text: string) => parsePuzzles(text),
  timeCalls,

  /** The solve path, with the position before each step. */
  analyse(puzzle: string) {
    const analysis = analyze(puzzle);
    const positions = [fillNotes(startOf(puzzle))];
    for (const step of analysis.steps) positions.push(applyStep(positions[positions.length - 1], step));
    return { ...analysis, positions };
  },

  drill(strategy: Strategy): Drill {
    const { position, step } = makeDrill(strategy);
    return { position, steps: [step, ...allSteps(position, strategy)] };
  },

  /** The last resorts have no drills, but they apply where a chain is needed, and are short enough to read there. */
  example(strategy: Strategy): Drill {
    for (;;) {
      const { position } = makeDrill("AIC");
      const steps = allSteps(position, strategy);
      if (steps.length > 0) return { position, steps };
    }
  },

  sheet({ level, count }: { level: Level; count: number }, report: Report) {
    return Array.from({ length: count }, (_, index) => {
      report(index / count);
      return generatePuzzle({ level });
    });
  },
};

/** The name of a task. */
export type TaskName = keyof typeof TASKS;

/** What a task takes. */
export type Input<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];

/** What a task gives. */
export type Output<Name extends TaskName> = ReturnType<(typeof TASKS)[Name]>;

/** What a worker says: any amount of progress, and then a result or the message of an error. */
export type Reply = { progress: number } | { result: unknown } | { error: string };
