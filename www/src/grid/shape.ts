import type { Cell, Group, Rules } from "sudokuru-wasm/variants";
import { library, variants } from "../library/index.js";
import { featureName } from "./choice.js";
import { blank, positionOf, range } from "./position.js";

/** The kinds of group that the page tells apart. */
export const [CAGE, DISJOINT, CLUE] = [5, 6, 7] as const;

/** The cells, digits, units and cages of a grid, as the package gives them. */
export class Shape {
  readonly size: number;
  readonly cells: number[];
  readonly digits: number[];
  /** The groups of cells that hold every digit. */
  readonly units: number[][];
  readonly cages: { sum: number; cells: number[] }[];
  /** For each cell, a phrase for its region, its cage and each of its clues. */
  readonly phrases: string[][];
  readonly #rules?: Rules;
  readonly #peers: Set<number>[] = [];

  constructor(rules: Rules | undefined) {
    const size = rules?.size ?? 9;
    this.#rules = rules;
    this.size = size;
    this.cells = range(size * size);
    this.digits = range(size, 1);
    const counts = [size, size, size, rules?.diagonals ? 2 : 0, rules?.windows ? 4 : 0, 0, rules?.disjoint ? size : 0];
    this.units = counts.flatMap((count, kind) => range(count).map((place) => this.cellsOf([kind, place] as Group)));
    this.phrases = rules ? variants().describeCells(rules) : this.cells.map(() => []);
    this.cages = (rules?.cages ?? []).map(({ sum, cells }) => ({ sum, cells: cells.map(this.indexOf) }));
  }

  /** The number of a `[row, column, …]` from the package. */
  readonly indexOf = ([row, column]: readonly number[]): number => row * this.size + column;

  /** The package's form of a cell. */
  readonly cellAt = (index: number): Cell => [Math.floor(index / this.size), index % this.size];

  /** "r1c1" for cell 0, as the tutor writes it. */
  readonly cellName = (index: number): string => `r${Math.floor(index / this.size) + 1}c${(index % this.size) + 1}`;

  /** "row 1" for `[0, 0]`. */
  readonly groupName = (group: Group): string => {
    const [kind, place] = group;
    const clue = kind === CLUE ? this.#rules?.clues?.[place] : undefined;
    if (clue) return `the ${featureName(clue.type)} at ${this.cellName(this.indexOf(clue.cells[0]))}`;
    if (kind === CAGE) return `the cage at ${this.cellName(Math.min(...this.cellsOf(group)))}`;
    if (kind === DISJOINT) return `disjoint group ${place + 1}`;
    return `${["row", "column", this.#rules?.regions ? "region" : "box", "diagonal", "window"][kind]} ${place + 1}`;
  };

  /** The other cells that can't hold a cell's digit. */
  readonly peersOf = (index: number): ReadonlySet<number> => {
    const rules = this.#rules;
    this.#peers[index] ??= new Set(
      library(rules)
        .peersOf(positionOf(blank(rules)), this.cellAt(index))
        .map(this.indexOf),
    );
    return this.#peers[index];
  };

  cellsOf(group: Group): number[] {
    return library(this.#rules).groupCells(this.#rules, group).map(this.indexOf);
  }
}

const STANDARD = {};
const shapes = new WeakMap<object, Shape>();

/** The shape of a puzzle's grid. Its library must have been loaded. */
export function shapeOf({ rules }: { rules?: Rules }): Shape {
  const shape = shapes.get(rules ?? STANDARD) ?? new Shape(rules);
  shapes.set(rules ?? STANDARD, shape);
  return shape;
}
