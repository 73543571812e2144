// The Japanese sentences for cages.
import { entry, plural } from "../../explain/terms.js";
import type { KillerSentences } from "../en/killer.js";
import { added, all, and, count, holds, name, names, or, spelt } from "./words.js";

export const killer: KillerSentences = {
  strategies: {
    CAGE_LAST_CELL: entry("ケージの最後のマス", "ケージに1つだけ残った空きマスには、合計の残りが入ります。"),
    CAGE_SUM: entry("ケージの合計", "合計を作るどの組み合わせにもない数字は、そのケージに入りません。"),
    INNIE_OUTIE: entry(
      "インニー・アウティー",
      "グループ全体の合計は決まっているので、ケージから余る、またははみ出す1マスの数字がわかります。",
    ),
    CAGE_COMBINATIONS: entry("ケージの組み合わせ", "ケージのほかのマスで残りの合計を作れない候補は誤りです。"),
    CAGE_DIGIT: entry("ケージの必須数字", "ケージのどの組み合わせにもある数字は、そのケージのどこかに入ります。"),
    HIDDEN_CAGE: entry(
      "隠れケージ",
      "グループ全体のケージから余る、またははみ出すマスは、互いに見えていれば1つのケージとして働きます。",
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
      "グループ全体のケージから余る、またははみ出すマスは、離れていても合計や差がわかります。",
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
    areaNudge: (units) => `${names(units)}のケージを足して、全体の合計と比べましょう。`,
    area: (units, working) => `${names(units)}の合計は${working}です。`,
    cagesMake: (_count, working, innies, outies) => {
      if (outies.length === 0) return `中に収まるケージの合計は${working}で、${and(innies)}が余ります。`;
      return `印の付いたケージの合計は${working}で、${innies.length > 0 ? `${and(innies)}が余り、` : ""}${and(outies)}がはみ出します。`;
    },
    filled: (notes) => `そのうち、${notes.map(holds).join("、")}です。`,
    make: (cells, working) => `したがって、${and(cells)}${plural(cells, "", "の合計")}は${working}です。`,
    difference: (more, less, working) => `したがって、${[more.join(" + "), ...less].join(" − ")}は${working}です。`,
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
    unused: (digits, ways) => `${ways === 1 ? "そこに" : "どの組み合わせにも"}${and(digits)}はありません。`,
    lacksPartner: (note, partner) =>
      `${holds(note)}なら${partner.cells[0]}は${partner.digit}になるはずですが、それは入りません。`,
    misplaced: (notes) =>
      `${notes.map(({ cells, digits }) => `${or(cells)}が${or(digits)}の場合`).join("や、")}は、ほかのマスで残りを作れません。`,
    needs: ({ cells, digit }) => `したがって${digit}が必要で、入るのは${or(cells)}だけです。`,
    seesPlaces: ({ cells, digit }) => `その${plural(cells, "マス", all(cells))}が見えるマスに${digit}は入りません。`,
    mustInclude: (digit) => `したがって、この合計にはその${digit}を使います。`,
    noSecond: ({ cells, digit }) => `${and(cells)}に2つ目の${digit}は入りません。`,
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
      `この${count(digits.length)}はどれも${name(unit)}にあり、${and(digits)}を1つずつ使います。そのほかのマスには残りません。`,
    cannotDoWithout: ({ cells, digit }) => `今の候補では、${or(cells)}に${digit}が入らないとこれを満たせません。`,
  },
};
