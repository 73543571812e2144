// The lines around a text board's cells.
import type { Cell, Rules } from "sudokuru-wasm";
import { cellIndex, range } from "../drawing/layout.js";
import { libraryFor } from "./library.js";

/** Text that may be coloured, and how many columns it takes. */
interface CellText {
  text: string;
  width: number;
}

type Paint = (text: string) => string;

/** By the walls that meet there: 1 up, 2 down, 4 left, 8 right. */
const HEAVY_CORNERS = " ╹╻┃╸┛┓┫╺┗┏┣━┻┳╋";
const LIGHT_CORNERS = " ╵╷│╴┘┐┤╶└┌├─┴┬┼";
/** By what an edge parts: 1 cages, 2 regions. */
const ACROSS = " ─╍━";
const DOWN = " │╏┃";

function columnWidths(cells: CellText[], size: number, least: number): number[] {
  return range(size).map((column) => Math.max(least, ...range(size).map((row) => cells[row * size + column].width)));
}

const padded = ({ text, width }: CellText, to: number) => text + " ".repeat(to - width);

/** Lines between the boxes only. */
export function boxedFrame(cells: CellText[], rules: Rules | undefined, faint: Paint): string {
  const size = rules?.size ?? 9;
  const [lastRow, lastColumn] = libraryFor(rules).groupCells(rules, [2, 0])[size - 1];
  const [height, width] = [lastRow + 1, lastColumn + 1];
  const widths = columnWidths(cells, size, size > 9 ? 2 : 1);
  const stacks = range(height).map((stack) => range(width).map((offset) => stack * width + offset));
  const bar = faint("│");
  const rule = ([left, joint, right]: string) => {
    const spans = stacks.map((columns) => "─".repeat(columns.reduce((sum, column) => sum + widths[column] + 1, 1)));
    return faint(left + spans.join(joint) + right);
  };
  const drawRow = (row: number) => {
    const boxes = stacks.map((columns) => columns.map((at) => padded(cells[size * row + at], widths[at])).join(" "));
    return `${bar} ${boxes.join(` ${bar} `)} ${bar}`;
  };
  const bands = range(width).map((band) =>
    range(height)
      .map((offset) => drawRow(band * height + offset))
      .join("\n"),
  );
  return [rule("┌┬┐"), bands.join(`\n${rule("├┼┤")}\n`), rule("└┴┘")].join("\n");
}

/**
 * Room for a wall on every edge, as jigsaws and killers need. Heavy lines part regions, and light ones cages, whose
 * sums stand in their top walls. A heavy line is broken where a cage crosses it.
 */
export function walledFrame(cells: CellText[], rules: Rules, faint: Paint): string {
  const { size, cages = [] } = rules;
  const indexOf = (cell: Cell) => cellIndex(size, cell);
  const ownersOf = (groups: Cell[][]) => new Map(groups.flatMap((group, at) => group.map((cell) => [`${cell}`, at])));
  const regions = ownersOf(range(size).map((index) => libraryFor(rules).groupCells(rules, [2, index])));
  const caged = ownersOf(cages.map((cage) => cage.cells));
  const sums = new Map(cages.map((cage) => [Math.min(...cage.cells.map(indexOf)), `${cage.sum}`]));
  const widths = columnWidths(cells, size, size > 9 ? 2 : 1);

  const parts = (one: Cell, other: Cell): number => {
    const [cage, otherCage] = [caged.get(`${one}`), caged.get(`${other}`)];
    if (regions.get(`${one}`) === regions.get(`${other}`)) return cage === otherCage ? 0 : 1;
    return cage !== undefined && cage === otherCage ? 2 : 3;
  };
  const top = (row: number, column: number) => parts([row - 1, column], [row, column]);
  const left = (row: number, column: number) => parts([row, column - 1], [row, column]);
  const corner = (row: number, column: number) => {
    const arms = [left(row - 1, column), left(row, column), top(row, column - 1), top(row, column)];
    const reaching = (least: number) => arms.reduce((sum, arm, at) => sum + (arm >= least ? 1 << at : 0), 0);
    return reaching(2) > 0 ? HEAVY_CORNERS[reaching(2)] : LIGHT_CORNERS[reaching(1)];
  };

  const drawEdge = (row: number) => {
    const wall = (at: number) => (sums.get(indexOf([row, at])) ?? "").padEnd(widths[at] + 2, ACROSS[top(row, at)]);
    return faint(
      range(size)
        .map((at) => corner(row, at) + wall(at))
        .join("") + corner(row, size),
    );
  };
  const drawRow = (row: number) => {
    const drawCell = (at: number) => `${faint(DOWN[left(row, at)])} ${padded(cells[indexOf([row, at])], widths[at])} `;
    return range(size).map(drawCell).join("") + faint(DOWN[left(row, size)]);
  };
  return [...range(size).flatMap((row) => [drawEdge(row), drawRow(row)]), drawEdge(size)].join("\n");
}
