import type { Strategy } from "sudokuru-wasm";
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

/** How many of a lesson's drills have been solved, in any window. */
export function solvedCount(strategy: Strategy, grid: GridChoice | undefined): number {
  return Number(recallFields(keyOf(strategy, grid)).solved) || 0;
}

/** A lesson as it was left. */
export async function loadRecord(strategy: Strategy, grid: GridChoice | undefined): Promise<LessonRecord> {
  const { query, picks } = recallFields(keyOf(strategy, grid));
  const work = await ifReadable(() => fromQuery(String(query)));
  return {
    solved: solvedCount(strategy, grid),
    position: work && positionOf(work),
    picks: Array.isArray(picks) ? picks.filter(Number.isInteger) : [],
  };
}

/** Keeps a lesson for the next visit. */
export function saveRecord(strategy: Strategy, grid: GridChoice | undefined, record: LessonRecord): void {
  const { solved, position, picks } = record;
  keep(keyOf(strategy, grid), JSON.stringify({ solved, query: position && toQuery(workOn(position)), picks }));
}
