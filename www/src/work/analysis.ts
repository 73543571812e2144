import { type Position, type Puzzle, positionOf, startOf } from "../grid/position.js";
import { loadLibrary } from "../library/index.js";
import { language } from "../library/language.js";

/** Which way through a puzzle: the one with few hard steps, or always the simplest step there is. */
export type PathKind = "short" | "simplest";

/** The solve path, with the position before each step. */
export async function analyse({ givens, rules, path }: Puzzle & { path: PathKind }) {
  const { analyze, applyStep, makeMove } = await loadLibrary(rules);
  const analysis = analyze(givens, { rules, path, texts: language.step });
  const positions: Position[] = [makeMove(positionOf(startOf({ givens, rules })), { type: "fillNotes" })];
  for (const step of analysis.steps) positions.push(applyStep(positions[positions.length - 1], step));
  return { ...analysis, positions: positions.map((position) => ({ ...position, rules })) };
}
