import type { Step } from "sudokuru-wasm";
import { changesOf } from "../../game/following.js";
import type { Drill } from "../../work/drills.js";

/** A note that the player has picked, as `100 × cell + digit`. */
export type Pick = number;

/** The pick for a digit in a cell. */
export function pickOf(index: number, digit: number): Pick {
  return 100 * index + digit;
}

/** The reverse of {@link pickOf}. */
export function partsOf(pick: Pick): [index: number, digit: number] {
  return [Math.floor(pick / 100), pick % 100];
}

/** Whether the drill asks for a digit to place, rather than notes to remove. */
export function asksToPlace({ steps }: Drill): boolean {
  return steps[0].placements.length > 0;
}

/** The picks that an instance of the strategy justifies. */
export function picksOf(drill: Drill, step: Step): Pick[] {
  const changes = changesOf(drill.position, asksToPlace(drill) ? step.placements : step.removals);
  return changes.map(([index, digit]) => pickOf(index, digit));
}

/** The instance that the player is after: it has most of the picks, and then the fewest others. Without any, the simplest. */
export function nearestInstance(drill: Drill, picks: ReadonlySet<Pick>): Step {
  const scored = drill.steps.map((step) => {
    const own = picksOf(drill, step);
    return { step, shared: own.filter((pick) => picks.has(pick)).length, count: own.length };
  });
  const [best] = scored.sort((one, other) => other.shared - one.shared || one.count - other.count);
  return best.shared > 0 ? best.step : drill.steps[0];
}

/**
 * The first pick that no instance justifies. An answer without one is right, however few notes it has: a smaller
 * pattern than those that the package lists may remove just these.
 */
export function strayPick(drill: Drill, picks: ReadonlySet<Pick>): Pick | undefined {
  const justified = new Set(drill.steps.flatMap((step) => picksOf(drill, step)));
  return [...picks].find((pick) => !justified.has(pick));
}
