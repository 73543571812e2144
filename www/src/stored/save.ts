// A saved game. docs/demo.md promises both versions for good.
import { LEVELS } from "sudokuru-wasm";
import { type Game, HISTORY_LIMIT, newGame, ORIGINS } from "../game/game.js";
import { startOf, type Work } from "../grid/position.js";
import { decodeChanges, encodeChanges } from "./progress.js";
import { decodePuzzle, requireOneSolution } from "./puzzle.js";
import { requireVersion, Unreadable } from "./unreadable.js";
import { decodeOldProgress, decodeOldPuzzle } from "./version-1.js";

/** The game as JSON. Its id is in its key. */
export function encodeGame({ id, work, undo, redo, seconds, ...rest }: Game): string {
  const history = (list: Work[]): string[] => list.map((entry, place) => encodeChanges(list[place + 1] ?? work, entry));
  return JSON.stringify({
    version: 2,
    puzzle: work.givens,
    rules: work.rules,
    progress: encodeChanges(startOf(work), work),
    undo: history(undo),
    redo: history(redo),
    seconds: Math.floor(seconds),
    ...rest,
  });
}

/** The reverse of {@link encodeGame}. It checks the form, but not the puzzle. Throws {@link Unreadable}. */
export function decodeGame(id: string, text: string): Game {
  const save = parseSave(text, 2);
  const work = decodeChanges(startOf(decodePuzzle(save.puzzle, save.rules)), save.progress);
  const history = (list: unknown): Work[] => {
    const entries: Work[] = [];
    for (const changes of decodeList(list).toReversed()) entries.push(decodeChanges(entries.at(-1) ?? work, changes));
    return entries.reverse();
  };
  return {
    id,
    origin: ORIGINS.find((origin) => origin === save.origin) ?? "earlier",
    work,
    undo: history(save.undo),
    redo: history(save.redo),
    ...decodeTallies(save),
    trials: decodeCount(save.trials, "count of trials"),
    helped: Array.isArray(save.helped) ? save.helped.map(String) : [],
    hasHeadStart: save.hasHeadStart === true,
    isPaused: save.isPaused === true,
    isSolved: save.isSolved === true,
    played: decodeCount(save.played, "time of play"),
    level: LEVELS.find((level) => level === save.level),
  };
}

/** The game in a version 1 save. Throws {@link Unreadable}. */
export function migrateGame(text: string): Game {
  const save = parseSave(text, 1);
  const givens = decodeOldPuzzle(save.puzzle);
  const decode = (progress: unknown): Work => decodeOldProgress(givens, progress);
  const work = decode(save.progress);
  const undo = decodeList(save.undo).map(decode);
  return {
    ...newGame(undo[0] ?? work, "earlier"),
    work,
    undo,
    redo: decodeList(save.redo).map(decode),
    ...decodeTallies(save),
    isSolved: work.values === requireOneSolution(work),
  };
}

/** The fields of some JSON whose `version` is no later than `latest`. */
export function parseSave(text: string, latest: number): Record<string, unknown> {
  let save: Record<string, unknown>;
  try {
    save = Object(JSON.parse(text));
  } catch {
    throw new Unreadable("it is damaged");
  }
  requireVersion(save.version, latest);
  return save;
}

function decodeList(list: unknown): unknown[] {
  if (!Array.isArray(list)) throw new Unreadable("its history of moves is missing");
  return list.slice(-HISTORY_LIMIT);
}

function decodeTallies(save: Record<string, unknown>): Pick<Game, "seconds" | "hints" | "daily"> {
  return {
    seconds: decodeCount(save.seconds, "time"),
    hints: decodeCount(save.hints, "count of hints"),
    daily: save.daily === undefined ? undefined : decodeDate(save.daily),
  };
}

function decodeCount(value: unknown, name: string): number {
  if (typeof value === "number" && Number.isSafeInteger(value) && value >= 0) return value;
  throw new Unreadable(`its ${name} is not a whole number`);
}

function decodeDate(value: unknown): string {
  if (typeof value === "string" && /^\d{4}-\d\d-\d\d$/.test(value) && !Number.isNaN(Date.parse(value))) return value;
  throw new Unreadable("its date is not a date");
}
