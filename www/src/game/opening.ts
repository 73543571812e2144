// The ways into a game: the first of a visit, a link, and the list.
import { startOf, type Work } from "../grid/position.js";
import { loading, PlainError } from "../library/faults.js";
import { library } from "../library/index.js";
import { isSameWork } from "../stored/progress.js";
import { loadRules, requireOneSolution } from "../stored/puzzle.js";
import { migrate, setAside, shelvedGame, shelvedGames } from "../stored/shelf.js";
import { noteWindowsGame, windowsGame } from "../stored/storage.js";
import { Unreadable } from "../stored/unreadable.js";
import { toast } from "../ui/toast.js";
import { type Game, newGame } from "./game.js";
import { Session } from "./session.js";

let session: Promise<Session> | undefined;

/** The session. It begins with this window's game from before a reload, or the last played, or a new easy one. */
export function theSession(): Promise<Session> {
  session ??= firstSession().then((session) => {
    const note = (): void => noteWindowsGame(session.game.id);
    session.subscribe((change) => change === "game" && note());
    note();
    return session;
  });
  return session;
}

async function firstSession(): Promise<Session> {
  const migrated = migrate();
  const own = migrated ? undefined : shelvedGame(windowsGame());
  if (own && (await isReady(own))) return new Session(own);
  for (const game of shelvedGames()) if (await isReady(game)) return new Session(game);
  const { givens, level } = library(undefined).dealPuzzle({ level: "easy" });
  return new Session({ ...newGame(startOf({ givens }), "dealt"), level });
}

/** Goes back to a game in the list. */
export async function resume(session: Session, game: Game): Promise<void> {
  if (await isReady(game)) session.open(game);
}

/** Plays some work, in the game that already stands there if there is one. */
export function playWork(session: Session, work: Work, origin: Game["origin"], daily?: string): void {
  session.open(shelvedGames().find((game) => isSameWork(game.work, work)) ?? newGame(work, origin, daily));
}

/** Plays the position in a link, or says why it can't be. */
export async function openLink(session: Session, parameters: URLSearchParams): Promise<void> {
  try {
    const { readLink } = await loading(import("../stored/link.js"));
    const work = await readLink(parameters);
    const begun = shelvedGames().find((game) => !game.isSolved && game.undo[0] && isSameWork(game.undo[0], work));
    if (!begun) return playWork(session, work, "link");
    session.open(begun);
    toast("You had begun this one.", { action: ["Start afresh", () => playWork(session, work, "link")] });
  } catch (error) {
    if (error instanceof PlainError) toast(error.message, { lasting: true });
    else if (error instanceof Unreadable) toast(`That link could not be opened: ${error.message}.`, { lasting: true });
    else throw error;
  }
}

/** Loads what a saved game needs and checks its puzzle, or says why it can't be played. */
async function isReady(game: Game): Promise<boolean> {
  try {
    await loadRules(game.work);
    requireOneSolution(game.work);
    return true;
  } catch (error) {
    if (error instanceof PlainError) toast(error.message, { lasting: true });
    else if (error instanceof Unreadable) setAside(game, error);
    else throw error;
    return false;
  }
}
