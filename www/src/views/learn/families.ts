import { STRATEGIES, type Strategy } from "sudokuru-wasm";

/** A strategy with its name and description. */
export type Lesson = (typeof STRATEGIES)[number];

const LAST_RESORT = /^FORCING_|^TRIAL$/;

/** A strategy belongs to the first family whose pattern matches its id, so those of later releases find a place too. */
const FAMILIES: [name: string, summary: string, ids: RegExp][] = [
  ["Singles", "Where every puzzle starts.", /_SINGLE$/],
  ["Intersections", "Where a box meets a line.", /^POINTING_|^BOX_LINE/],
  ["Sets", "A few digits locked into as many cells.", /^(OBVIOUS|HIDDEN)_(PAIR|TRIPLET|QUADRUPLET)$/],
  ["Fish", "One digit, on lines that cross.", /^(FINNED_)?X_WING$|FISH$/],
  ["One digit", "Short chains that follow a single digit.", /^SKYSCRAPER|KITE$|^EMPTY_|COLORING$|^X_CHAIN$/],
  ["Wings", "A few cells with two or three notes.", /^(XY|XYZ|W)_WING$/],
  ["Uniqueness", "A proper puzzle has just one solution.", /RECTANGLE$|^BUG_/],
  ["Chains", "If this is false, that is true, and so on.", /^REMOTE_|^XY_CHAIN$|AIC$/],
  ["Almost locked sets", "Cells with one digit too many.", /^ALS_|^SUE_|^DEATH_/],
  ["Last resorts", "For when no pattern is left.", LAST_RESORT],
  ["More", "Further strategies.", /./],
];

/** Every strategy, by family. */
export function families(): { name: string; summary: string; lessons: Lesson[] }[] {
  return FAMILIES.map(([name, summary], place) => ({
    name,
    summary,
    lessons: STRATEGIES.filter(({ id }) => FAMILIES.findIndex(([, , ids]) => ids.test(id)) === place),
  })).filter(({ lessons }) => lessons.length > 0);
}

/** The last resorts apply almost anywhere, so they have examples but no drills. */
export function hasDrills(strategy: Strategy): boolean {
  return !LAST_RESORT.test(strategy);
}
