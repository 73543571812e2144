// Ratings and steps in words.
import type { Rating, Step } from "sudokuru-wasm";
import { drawBoard } from "./board.js";
import { localeOf } from "./library.js";
import { columnsOf, duration, paint, wrap } from "./style.js";
import type { Game, Settings } from "./types.js";
import { WORDS } from "./words.js";

export const nameOf = (id: Step["strategy"], settings: Settings): string => localeOf(settings).strategies[id].name;

export const isSingle = ({ strategy }: Step): boolean => strategy.endsWith("_SINGLE");

/** Labelled lines, with the values under each other. */
export function facts(rows: Record<string, string | number>, settings: Settings): string {
  const width = Math.max(...Object.keys(rows).map(columnsOf)) + 2;
  const line = ([label, value]: [string, string | number]) =>
    paint(label + " ".repeat(width - columnsOf(label)), "faint", settings) +
    wrap(`${value}`, settings.width, width).trimStart();
  return Object.entries(rows).map(line).join("\n");
}

export function ratedBoard(
  game: Game,
  { level, rating, hardest, effort, isLowerBound }: Rating,
  settings: Settings,
): string {
  const words = WORDS[settings.language];
  const rows = {
    [words.level]: settings.language === "en" ? level : localeOf(settings).levels[level].name,
    [words.rating]: isLowerBound ? words.atLeast(rating.toFixed(1)) : rating.toFixed(1),
    [words.hardest]: nameOf(hardest, settings),
  };
  if (effort !== undefined) {
    const time = duration(effort < 90 ? effort : Math.round(effort / 60) * 60, words.units);
    rows[words.time] = words.about(time.replace(` 0 ${words.units[2]}`, ""));
  }
  return `${drawBoard(game, settings)}\n${facts(rows, settings)}`;
}

/** The reasoning of a step, set in by a step for each supposition. The first stage is only a nudge, which the rest give away. */
export function reasoning(step: Step, settings: Settings, indent = 0): string {
  const stages = step.stages.length > 1 ? step.stages.slice(1) : step.stages;
  return stages.map(({ text, depth = 0 }) => wrap(text, settings.width, indent + 2 * depth)).join("\n");
}

/** A step with its name over it. */
export function explained(step: Step, settings: Settings): string {
  return `${paint(nameOf(step.strategy, settings), "strong", settings)}\n${reasoning(step, settings)}`;
}
