// Where tasks come from: arguments, files, standard input, or a count.
import { createReadStream, fstatSync, type Stats, statSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
import type { GridOptions, PuzzleEntry } from "sudokuru-wasm";
import { type Accept, createPuzzleReaderOn, readPuzzlesOn } from "../formats/read.js";
import { decoderFor } from "./decode.js";
import { withOptions } from "./grid-options.js";
import { libraryFor } from "./library.js";
import { refuseOtherFiles, SIGNATURE_BYTES } from "./other-files.js";
import type { Game, Load, Task } from "./types.js";

const COUNTED_LOAD = 1024;
/** Too short for a puzzle and with an extension, so its digits don't make it a damaged puzzle. */
const FILE_NAME = /^.{1,70}\.[a-z]\w*$/i;

/** A pipe that is silent for this long is taken to wait for an answer. */
const LULL_MILLISECONDS = 200;

const withRules: Accept<Game> = (position, rules) => (rules ? { rules, ...position } : position);

const NOTHING_THERE = "there is no such file, and it is not a puzzle";
const SYSTEM_FAULTS: Record<string, string> = {
  ENOENT: NOTHING_THERE,
  ENOTDIR: NOTHING_THERE,
  ENAMETOOLONG: NOTHING_THERE,
  EISDIR: "it is a folder; name the files in it",
  EACCES: "there is no permission to read it",
};

interface Source {
  name: string;
  /** In bytes. A pipe has none. */
  size: number | undefined;
  open(): AsyncIterable<Buffer> | Buffer[];
}

function statsOf(path: string | 0): Stats | undefined {
  try {
    return path === 0 ? fstatSync(0) : statSync(path);
  } catch {
    return undefined;
  }
}

function sourceOf(argument: string, index: number): Source {
  const stats = statsOf(argument === "-" ? 0 : argument);
  const size = stats && !stats.isFile() && !stats.isDirectory() ? undefined : (stats?.size ?? 0);
  if (argument === "-") return { name: "standard input", size, open: () => process.stdin };
  if (stats === undefined && !FILE_NAME.test(argument) && !readPuzzlesOn(withRules, argument).next().done) {
    const bytes = Buffer.from(argument);
    return { name: `argument ${index + 1}`, size: bytes.length, open: () => [bytes] };
  }
  return { name: argument, size, open: () => createReadStream(argument) };
}

/** The text of a source piece by piece, each with the number of bytes that it took. */
async function* piecesOf(source: Source): AsyncGenerator<[text: string, bytes: number]> {
  let head = Buffer.alloc(0);
  let held = "";
  let decoder: TextDecoder | undefined;
  for await (let bytes of source.open()) {
    if (decoder === undefined) {
      bytes = head = Buffer.concat([head, bytes]);
      if (head.length < SIGNATURE_BYTES) continue;
      refuseOtherFiles(head);
      decoder = decoderFor(head);
    }
    const text = held + decoder.decode(bytes, { stream: true });
    // The reader may give a puzzle as soon as a piece ends with its line. In a file, its map of regions may come next.
    held = source.size === undefined ? "" : (/\r?\n?$/.exec(text.slice(-2))?.[0] ?? "");
    yield [text.slice(0, text.length - held.length), bytes.length];
  }
  yield [decoder ? held + decoder.decode() : head.toString(), 0];
}

/** The items, with `undefined` wherever the next one is slow to come. */
async function* withLulls<T>(items: AsyncGenerator<T>): AsyncGenerator<T | undefined> {
  for (;;) {
    const next = items.next();
    if (!(await Promise.race([next, delay(LULL_MILLISECONDS, undefined, { ref: false })]))) yield undefined;
    const { done, value } = await next;
    if (done) return;
    yield value;
  }
}

/** `grid` adds rules that the text can't show. */
function taskOf({ position, error }: PuzzleEntry, grid: GridOptions | undefined): Task {
  if (error) return { fault: error.message.replace(/^Line \d+: /, "") };
  let game: Game = position;
  if (grid || game.rules) {
    const { rules: own = { size: 9 }, ...board } = game;
    if (grid?.size && grid.size !== own.size) return { fault: `the grid has size ${own.size}, not ${grid.size}.` };
    const rules = withOptions(own, grid);
    if (rules) return { rules, ...board };
    game = board;
  }
  return game.notes === undefined && game.values === game.givens ? game.givens : game;
}

/** The puzzles in `inputs`, each of which is a file, a puzzle, or "-" for standard input. */
export async function* readLoads(inputs: string[], grid: GridOptions | undefined): AsyncGenerator<Load> {
  // A grid that was pasted without quotation marks arrives as a row in each argument.
  const isPastedGrid = inputs.length === 9 && inputs.every((input) => /^[\d.]{9}$/.test(input));
  const sources = (isPastedGrid ? [inputs.join("\n")] : inputs).map(sourceOf);
  const total = sources.reduce((sum, { size }) => sum + (size ?? Number.NaN), 0);
  let done = 0;

  for (const source of sources) {
    const reader = createPuzzleReaderOn(withRules, (game, options) =>
      libraryFor(game.rules).solveSudoku(game, options),
    );
    let found = 0;
    const load = (entries: PuzzleEntry[], bytes: number): Load => {
      const lines = entries.map(({ line }) => line);
      found += entries.length;
      done += bytes;
      return {
        tasks: entries.map((entry) => taskOf(entry, grid)),
        place: (index) => `${source.name}, line ${lines[index]}`,
        span: total > 0 ? [(done - bytes) / total, done / total] : undefined,
      };
    };
    let fault: string | undefined;
    try {
      for await (const piece of withLulls(piecesOf(source))) {
        yield piece ? load(reader.write(piece[0]), piece[1]) : load(reader.flush(), 0);
      }
      yield load(reader.end(), 0);
      if (found === 0) fault = "it holds no puzzle";
    } catch (error) {
      const { code = "", message } = error as NodeJS.ErrnoException;
      fault = SYSTEM_FAULTS[code] ?? message;
    }
    if (fault !== undefined) yield { tasks: [{ fault: `${fault}.` }], place: () => source.name };
  }
}

/** The numbers of `count` puzzles to make, from `start`. */
export function* countLoads(count: number, start = 0): Generator<Load> {
  for (let first = 0; first < count; first += COUNTED_LOAD) {
    const length = Math.min(COUNTED_LOAD, count - first);
    yield {
      tasks: Array.from({ length }, (_, index) => start + first + index),
      place: (index) => `puzzle ${start + first + index + 1}`,
      span: [first / count, (first + length) / count],
    };
  }
}
