import type { AnyGroup, Cell, Rules } from "sudokuru-wasm";
import { library } from "../library/index.js";
import { range } from "./position.js";

/** The cells, digits, units and cages of a grid. */
export class Shape {
  readonly size: number;
  readonly cells: number[];
  readonly digits: number[];
  /** The groups of cells that hold every digit. */
  readonly units: number[][];
  readonly cages: { sum: number; cells: number[] }[];
  /** For each cell, the others that can't hold its digit. */
  readonly peers: Set<number>[];
  readonly #rules?: Rules;

  constructor(rules: Rules | undefined) {
    const size = rules?.size ?? 9;
    this.#rules = rules;
    this.size = size;
    this.cells = range(size * size);
    this.digits = range(size, 1);
    const counts = [size, size, size, rules?.diagonals ? 2 : 0, rules?.windows ? 4 : 0];
    this.units = counts.flatMap((count, kind) => range(count).map((place) => this.cellsOf([kind, place] as AnyGroup)));
    this.cages = (rules?.cages ?? []).map(({ sum, cells }) => ({ sum, cells: cells.map(this.indexOf) }));
    const groups = [...this.units, ...this.cages.map(({ cells }) => cells)];
    this.peers = this.cells.map((index) => {
      const seen = groups.filter((cells) => cells.includes(index)).flat();
      return new Set(seen.filter((other) => other !== index));
    });
  }

  /** The number of a `[row, column, …]` from the package. */
  readonly indexOf = ([row, column]: readonly number[]): number => row * this.size + column;

  /** The package's form of a cell. */
  readonly cellAt = (index: number): Cell => [Math.floor(index / this.size), index % this.size];

  /** "r1c1" for cell 0, as the tutor writes it. */
  readonly cellName = (index: number): string => `r${Math.floor(index / this.size) + 1}c${(index % this.size) + 1}`;

  /** "row 1" for `[0, 0]`. */
  readonly groupName = (group: AnyGroup): string => {
    const [kind, place] = group;
    if (kind === 5) return `the cage at ${this.cellName(Math.min(...this.cellsOf(group)))}`;
    return `${["row", "column", this.#rules?.regions ? "region" : "box", "diagonal", "window"][kind]} ${place + 1}`;
  };

  cellsOf(group: AnyGroup): number[] {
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
