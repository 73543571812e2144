// A grid's rules in words: all of them, and those of each cell.
import { nameOfCell } from "../../explain/narrator.js";
import { CLUE_FACTS, RULE_FLAGS } from "../../generated/rules.js";
import type { PictureWords, RuleWords } from "../../languages/en/pictures.js";
import type { Notation } from "../../tutor/types.js";
import type { Cell, Clue, Rules } from "../../types.js";
import { cellAt, cellIndex, cellsOf, groupCounts, range } from "../layout.js";
import type { Key } from "../legend.js";
import type { Point } from "../shapes.js";
import type { Palette, RuleEntry } from "../types.js";
import { LOOKS } from "./clues.js";

export interface Statement extends Omit<RuleEntry, "svg"> {
  /** Whether the picture shows the rule without words. */
  isMarked: boolean;
  sample?: Key["draw"];
}

const SAMPLE_SCALE = 0.3;
/** The other flags show only in words. */
const DRAWN_FLAGS: readonly string[] = ["diagonals", "windows"];

/** The `difference` of a whisper that states none. */
export const usualDifference = (size: number): number => Math.ceil(size / 2);

function sampleOf({ type }: Clue, colors: Palette): Key["draw"] {
  const look = LOOKS[type];
  return ([x, y]) => {
    if (look.place !== "cells") return look.draw([x, y], colors, [x + 1, y]);
    const isLine = CLUE_FACTS[type].shape !== "anywhere";
    const points: Point[] = isLine
      ? [
          [x - 9, y],
          [x + 14, y],
        ]
      : [[x, y]];
    return look.draw([{ type, cells: [], points }], colors, isLine ? SAMPLE_SCALE : 1.5 * SAMPLE_SCALE);
  };
}

/** Each rule once, starting with that of every grid. */
export function statementsOf(rules: Rules, { rules: words, allMarked }: PictureWords, colors: Palette): Statement[] {
  const { size, clues = [] } = rules;
  const state = (id: keyof typeof words, isMarked: boolean, difference = 0): Statement => {
    const { name, rule }: RuleWords = words[id];
    return { id, name, text: rule({ size, difference, isLabelled: !isMarked }), isMarked };
  };
  // An unusual difference shows only as a small number on the line, which needs explaining.
  const ofClues = clues.map((clue) => {
    const { type, difference = usualDifference(size) } = clue;
    return { ...state(type, difference === usualDifference(size), difference), sample: sampleOf(clue, colors) };
  });
  const hasMarks = clues.some(({ type }) => CLUE_FACTS[type].markable);
  const all: Statement[] = [
    state("units", true),
    ...(rules.regions ? [state("jigsaw", true)] : []),
    ...(rules.cages?.length ? [state("killer", true)] : []),
    ...RULE_FLAGS.filter((flag) => rules[flag]).map((flag) => state(flag, DRAWN_FLAGS.includes(flag))),
    ...ofClues,
    ...(rules.allMarked ?? []).map((type) => {
      const { name, description } = allMarked[type](hasMarks);
      return { id: "allMarked", name, text: description, isMarked: false };
    }),
  ];
  return [...new Map(all.map((statement) => [statement.text, statement])).values()];
}

/** For each cell in reading order, a phrase for each mark that the picture shows there. */
export function phrasesOf(rules: Rules, words: PictureWords, notation: Notation): string[][] {
  const { size, cages = [], clues = [] } = rules;
  const phrases = range(size * size).map((): string[] => []);
  const name = (cell: Cell) => nameOfCell(cell, notation);
  const counts = groupCounts(rules);
  const add = (kind: 2 | 3 | 4 | 5, phrase: (index: number, others: string[]) => string) => {
    for (const index of range(counts[kind])) {
      const cells = cellsOf(rules, [kind, index]);
      const others = (cell: number) =>
        cells.filter((other) => other !== cell).map((other) => name(cellAt(size, other)));
      for (const cell of cells) phrases[cell].push(phrase(index, others(cell)));
    }
  };
  if (rules.regions) add(2, words.cells.region);
  add(3, words.cells.diagonal);
  add(4, words.cells.window);
  add(5, (index, others) => words.cells.cage(cages[index].sum, others));
  for (const { type, cells, sum = 0, pill = 1, difference = usualDifference(size) } of clues) {
    const names = cells.map(name);
    for (const own of new Set(names)) {
      const place = names.indexOf(own);
      const others = [...new Set(names)].filter((other) => other !== own);
      const beside = [...new Set(names.filter((_, at) => names[at - 1] === own || names[at + 1] === own))];
      const seen = { place, cells: names, others, beside, sum, pill, difference, isRow: cells[0][0] === cells[1]?.[0] };
      phrases[cellIndex(size, cells[place])].push(words.rules[type].cell(seen));
    }
  }
  return phrases;
}
