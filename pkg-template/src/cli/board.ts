// Draws a board in text. What it draws without colour for a grid of boxes, the reader reads back.
import type { Step } from "sudokuru-wasm";
import { boxedFrame, walledFrame } from "./frames.js";
import { kindsOf, listClues } from "./rules.js";
import { type Ink, paint, wrap } from "./style.js";
import type { Game, Settings } from "./types.js";

/** The inks that `step` gives, by "row,column" for a whole cell and "row,column,digit" for a digit. */
function inksOf(step: Step | undefined): Map<string, Ink> {
  const inks = new Map<string, Ink>();
  const mark = (ink: Ink, [row, column, ...digits]: number[]) => {
    for (const digit of digits) inks.set(`${row},${column},${digit}`, ink);
    if (digits.length === 0) inks.set(`${row},${column}`, ink);
  };
  if (step === undefined) return inks;
  for (const cell of step.cause) mark("pattern", cell);
  for (const change of [...step.removals, ...step.erasures]) mark("bad", change);
  for (const change of [...step.placements, ...step.additions]) mark("good", change);
  return inks;
}

/** Givens are bold, entries coloured and notes faint. `step` picks out its pattern and what it changes. */
export function drawGrid({ rules, givens, values, notes }: Game, settings: Settings, step?: Step): string {
  const size = rules?.size ?? 9;
  const inks = inksOf(step);
  const between = size > 9 ? "," : "";
  const cells = Array.from(values, (value, cell) => {
    const place = `${Math.floor(cell / size)},${cell % size}`;
    const digits = value === "0" ? (notes?.[cell] ?? []) : [Number.parseInt(value, 17)];
    const plain = value === "0" ? "faint" : givens[cell] === "0" ? "entry" : "strong";
    const ink = (digit?: number) => inks.get(`${place},${digit}`) ?? inks.get(place) ?? plain;
    const placed = step?.placements.find(([row, column]) => size * row + column === cell)?.[2];
    const text = digits.map((digit) => paint(`${digit}`, ink(digit), settings)).join(between);
    return { text: text || paint("·", ink(placed), settings), width: Math.max(digits.join(between).length, 1) };
  });
  const faint = (text: string) => paint(text, "faint", settings);
  return rules?.regions || rules?.cages?.length ? walledFrame(cells, rules, faint) : boxedFrame(cells, rules, faint);
}

/** The grid, and under it the rules and clues that it doesn't show. */
export function drawBoard(game: Game, settings: Settings, step?: Step): string {
  const kinds = kindsOf(game.rules, settings).join(", ");
  const lines = [drawGrid(game, settings, step), kinds && paint(wrap(kinds, settings.width), "faint", settings)];
  return [...lines, ...listClues(game.rules, settings)].filter(Boolean).join("\n");
}
