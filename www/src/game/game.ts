import type { Level } from "sudokuru-wasm";
import type { Work } from "../grid/position.js";

/** How many moves can be undone. */
export const HISTORY_LIMIT = 500;

/** Where a game came from: the page made it, or the player brought it. */
export const ORIGINS = ["dealt", "link", "editor", "analysis", "earlier"] as const;

/** All of a game that survives a reload. */
export interface Game {
  id: string;
  origin: (typeof ORIGINS)[number];
  work: Work;
  /** The work that undo and redo lead to, the nearest last. */
  undo: Work[];
  redo: Work[];
  seconds: number;
  hints: number;
  /** The trials that settled a digit. */
  trials: number;
  /** What the hints and trials were about, so that none counts twice. */
  helped: string[];
  /** Whether it came with some digits entered, and so can't be set against a typical time. */
  hasHeadStart: boolean;
  isPaused: boolean;
  isSolved: boolean;
  /** When it was last opened or moved in, in milliseconds since 1970. */
  played: number;
  level?: Level;
  /** The date of a daily puzzle, as YYYY-MM-DD. Only a label: the puzzle is never made from it again. */
  daily?: string;
}

/** An id that no other game has. */
export function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/** A game that starts from some work. */
export function newGame(work: Work, origin: Game["origin"], daily?: string): Game {
  return {
    id: newId(),
    origin,
    work,
    undo: [],
    redo: [],
    seconds: 0,
    hints: 0,
    trials: 0,
    helped: [],
    hasHeadStart: work.values !== work.givens,
    isPaused: false,
    isSolved: false,
    played: Date.now(),
    daily,
  };
}

/** Whether the player has made no move in a game, and taken no help. */
export function isUntouched({ undo, redo, helped }: Game): boolean {
  return undo.length + redo.length + helped.length === 0;
}
