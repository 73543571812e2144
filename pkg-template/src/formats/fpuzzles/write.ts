// A position as a link that f-puzzles opens.
import type { Cell, Clue, FullPosition, Rules } from "../../types.js";
import { type JsonObject, refuse } from "../items.js";
import { packJson } from "../packing.js";
import { boxesOf, CLUE_FIELDS, defaultHeight, diagonalsOf, FLAG_FIELDS } from "./fields.js";

const nameOf = ([row, column]: Cell): string => `R${row + 1}C${column + 1}`;

/** `rules` are in their usual form. With `omit`, those that f-puzzles has no field for are left out. */
export function writeFpuzzles({ givens, values, notes }: FullPosition, rules: Rules, omit: boolean): string {
  const { size, box, cages = [], clues = [], allMarked = [] } = rules;
  const cannot = (what: string): void => {
    if (!omit) refuse(`f-puzzles has no field for ${what}. Write the position as json, or pass { rules: "omit" }.`);
  };
  const [usual, regions] = [boxesOf(size, defaultHeight(size)), rules.regions ?? boxesOf(size, box?.[0] ?? 1)];
  const cellAt = (cell: number): JsonObject => ({
    value: Number.parseInt(values[cell], 17) || undefined,
    given: givens[cell] !== "0" || undefined,
    region: regions[cell] === usual[cell] ? undefined : regions[cell],
    centerPencilMarks: notes[cell].length > 0 ? notes[cell] : undefined,
  });
  const grid = Array.from({ length: size }, (_, row) =>
    Array.from({ length: size }, (_, column) => cellAt(row * size + column)),
  );
  const puzzle: JsonObject = { size, grid };
  const add = (field: string, item: unknown): void => {
    puzzle[field] = [...((puzzle[field] ?? []) as unknown[]), item];
  };

  for (const [flag, field] of Object.entries(FLAG_FIELDS)) if (rules[flag as keyof Rules]) puzzle[field] = true;
  if (rules.diagonals) for (const [field] of diagonalsOf(size)) puzzle[field] = true;
  for (const [top, left] of rules.windows
    ? [
        [1, 1],
        [1, 5],
        [5, 1],
        [5, 5],
      ]
    : []) {
    add("extraregion", {
      cells: Array.from({ length: 9 }, (_, place) => nameOf([top + Math.floor(place / 3), left + (place % 3)])),
    });
  }
  if (allMarked.includes("whiteDot")) puzzle.nonconsecutive = true;
  if (allMarked.includes("blackDot")) add("negative", "ratio");
  if (allMarked.includes("x") && allMarked.includes("v")) add("negative", "xv");
  else if (allMarked.includes("x") || allMarked.includes("v")) cannot("a negative rule on only one of X and V");
  for (const { sum, cells } of cages) add("killercage", { cells: cells.map(nameOf), value: `${sum}` });
  for (const clue of clues) {
    const diagonal = clue.type === "distinct" && diagonalsOf(size).find(([, cells]) => `${cells}` === `${clue.cells}`);
    if (diagonal) puzzle[diagonal[0]] = true;
    else if (!addClue(clue, size, add)) cannot(`the clue "${clue.type}"`);
  }
  return `https://www.f-puzzles.com/?load=${packJson(puzzle)}`;
}

/** Says whether f-puzzles has a field for the clue. */
function addClue(
  { type, cells: places, sum, pill = 1, difference }: Clue,
  size: number,
  add: (field: string, item: JsonObject) => void,
): boolean {
  const [cells, [[row, column]]] = [places.map(nameOf), places];
  const [field, holder] = CLUE_FIELDS[type] ?? [];
  if (field && holder === "cell") for (const cell of cells) add(field, { cell });
  else if (field && holder === "cells") add(field, { cells });
  else if (field)
    add(field, { lines: [cells], value: type === "whisper" ? `${difference ?? Math.ceil(size / 2)}` : undefined });
  else if (type === "distinct") add(cells.length === size ? "extraregion" : "killercage", { cells });
  else if (type === "x" || type === "v") add("xv", { cells, value: type.toUpperCase() });
  else if (type === "arrow") {
    const isInOrder = places
      .slice(1, pill)
      .every(([r, c], index) => r * size + c > places[index][0] * size + places[index][1]);
    if (!isInOrder) return false;
    const [nextRow, nextColumn] = places[pill];
    const start = places.slice(0, pill).find(([r, c]) => Math.abs(r - nextRow) <= 1 && Math.abs(c - nextColumn) <= 1);
    add("arrow", { lines: [[nameOf(start ?? places[0]), ...cells.slice(pill)]], cells: cells.slice(0, pill) });
  } else if (type === "sandwich") {
    add("sandwichsum", { cell: nameOf(places[1][0] === row ? [row, -1] : [-1, column]), value: `${sum}` });
  } else if (type === "littleKiller") {
    // A corner cell alone is crossed from the side.
    const [down, right] = places[1] ? [places[1][0] - row, places[1][1] - column] : [row ? 1 : -1, column ? -1 : 1];
    const direction = (down > 0 ? "D" : "U") + (right > 0 ? "R" : "L");
    add("littlekillersum", { cell: nameOf([row - down, column - right]), cells, direction, value: `${sum}` });
  } else return false;
  return true;
}
