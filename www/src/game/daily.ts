import type { Level } from "sudokuru-wasm";

/** From Sunday. Like a newspaper's, the puzzles grow harder through the week. */
const LEVEL_BY_WEEKDAY: Level[] = ["medium", "easy", "easy", "medium", "medium", "hard", "expert"];

/** The player's own date as YYYY-MM-DD, which is the seed of today's puzzle, and that puzzle's level. */
export function today(): { date: string; level: Level } {
  const now = new Date();
  const date = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
  return { date, level: LEVEL_BY_WEEKDAY[now.getDay()] };
}

/** "25 Dec" from "2026-12-25". */
export function shortDate(date: string): string {
  return new Date(date).toLocaleDateString("en-GB", { day: "numeric", month: "short", timeZone: "UTC" });
}
