import type { Level } from "sudokuru-wasm";

/** From Sunday. Like a newspaper's, the puzzles grow harder through the week. */
const LEVEL_BY_WEEKDAY = ["medium", "easy", "easy", "medium", "medium", "hard", "expert"] as const;

/** A day as YYYY-MM-DD, and the level of its puzzle. */
export interface Day {
  date: string;
  level: Level;
}

/** The day of a moment, where the player is. */
export function dayOf(moment = new Date()): Day {
  const midnight = Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate());
  return { date: new Date(midnight).toISOString().slice(0, 10), level: LEVEL_BY_WEEKDAY[moment.getDay()] };
}

/** "25 Dec" from "2026-12-25". */
export function shortDate(date: string): string {
  return new Date(date).toLocaleDateString("en-GB", { day: "numeric", month: "short", timeZone: "UTC" });
}
