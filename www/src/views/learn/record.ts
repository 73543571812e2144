import type { Strategy } from "sudokuru-wasm/variants";
import { type GridChoice, gridCode } from "../../grid/choice.js";
import { type Position, positionOf, workOn } from "../../grid/position.js";
import { fromQuery, toQuery } from "../../stored/query.js";
import { keep } from "../../stored/shelf.js";
import { recallFields } from "../../stored/storage.js";
import { ifReadable } from "../../stored/unreadable.js";
import type { Pick } from "./grading.js";

/** What is kept of a lesson: how many drills are solved, and the one in hand with its marks. */
export interface LessonRecord {
  solved: number;
  position?: Position;
  picks: Pick[];
}

const keyOf = (strategy: Strategy, grid: GridChoice | undefined): string => `drills:${gridCode(grid)}:${strategy}`;

/** A lesson as it was left. */
export async function loadRecord(strategy: Strategy, grid: GridChoice | undefined): Promise<LessonRecord> {
  const { solved, query, picks } = recallFields(keyOf(strategy, grid));
  const work = await ifReadable(() => fromQuery(String(query)));
  return {
    solved: typeof solved === "number" ? solved : 0,
    position: work && positionOf(work),
    picks: Array.isArray(picks) ? picks.filter(Number.isInteger) : [],
  };
}

/** Keeps a lesson for the next visit. */
export function saveRecord(strategy: Strategy, grid: GridChoice | undefined, record: LessonRecord): void {
  const { solved, position, picks } = record;
  keep(keyOf(strategy, grid), JSON.stringify({ solved, query: position && toQuery(workOn(position)), picks }));
}
