// The kinds of grid that a player can ask for. The standard grid is no choice at all: `undefined`.
import type { Rules } from "sudokuru-wasm";
import { capitalised, listed } from "../ui/words.js";

/** Each option of `generatePuzzle` that adds a rule, with its name. */
export const EXTRAS = { jigsaw: "jigsaw", diagonals: "diagonal", windows: "windoku", killer: "killer" } as const;

/** A key of {@link EXTRAS}. */
export type Extra = keyof typeof EXTRAS;

/** What `generatePuzzle` of `/variants` takes. */
export type GridChoice = { size: number } & Partial<Record<Extra, true>>;

const extrasOf = (grid?: GridChoice): Extra[] => (Object.keys(EXTRAS) as Extra[]).filter((extra) => grid?.[extra]);

/** Whether a size leaves an extra to the player, forces it (a prime size has no boxes) or rules it out. */
export function fixedExtra(size: number, extra: Extra): boolean | undefined {
  if (extra === "jigsaw" && [5, 7, 11, 13].includes(size)) return true;
  return extra === "windows" && size !== 9 ? false : undefined;
}

/** The grid of a size with those extras that it allows. */
export function gridWith(size: number, wants: (extra: Extra) => unknown): GridChoice | undefined {
  const extras = (Object.keys(EXTRAS) as Extra[]).filter((extra) => fixedExtra(size, extra) ?? wants(extra));
  if (size === 9 && extras.length === 0) return undefined;
  return { size, ...Object.fromEntries(extras.map((extra) => [extra, true])) };
}

/** The kind of grid that some rules describe. */
export function gridOf(rules: Rules | undefined): GridChoice | undefined {
  if (!rules) return undefined;
  const { size, regions, diagonals, windows, cages } = rules;
  return gridWith(size, (extra) => ({ jigsaw: regions, diagonals, windows, killer: cages?.length })[extra]);
}

/** "6-jigsaw", for addresses and storage. */
export function gridCode(grid: GridChoice | undefined): string {
  return [grid?.size ?? 9, ...extrasOf(grid)].join("-");
}

/** The reverse of {@link gridCode}. Anything else is the standard grid. */
export function gridFromCode(code: unknown): GridChoice | undefined {
  const [size, ...extras] = String(code).split("-");
  return /^([4-9]|1[0-6])$/.test(size) ? gridWith(Number(size), (extra) => extras.includes(extra)) : undefined;
}

/** "6×6 jigsaw" or "Killer", and nothing for the standard grid. */
export function gridName(grid: GridChoice | undefined): string {
  const size = grid && grid.size !== 9 ? [`${grid.size}×${grid.size}`] : [];
  return capitalised([...size, ...extrasOf(grid).map((extra) => EXTRAS[extra])].join(" "));
}

/** The rules of a grid, in a sentence or two. */
export function rulesInWords(grid: GridChoice | undefined): string {
  const units = ["row", "column", grid?.jigsaw ? "outlined region" : "box"];
  if (grid?.diagonals) units.push("long diagonal");
  if (grid?.windows) units.push("shaded window");
  const cages = grid?.killer ? " The digits in a dashed cage differ, and add up to its small number." : "";
  return `Fill the grid so that each ${listed(units)} holds the digits 1 to ${grid?.size ?? 9} once.${cages}`;
}
