// What a command is: a result for each input, and that result in each format.
import { formatPosition, type PictureOptions, type Rating, type Rules } from "sudokuru-wasm";
import { libraryFor } from "../library.js";
import type { Game, Settings } from "../types.js";

export type Field = string | number;

export type Drawing = [game: Game, options?: PictureOptions];

/** `Input` is a game for a command that reads puzzles, and a count from 0 for one that makes them. */
export interface Command<Input = Game | number, Result = unknown> {
  /** The result, which is also the line of JSON. */
  run(input: Input, settings: Settings): Result;
  text(result: Result, settings: Settings, input: Input): string;
  drawings(result: Result, settings: Settings, input: Input): Drawing[];
  columns: string[];
  rows(result: Result, input: Input): Field[][];
}

/** What every result begins with. */
export interface Puzzle {
  puzzle: string;
  rules?: Rules;
}

/** Ties the parts of a command to one type of result. */
export const command = <Input, Result extends Puzzle>(parts: Command<Input, Result>) => parts as Command;

export const puzzleOf = ({ givens, rules }: Game): Puzzle => ({ puzzle: givens, rules });

export const unplayed = ({ puzzle, rules }: Puzzle): Game => ({ rules, givens: puzzle, values: puzzle });

export const solved = ({ puzzle, rules, solution }: Puzzle & { solution: string }): Game => ({
  rules,
  givens: puzzle,
  values: solution,
});

/** The game with a note for every candidate, where it has none of its own. */
export const withNotes = (game: Game): Game => libraryFor(game.rules).makeMove(game, { type: "fillNotes" });

/** A game in one field of a CSV, as the reader reads it back. */
export const gameField = (game: Game): string => (game.rules ? JSON.stringify(game) : formatPosition(game, "hodoku"));

/** The same for a puzzle. */
export const puzzleField = (result: Puzzle): string => (result.rules ? gameField(unplayed(result)) : result.puzzle);

export const RATING_COLUMNS = ["rating", "level", "hardest", "effort"];

/** Only the standard grid has an effort. */
export const ratingFields = ({ rating, level, hardest, effort }: Rating): Field[] => [
  rating,
  level,
  hardest,
  effort ?? "",
];
