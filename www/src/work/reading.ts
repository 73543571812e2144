import { readPuzzles } from "sudokuru-wasm/variants";
import { tidyRules } from "../grid/choice.js";
import type { Puzzle } from "../grid/position.js";

/** The puzzles of a text, and what is wrong with each part of it that is not one. */
export interface Reading {
  positions: (Puzzle & { values: string; notes?: number[][] })[];
  faults: string[];
}

/** Reads puzzles on any grid, and reads on after a bad line. */
export function read(text: string): Reading {
  const entries = [...readPuzzles([text])];
  return {
    positions: entries.flatMap(({ position }) => (position ? { ...position, rules: tidyRules(position.rules) } : [])),
    faults: entries.flatMap(({ error }) => error?.message ?? []),
  };
}
