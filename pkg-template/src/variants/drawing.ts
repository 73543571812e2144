import { type Artist, drawPositionOn, groupCellsOn, toSvgOn } from "../drawing/calls.js";
import { COLOR_OPTIONS, checkColors } from "../drawing/check.js";
import type * as Main from "../drawing/index.js";
import { STANDARD_RULES } from "../drawing/layout.js";
import { sampleSvg } from "../drawing/legend.js";
import { drawRules } from "../drawing/rules/index.js";
import { phrasesOf, statementsOf } from "../drawing/rules/statements.js";
import type { ColorOptions, RuleEntry, WordOptions } from "../drawing/types.js";
import { chosenWords, type PictureTable } from "../languages/chosen.js";
import { completed } from "../languages/completed.js";
import { pictures as english, type PictureWords } from "../languages/en/pictures.js";
import { checkKnownOptions } from "../runtime/arguments.js";
import { chooseNotation } from "../tutor/notation.js";
import type { Notation } from "../tutor/types.js";
import type { Rules } from "../types.js";
import { soundRulesOf, VARIANTS } from "./host.js";

export { roleName, stageLegend } from "../drawing/calls.js";

const wordsOf = (table: PictureTable | undefined): PictureWords => completed(table, english, "texts.pictures");

const soundRules = (rules: Rules | undefined): Rules => soundRulesOf({ rules }, "position") ?? STANDARD_RULES;

const ANY_GRID: Artist = {
  rulesOf: (holder, name) => VARIANTS.rulesOf(holder, name),
  drawRules: (rules, colors, words, options) => drawRules(soundRules(rules), colors, wordsOf(words), options),
};

export const toSvg: typeof Main.toSvg = (position, options) => toSvgOn(ANY_GRID, position, options);
export const drawPosition: typeof Main.drawPosition = (position, options) =>
  drawPositionOn(ANY_GRID, position, options);
export const groupCells: typeof Main.groupCells = (rules, group) => groupCellsOn(soundRulesOf, rules, group);

/** Each rule of a grid in a sentence, starting with the one that every grid has. A type of clue comes with a sample. */
export function describeRules(rules: Rules | undefined, options?: ColorOptions): RuleEntry[] {
  const known = checkKnownOptions(options, COLOR_OPTIONS);
  const statements = statementsOf(soundRules(rules), wordsOf(chosenWords(known.texts)), checkColors(known));
  return statements.map(({ id, name, text, sample }) => ({
    id,
    name,
    text,
    ...(sample && { svg: sampleSvg(sample, name) }),
  }));
}

/** For a screen reader: for each cell in reading order, a phrase for its region, diagonal, window, cage and clues. */
export function describeCells(rules: Rules | undefined, options?: WordOptions & { notation?: Notation }): string[][] {
  const { texts, notation } = checkKnownOptions(options, ["texts", "notation"]);
  return phrasesOf(soundRules(rules), wordsOf(chosenWords(texts)), chooseNotation(notation, "options.notation"));
}
