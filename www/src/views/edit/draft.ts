import { blank, type Work } from "../../grid/position.js";
import { isSameWork } from "../../stored/progress.js";
import { fromQuery, toQuery } from "../../stored/query.js";
import { keep } from "../../stored/shelf.js";
import { recall, recallFields } from "../../stored/storage.js";
import { ifReadable } from "../../stored/unreadable.js";

/** Where the draft is stored. */
export const DRAFT_KEY = "draft";
const HISTORY_LIMIT = 200;

/** What is being set: a puzzle, and its regions for as long as some cells are in none. */
export interface Setting {
  work: Work;
  /** Each cell's region, or -1. Meanwhile the rules have the rows for their regions. */
  sketch?: number[];
}

/** The board at one moment, and where its cursor was. */
export interface Moment extends Setting {
  cursor: number;
}

/** Each save writes the whole history again, so every work is packed only once. */
const queries = new WeakMap<Work, string>();

/** The puzzle being edited, with its history. Both survive a reload. */
export class Draft {
  #moments: Moment[] = [{ work: blank(), cursor: 0 }];
  #place = 0;
  #stored?: string;

  /** Takes up the draft as any window last left it, and returns whether it had changed. */
  async load(): Promise<boolean> {
    const stored = recall(DRAFT_KEY);
    if (stored === this.#stored) return false;
    const { moments, place } = recallFields(DRAFT_KEY);
    const read = await Promise.all((Array.isArray(moments) ? moments : []).map(readMoment));
    // One damaged moment costs only itself.
    const found = read.filter((moment) => moment !== undefined);
    const now = read[Number(place)];
    if (found.length > 0) [this.#moments, this.#place] = [found, now ? found.indexOf(now) : found.length - 1];
    this.#stored = stored;
    return true;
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
    const { now } = this;
    if (isSameWork(next.work, now.work) && String(next.sketch) === String(now.sketch)) now.cursor = next.cursor;
    else {
      now.cursor = from;
      this.#moments.splice(this.#place + 1, Infinity, next);
      if (this.#moments.length > HISTORY_LIMIT) this.#moments.shift();
      this.#place = this.#moments.length - 1;
    }
    this.#save();
  }

  #save(): void {
    const moments = this.#moments.map(({ work, sketch, cursor }) => {
      queries.set(work, queries.get(work) ?? toQuery(work));
      return { query: queries.get(work), sketch, cursor };
    });
    this.#stored = JSON.stringify({ moments, place: this.#place });
    keep(DRAFT_KEY, this.#stored);
  }
}

async function readMoment(stored: unknown): Promise<Moment | undefined> {
  const { query, sketch, cursor } = Object(stored);
  const work = await ifReadable(() => fromQuery(String(query)));
  if (!work) return undefined;
  queries.set(work, query);
  const isSketch = Array.isArray(sketch) && sketch.length === work.givens.length && sketch.every(Number.isInteger);
  return {
    work,
    sketch: isSketch ? sketch : undefined,
    cursor: Number.isInteger(cursor) && work.givens[cursor] ? cursor : 0,
  };
}
