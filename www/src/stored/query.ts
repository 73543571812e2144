// Work on any grid as the parameters of an address. docs/demo.md promises this format for good.
// The package reads and writes the puzzle. Its reader is a module of its own, so a first board imports none of this.
import { formatPosition, parsePuzzles } from "sudokuru-wasm/variants";
import { tidyRules } from "../grid/choice.js";
import { type Puzzle, startOf, type Work } from "../grid/position.js";
import { hasCode } from "../library/faults.js";
import { decodeChanges, encodeChanges } from "./progress.js";
import { loadRules } from "./puzzle.js";
import { Unreadable } from "./unreadable.js";

/** The parameters that are the page's own. */
const OWN = ["v", "progress", "path", "step"];

/** The parameters for some work. */
export function toQuery(work: Work): string {
  const { givens, rules } = work;
  const packed = rules && encodeURIComponent(formatPosition({ rules, givens, values: givens }, "packed"));
  const progress = encodeChanges(startOf(work), work);
  return (packed ? `position=${packed}` : `puzzle=${givens}`) + (progress && `&progress=${progress}`);
}

/** The reverse of {@link toQuery}, ready to be drawn. It need not be a proper puzzle. Throws `Unreadable`. */
export async function fromQuery(query: string | URLSearchParams): Promise<Work> {
  const parameters = new URLSearchParams(query);
  const puzzle = puzzleIn(parameters);
  await loadRules(puzzle);
  return decodeChanges(startOf(puzzle), parameters.get("progress") ?? "");
}

/** The puzzle in the parameters of any version. Throws `Unreadable`. */
export function puzzleIn(parameters: URLSearchParams): Puzzle {
  const rest = new URLSearchParams([...parameters].filter(([name]) => !OWN.includes(name)));
  if (!rest.has("puzzle") && !rest.has("position")) throw new Unreadable("it has no puzzle");
  try {
    const [position] = parsePuzzles(`https://localhost/#play?v=${rest.has("position") ? 3 : 2}&${rest}`);
    if (position) return { givens: position.givens, rules: tidyRules(position.rules) };
  } catch (error) {
    if (!hasCode(error, "INVALID_INPUT")) throw error;
  }
  throw new Unreadable("its puzzle is damaged or cut short");
}
