// What is too small to read in a cell, or has no room there.
import { blank, type Position, positionOf, type Work } from "../grid/position.js";
import { shapeOf } from "../grid/shape.js";
import { variants } from "../library/index.js";
import { type Child, h } from "../ui/dom.js";
import { counted } from "../ui/words.js";

const MOST_SHOWN = 24;

/** The notes of a cell of a large grid, and the combinations of its cage. */
export function footnoteOn(position: Position & Partial<Work>, index: number | undefined): Child[] {
  const { cages, size, cellName } = shapeOf(position);
  if (index === undefined) {
    return [cages.length > 0 ? "Select a cage to see its combinations." : "Select a cell to read its notes."];
  }
  const kinds = { centre: position.notes[index], corner: position.corners?.[index] ?? [] };
  const notes = Object.entries(kinds).flatMap(([kind, digits]) =>
    digits.length > 0 ? [` ${kind} `, h("span", {}, digits.join(" "))] : [],
  );
  const cage = cages.findIndex(({ cells }) => cells.includes(index));
  return [
    ...(size > 9 || cage < 0 ? [h("strong", {}, cellName(index)), ...notes, " "] : []),
    ...(cage < 0 ? [] : combinationsOf(position, cage)),
  ];
}

/** The sets of digits that make a cage's sum. Those that the position rules out are struck out. */
function combinationsOf(position: Position, place: number): Child[] {
  const { sum, cells } = shapeOf(position).cages[place];
  const setsIn = (position: Position): string[] =>
    variants()
      .cageCombinations(positionOf(position), place)
      .map((set) => set.join("+"));
  const possible = new Set(setsIn(position));
  const sets = [...new Set([...possible, ...setsIn(blank(position.rules))])];
  return [
    h("strong", {}, `${sum} in ${counted(cells.length, "cell")}:`),
    ...sets.slice(0, MOST_SHOWN).flatMap((set) => [" ", h(possible.has(set) ? "span" : "s", {}, set)]),
    sets.length > MOST_SHOWN && ` and ${sets.length - MOST_SHOWN} more`,
  ];
}
