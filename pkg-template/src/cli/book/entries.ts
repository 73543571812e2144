// The puzzles of a book, made or read, with no two alike.
import { setImmediate as nextTurn } from "node:timers/promises";
import { canonicalize, type Level, SudokuError } from "sudokuru-wasm";
import type { Puzzle } from "../commands/command.js";
import { searchOptions, solutionOf } from "../commands/judging.js";
import { asClause, Failure } from "../errors.js";
import { countLoads, readLoads } from "../input.js";
import { libraryFor } from "../library.js";
import type { Output } from "../output.js";
import { runAll } from "../pipeline.js";
import type { BookOrder, Game, Settings } from "../types.js";
import { MOST_IN_A_BOOK } from "../usage.js";

export interface Entry extends Puzzle {
  solution: string;
  level: Level;
  rating: number;
}

/** After this many repeats in a row, a small grid is taken to have no more puzzles of a level. */
const MOST_REPEATS = 500;
/** Smaller grids have too few solutions for each puzzle to have its own: 4×4 has 288. */
const SMALLEST_WITH_MANY_SOLUTIONS = 6;

/** The same for two puzzles if one is the other with its digits renamed, or on the standard grid, in any disguise. */
function likeness({ puzzle, rules }: Entry): string {
  if (!rules) return canonicalize(puzzle);
  // Sums and clues give each digit a meaning of its own.
  const isFixed = rules.cages?.length || rules.clues?.length || rules.allMarked?.length;
  const digits = [...new Set(`0${puzzle}`)];
  return JSON.stringify([rules, isFixed ? puzzle : Array.from(puzzle, (digit) => digits.indexOf(digit))]);
}

/** `count` puzzles of each level, from its easiest to its hardest. None gives another's solution away. */
export async function makeEntries(
  order: BookOrder,
  settings: Settings,
  jobs: number,
  output: Output,
): Promise<Entry[]> {
  const seen = new Set<string>();
  const entries: Entry[] = [];
  for (const level of order.levels) {
    const found: Entry[] = [];
    let repeats = 0;
    const take = (entry: Entry) => {
      const hasOwnSolution = (entry.rules?.size ?? 9) >= SMALLEST_WITH_MANY_SOLUTIONS;
      const keys = hasOwnSolution ? [likeness(entry), entry.solution] : [likeness(entry)];
      repeats = keys.some((key) => seen.has(key)) ? repeats + 1 : 0;
      if (repeats > 0) return;
      for (const key of keys) seen.add(key);
      found.push(entry);
    };
    const collector = {
      progress: output.progress,
      async write(lines: string | Uint8Array) {
        for (const line of `${lines}`.split("\n").slice(0, -1)) take(JSON.parse(line));
      },
      complain: (message: string) => output.complain(`${level} ${message}`),
    };
    for (let made = 0; found.length < settings.count; ) {
      if (repeats > MOST_REPEATS || made > MOST_REPEATS * (found.length + 1)) {
        throw new Failure(`only ${found.length} different ${level} puzzles were found for this grid; lower --count.`);
      }
      const missing = settings.count - found.length;
      await runAll(countLoads(missing, made), { ...settings, levels: [level] }, jobs, collector);
      made += missing;
    }
    entries.push(...found.sort((one, other) => one.rating - other.rating));
  }
  return entries;
}

function entryOf(game: Game, settings: Settings): Entry {
  const solution = solutionOf(game, settings);
  const { level, rating } = libraryFor(game.rules).rate(game.givens, searchOptions(game, settings));
  return { puzzle: game.givens, rules: game.rules, solution, level, rating };
}

/** The puzzles of the inputs, in their order. One that is bad or a repeat is reported, and left out. */
export async function readEntries(inputs: string[], settings: Settings, output: Output): Promise<Entry[]> {
  const places = new Map<string, string>();
  const entries: Entry[] = [];
  const take = (game: Game, place: string): string | undefined => {
    try {
      const entry = entryOf(game, settings);
      const key = likeness(entry);
      if (places.has(key)) return `it is the same puzzle as ${places.get(key)}, and is left out.`;
      places.set(key, place);
      entries.push(entry);
    } catch (error) {
      if (!(error instanceof SudokuError)) throw error;
      return asClause(error);
    }
  };
  for await (const { tasks, place, span } of readLoads(inputs, settings.grid)) {
    for (const [index, task] of tasks.entries()) {
      const game = typeof task === "string" ? { givens: task, values: task } : (task as Game | { fault: string });
      const fault = "fault" in game ? game.fault : take(game, place(index));
      if (fault !== undefined) await output.complain(`${place(index)}: ${fault}`);
      if (entries.length > MOST_IN_A_BOOK) throw new Failure(`a book has ${MOST_IN_A_BOOK} puzzles at most.`);
      output.progress.advance(1, span?.[0]);
      await nextTurn();
    }
  }
  return entries;
}
