import type { Rating } from "sudokuru-wasm";
import { digitAt, positionOf, type Work } from "../grid/position.js";
import { shapeOf } from "../grid/shape.js";
import { library } from "../library/index.js";
import { encodeChanges } from "../stored/progress.js";
import { requireOneSolution } from "../stored/puzzle.js";
import { discard, isUnsaved, shelve, shelvedGame, watchGame } from "../stored/shelf.js";
import { askToPersist } from "../stored/storage.js";
import { toast } from "../ui/toast.js";
import { Job } from "../work/job.js";
import { type Game, HISTORY_LIMIT, isUntouched } from "./game.js";
import { erase, place } from "./moves.js";

/** Another game, other work in the same game, a pause or its end, or the arrival of the puzzle's rating. */
export type Change = "game" | "work" | "pause" | "rating";

/** The game in play, which the views share. Every change is saved. */
export class Session {
  /** Undefined until a worker has rated the puzzle. */
  rating?: Rating;
  #game: Game;
  #solution = "";
  readonly #listeners: ((change: Change) => void)[] = [];
  readonly #ratingJob = new Job({ onStop: () => {} });
  #isRatingAsked = false;

  /** As {@link open}. */
  constructor(game: Game, rating?: Rating) {
    this.#game = game;
    this.#adopt(game, rating);
    // Otherwise a forgotten window would write over the moves made in another.
    watchGame(
      () => this.#game,
      () => this.#catchUp(),
    );
  }

  get game(): Readonly<Game> {
    return this.#game;
  }

  get work(): Work {
    return this.#game.work;
  }

  /** The wrong entries, and the cells whose centre notes lack the right digit. */
  mistakes(work = this.work): { wrong: number[]; missingNotes: number[] } {
    const { indexOf } = shapeOf(work);
    const { wrong, missingNotes } = library(work.rules).findMistakes(positionOf(work));
    return { wrong: wrong.map(indexOf), missingNotes: missingNotes.map(indexOf) };
  }

  /** The work with some cells erased. An entry that was the last move is taken back whole, with the cell's own notes. */
  erased(cells: number[]): Work {
    const { work, undo } = this.#game;
    const [index, before] = [cells[0], undo.at(-1)];
    const digit = cells.length === 1 && before?.values[index] === "0" && digitAt(work.values, index);
    return digit && !encodeChanges(place(before, index, digit), work) ? before : erase(work, cells);
  }

  /** The latest earlier work that had no wrong entry. */
  lastRight(): Work | undefined {
    const isRight = (symbol: string, index: number): boolean => symbol === "0" || symbol === this.#solution[index];
    return this.#game.undo.findLast(({ values }) => [...values].every(isRight));
  }

  subscribe(listener: (change: Change) => void): void {
    this.#listeners.push(listener);
  }

  /** Turns to a game whose library is loaded, and whose puzzle has one solution. The last one stays in the list. */
  open(game: Game, rating?: Rating): void {
    if (game.id === this.#game.id) return;
    this.saveTime();
    const previous = this.#game;
    if (previous.origin === "dealt" && !previous.daily && isUntouched(previous)) discard(previous);
    else if (isUnsaved(previous)) toast("Your last game could not be saved. Export it from My games before you leave.");
    else if (!previous.isSolved) toast("Your last game is kept in My games.");
    // Another window may have moved in it since it was listed.
    this.#adopt(shelvedGame(game.id) ?? game, rating);
  }

  /** Makes a move, unless it changes nothing. */
  play(work: Work): void {
    if (!encodeChanges(this.work, work)) return;
    this.#game.undo = [...this.#game.undo, this.work].slice(-HISTORY_LIMIT);
    this.#game.redo = [];
    this.#moveTo(work);
  }

  undo(): void {
    this.#travel(this.#game.undo, this.#game.redo);
  }

  redo(): void {
    this.#travel(this.#game.redo, this.#game.undo);
  }

  /** Counts a hint or a trial, unless there has been one about the same subject. */
  countHelp(kind: "hints" | "trials", subject: string): void {
    this.#catchUp();
    if (this.#game.helped.includes(`${kind}:${subject}`)) return;
    this.#game.helped.push(`${kind}:${subject}`);
    this.#game[kind] += 1;
    shelve(this.#game);
  }

  setPaused(isPaused: boolean): void {
    this.#catchUp();
    this.#game.isPaused = isPaused && !this.#game.isSolved;
    shelve(this.#game);
    this.#announce("pause");
  }

  /** The time is saved with the next move, or by {@link saveTime}. */
  addTime(seconds: number): void {
    this.#game.seconds += seconds;
  }

  /** Saves the time, on top of whatever another window has saved. It brings back no game that was deleted there. */
  saveTime(): void {
    if (this.#catchUp()) shelve(this.#game);
  }

  /** Takes in what other windows have saved of this game, and returns whether it is in the list. */
  #catchUp(): boolean {
    const own = this.#game;
    const saved = shelvedGame(own.id);
    if (!saved) return false;
    // Each window counts the same time, so the one that is furthest on is right.
    this.#game = { ...saved, seconds: Math.max(own.seconds, saved.seconds) };
    if (encodeChanges(own.work, saved.work)) this.#announce("work");
    if (own.isPaused !== saved.isPaused) this.#announce("pause");
    return true;
  }

  #travel(from: Work[], to: Work[]): void {
    const work = from.pop();
    if (!work) return;
    to.push(this.work);
    this.#moveTo(work);
  }

  #moveTo(work: Work): void {
    Object.assign(this.#game, { work, isSolved: work.values === this.#solution, played: Date.now() });
    shelve(this.#game);
    askToPersist();
    this.#rate();
    this.#announce("work");
  }

  #adopt(game: Game, rating: Rating | undefined): void {
    const { values } = game.work;
    this.#solution = requireOneSolution(game.work);
    this.#game = {
      ...game,
      isSolved: values === this.#solution,
      played: Date.now(),
      level: game.level ?? rating?.level,
    };
    this.rating = rating;
    shelve(this.#game);
    this.#ratingJob.cancel();
    this.#isRatingAsked = rating !== undefined;
    // The rater is a large download, which a freshly dealt board doesn't wait for.
    if (!game.level || !isUntouched(game)) this.#rate();
    this.#announce("game");
  }

  #rate(): void {
    if (this.#isRatingAsked) return;
    this.#isRatingAsked = true;
    const { givens, rules } = this.work;
    this.#ratingJob.run("rate", { givens, rules }, (rating) => {
      const isListed = this.#catchUp();
      this.rating = rating;
      this.#game.level ??= rating.level;
      if (isListed) shelve(this.#game);
      this.#announce("rating");
    });
  }

  #announce(change: Change): void {
    for (const listener of this.#listeners) listener(change);
  }
}
