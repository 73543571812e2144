import { type FullPosition, generatePuzzle, type Rating, solveSudoku } from "sudokuru-wasm";
import { CELLS } from "../board/cells.js";
import { recall, remember } from "../ui/storage.js";
import { toast } from "../ui/toast.js";
import { Job } from "../work/job.js";
import { emptyCells, keepsFullNotes, startOf } from "./moves.js";
import { encodeProgress, Unreadable } from "./progress.js";
import { decodeGame, encodeGame, type Game, HISTORY_LIMIT, SAVE_KEY, SET_ASIDE_KEY } from "./save.js";

/** Another game, another position in the same game, or the arrival of the puzzle's rating. */
export type Change = "game" | "position" | "rating";

/** The game in play, which the views share. Every change is saved. */
export class Session {
  /** Undefined until a worker has rated the puzzle. */
  rating?: Rating;
  #game: Game;
  #solution = "";
  #warnedOfStorage = false;
  readonly #listeners: ((change: Change) => void)[] = [];
  readonly #ratingJob = new Job();

  constructor() {
    this.#game = savedGame() ?? newGame(startOf(generatePuzzle({ level: "easy" }).puzzle));
    this.#adopt(this.#game);
    this.save();
    // Otherwise a forgotten tab would overwrite the moves made in another.
    addEventListener("storage", ({ key }) => {
      const game = key === SAVE_KEY ? savedGame() : undefined;
      if (game) this.#adopt(game);
    });
  }

  get game(): Readonly<Game> {
    return this.#game;
  }

  get position(): FullPosition {
    return this.#game.position;
  }

  get isSolved(): boolean {
    return this.position.values === this.#solution;
  }

  /** The entries that differ from the solution. */
  wrongCells({ values }: FullPosition = this.position): number[] {
    return CELLS.filter((index) => values[index] !== "0" && values[index] !== this.#solution[index]);
  }

  /** The cells whose notes lack the right digit. That is a mistake only for a player who keeps full notes. */
  wrongNotes(): number[] {
    const { position } = this;
    const lacksAnswer = (index: number): boolean =>
      position.notes[index].length > 0 && !position.notes[index].includes(Number(this.#solution[index]));
    return keepsFullNotes(position) ? emptyCells(position).filter(lacksAnswer) : [];
  }

  subscribe(listener: (change: Change) => void): void {
    this.#listeners.push(listener);
  }

  /** Starts on a position whose puzzle has one solution. An unfinished game can be had back for a while. */
  start(position: FullPosition, daily?: string): void {
    const previous = this.#game;
    const resume = (): void => {
      this.#adopt(previous);
      this.save();
    };
    if (previous.undo.length > 0 && !this.isSolved) {
      toast("This replaced your unfinished game.", { action: ["Bring it back", resume] });
    }
    this.#adopt(newGame(position, daily));
    this.save();
  }

  /** Makes a move, unless it changes nothing. */
  play(position: FullPosition): void {
    if (encodeProgress(position) === encodeProgress(this.position)) return;
    this.#game.undo = [...this.#game.undo, this.position].slice(-HISTORY_LIMIT);
    this.#game.redo = [];
    this.#moveTo(position);
  }

  undo(): void {
    this.#travel(this.#game.undo, this.#game.redo);
  }

  redo(): void {
    this.#travel(this.#game.redo, this.#game.undo);
  }

  countHint(): void {
    this.#game.hints += 1;
    this.save();
  }

  /** The time is saved with the next move, or when the clock stops. */
  addTime(seconds: number): void {
    this.#game.seconds += seconds;
  }

  save(): void {
    if (remember(SAVE_KEY, encodeGame(this.#game)) || this.#warnedOfStorage) return;
    this.#warnedOfStorage = true;
    toast("This browser won't let the page save your game. Use Share to keep it as a link.", { lasting: true });
  }

  #travel(from: FullPosition[], to: FullPosition[]): void {
    const position = from.pop();
    if (!position) return;
    to.push(this.position);
    this.#moveTo(position);
  }

  #moveTo(position: FullPosition): void {
    this.#game.position = position;
    this.#announce("position");
    this.save();
  }

  #adopt(game: Game): void {
    const { givens } = game.position;
    const isRated = this.rating !== undefined && givens === this.position.givens;
    this.#game = game;
    this.#solution = solveSudoku(givens).solution ?? "";
    if (!isRated) {
      this.rating = undefined;
      this.#ratingJob.run("rate", givens, (rating) => {
        this.rating = rating;
        this.#announce("rating");
      });
    }
    this.#announce("game");
  }

  #announce(change: Change): void {
    for (const listener of this.#listeners) listener(change);
  }
}

function newGame(position: FullPosition, daily?: string): Game {
  return { position, undo: [], redo: [], seconds: 0, hints: 0, daily };
}

function savedGame(): Game | undefined {
  const text = recall(SAVE_KEY);
  if (text === undefined) return undefined;
  try {
    return decodeGame(text);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    remember(SET_ASIDE_KEY, text);
    toast(`Your saved game could not be opened: ${error.message}. It has been set aside.`, { lasting: true });
    return undefined;
  }
}
