// Which cells make up each group, and where they lie. Cells are indices in reading order.
// Asking Rust would make a page load a module just to draw. A test holds the two to the same groups.
import type { Cell, Group, Rules } from "../types.js";
import { CELL, type Point } from "./shapes.js";

export const STANDARD_RULES: Rules = { size: 9 };

export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

export const cellIndex = (size: number, [row, column]: Cell): number => row * size + column;

export const cellAt = (size: number, cell: number): Cell => [Math.floor(cell / size), cell % size];

/** A point of a cell, measured from its top left corner. The default is its middle. */
export const pointIn = (size: number, cell: number, x = CELL / 2, y = CELL / 2): Point => [
  (cell % size) * CELL + x,
  Math.floor(cell / size) * CELL + y,
];

/** Each cell's box or region. */
export function regionsOf({ size, box, regions }: Rules): readonly number[] {
  if (regions) return regions;
  const height = box?.[0] ?? Math.max(...[2, 3, 4].filter((side) => size % side === 0 && side * side <= size));
  return range(size * size).map((cell) => {
    const [row, column] = cellAt(size, cell);
    return row - (row % height) + Math.floor((column * height) / size);
  });
}

/** The cells of each box or region. */
export function boxesOf(rules: Rules): number[][] {
  const boxes = range(rules.size).map((): number[] => []);
  for (const [cell, region] of regionsOf(rules).entries()) boxes[region].push(cell);
  return boxes;
}

/** Each number once, from the least. */
export const ascending = (numbers: readonly number[]): number[] =>
  [...new Set(numbers)].sort((one, other) => one - other);

/** How many groups there are of each kind. */
export function groupCounts({ size, diagonals, windows, cages = [], disjoint, clues = [] }: Rules): number[] {
  return [size, size, size, diagonals ? 2 : 0, windows ? 4 : 0, cages.length, disjoint ? size : 0, clues.length];
}

/** In reading order. */
export function cellsOf(rules: Rules, [kind, index]: Group): number[] {
  const { size, cages = [], clues = [] } = rules;
  if (kind === 2) return boxesOf(rules)[index];
  if (kind === 6) return ascending(boxesOf(rules).map((box) => box[index]));
  if (kind >= 5) return ascending((kind === 5 ? cages : clues)[index].cells.map((cell) => cellIndex(size, cell)));
  return range(size).map((at) => {
    if (kind === 0) return cellIndex(size, [index, at]);
    if (kind === 1) return cellIndex(size, [at, index]);
    if (kind === 3) return cellIndex(size, [at, index === 0 ? at : size - 1 - at]);
    return cellIndex(size, [1 + 4 * (index >> 1) + Math.floor(at / 3), 1 + 4 * (index & 1) + (at % 3)]);
  });
}
