import { checkOptions } from "../runtime/arguments.js";
import { callEngine } from "../runtime/engine.js";
import { packGrid, unpackGrid, VALUES } from "../runtime/exchange.js";
import { chooseTexts } from "../tutor/explain.js";
import { STRATEGY_IDS } from "../tutor/ids.js";
import type { StepOptions } from "../tutor/types.js";
import { unpackSteps } from "../tutor/unpack.js";
import type { Grid } from "../types.js";
import type { Analysis, Level, RatedStep, Rating } from "./types.js";

/** Every level, gentlest first. */
export const LEVELS: readonly Level[] = /* @__PURE__ */ Object.freeze([
  "beginner",
  "easy",
  "medium",
  "hard",
  "expert",
  "extreme",
] as const);

const RATING_WORDS = 4;

/** The rating that `words` begin with, as wasm/engine/src/rating.rs packs it. */
export function unpackRating(words: Uint32Array): Rating {
  return { rating: words[0] / 10, effort: words[1], level: LEVELS[words[2]], hardest: STRATEGY_IDS[words[3]] };
}

/**
 * How hard a puzzle is. Puzzles that differ only by relabelling, transposing or swapping lines or bands rate the same.
 *
 * @throws `DUPLICATE_VALUE`, `NO_SOLUTION` or `MULTIPLE_SOLUTIONS` for no proper puzzle, and `ALREADY_SOLVED` for a
 * full grid.
 */
export function rate(grid: Grid): Rating {
  return callEngine((engine, exchange) => {
    packGrid(exchange(), VALUES, grid, "grid");
    return unpackRating(engine.rate());
  });
}

/**
 * A puzzle's rating and solution, and the explained steps that the rating comes from.
 *
 * @throws as {@link rate} does.
 */
export function analyze(grid: Grid, options?: StepOptions): Analysis {
  const texts = chooseTexts(checkOptions(options).texts);
  const { words, solution } = callEngine((engine, exchange) => {
    packGrid(exchange(), VALUES, grid, "grid");
    return { words: engine.analyze(), solution: unpackGrid(exchange(), VALUES) };
  });
  const ratingsAt = RATING_WORDS + 1;
  const steps = unpackSteps(words, texts, ratingsAt + words[RATING_WORDS]) as RatedStep[];
  for (let index = 0; index < steps.length; index++) steps[index].rating = words[ratingsAt + index] / 10;
  return { ...unpackRating(words), solution, steps };
}

/**
 * One puzzle, as 81 characters, that stands for all those that differ from `grid` only by relabelling, transposing or
 * swapping lines or bands. Use it to find duplicates; no release will change it.
 *
 * Write each of those puzzles as 162 digits: its solution, then its givens with 0 for empty. The canonical form is the
 * one whose digits make the least number.
 *
 * @throws `DUPLICATE_VALUE`, `NO_SOLUTION` or `MULTIPLE_SOLUTIONS` for no proper puzzle.
 */
export function canonicalize(grid: Grid): string {
  return callEngine((engine, exchange) => {
    packGrid(exchange(), VALUES, grid, "grid");
    engine.canonicalize();
    return unpackGrid(exchange(), VALUES);
  });
}
