import type { Step, Strategy } from "sudokuru-wasm";
import type { GridChoice } from "../grid/choice.js";
import type { Position } from "../grid/position.js";
import { hasCode, PlainError } from "../library/faults.js";
import { loadEngine } from "../library/index.js";
import { language } from "../library/language.js";

/** A position to practise on, with every instance of the strategy that is in it. */
export interface Drill {
  position: Position;
  steps: Step[];
}

/** How many positions are searched for an example of a last resort. */
const MOST_TRIES = 12;

/** The drill that a position makes. */
export async function instances({ position, strategy }: { position: Position; strategy: Strategy }): Promise<Drill> {
  const { allSteps } = await loadEngine(position.rules);
  return { position, steps: allSteps(position, strategy, { texts: language().texts }) };
}

/** A fresh position in which a strategy applies. The package adds cages or regions if the strategy needs them. */
export async function drill({ strategy, grid }: { strategy: Strategy; grid?: GridChoice }): Promise<Drill> {
  const { STRATEGIES, makeDrill } = await loadEngine(grid);
  // The last resorts have no drills, but they apply where a chain is needed, and are short enough to read there.
  const isLastResort = STRATEGIES.some(({ id, family }) => id === strategy && family === "lastResorts");
  try {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const { position } = makeDrill(isLastResort ? "AIC" : strategy, { ...grid });
      const found = await instances({ position, strategy });
      if (found.steps.length > 0) return found;
    }
  } catch (error) {
    if (!hasCode(error, "TARGET_NOT_REACHED", "INVALID_INPUT")) throw error;
  }
  throw new PlainError("This strategy is rarely or never needed on this grid. Try again, or choose another grid.");
}
