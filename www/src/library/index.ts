// The package in three parts: the basics are at hand, and the tutor and the other grids load when they are wanted.
import type { GeneratedPuzzle, MadePuzzle } from "sudokuru-wasm";
import * as basics from "./basics.js";
import { loading } from "./faults.js";

type Variants = typeof import("./variants.js");

/** The calls that make puzzles. Those of `/variants` promise `rules`, which the standard grid's leave out. */
interface Makers {
  dailyPuzzle(...order: Parameters<Variants["dailyPuzzle"]>): MadePuzzle;
  dealPuzzle(...order: Parameters<Variants["dealPuzzle"]>): MadePuzzle;
  generatePuzzle(...order: Parameters<Variants["generatePuzzle"]>): GeneratedPuzzle;
}

type Calls = Omit<Variants, keyof Makers> & Makers;
type Library = Pick<Calls, keyof typeof basics>;
type Engine = Pick<Calls, keyof typeof import("./standard.js")>;

/** A puzzle's rules or a choice of grid. The standard grid has neither. */
type Grid = { size: number } | undefined;

let loadedVariants: Variants | undefined;

/** Loads every call for other grids. */
export async function loadVariants(): Promise<Variants> {
  loadedVariants ??= await loading(import("./variants.js"));
  return loadedVariants;
}

/** What {@link loadVariants} has loaded. */
export function variants(): Variants {
  if (!loadedVariants) throw new Error("Call loadVariants first.");
  return loadedVariants;
}

/** Loads the calls that draw a grid, deal it and move on it. */
export async function loadLibrary(grid: Grid): Promise<Library> {
  return grid ? loadVariants() : basics;
}

/** What {@link loadLibrary} has loaded. */
export function library(grid: Grid): Library {
  return grid ? variants() : basics;
}

/** Loads those calls, with the tutor, the rater and the generator. */
export function loadEngine(grid: Grid): Promise<Engine> {
  return grid ? loadVariants() : loading(import("./standard.js"));
}
