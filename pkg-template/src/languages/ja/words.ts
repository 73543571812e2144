// The Japanese nouns, lists and phrases that the sentences of every area share.
import type { Items, LinkedNote, Note, Notes, NotesInUnit, Unit, UnitKind } from "../../explain/terms.js";

export const and = (items: Items): string => items.join(items.length === 2 ? "と" : "、");
export const or = (items: Items): string => (items.length <= 2 ? items.join("か") : `${items.join("、")}のどれか`);
/** The counter つ stops at nine. */
export const count = (number: number): string => `${number}${number < 10 ? "つ" : "個"}`;

export const NOUNS: Record<UnitKind, string> = {
  row: "行",
  column: "列",
  box: "ブロック",
  region: "領域",
  diagonal: "対角線",
  window: "ウィンドウ",
  cage: "ケージ",
  disjoint: "同位置グループ",
  clue: "記号",
};
export const kinds = (all: UnitKind[]): string => all.map((kind) => NOUNS[kind]).join("・");

export function name({ kind, index, label, sum, called }: Unit): string {
  if (called) return called.phrase;
  if (kind === "diagonal") return `${index === 0 ? "右下がり" : "右上がり"}の対角線`;
  if (kind === "cage") return `${label}の${sum}のケージ`;
  if (kind === "row" || kind === "column") return `${label}${NOUNS[kind]}${/\d/.test(label) ? "目" : ""}`;
  return `${NOUNS[kind]}${label}`;
}
export const names = (units: Unit[]): string => and(units.map(name));

export const nounOf = ({ kind, called }: Unit): string => called?.noun ?? NOUNS[kind];
/** A cage or a clue as a reason, and the clause that it fails. */
export const ruling = (rule: Unit): string => `${name(rule)}${rule.kind === "cage" ? "の合計" : ""}`;
export const ruleFails = (rule: Unit): string =>
  `${ruling(rule)}${rule.kind === "cage" ? "を作れなくなる" : "を満たせなくなる"}`;
/** "1行目の", or nothing for peers that share no group. */
export const within = (units: Unit[]): string => (units.length > 0 ? `${names(units)}の` : "");

export const from = (changes: Notes[]): string =>
  changes.map(({ cells, digits }) => `${and(cells)}から${and(digits)}を`).join("、");
export const digitIn = ({ cells, digit }: Note): string => `${or(cells)}の${digit}`;
export const holds = ({ cells, digit }: Note): string => `${or(cells)}が${digit}`;
export const lacks = ({ cells, digit }: Note): string => `${and(cells)}に${digit}が入らない`;
export const all = (cells: Items): string => (cells.length === 2 ? "両方" : "すべて");
export const strongLink = ({ cells, digit, units: [unit] }: LinkedNote): string =>
  unit ? `${name(unit)}の${digit}は${or(cells)}に入ります` : `そのマスは残る候補の${digit}になります`;
export const fishNeeds = (digit: number, lines: Unit[], [{ kind }]: Unit[]): string =>
  `この${count(lines.length)}の${NOUNS[lines[0].kind]}の${digit}がそれらの${NOUNS[kind]}に1つずつ入るので、それらの${NOUNS[kind]}のほかのマスには入りません。`;
export const added = (digits: number[]): string => digits.join("+");
export const spelt = (ways: number[][]): string => and(ways.map(added));
export const pairList = (pairs: NotesInUnit[]): string =>
  and(pairs.map(({ unit, cells }) => `${name(unit)}（${cells.join("、")}）`));

export const alliance = (size: number): string => `${"二三四五六七八"[size - 2]}国同盟`;
