// Ratings and steps in words.
import { type Rating, STRATEGIES, type Step } from "sudokuru-wasm";
import { duration, paint, wrap } from "./style.js";
import type { Settings } from "./types.js";

const MISTAKES: Record<string, string> = { WRONG_VALUE: "Wrong value", MISSING_NOTE: "Missing note" };

export const nameOf = (id: Step["strategy"]): string =>
  STRATEGIES.find((strategy) => strategy.id === id)?.name ?? MISTAKES[id];

export const isSingle = ({ strategy }: Step): boolean => strategy.endsWith("_SINGLE");

/** Labelled lines, with the values under each other. */
export function facts(rows: Record<string, string | number>, settings: Settings): string {
  const width = Math.max(...Object.keys(rows).map((label) => label.length)) + 2;
  const line = ([label, value]: [string, string | number]) =>
    paint(label.padEnd(width), "faint", settings) + wrap(`${value}`, settings.width, width).trimStart();
  return Object.entries(rows).map(line).join("\n");
}

export function ratingFacts({ level, rating, hardest, effort }: Rating, settings: Settings): string {
  const time = `about ${duration(effort < 90 ? effort : Math.round(effort / 60) * 60).replace(" 0 s", "")}`;
  return facts({ Level: level, Rating: rating.toFixed(1), Hardest: nameOf(hardest), Time: time }, settings);
}

/** The reasoning of a step. The first stage is only a nudge, which the rest give away. */
export function reasoning(step: Step, settings: Settings, indent = 0): string {
  const stages = step.stages.length > 1 ? step.stages.slice(1) : step.stages;
  return stages.map(({ text }) => wrap(text, settings.width, indent)).join("\n");
}

/** A step with its name over it. */
export function explained(step: Step, settings: Settings): string {
  return `${paint(nameOf(step.strategy), "strong", settings)}\n${reasoning(step, settings)}`;
}
