import { blank, type Work } from "../../grid/position.js";
import { fromQuery, isSameWork, toQuery } from "../../stored/query.js";
import { keep } from "../../stored/shelf.js";
import { recallFields } from "../../stored/storage.js";
import { ifReadable } from "../../stored/unreadable.js";

const KEY = "draft";
const HISTORY_LIMIT = 200;

/** The board at one moment, and where its cursor was. */
export interface Moment {
  work: Work;
  cursor: number;
}

/** The puzzle being edited, with its history. Both survive a reload. */
export class Draft {
  readonly #moments: Moment[];
  #place: number;

  private constructor(moments: Moment[], place: number) {
    this.#moments = moments;
    this.#place = place;
  }

  /** The draft as it was left, or a blank one. */
  static async load(): Promise<Draft> {
    const { moments, place } = recallFields(KEY);
    const read = async (stored: unknown): Promise<Moment> => {
      const work = await fromQuery(String(Object(stored).query));
      const { cursor } = Object(stored);
      return { work, cursor: Number.isInteger(cursor) && work.givens[cursor] ? cursor : 0 };
    };
    const found = (await ifReadable(() => Promise.all(Array.isArray(moments) ? moments.map(read) : []))) ?? [];
    return typeof place === "number" && found[place]
      ? new Draft(found, place)
      : new Draft([{ work: blank(), cursor: 0 }], 0);
  }

  get now(): Moment {
    return this.#moments[this.#place];
  }

  can(way: "undo" | "redo"): boolean {
    return way === "undo" ? this.#place > 0 : this.#place < this.#moments.length - 1;
  }

  travel(way: "undo" | "redo"): void {
    if (this.can(way)) this.#place += way === "undo" ? -1 : 1;
    this.#save();
  }

  /** Changes the board. An undo puts the cursor back at `from`. A move of the cursor alone is nothing to undo. */
  change(next: Moment, from: number): void {
    if (isSameWork(next.work, this.now.work)) this.now.cursor = next.cursor;
    else {
      this.now.cursor = from;
      this.#moments.splice(this.#place + 1, Infinity, next);
      if (this.#moments.length > HISTORY_LIMIT) this.#moments.shift();
      this.#place = this.#moments.length - 1;
    }
    this.#save();
  }

  #save(): void {
    const moments = this.#moments.map(({ work, cursor }) => ({ query: toQuery(work), cursor }));
    keep(KEY, JSON.stringify({ moments, place: this.#place }));
  }
}
