// Regions are drawn one at a time, so for a while some cells are in none. The package takes only whole ones.
import type { Rules } from "sudokuru-wasm";
import { range } from "../../grid/position.js";
import type { Desk } from "./desk.js";

/** The region of a cell that is in none. */
export const NO_REGION = -1;

/** The rules and the sketch of a jigsaw, however much of it is drawn. The last region draws itself. */
export function jigsawOf(size: number, drawn: number[]): [Partial<Rules>, { sketch?: number[] }] {
  const open = drawn.filter((region) => region === NO_REGION).length;
  const plain = { box: undefined, disjoint: undefined };
  if (open > size) return [{ ...plain, regions: drawn.map((_, index) => Math.floor(index / size)) }, { sketch: drawn }];
  const last = unusedRegion(size, drawn);
  return [{ ...plain, regions: drawn.map((region) => (region === NO_REGION ? last : region)) }, {}];
}

/** A jigsaw in which no region is drawn. */
export function undrawn(size: number): number[] {
  return Array(size * size).fill(NO_REGION);
}

/** Each cell's region as it is drawn so far. Boxes are no regions. */
export function drawnRegions({ now, rules }: Desk): readonly number[] {
  return now.sketch ?? rules.regions ?? undrawn(rules.size);
}

/** Makes some cells a region. Any region that loses a cell to it is rubbed out. */
export function addRegion(desk: Desk, cells: number[]): boolean {
  const before = drawnRegions(desk);
  const rest = before.map((region) => (cells.some((index) => before[index] === region) ? NO_REGION : region));
  const added = unusedRegion(desk.rules.size, rest);
  return desk.changeRules(
    ...jigsawOf(
      desk.rules.size,
      rest.map((region, index) => (cells.includes(index) ? added : region)),
    ),
  );
}

/** Rubs out a region. The jigsaw is then unfinished, even if the region is the only one missing. */
export function removeRegion(desk: Desk, removed: number): void {
  const { size } = desk.rules;
  const sketch = drawnRegions(desk).map((region) => (region === removed ? NO_REGION : region));
  desk.changeRules(jigsawOf(size, undrawn(size))[0], { sketch });
}

function unusedRegion(size: number, regions: number[]): number {
  return range(size).findIndex((region) => !regions.includes(region));
}
