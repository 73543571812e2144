// Checks of a picture's options. Each number ends up in markup, so none is taken on trust.
import { HIGHEST_SIZE } from "../generated/exchange.js";
import {
  checkCellPair,
  checkChoice,
  checkFlag,
  checkInteger,
  checkKnownOptions,
  checkObject,
  invalid,
} from "../runtime/arguments.js";
import { NOTATIONS } from "../tutor/notation.js";
import type { Group, Rules } from "../types.js";
import { groupCounts } from "./layout.js";
import { SUM_SIZES } from "./shapes.js";
import { THEMES } from "./themes.js";
import type { CellDecoration, ColorOptions, Palette, PictureOptions, RedrawOptions, StageMarks } from "./types.js";

const LONGEST_TEXT = 200;
const LONGEST_LABEL = 4;
/** Twice the notes of the largest grid. */
const LONGEST_LIST = 8192;

export const COLOR_OPTIONS = ["theme", "colors", "texts"] as const;

type Check = (value: never, name: string) => unknown;

const text = (longest: number) => (value: unknown, name: string) => {
  if (typeof value !== "string" || value.length > longest)
    throw invalid(name, `text of at most ${longest} characters`, value);
};

const whole = (least: number, most: number) => (value: unknown, name: string) => checkInteger(value, name, least, most);

const measure = (least: number, most: number) => (value: unknown, name: string) => {
  if (typeof value !== "number" || !(value >= least && value <= most))
    throw invalid(name, `a number from ${least} to ${most}`, value);
};

const oneOf = (choices: readonly string[]) => (value: unknown, name: string) => checkChoice(value, name, choices);

const optional = (check: Check) => (value: unknown, name: string) => value === undefined || check(value as never, name);

const listOf =
  (check: Check, longest = LONGEST_LIST) =>
  (list: unknown, name: string) => {
    if (!Array.isArray(list) || list.length > longest) throw invalid(name, `an array of at most ${longest}`, list);
    for (let index = 0; index < list.length; index++) check(list[index] as never, `${name}[${index}]`);
  };

const fields = (checks: Record<string, Check>) => (value: unknown, name: string) => {
  const object = checkObject(value, name) as Record<string, never>;
  for (const [key, check] of Object.entries(checks)) check(object[key], `${name}.${key}`);
};

const cellOf = (size: number) => (cell: unknown, name: string) => checkCellPair(cell, name, size);

export function checkGroup(group: Group, rules: Rules, name: string): Group {
  if (!Array.isArray(group) || group.length !== 2) throw invalid(name, "[kind, index]", group);
  const counts = groupCounts(rules);
  const count = counts[checkInteger(group[0], `${name}[0]`, 0, counts.length - 1)];
  if (count === 0) throw invalid(`${name}[0]`, "a kind of group that this grid has", group[0]);
  checkInteger(group[1], `${name}[1]`, 0, count - 1);
  return group;
}

/** A stage may have fields and roles of a later release. Without `rules`, it may be for any grid. */
export function checkStage(stage: Partial<StageMarks> | undefined, rules: Rules | undefined, name: string): StageMarks {
  if (stage === undefined) return { cells: [], notes: [], units: [], links: [] };
  const { cells = [], notes = [], units = [], links = [] } = checkObject(stage, name);
  if ("stages" in stage) throw invalid(name, "one of a step's stages", stage);
  const size = rules?.size ?? HIGHEST_SIZE;
  const [cell, digit, role] = [cellOf(size), whole(1, size), text(LONGEST_TEXT)];
  const group = (value: Group, name: string) => rules && checkGroup(value, rules, name);
  const end = fields({ cells: listOf(cell, size * size), digit: optional(digit) });
  listOf(fields({ cell, role, label: optional(text(LONGEST_LABEL)) }))(cells, `${name}.cells`);
  listOf(fields({ cell, digit, role }))(notes, `${name}.notes`);
  listOf(fields({ group, role }))(units, `${name}.units`);
  listOf(fields({ from: end, to: end, strong: checkFlag }))(links, `${name}.links`);
  return { cells, notes, units, links };
}

/** The palette that the options choose. */
export function checkColors({ theme = "light", colors = {} }: ColorOptions): Palette {
  checkChoice(theme, "options.theme", Object.keys(THEMES));
  const palette = { ...THEMES[theme] };
  checkKnownOptions<Record<string, unknown>>(colors, Object.keys(palette), "options.colors");
  for (const [key, color] of Object.entries(colors)) {
    optional(text(LONGEST_TEXT))(color, `options.colors.${key}`);
    palette[key as keyof Palette] = color ?? palette[key as keyof Palette];
  }
  return palette;
}

/** All but the stage, the colours, the words and the `others`, which have checks of their own. */
export function checkPictureOptions(
  options: RedrawOptions | undefined,
  { size }: Rules,
  others: "previous"[],
): RedrawOptions {
  const decoration: Record<keyof CellDecoration, Check> = {
    cell: cellOf(size),
    corner: optional(listOf(whole(1, size))),
    fills: optional(listOf(text(LONGEST_TEXT), 16)),
    noteFills: optional((fills: object, name) => {
      for (const [digit, fill] of Object.entries(checkObject(fills, name))) {
        checkInteger(Number(digit), `A key of ${name}`, 1, size);
        optional(text(LONGEST_TEXT))(fill, `${name}[${digit}]`);
      }
    }),
    faint: optional(listOf(whole(1, size))),
    color: optional(text(LONGEST_TEXT)),
    label: optional(text(LONGEST_LABEL)),
    conflict: checkFlag,
  };
  const checks: Record<Exclude<keyof PictureOptions, keyof ColorOptions | "stage">, Check> = {
    title: text(LONGEST_TEXT),
    coordinates: checkFlag,
    notation: oneOf(NOTATIONS),
    legend(names: unknown, name) {
      if (typeof names === "boolean") return;
      if (typeof names !== "object") throw invalid(name, "true, false or an object of names", names);
      for (const [id, value] of Object.entries(checkObject(names as object, name)))
        optional(text(LONGEST_TEXT))(value, `${name}.${id}`);
    },
    caption: oneOf(["unmarked", "all", "none"]),
    sumSize: measure(SUM_SIZES.usual, SUM_SIZES.largest),
    noteLayout: oneOf(["grid", "centre"]),
    highlight: whole(1, size),
    cells: listOf((entry: CellDecoration, name) => {
      fields(decoration)(entry, name);
      checkKnownOptions(entry, Object.keys(decoration) as (keyof CellDecoration)[], name);
    }),
    background: checkFlag,
    margin: measure(0, 1000),
    width: measure(1, 100_000),
  };
  const known: RedrawOptions = checkKnownOptions(options, [
    "stage",
    ...others,
    ...COLOR_OPTIONS,
    ...(Object.keys(checks) as (keyof typeof checks)[]),
  ]);
  for (const key of Object.keys(checks) as (keyof typeof checks)[]) {
    if (known[key] !== undefined) checks[key](known[key] as never, `options.${key}`);
  }
  return known;
}
