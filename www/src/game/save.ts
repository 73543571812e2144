// The saved game. docs/demo.md promises this format for good.
import type { FullPosition } from "sudokuru-wasm";
import { decodeProgress, decodePuzzle, encodeProgress, requireVersion, Unreadable } from "./progress.js";

/** Where the game is in `localStorage`. */
export const SAVE_KEY = "sudokuru-wasm:game";

/** Where a save that can't be opened is kept. */
export const SET_ASIDE_KEY = "sudokuru-wasm:game:set-aside";

/** How many moves can be undone. */
export const HISTORY_LIMIT = 500;

/** All that survives a reload. */
export interface Game {
  position: FullPosition;
  /** The positions that undo and redo lead to, the nearest last. */
  undo: FullPosition[];
  redo: FullPosition[];
  seconds: number;
  hints: number;
  /** The date of a daily puzzle, as YYYY-MM-DD. Only a label: the puzzle is never made from it again. */
  daily?: string;
}

/** The game as JSON. */
export function encodeGame({ position, undo, redo, seconds, hints, daily }: Game): string {
  return JSON.stringify({
    version: 1,
    puzzle: position.givens,
    progress: encodeProgress(position),
    undo: undo.map(encodeProgress),
    redo: redo.map(encodeProgress),
    seconds: Math.floor(seconds),
    hints,
    daily,
  });
}

/** The reverse of {@link encodeGame}. Throws {@link Unreadable} for anything else. */
export function decodeGame(text: string): Game {
  const save = parseObject(text);
  requireVersion(save.version);
  const givens = decodePuzzle(save.puzzle);
  const history = (list: unknown): FullPosition[] => {
    if (!Array.isArray(list)) throw new Unreadable("its history of moves is missing");
    return list.slice(-HISTORY_LIMIT).map((progress) => decodeProgress(givens, progress));
  };
  return {
    position: decodeProgress(givens, save.progress),
    undo: history(save.undo),
    redo: history(save.redo),
    seconds: decodeCount(save.seconds, "time"),
    hints: decodeCount(save.hints, "count of hints"),
    daily: save.daily === undefined ? undefined : decodeDate(save.daily),
  };
}

function parseObject(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text));
  } catch {
    throw new Unreadable("it is damaged");
  }
}

function decodeCount(value: unknown, name: string): number {
  if (typeof value === "number" && Number.isSafeInteger(value) && value >= 0) return value;
  throw new Unreadable(`its ${name} is not a whole number`);
}

function decodeDate(value: unknown): string {
  if (typeof value === "string" && /^\d{4}-\d\d-\d\d$/.test(value) && !Number.isNaN(Date.parse(value))) return value;
  throw new Unreadable("its date is not a date");
}
