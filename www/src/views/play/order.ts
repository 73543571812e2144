// Asking for a new puzzle, which may take a while.
import type { Level } from "sudokuru-wasm";
import type { Day } from "../../game/daily.js";
import { type Game, newGame } from "../../game/game.js";
import { resume } from "../../game/opening.js";
import type { Session } from "../../game/session.js";
import { type GridChoice, gridCode, gridOf, tidyRules } from "../../grid/choice.js";
import { startOf } from "../../grid/position.js";
import { isSameWork } from "../../stored/progress.js";
import { shelve, shelvedGames } from "../../stored/shelf.js";
import { toast } from "../../ui/toast.js";
import { Job } from "../../work/job.js";
import type { Made } from "../../work/making.js";

const job = new Job({ label: "Making a puzzle…" });

/** Makes a puzzle and starts on it. */
export function startNewGame(session: Session, level: Level, grid: GridChoice | undefined): void {
  job.run("generate", { level, grid }, receiver(session));
}

/** The game that was last played of a day's puzzle on a grid, if it has been begun. */
export function dailyGame(date: string, grid: GridChoice | undefined): Game | undefined {
  return shelvedGames().find(({ daily, work }) => daily === date && gridCode(gridOf(work.rules)) === gridCode(grid));
}

/** Goes on with a day's puzzle, or makes it. */
export function playDaily(session: Session, day: Day, grid: GridChoice | undefined): void {
  const begun = dailyGame(day.date, grid);
  if (begun) resume(session, begun);
  else job.run("daily", { ...day, grid }, receiver(session, day.date));
}

/** Puts the puzzle on the board, unless the player has gone on playing meanwhile. Then it waits in the list. */
function receiver(session: Session, daily?: string): (made: Made) => void {
  const { id, work, hints } = session.game;
  return ({ puzzle: { givens, rules, level }, rating }) => {
    const game = { ...newGame(startOf({ givens, rules: tidyRules(rules) }), "dealt", daily), level };
    const now = session.game;
    if (now.id === id && now.hints === hints && isSameWork(now.work, work)) return session.open(game, rating);
    shelve({ ...game, played: now.played - 1 });
    toast("Your new puzzle is ready in My games.", { action: ["Play it", () => session.open(game, rating)] });
  };
}
