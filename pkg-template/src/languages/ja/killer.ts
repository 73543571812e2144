// The Japanese sentences for cages, and for the rule of 45.
import { entry, type Notes, plural } from "../../explain/terms.js";
import type { KillerSentences, Miss } from "../en/killer.js";
import { added, all, and, count, holds, name, names, or, spelt } from "./words.js";

const digitsIn = ({ cells, digits }: Notes): string => `${and(cells)}の${and(digits)}`;

function reach({ below, above }: Miss): string | undefined {
  if (below && above) return `最も近い値は${below}か${above}です`;
  return below ? `最大でも${below}です` : above && `最小でも${above}です`;
}

export const killer: KillerSentences = {
  strategies: {
    CAGE_LAST_CELL: entry("ケージの最後のマス", "ケージに1つだけ残った空きマスには、合計の残りが入ります。"),
    CAGE_SINGLE: entry("ケージのシングル", "ケージの合計をどう作っても同じ数字になるマスには、その数字が入ります。"),
    CAGE_HIDDEN_SINGLE: entry(
      "合計による隠れシングル",
      "ケージの合計から、グループ内である数字の入る場所が1つだけ残るなら、そこに入ります。",
    ),
    CAGE_SUM: entry("ケージの合計", "合計を作るどの組み合わせにもない数字は、そのケージに入りません。"),
    INNIE_OUTIE: entry(
      "インニー・アウティー",
      "グループ全体の合計は決まっているので、合計のわかる部分から余る、またははみ出す1マスの数字がわかります。",
    ),
    CAGE_COMBINATIONS: entry("ケージの組み合わせ", "ケージのほかのマスで残りの合計を作れない候補は誤りです。"),
    CAGE_DIGIT: entry("ケージの必須数字", "ケージのどの組み合わせにもある数字は、そのケージのどこかに入ります。"),
    HIDDEN_CAGE: entry(
      "隠れケージ",
      "グループ全体で合計のわかる部分から余る、またははみ出すマスは、互いに見えていれば1つのケージとして働きます。",
    ),
    LOCKED_IN_CAGE: entry(
      "ケージ内ロック",
      "グループ内で、ある数字の入る場所がすべて1つのケージにあるなら、そのケージの合計にはその数字を使います。",
    ),
    CAGE_CONFLICT: entry("ケージの衝突", "ほかのマスやケージに何も残さない組み合わせは使えません。"),
    KILLER_SET: entry(
      "キラーペア・トリプル",
      "同じグループの2つか3つのケージやマスが、同じ数の数字を1つずつ必要とするなら、その数字は使い切られます。",
    ),
    SPLIT_SUM: entry(
      "離れたマスの合計",
      "グループ全体で合計のわかる部分から余る、またははみ出すマスは、離れていても合計や差がわかります。",
    ),
    SUM_CONFLICT: entry(
      "合計の衝突",
      "その候補を使うどの合計の作り方でも、ほかのマスやケージに何も残らないなら、その候補は誤りです。",
    ),
    SUM_BLOCKER: entry(
      "合計によるブロック",
      "いくつかのマスのどれかに特定の数字がないと合計を作れないなら、それらがすべて見えるマスにその数字は入りません。",
    ),
  },

  sums: {
    cageNudge: (sum, place) => `${name(place)}にある${sum}のケージで、合計の作り方を考えましょう。`,
    cage: (cells, sum) => `${and(cells)}は${plural(cells, "1マスだけで", "")}合計${sum}のケージです。`,
    areaNudge: (units, hasClues) =>
      `${names(units)}の${hasClues ? "合計がわかる部分" : "ケージ"}を足して、全体の合計と比べましょう。`,
    area: (units, working) => `${names(units)}の合計は${working}です。`,
    cagesTotal: (_count, working) => `印の付いたケージの合計は${working}です。`,
    clueMakes: (clue, equation) => `${name(clue)}から、${equation}です。`,
    leftOver: (innies, outies) =>
      outies.length === 0
        ? `${and(innies)}が余ります。`
        : `${innies.length > 0 ? `${and(innies)}が余り、` : ""}${and(outies)}がはみ出します。`,
    filled: (notes) => `そのうち、${notes.map(holds).join("、")}です。`,
    make: (cells, working) => `したがって、${and(cells)}${plural(cells, "", "の合計")}は${working}です。`,
    equals: (expression, working) => `したがって、${expression}は${working}です。`,
    actAsCage: "これらは互いに見えるので、1つのケージとして働きます。",
    callIt: (cage) => `これを「${name(cage)}」と呼びます。`,
    mayRepeat: "互いに見えないマスには、同じ数字が入ってもかまいません。",
  },

  killer: {
    waysBySum: (total, ways, cutShort) =>
      `ケージ内で数字は重複しないので、${total}の作り方は${spelt(ways)}${cutShort ? "など多数です" : "だけです"}。`,
    waysByCandidates: (total, ways, cutShort) =>
      `今の候補では、${total}の作り方は${spelt(ways)}${cutShort ? "など多数です" : "だけです"}。`,
    waysLeft: (ways, cutShort) => `残る組み合わせは${spelt(ways)}${cutShort ? "などです" : "だけです"}。`,
    onlyTheyTake: (ways, { cells, digits }) => `${spelt(ways)}では、${and(digits)}が入るのは${and(cells)}だけです。`,
    theyOnlyTake: (ways, { cells, digits }) => `${spelt(ways)}では、${and(cells)}に入るのは${and(digits)}だけです。`,
    noWay: (cells, total, unused, misplaced) =>
      `${and(cells)}で${total}を作るとき、${[...(unused.length > 0 ? [and(unused)] : []), ...misplaced.map(digitsIn)].join("や、")}は使えません。`,
    everyWayHas: (cells, total, note) => `${and(cells)}で${total}を作れるのは、${holds(note)}のときだけです。`,
    cannotTake: ({ cells, digits }) => `ただし、${cells[0]}に${and(digits)}は入りません。`,
    hiddenNudge: (unit) => `${name(unit)}で、ケージの合計から入る場所が1つに決まる数字を探しましょう。`,
    hasNo: ({ cells, digit }) => `したがって、${and(cells)}に${digit}は入りません。`,
    onlyPlace: ({ cells, digit }, unit) => `ケージの合計から、${name(unit)}で${digit}が入るのは${cells[0]}だけです。`,
    mustHave: (digits) => `したがって、${and(digits)}が必要です。`,
    onlyTakes: ({ cells, digit }, total) => `${total}を作るのに必要な${digit}が入るのは、${cells[0]}だけです。`,
    seesNeeded: ({ cells, digits }) =>
      `${and(digits)}は${or(cells)}に入るので、その${plural(cells, "マス", all(cells))}が見えるマスには入りません。`,
    mustInclude: (digit) => `したがって、この合計にはその${digit}を使います。`,
    noSecond: ({ cells, digit }) => `この合計の${digit}はほかのマスに入るので、${and(cells)}に2つ目は入りません。`,
    starvesCell: (cells, ways, rival) =>
      `${and(cells)}が${or(ways.map(added))}だと、${rival}に入る数字がなくなります。`,
    starvesSum: (cells, ways, rivals, total) =>
      `${and(cells)}が${or(ways.map(added))}だと、${and(rivals)}で${total}を作れなくなります。`,
    restMustBe: (ways) =>
      `すると合計を作るには、${ways.map((way) => `「${way.map(holds).join("、")}」`).join("か")}しかありません。`,
    wayStarves: (way, rivals, total) =>
      `${way.map(holds).join("、")}だと、${and(rivals)}${total === undefined ? "に入る数字がなくなります" : `で${total}を作れなくなります`}。`,
    setNudge: (unit, size) => `${name(unit)}で、同じ${count(size)}の数字を取り合うケージやマスを探しましょう。`,
    needsOneOf: (digits) => `どの組み合わせにも${or(digits)}があります。`,
    setUsedUp: (digits, unit) =>
      `${name(unit)}では、${count(digits.length)}のケージやマスが${and(digits)}を1つずつ使います。そのほかのマスには残りません。`,
    everyWayFails: (note) => `${holds(note)}だと、どの作り方でも合計を作れません。`,
    missesWith: (cell, digits, miss) =>
      `${cell}が${or(digits)}なら${miss.rest}は${miss.need}${digits.length === 1 ? "" : miss.below ? "以上" : "以下"}になるはずですが、${reach(miss) ?? `それには入れられない2つ目の${digits[0]}が必要です`}。`,
    missesWithout: ({ cells, digit }, miss) =>
      `${and(cells)}に${digit}が入らなくても${miss.rest}は${miss.need}になるはずですが、${reach(miss) ?? "それはできません"}。`,
    cannotEqual: (expression, total, notes) =>
      `${notes.map(digitsIn).join("や、")}では、${expression}は${total}になりません。`,
  },
};
