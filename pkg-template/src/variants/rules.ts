// Checks the form of `Rules`, and packs them. The module checks their sense: wasm/calls/src/rules.rs reads them.
import { HIGHEST_SIZE, LOWEST_SIZE, RULES } from "../generated/exchange.js";
import {
  checkCellPair,
  checkFlag,
  checkInteger,
  checkKnownOptions,
  checkObject,
  invalid,
} from "../runtime/arguments.js";
import type { Cage, Rules } from "../types.js";

const FIELDS = ["size", "box", "regions", "diagonals", "windows", "cages"] as const;
/** Above any real sum, which the module then refuses with the range that the cage allows. */
const HIGHEST_SUM = 255;

/** A copy of well-formed rules, without the fields that are left out. */
export function checkRules(value: unknown, name: string): Rules {
  const { size, box, regions, diagonals, windows, cages } = checkKnownOptions(
    checkObject(value as Rules, name),
    FIELDS,
    name,
  );
  const rules: Rules = { size: checkInteger(size, `${name}.size`, LOWEST_SIZE, HIGHEST_SIZE) };
  if (box !== undefined) rules.box = checkBox(box, `${name}.box`, rules.size);
  if (regions !== undefined) rules.regions = checkRegions(regions, `${name}.regions`, rules.size);
  if (diagonals !== undefined) rules.diagonals = checkFlag(diagonals, `${name}.diagonals`);
  if (windows !== undefined) rules.windows = checkFlag(windows, `${name}.windows`);
  if (cages !== undefined) rules.cages = checkCages(cages, `${name}.cages`, rules.size);
  return rules;
}

export function checkBox(box: unknown, name: string, size: number): [number, number] {
  if (!Array.isArray(box) || box.length !== 2) throw invalid(name, "[height, width]", box);
  const [height, width] = [0, 1].map((side) => checkInteger(box[side], `${name}[${side}]`, 2, size >> 1));
  if (height * width !== size) throw invalid(`The area of ${name}`, `the size, ${size}`, height * width);
  return [height, width];
}

// The loops below name an entry only once it is at fault: building each name would cost more than solving does.
const isBelow = (value: unknown, end: number): value is number =>
  typeof value === "number" && value >>> 0 === value && value < end;

function checkRegions(regions: unknown, name: string, size: number): number[] {
  const count = size * size;
  if (!Array.isArray(regions) || regions.length !== count) throw invalid(name, `an array of ${count} numbers`, regions);
  const copy: number[] = [];
  for (let cell = 0; cell < count; cell++) {
    const region: unknown = regions[cell];
    copy.push(isBelow(region, size) ? region : checkInteger(region, `${name}[${cell}]`, 0, size - 1));
  }
  return copy;
}

function checkCages(cages: unknown, name: string, size: number): Cage[] {
  const count = Array.isArray(cages) ? cages.length : Infinity;
  if (count > size * size) throw invalid(name, `an array of at most ${size * size} cages`, cages);
  const copy: Cage[] = [];
  for (let index = 0; index < count; index++) copy.push(checkCage((cages as Cage[])[index], `${name}[${index}]`, size));
  return copy;
}

function checkCage(cage: Cage, name: string, size: number): Cage {
  const { sum, cells } = checkObject(cage, name);
  const count = Array.isArray(cells) ? cells.length : 0;
  if (count < 1 || count > size) throw invalid(`${name}.cells`, `an array of 1 to ${size} cells`, cells);
  const copy: Cage = { sum: checkInteger(sum, `${name}.sum`, 1, HIGHEST_SUM), cells: [] };
  for (let place = 0; place < count; place++) {
    const cell = cells[place];
    const [row, column] = Array.isArray(cell) && cell.length === 2 ? cell : [];
    if (isBelow(row, size) && isBelow(column, size)) copy.cells.push([row, column]);
    else checkCellPair(cell, `${name}.cells[${place}]`, size);
  }
  return copy;
}

/** Packs what {@link checkRules} returned. */
export function packRules(bytes: Uint8Array, { size, box, regions, diagonals, windows, cages = [] }: Rules): void {
  let at = RULES;
  for (const field of [size, box?.[0] ?? 0, +!!regions, +!!diagonals, +!!windows]) bytes[at++] = field;
  if (regions) {
    bytes.set(regions, at);
    at += regions.length;
  }
  for (const { sum, cells } of cages) {
    bytes[at++] = cells.length;
    bytes[at++] = sum;
    for (const cell of cells) bytes[at++] = cell[0] * size + cell[1];
  }
  bytes[at] = 0;
}
