// Positions in the notations that are plain text.
import type { FullPosition, Rules } from "../types.js";

/** Rows of cells, with rules between the boxes. A jigsaw's walls are not drawn. */
export function drawn(
  cells: string[],
  { size, box: [height, width] = [size, size] }: Rules,
  isFramed: boolean,
): string {
  const columns = Array.from({ length: size }, (_, column) => column);
  const widths = columns.map((column) => Math.max(...columns.map((row) => cells[row * size + column].length)));
  const stacksOf = (row: number): string[] =>
    Array.from({ length: size / width }, (_, stack) =>
      columns
        .slice(stack * width, (stack + 1) * width)
        .map((column) => cells[row * size + column].padEnd(widths[column]))
        .join(isFramed ? "  " : " "),
    );
  const rule = (end: string, joint: string): string => {
    const inner = stacksOf(0)
      .map(({ length }) => "-".repeat(length))
      .join(`-${joint}-`);
    return isFramed ? `${end}-${inner}-${end}` : inner;
  };
  const lines = columns.flatMap((row) => {
    const line = isFramed ? `| ${stacksOf(row).join(" | ")} |` : stacksOf(row).join(" | ");
    return row > 0 && row % height === 0 ? [rule(":", "+"), line] : line;
  });
  return (isFramed ? [rule(".", "."), ...lines, rule("'", "'")] : lines).join("\n");
}

/** HoDoKu's library line. It has no way to say that a cell has no notes, or one that a peer rules out. */
export function libraryLine({ givens, values, notes }: FullPosition, candidates: number[][]): string {
  const cells = Array.from(values, (value, cell) =>
    value === "0" ? "." : value === givens[cell] ? value : `+${value}`,
  );
  const erased = candidates.flatMap((digits, cell) => {
    const missing = digits.filter((digit) => !notes[cell].includes(digit));
    return missing.length < digits.length
      ? missing.map((digit) => `${digit}${Math.floor(cell / 9) + 1}${(cell % 9) + 1}`)
      : [];
  });
  return `:0000:x:${cells.join("")}:${erased.join(" ")}::`;
}

/** What Solo would reject about these rules, apart from the shapes of their regions and cages. */
export function beyondSolo({
  size,
  box: _box,
  regions: _regions,
  diagonals: _diagonals,
  cages,
  ...others
}: Rules): string | undefined {
  if (!cages || Object.keys(others).length > 0) return Object.keys(others)[0];
  if (size > 9) return "a killer larger than 9x9";
  if (cages.flatMap(({ cells }) => cells).length < size * size) return "cells outside every cage";
  return cages.some(({ cells }) => cells.length === 1) ? "a cage of one cell" : undefined;
}

/** A game ID of Solo's. src/formats/named/solo.rs describes the notation. */
export function soloId(values: string, { size, box, regions, diagonals, cages }: Rules): string {
  const parts = [soloNumbers(Array.from(values, (value) => Number.parseInt(value, 17)))];
  if (regions) parts.push(soloWalls(regions, size));
  if (cages) {
    const [owners, sums]: number[][] = [[], Array(size * size).fill(0)];
    for (const [index, { sum, cells }] of cages.entries()) {
      for (const [row, column] of cells) owners[row * size + column] = index;
      sums[owners.indexOf(index)] = sum;
    }
    parts.push(soloWalls(owners, size), soloNumbers(sums));
  }
  return `${box ? box.join("x") : `${size}j`}${diagonals ? "x" : ""}${cages ? "k" : ""}:${parts.join()}`;
}

/** `a` for a run of 1, up to `z` for 26 or more. */
const letterFor = (length: number): string => (9 + Math.min(length, 26)).toString(36);

const soloNumbers = (numbers: number[]): string =>
  numbers
    .map((number) => (number ? `${number}_` : "."))
    .join("")
    .replace(/_(?!\d)/g, "")
    .replace(/\.{1,26}/g, ({ length }) => letterFor(length));

function soloWalls(owners: number[], size: number): string {
  let edges = "";
  for (const [along, across] of [
    [1, size],
    [size, 1],
  ]) {
    for (let edge = 0; edge < size * (size - 1); edge++) {
      const cell = Math.floor(edge / (size - 1)) * across + (edge % (size - 1)) * along;
      edges += owners[cell] === owners[cell + along] ? "." : "_";
    }
  }
  return `${edges}_`.replace(/\.+_/g, ({ length }) => letterFor(length - 1));
}
