import { type Position, type Puzzle, positionOf, startOf } from "../grid/position.js";
import { loadEngine } from "../library/index.js";
import { language } from "../library/language.js";

/** Which way through a puzzle: the one with few hard steps, or always the simplest step there is. */
export type PathKind = "short" | "simplest";

/** The solve path, with the position before each step. */
export async function analyse({ givens, rules, path }: Puzzle & { path: PathKind }) {
  const { analyze, candidates, makeMove } = await loadEngine(rules);
  const analysis = analyze({ values: givens, rules }, { path, texts: language().texts });
  // Every candidate, since the path itself takes out those that sums and clues forbid.
  const start = positionOf(startOf({ givens, rules }));
  const positions: Position[] = [{ ...start, notes: candidates(start) }];
  for (const step of analysis.steps) positions.push(makeMove(positions[positions.length - 1], { type: "step", step }));
  return { ...analysis, positions: positions.map((position) => ({ ...position, rules })) };
}
