// The list of games. Each has a key of its own, so that windows with different games never write over each other.
import type { Game } from "../game/game.js";
import { toast } from "../ui/toast.js";
import { decodeGame, encodeGame, migrateGame } from "./save.js";
import { forget, isRefused, keysFrom, recall, remember, watch } from "./storage.js";
import { Unreadable } from "./unreadable.js";

const GAMES = "games:";
const VERSION_1 = "game";

let hasWarned = false;

/** Stores something that the player made, and says so once if the browser refuses. Returns whether that worked. */
export function keep(key: string, text: string): boolean {
  if (remember(key, text)) return true;
  if (!hasWarned) {
    toast("This browser won't let the page save your work. Export your games from My games to keep them.", {
      lasting: true,
    });
  }
  hasWarned = true;
  return false;
}

/** Saves a game, and returns whether it will outlast the page. */
export function shelve(game: Game): boolean {
  return keep(GAMES + game.id, encodeGame(game));
}

/** Whether the browser refused a game's last save, so that it lasts only as long as the page. */
export function isUnsaved({ id }: Game): boolean {
  return isRefused(GAMES + id);
}

/** Calls a function whenever another window may have saved a game. */
export function watchGame(game: () => Game, onChange: () => void): void {
  watch(() => GAMES + game().id, onChange);
}

/** Deletes a game. */
export function discard({ id }: Game): void {
  forget(GAMES + id);
}

/** A game as it was last saved, by any window. */
export function shelvedGame(id: string): Game | undefined {
  return read(GAMES + id, (text) => decodeGame(id, text));
}

/** Every game, the last played first. */
export function shelvedGames(): Game[] {
  const games = keysFrom(GAMES).flatMap((key) => shelvedGame(key.slice(GAMES.length)) ?? []);
  return games.sort((one, other) => other.played - one.played);
}

/** Moves a version 1 save into the list. It stays where it is until that has worked. Returns whether there was one. */
export function migrate(): boolean {
  const game = read(VERSION_1, migrateGame);
  if (game && shelve(game)) forget(VERSION_1);
  return game !== undefined;
}

/** Takes a game that can't be opened out of the list, without destroying it. */
export function setAside({ id }: Game, cause: Unreadable): void {
  moveAside(GAMES + id, cause);
}

function read(key: string, decode: (text: string) => Game): Game | undefined {
  const text = recall(key);
  try {
    return text === undefined ? undefined : decode(text);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    moveAside(key, error);
    return undefined;
  }
}

function moveAside(key: string, cause: Unreadable): void {
  const taken = keysFrom("game:set-aside").length;
  const aside = `game:set-aside${taken > 0 ? `:${Date.now()}-${taken}` : ""}`;
  const isMoved = remember(aside, recall(key) ?? "");
  forget(isMoved ? key : aside);
  const fate = isMoved ? " It has been set aside." : "";
  toast(`A saved game could not be opened: ${cause.message}.${fate}`, { lasting: true });
}
