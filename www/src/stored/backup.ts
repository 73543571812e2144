// All games as one file, to keep or to take to another device. docs/demo.md promises this format for good.
import { type Game, newId } from "../game/game.js";
import { isSameWork } from "./progress.js";
import { decodeGame, encodeGame, parseSave } from "./save.js";
import { shelve, shelvedGames } from "./shelf.js";
import { Unreadable } from "./unreadable.js";

/** How many games of a file were added, were here already, could not be read, and found no room in storage. */
export type Imported = Record<"added" | "known" | "unreadable" | "unsaved", number>;

/** The text of the file. */
export function exportGames(): string {
  return `{"version":1,"games":[\n${shelvedGames().map(encodeGame).join(",\n")}\n]}\n`;
}

/** Adds a file's games to the list, and replaces none. Throws {@link Unreadable} if it is no such file. */
export function importGames(text: string): Imported {
  const { games: saves } = parseSave(text, 1);
  if (!Array.isArray(saves)) throw new Unreadable("it holds no games");
  const here = shelvedGames();
  const counts = { added: 0, known: 0, unreadable: 0, unsaved: 0 };
  for (const game of saves.map(readGame)) {
    if (!game) counts.unreadable += 1;
    else if (here.some((other) => holds(other, game))) counts.known += 1;
    else counts[shelve(game) ? "added" : "unsaved"] += 1;
  }
  return counts;
}

function readGame(save: unknown): Game | undefined {
  try {
    return decodeGame(newId(), JSON.stringify(save));
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}

/** Whether a game stands where another does, or has gone on from there. */
function holds(game: Game, other: Game): boolean {
  return [game.work, ...game.undo].some((work) => isSameWork(work, other.work));
}
