import { blank, type Position, positionOf } from "../grid/position.js";
import { shapeOf } from "../grid/shape.js";
import { library } from "../library/index.js";
import { type Child, h } from "../ui/dom.js";
import { counted } from "../ui/words.js";

const MOST_SHOWN = 24;

/** The sets of digits that make the sum of a cell's cage. Those that the position rules out are struck out. */
export function cageHelp(position: Position, index: number | undefined): Child[] {
  const { cages, size } = shapeOf(position);
  const place = cages.findIndex(({ cells }) => index !== undefined && cells.includes(index));
  const { cageCombinations } = library(position.rules);
  if (place < 0 || !cageCombinations) return ["Select a cage to see its combinations."];
  const cage = cages[place];
  const possible = new Set(cageCombinations(positionOf(position), place).map(String));
  const fits = (set: number[]): boolean => possible.has(String(set));
  const sets = cageCombinations(positionOf(blank(position.rules)), place).sort(
    (one, other) => +fits(other) - +fits(one),
  );
  const shown = sets.slice(0, MOST_SHOWN).map((set) => h(fits(set) ? "span" : "s", {}, set.join(size > 9 ? "+" : "")));
  return [
    h("strong", {}, `${cage.sum} in ${counted(cage.cells.length, "cell")}:`),
    ...shown.flatMap((set) => [" ", set]),
    sets.length > MOST_SHOWN && ` and ${sets.length - MOST_SHOWN} more`,
  ];
}
