// The border of any set of cells.
import { cellAt } from "./layout.js";
import { CELL, type Point } from "./shapes.js";

/** Clockwise from east. Side `n` of a cell is the one that a clockwise walk takes in direction `n`: 0 is its top. */
const STEPS: Point[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/**
 * The corners of each loop around `cells`, moved inward by `inset`. The cells are in reading order, and the first
 * loop starts at the top left of the first. Cells that touch only at a corner get separate loops.
 */
export function outline(size: number, cells: number[], inset: number): Point[][] {
  const members = new Set(cells);
  const has = (x: number, y: number) => x >= 0 && x < size && members.has(y * size + x);
  const walked = new Set<number>();
  const loops: Point[][] = [];

  for (const first of cells) {
    let [y, x] = cellAt(size, first);
    if (has(x, y - 1) || walked.has(first)) continue;
    const corners: Point[] = [];
    let side = 0;
    do {
      if (side === 0) walked.add(y * size + x);
      const [[aheadX, aheadY], [outX, outY]] = [STEPS[side], STEPS[(side + 3) % 4]];
      const turnsIn = !has(x + aheadX, y + aheadY);
      const turnsOut = !turnsIn && has(x + aheadX + outX, y + aheadY + outY);
      if (turnsIn || turnsOut) {
        const [along, out] = [CELL / 2 + (turnsIn ? -inset : inset), CELL / 2 - inset];
        corners.push([(x + 0.5) * CELL + along * aheadX + out * outX, (y + 0.5) * CELL + along * aheadY + out * outY]);
      }
      if (turnsIn) side = (side + 1) % 4;
      else if (turnsOut) [x, y, side] = [x + aheadX + outX, y + aheadY + outY, (side + 3) % 4];
      else [x, y] = [x + aheadX, y + aheadY];
    } while (side !== 0 || y * size + x !== first);
    loops.push([...corners.slice(-1), ...corners.slice(0, -1)]);
  }
  return loops;
}
