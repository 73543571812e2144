// A grid's rules in words, for what a text board or a heading can't draw.
import type { Clue, Rules } from "sudokuru-wasm";
import { anyGrid, localeOf, wording } from "./library.js";
import { paint, wrap } from "./style.js";
import type { Settings } from "./types.js";

/** All but the rule that every grid has. */
const ownRules = (rules: Rules | undefined, settings: Settings) =>
  rules
    ? anyGrid()
        .describeRules(rules, { texts: wording(settings).texts })
        .slice(1)
    : [];

/** The names of what sets a grid apart beside its size. */
export const kindsOf = (rules: Rules | undefined, settings: Settings): string[] => [
  ...new Set(ownRules(rules, settings).map(({ name }) => name)),
];

function spell({ cells, sum, pill, difference }: Clue, { notation }: Settings): string {
  const names = cells.map((cell) => anyGrid().cellName(cell, notation));
  const course = pill && pill > 1 ? [`(${names.slice(0, pill).join("-")})`, ...names.slice(pill)] : names;
  return course.join("-") + (sum === undefined ? "" : `=${sum}`) + (difference === undefined ? "" : `≥${difference}`);
}

/** For each type of clue, its rule and then the cells of each clue, in their order. */
export function listClues(rules: Rules | undefined, settings: Settings): string[] {
  const { clues = [] } = rules ?? {};
  return [...new Set(clues.map(({ type }) => type))].flatMap((type) => {
    const stated = ownRules(rules, settings).filter(({ id }) => id === type);
    const heading = [`${localeOf(settings).pictures.rules[type].name}:`, ...stated.map(({ text }) => text)].join(" ");
    const spelt = clues.filter((clue) => clue.type === type).map((clue) => spell(clue, settings));
    return [paint(wrap(heading, settings.width), "faint", settings), wrap(spelt.join(", "), settings.width, 2)];
  });
}
