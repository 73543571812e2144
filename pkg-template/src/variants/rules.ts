// Checks the form of `Rules`, and packs and unpacks them. The module checks their sense, and
// src/grid/rules/packed.rs describes the bytes.
import { HIGHEST_SIZE, LOWEST_SIZE, RULES } from "../generated/exchange.js";
import { CLUE_FACTS, CLUE_TYPES, MARK_TYPES, MOST_CLUE_CELLS, MOST_CLUES, RULE_FLAGS } from "../generated/rules.js";
import {
  checkCellPair,
  checkChoice,
  checkFlag,
  checkInteger,
  checkKnownOptions,
  checkObject,
  invalid,
} from "../runtime/arguments.js";
import { RULE_FIELDS } from "../runtime/standard-rules.js";
import type { Cage, Cell, Clue, MarkType, Rules } from "../types.js";

/** Above any real sum, which the module then refuses with the range that the cage allows. */
const HIGHEST_SUM = 255;
/** The same for a clue's number. */
const HIGHEST_NUMBER = 9999;

/** A copy of well-formed rules, without the fields that are left out. */
export function checkRules(value: unknown, name: string): Rules {
  const stated = checkKnownOptions(checkObject(value as Rules, name), RULE_FIELDS as (keyof Rules)[], name);
  const { size, box, regions, cages, clues, allMarked } = stated;
  const rules: Rules = { size: checkInteger(size, `${name}.size`, LOWEST_SIZE, HIGHEST_SIZE) };
  if (box !== undefined) rules.box = checkBox(box, `${name}.box`, rules.size);
  if (regions !== undefined) rules.regions = checkRegions(regions, `${name}.regions`, rules.size);
  for (const flag of RULE_FLAGS)
    if (stated[flag] !== undefined) rules[flag] = checkFlag(stated[flag], `${name}.${flag}`);
  if (allMarked !== undefined) rules.allMarked = checkAllMarked(allMarked, `${name}.allMarked`);
  if (cages !== undefined) rules.cages = checkCages(cages, `${name}.cages`, rules.size);
  if (clues !== undefined) rules.clues = checkClues(clues, `${name}.clues`, rules.size);
  return rules;
}

export function checkBox(box: unknown, name: string, size: number): [number, number] {
  if (!Array.isArray(box) || box.length !== 2) throw invalid(name, "[height, width]", box);
  const [height, width] = [0, 1].map((side) => checkInteger(box[side], `${name}[${side}]`, 2, size >> 1));
  if (height * width !== size) throw invalid(`The area of ${name}`, `the size, ${size}`, height * width);
  return [height, width];
}

/** The kinds whose negative rule is on, each once. */
export function checkAllMarked(types: unknown, name: string): MarkType[] {
  if (!Array.isArray(types)) throw invalid(name, `an array of ${MARK_TYPES.join(", ")}`, types);
  return [...new Set(Array.from(types, (type, at) => MARK_TYPES[checkChoice(type, `${name}[${at}]`, MARK_TYPES)]))];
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
  const nameOfNext = (): string => `${name}[${copy.length}]`;
  for (let index = 0; index < count; index++) copy.push(checkCage((cages as Cage[])[index], size, nameOfNext));
  return copy;
}

function checkCage(cage: Cage, size: number, name: () => string): Cage {
  const { sum, cells } = typeof cage === "object" && cage?.cells ? cage : checkObject(cage, name());
  const count = Array.isArray(cells) ? cells.length : 0;
  if (count < 1 || count > size) throw invalid(`${name()}.cells`, `an array of 1 to ${size} cells`, cells);
  if (sum === 0 || !isBelow(sum, HIGHEST_SUM)) checkInteger(sum, `${name()}.sum`, 1, HIGHEST_SUM);
  return { sum, cells: checkCells(cells, size, name) };
}

function checkClues(clues: unknown, name: string, size: number): Clue[] {
  if (!Array.isArray(clues) || clues.length > MOST_CLUES)
    throw invalid(name, `an array of at most ${MOST_CLUES} clues`, clues);
  const copy: Clue[] = [];
  const nameOfNext = (): string => `${name}[${copy.length}]`;
  let cellCount = 0;
  for (let index = 0; index < clues.length; index++) {
    const clue = checkClue(clues[index], size, nameOfNext);
    cellCount += clue.cells.length;
    copy.push(clue);
  }
  if (cellCount > MOST_CLUE_CELLS)
    throw invalid(`The number of cells in ${name}`, `at most ${MOST_CLUE_CELLS}`, cellCount);
  return copy;
}

function checkClue(clue: Clue, size: number, name: () => string): Clue {
  const { type, cells } = typeof clue === "object" && clue !== null ? clue : checkObject<Clue>(clue, name());
  if (!CLUE_TYPES.includes(type)) checkChoice(type, `${name()}.type`, CLUE_TYPES);
  // A closed line names one cell twice.
  const most = size * size + 1;
  if (!Array.isArray(cells) || cells.length > most)
    throw invalid(`${name()}.cells`, "an array of the grid's cells", cells);
  const copy: Clue = { type, cells: checkCells(cells, size, name) };
  const field = CLUE_FACTS[type].number;
  for (const key in clue) {
    if (key === "type" || key === "cells" || key === field || clue[key as keyof Clue] === undefined) continue;
    checkKnownOptions(clue, field ? ["type", "cells", field] : ["type", "cells"], `${name()}, a clue of type ${type},`);
  }
  const number = field && clue[field];
  if (field && number !== undefined) {
    copy[field] = isBelow(number, HIGHEST_NUMBER)
      ? number
      : checkInteger(number, `${name()}.${field}`, 0, HIGHEST_NUMBER);
  }
  return copy;
}

function checkCells(cells: readonly unknown[], size: number, owner: () => string): Cell[] {
  const copy: Cell[] = [];
  for (let place = 0; place < cells.length; place++) {
    const cell = cells[place];
    const isPair = Array.isArray(cell) && cell.length === 2;
    const row: unknown = isPair && cell[0];
    const column: unknown = isPair && cell[1];
    if (isBelow(row, size) && isBelow(column, size)) copy.push([row, column]);
    else checkCellPair(cell, `${owner()}.cells[${place}]`, size);
  }
  return copy;
}

/** Packs what {@link checkRules} returned, by default where the module reads it. Gives the place after the last byte. */
export function packRules(bytes: Uint8Array, rules: Rules, start: number = RULES): number {
  const { size, box, regions, allMarked = [], cages = [], clues = [] } = rules;
  let at = start;
  bytes[at++] = size;
  bytes[at++] = box?.[0] ?? 0;
  bytes[at++] = +!!regions;
  bytes[at++] = RULE_FLAGS.reduce((bits, flag, place) => bits | (+!!rules[flag] << place), 0);
  if (regions) {
    bytes.set(regions, at);
    at += regions.length;
  }
  for (const type of allMarked) bytes[at++] = CLUE_TYPES.indexOf(type) + 1;
  bytes[at++] = 0;
  for (const { sum, cells } of cages) {
    bytes[at++] = cells.length;
    bytes[at++] = sum;
    for (const cell of cells) bytes[at++] = cell[0] * size + cell[1];
  }
  bytes[at++] = 0;
  for (const clue of clues) {
    const { type, cells } = clue;
    const number = (clue[CLUE_FACTS[type].number ?? "sum"] ?? -1) + 1;
    bytes[at++] = CLUE_TYPES.indexOf(type) + 1;
    bytes[at++] = cells.length;
    bytes[at++] = cells.length >> 8;
    bytes[at++] = number;
    bytes[at++] = number >> 8;
    for (const cell of cells) bytes[at++] = cell[0] * size + cell[1];
  }
  bytes[at++] = 0;
  return at;
}

/** The rules that a module has packed, without the fields that don't apply. */
export function unpackRules(bytes: ArrayLike<number>, start = 0): Rules {
  let at = start;
  const byte = (): number => bytes[at++];
  const word = (): number => byte() | (byte() << 8);
  const [size, boxHeight, hasRegions, flags] = Array.from({ length: 4 }, byte);
  const cell = (): Cell => [Math.floor(bytes[at] / size), byte() % size];
  /** Reads items up to the 0 that ends their list. Each begins with another number. */
  const list = <T>(item: (first: number) => T): T[] => {
    const items: T[] = [];
    for (let first = byte(); first; first = byte()) items.push(item(first));
    return items;
  };
  const rules: Rules = hasRegions
    ? { size, regions: Array.from({ length: size * size }, byte) }
    : { size, box: [boxHeight, size / boxHeight] };
  for (const [place, flag] of RULE_FLAGS.entries()) if ((flags >> place) & 1) rules[flag] = true;
  const allMarked = list((kind) => CLUE_TYPES[kind - 1] as MarkType);
  const cages = list((length): Cage => ({ sum: byte(), cells: Array.from({ length }, cell) }));
  const clues = list((kind): Clue => {
    const [type, length, number] = [CLUE_TYPES[kind - 1], word(), word()];
    const clue: Clue = { type, cells: Array.from({ length }, cell) };
    if (number) clue[CLUE_FACTS[type].number ?? "sum"] = number - 1;
    return clue;
  });
  if (allMarked.length) rules.allMarked = allMarked;
  if (cages.length) rules.cages = cages;
  if (clues.length) rules.clues = clues;
  return rules;
}
