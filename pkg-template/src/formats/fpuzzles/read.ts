// f-puzzles' JSON, in which setters exchange variants. Any field that we don't know is a rule that we lack.
import { checkInteger } from "../../runtime/arguments.js";
import { appendDigits } from "../../runtime/exchange.js";
import type { Cage, Cell, Clue, ClueType, MarkType } from "../../types.js";
import { isEmpty, isObject, type JsonObject, quote, refuse, symbolOf } from "../items.js";
import { soundRules } from "../module.js";
import type { ParsedPosition } from "../types.js";
import { boxesOf, CLUE_FIELDS, defaultHeight, diagonalsOf, FLAG_FIELDS } from "./fields.js";

const NO_RULES = /^(size|grid|title|author|ruleset|solution|highlightConflicts|disabledlogic|truecandidatesoptions)$/;
const DRAWINGS = /^(line|cage|circle|rectangle|text)$/;
const CELL_FIELDS = /^(value|given|region|c|parity|centerPencilMarks)$/;
/** A closed line through every cell of the largest grid. */
const LONGEST_LIST = 257;

export const isFpuzzles = ({ size, grid }: JsonObject): boolean =>
  size !== undefined && Array.isArray(grid) && Array.isArray(grid[0]) && isObject(grid[0][0]);

const lacking = (field: string, detail = ""): never =>
  refuse(`f-puzzles' ${quote(field)}${detail} is a rule that is not supported`);

const malformed = (field: string, value: unknown): never =>
  refuse(`f-puzzles' ${quote(field)} can't have ${quote(value ?? null)}`);

export function readFpuzzles(puzzle: JsonObject): ParsedPosition {
  const size = checkInteger(puzzle.size, "f-puzzles' size", 4, 16);
  const rows = puzzle.grid as unknown[];
  const isGrid =
    rows.length === size && rows.every((row) => Array.isArray(row) && row.length === size && row.every(isObject));
  const cells = isGrid
    ? (rows.flat() as JsonObject[])
    : refuse(`f-puzzles' grid must have ${size} rows of ${size} cells`);
  for (const cell of cells) {
    if (cell.region === null) lacking("region", " of null");
    for (const [field, value] of Object.entries(cell)) if (!CELL_FIELDS.test(field) && !isEmpty(value)) lacking(field);
  }
  const digit = (value: unknown): number =>
    value ? checkInteger(Number(value), "A digit of f-puzzles' grid", 0, size) : 0;
  const grid = (shows: (cell: JsonObject) => unknown): string =>
    cells.map((cell) => symbolOf(shows(cell) ? digit(cell.value) : 0)).join("");
  const position: ParsedPosition = { givens: grid(({ given }) => given), values: grid(() => true) };
  const notesOf = (marks: unknown): number[] =>
    appendDigits([], [marks].flat().reduce<number>((set, mark) => set | (1 << digit(mark)), 0) >> 1);
  const notes = cells.map(({ value, centerPencilMarks }) => (digit(value) ? [] : notesOf(centerPencilMarks)));
  if (!isEmpty(notes)) position.notes = notes;

  const usual = boxesOf(size, defaultHeight(size));
  const regions = cells.map(({ region }, cell) => region ?? usual[cell]);
  const height = [2, 3, 4, 5, 6, 7, 8].find(
    (height) => size % height === 0 && height < size && `${boxesOf(size, height)}` === `${regions}`,
  );
  position.rules = soundRules(
    { size, ...(height ? { box: [height, size / height] } : { regions }), ...furtherRules(puzzle, size) },
    true,
  );
  return position;
}

function furtherRules(puzzle: JsonObject, size: number): JsonObject {
  const [cages, clues, allMarked]: [Cage[], Clue[], MarkType[]] = [[], [], []];
  const rules: JsonObject = { cages, clues, allMarked };
  const diagonals = diagonalsOf(size).filter(([field]) => puzzle[field]);
  if (diagonals.length === 2) rules.diagonals = true;
  else for (const [, cells] of diagonals) clues.push({ type: "distinct", cells });

  for (const [field, value] of Object.entries(puzzle)) {
    if (NO_RULES.test(field) || isEmpty(value) || /^diagonal[-+]$/.test(field)) continue;
    const flag = Object.entries(FLAG_FIELDS).find(([, name]) => name === field);
    if (flag) rules[flag[0]] = true;
    else if (field === "nonconsecutive") allMarked.push("whiteDot");
    else if (field === "negative") {
      for (const name of [value].flat())
        allMarked.push(
          ...(name === "ratio"
            ? ["blackDot" as const]
            : name === "xv"
              ? (["x", "v"] as const)
              : lacking(field, ` with ${quote(name)}`)),
        );
    } else if (!Array.isArray(value) || !value.every(isObject)) lacking(field);
    else if (DRAWINGS.test(field)) {
      const clause = `f-puzzles' ${quote(field)} is a drawing that may stand for a rule told in words, which is not supported`;
      if (!value.every((drawing) => drawing.isNewConstraint || drawing.fromConstraint)) refuse(clause);
    } else if (field === "maximum" || field === "minimum") clues.push(...extremes(puzzle, field, size));
    else for (const item of value) addItem(field, item, size, cages, clues);
  }
  return rules;
}

function cellOf(field: string, name: unknown): Cell {
  const [, row, column] = /^R(\d+)C(\d+)$/i.exec(String(name)) ?? malformed(field, name);
  return [+row - 1, +column - 1];
}

function addItem(field: string, item: JsonObject, size: number, cages: Cage[], clues: Clue[]): void {
  const listOf = (value: unknown): unknown[] =>
    Array.isArray(value) && value.length <= LONGEST_LIST ? value : malformed(field, value);
  const cellsOf = (names: unknown): Cell[] => listOf(names).map((name) => cellOf(field, name));
  const text = String(item.value ?? "").trim();
  const other = (): never => lacking(field, text ? ` with the value ${quote(text)}` : " with no value");
  const number = (): number => (/^\d+$/.test(text) ? +text : other());
  const [type, place] = Object.entries(CLUE_FIELDS).find(([, [name]]) => name === field) ?? [];
  if (type && place) {
    // Only a whisper has a number of its own. A dot's is always the same.
    const difference = text && type === "whisper" ? number() : undefined;
    if (text && type !== "whisper" && text !== { whiteDot: "1", blackDot: "2" }[type]) other();
    const lists = place[1] === "lines" ? listOf(item.lines) : [place[1] === "cell" ? [item.cell] : item.cells];
    // A line of one cell, which a stray click leaves, says nothing.
    for (const cells of lists.map(cellsOf))
      if (cells.length > 1 || place[1] !== "lines") clues.push({ type: type as ClueType, cells, difference });
  } else if (field === "killercage" || field === "extraregion") {
    if (text) cages.push({ sum: number(), cells: cellsOf(item.cells) });
    else clues.push({ type: "distinct", cells: cellsOf(item.cells) });
  } else if (field === "arrow") {
    // A pill is read from left to right, or else from top to bottom.
    const circle = cellsOf(item.cells).sort((one, other) => one[0] - other[0] || one[1] - other[1]);
    for (const shaft of listOf(item.lines).map(cellsOf)) {
      if (shaft.length > 1)
        clues.push({
          type: "arrow",
          cells: [...circle, ...shaft.slice(1)],
          pill: circle.length > 1 ? circle.length : undefined,
        });
    }
  } else if (field === "xv") {
    clues.push({ type: /^[xv]$/i.test(text) ? (text.toLowerCase() as ClueType) : other(), cells: cellsOf(item.cells) });
  } else if (field === "littlekillersum") {
    clues.push({ type: "littleKiller", cells: cellsOf(item.cells), sum: number() });
  } else if (field === "sandwichsum") {
    const [row, column] = cellOf(field, item.cell);
    const isRow = column < 0 || column >= size;
    if (isRow === (row < 0 || row >= size)) malformed(field, item.cell);
    clues.push({
      type: "sandwich",
      cells: Array.from({ length: size }, (_, place) => (isRow ? [row, place] : [place, column])),
      sum: number(),
    });
  } else lacking(field);
}

/** A maximum is greater than each neighbour that has not the same mark, and a minimum is less. */
function extremes(puzzle: JsonObject, field: "maximum" | "minimum", size: number): Clue[] {
  const marked = (name: string): Cell[] =>
    [puzzle[name]]
      .flat()
      .filter(isObject)
      .map(({ cell }) => cellOf(name, cell));
  const own = marked(field);
  if (own.length > size * size) malformed(field, puzzle[field]);
  // A maximum beside a minimum is one clue, which the maximum gives.
  const skipped = new Set([...own, ...(field === "minimum" ? marked("maximum") : [])].map(String));
  return own.flatMap(([row, column]) => {
    const sides: Cell[] = [
      [row - 1, column],
      [row, column - 1],
      [row, column + 1],
      [row + 1, column],
    ];
    const neighbours = sides.filter(
      (cell) => Math.min(...cell) >= 0 && Math.max(...cell) < size && !skipped.has(`${cell}`),
    );
    return neighbours.map(
      (other): Clue => ({
        type: "greater",
        cells: field === "maximum" ? [[row, column], other] : [other, [row, column]],
      }),
    );
  });
}
