// The kinds of grid that a player can ask for. The standard grid is no choice at all: `undefined`.

import type { ClueType, MarkType, Rules } from "sudokuru-wasm/variants";
import { capitalised } from "../ui/words.js";
import { range } from "./position.js";

/** Each option of `generatePuzzle` that is a yes or a no, with its name. */
export const EXTRAS = {
  jigsaw: "jigsaw",
  diagonals: "diagonal",
  windows: "windoku",
  killer: "killer",
  antiKnight: "anti-knight",
  antiKing: "anti-king",
  disjoint: "disjoint groups",
} as const;

/** A key of {@link EXTRAS}. */
export type Extra = keyof typeof EXTRAS;

/** What `generatePuzzle` of `/variants` takes. */
export type GridChoice = { size: number; clues?: ClueType[]; allMarked?: MarkType[] } & Partial<Record<Extra, true>>;

/** One thing that sets a grid apart: an extra, a kind of clue, or the rule that every clue of a kind is given. */
export type Feature = Extra | ClueType | `all.${MarkType}`;

/** The kinds of clue whose names are not their ids spelt out. */
const CLUE_NAMES: Partial<Record<ClueType, string>> = {
  thermo: "thermometer",
  x: "X",
  v: "V",
  greater: "greater-than",
  distinct: "extra region",
};

const isExtra = (feature: string): feature is Extra => Object.hasOwn(EXTRAS, feature);
const markOf = (feature: string): MarkType | undefined => feature.split("all.")[1] as MarkType | undefined;

/** "white dot", "anti-knight" or "every V given". */
export function featureName(feature: Feature): string {
  if (isExtra(feature)) return EXTRAS[feature];
  const mark = markOf(feature);
  if (mark) return `every ${featureName(mark)} given`;
  return CLUE_NAMES[feature as ClueType] ?? feature.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}

/** A grid's features, always in the same order. */
export function featuresOf(grid: GridChoice | undefined): Feature[] {
  const extras = (Object.keys(EXTRAS) as Extra[]).filter((extra) => grid?.[extra]);
  return [...extras, ...(grid?.clues ?? []), ...(grid?.allMarked ?? []).map((mark) => `all.${mark}` as const)];
}

/** Whether a feature is forced or ruled out, by the size or by other features. Otherwise it is left to the player. */
export function fixedFeature(size: number, wanted: readonly string[], feature: Feature): boolean | undefined {
  const hasNoBoxes = boxesOf(size).length === 0;
  if (feature === "jigsaw" && hasNoBoxes) return true;
  if (feature === "disjoint" && (hasNoBoxes || wanted.includes("jigsaw"))) return false;
  return feature === "windows" && size !== 9 ? false : undefined;
}

/** The grid of a size with those features that it allows. */
export function gridWith(size: number, wanted: readonly string[]): GridChoice | undefined {
  const extras = (Object.keys(EXTRAS) as Extra[]).filter(
    (extra) => fixedFeature(size, wanted, extra) ?? wanted.includes(extra),
  );
  const others = [...new Set(wanted)].filter((feature) => !isExtra(feature)).sort();
  if (size === 9 && extras.length + others.length === 0) return undefined;
  const clues = others.filter((feature) => !markOf(feature)) as ClueType[];
  const allMarked = others.flatMap((feature) => markOf(feature) ?? []);
  return {
    size,
    ...Object.fromEntries(extras.map((extra) => [extra, true])),
    ...(clues.length > 0 && { clues }),
    ...(allMarked.length > 0 && { allMarked }),
  };
}

/** The kind of grid that some rules describe. */
export function gridOf(rules: Rules | undefined): GridChoice | undefined {
  if (!rules) return undefined;
  const { size, regions, cages, clues = [], allMarked = [] } = rules;
  const has = { ...rules, jigsaw: regions, killer: cages?.length };
  const extras = (Object.keys(EXTRAS) as Extra[]).filter((extra) => has[extra]);
  return gridWith(size, [...extras, ...clues.map(({ type }) => type), ...allMarked.map((mark) => `all.${mark}`)]);
}

/** The boxes that a size can have, as height and width. The usual one is first. */
export function boxesOf(size: number): [number, number][] {
  const heights = range(size - 2, 2).filter((height) => size % height === 0);
  const skew = (height: number): number => Math.abs(height - size / height);
  return heights.sort((one, other) => skew(one) - skew(other)).map((height) => [height, size / height]);
}

/** Some rules without the fields that say nothing. The standard grid's are none at all. */
export function tidyRules(rules: Rules | undefined): Rules | undefined {
  if (!rules) return undefined;
  const { size, box, ...rest } = rules;
  const fields = { box: String(box) === String(boxesOf(size)[0]) ? undefined : box, ...rest };
  const stated = Object.entries(fields).filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value));
  return size === 9 && stated.length === 0 ? undefined : { size, ...Object.fromEntries(stated) };
}

/** "6-jigsaw-thermo", for addresses and storage. */
export function gridCode(grid: GridChoice | undefined): string {
  return [grid?.size ?? 9, ...featuresOf(grid)].join("-");
}

/** The reverse of {@link gridCode}. Anything else is the standard grid. The package judges the kinds of clue. */
export function gridFromCode(code: unknown): GridChoice | undefined {
  const [size, ...features] = String(code).split("-");
  return /^([4-9]|1[0-6])$/.test(size) ? gridWith(Number(size), features) : undefined;
}

/** "6×6 jigsaw" or "Killer, thermometer and 2 more", and nothing for the standard grid. */
export function gridName(grid: GridChoice | undefined): string {
  const names = featuresOf(grid).map(featureName);
  const shown = names.length > 3 ? `${names.slice(0, 2).join(", ")} and ${names.length - 2} more` : names.join(", ");
  return capitalised(`${grid && grid.size !== 9 ? `${grid.size}×${grid.size} ` : ""}${shown}`.trim());
}
