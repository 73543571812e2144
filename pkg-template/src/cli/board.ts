// Draws a board. What it draws without colour, the reader reads back.
import type { ParsedPosition, Step } from "sudokuru-wasm";
import { type Ink, paint } from "./style.js";
import type { Settings } from "./types.js";

/** The inks that `step` gives to digits, by `10 * cell + digit`; the digit 0 stands for the whole cell. */
function inksOf(step: Step | undefined): Map<number, Ink> {
  const inks = new Map<number, Ink>();
  const mark = (ink: Ink, [row, column, ...digits]: number[]) => {
    for (const digit of digits.length > 0 ? digits : [0]) inks.set(10 * (9 * row + column) + digit, ink);
  };
  if (step === undefined) return inks;
  for (const cell of step.cause) mark("pattern", cell);
  for (const change of [...step.removals, ...step.erasures]) mark("bad", change);
  for (const change of [...step.placements, ...step.additions]) mark("good", change);
  return inks;
}

/** Givens are bold, entries coloured and notes faint. `step` picks out its pattern and what it changes. */
export function drawBoard({ givens, values, notes }: ParsedPosition, settings: Settings, step?: Step): string {
  const inks = inksOf(step);
  const digitsOf = (cell: number) => (values[cell] === "0" ? (notes?.[cell] ?? []) : [Number(values[cell])]);
  const widths = Array.from({ length: 9 }, (_, column) =>
    Math.max(...Array.from({ length: 9 }, (_, row) => digitsOf(9 * row + column).length), 1),
  );
  const drawCell = (cell: number) => {
    const digits = digitsOf(cell);
    const plain = values[cell] === "0" ? "faint" : givens[cell] === "0" ? "entry" : "strong";
    const ink = (digit: number) => inks.get(10 * cell + digit) ?? inks.get(10 * cell) ?? plain;
    const placed = step?.placements.find(([row, column]) => 9 * row + column === cell)?.[2] ?? 0;
    const text = digits.map((digit) => paint(`${digit}`, ink(digit), settings)).join("");
    return (text || paint("·", ink(placed), settings)) + " ".repeat(widths[cell % 9] - Math.max(digits.length, 1));
  };

  const thirds = [0, 3, 6];
  const bar = paint("│", "faint", settings);
  const rule = ([left, joint, right]: string) => {
    const spans = thirds.map((column) => "─".repeat(widths[column] + widths[column + 1] + widths[column + 2] + 4));
    return paint(left + spans.join(joint) + right, "faint", settings);
  };
  const drawRow = (row: number) => {
    const boxes = thirds.map((column) => [0, 1, 2].map((offset) => drawCell(9 * row + column + offset)).join(" "));
    return `${bar} ${boxes.join(` ${bar} `)} ${bar}`;
  };
  const bands = thirds.map((row) => [row, row + 1, row + 2].map(drawRow).join("\n"));
  return [rule("┌┬┐"), bands.join(`\n${rule("├┼┤")}\n`), rule("└┴┘")].join("\n");
}
