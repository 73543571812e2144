// The Japanese sentences for clues, such as thermometers and arrows.
import { type Bound, clueNamer, type Kinds, type Side, spanOf } from "../../explain/clue-terms.js";
import { entry, type Notes } from "../../explain/terms.js";
import type { ClueSentences } from "../en/clues.js";
import { added, all, and, count, digitIn, holds, name, names, or } from "./words.js";

const clueKinds: Kinds = {
  thermo: { noun: "サーモ", means: ({ cells }) => `${cells[0]}の球から先へ数字が大きくなります` },
  arrow: { noun: "アロー", means: ({ circle, shaft }) => `${and(shaft)}の合計が丸（${and(circle)}）の数になります` },
  whiteDot: { noun: "白丸", means: () => "2つの差が1です", never: "差が1になる" },
  blackDot: { noun: "黒丸", means: () => "一方が他方の2倍です", never: "一方が他方の2倍になる" },
  x: { noun: "X", means: () => "異なる2つの数字の合計が10です", never: "合計が10になる" },
  v: { noun: "V", means: () => "2つの合計が5です", never: "合計が5になる" },
  greater: { noun: "不等号", means: ({ cells }) => `${cells[0]}のほうが大きくなります` },
  odd: { noun: "灰色の丸", means: () => "数字が奇数です" },
  even: { noun: "灰色の四角", means: () => "数字が偶数です" },
  whisper: { noun: "ウィスパー", means: ({ difference }) => `線上で隣り合う数字の差が${difference}以上です` },
  renban: { noun: "連番", means: ({ cells }) => `連続する${count(cells.length)}の数字が順不同で入ります` },
  palindrome: { noun: "回文", means: () => "両端から同じ距離のマスに同じ数字が入ります" },
  littleKiller: { noun: "リトルキラー", means: ({ sum }) => `その斜めの数字の合計が${sum}です` },
  sandwich: { noun: "サンドイッチ", means: ({ sum, size }) => `両端の1と${size}にはさまれた数字の合計が${sum}です` },
  distinct: { noun: "追加領域", means: () => "数字が重複しません" },
};

const SIDES: Record<Side, string> = { odd: "奇数", even: "偶数", low: "小さい側", high: "大きい側" };
const is = ({ cells, digits }: Notes): string => `${and(cells)}は${or(digits)}`;
const limit = (isLeast: boolean): string => (isLeast ? "以上" : "以下");
const bounded = ({ cell, bound, isLeast }: Bound): string => `${cell}は${bound}${limit(isLeast)}`;
const cellsBetween = (fewest: number, most: number): string => `${fewest === most ? "" : `${fewest}〜`}${most}マス`;
const either = (items: string[]): string => items.join("、または");

export const clues: ClueSentences = {
  strategies: {
    CLUE_LAST_CELL: entry("記号の最後のマス", "記号に空きマスが1つだけなら、その記号を満たす数字が入ります。"),
    ODD_EVEN: entry("奇数・偶数", "奇数の印のマスに偶数は入らず、偶数の印のマスに奇数は入りません。"),
    CLUE_PARTNER: entry("相手の数字", "丸や記号や線では、ある数字の隣に入る数字が限られ、相手のない数字もあります。"),
    THERMO_BOUNDS: entry("サーモの範囲", "サーモのマスは、その下と上のマスに入る数字の余地を残さなければなりません。"),
    RENBAN_RANGE: entry("連番の範囲", "残っているどの並びにもない数字は、その連番に入りません。"),
    NO_MARK: entry("記号なし", "記号がすべて示されているなら、記号のない隣り合うマスはその関係になりません。"),
    SUM_BOUNDS: entry("合計の範囲", "アローやリトルキラーの合計の最小と最大から、各マスの範囲が決まります。"),
    SANDWICH_ENDS: entry("サンドイッチの両端", "サンドイッチの合計から、最小と最大の数字の間隔がわかります。"),
    SANDWICH_FILLING: entry("サンドイッチの中身", "合計の作り方が少なければ、内側と外側に入る数字がわかります。"),
    ALTERNATING_SIDES: entry("交互の並び", "記号によっては、奇数と偶数、または小さい側と大きい側が交互に並びます。"),
    NO_PARTNER: entry("相手なし", "記号の向こうのマスに相手となる候補がなければ、その候補は誤りです。"),
    SUM_GAP: entry("合計のすき間", "ほかのマスで残りの合計をちょうど作れなければ、その候補は誤りです。"),
    CLUE_DIGIT: entry("記号に必要な数字", "記号に欠かせない数字は、その記号のどこかに入ります。"),
    CLUE_SQUEEZE: entry("行き場なし", "記号を通してあるマスや数字の行き場をなくす候補は誤りです。"),
    SPOILED_CLUE: entry("記号つぶし", "近くの記号に必要な数字を奪う候補は誤りです。"),
    KNOCK_ON: entry("波及", "見える記号から数字を奪った結果、別の場所で行き場がなくなる候補は誤りです。"),
    SIDE_COUNT: entry("側の数え上げ", "交互に並ぶマスは、1つのユニットで片側が多すぎる向きにはなりません。"),
  },

  clueKinds,

  clueNames: {
    .../* @__PURE__ */ clueNamer(clueKinds, {
      between: (noun, one, other) => `${one}と${other}の間の${noun}`,
      along: (noun, first, last) => `${first}から${last}までの${noun}`,
      inLine: (noun, line) => `${name(line)}の${noun}`,
      unmarked: (noun) => ({ noun: `「${noun}なし」のルール`, phrase: `「${noun}なし」のルール` }),
    }),
    leaps: (leap, pairs) =>
      `${pairs.map(({ by, cells }) => `${by}は${and(cells)}から`).join("、")}${leap === "antiKing" ? "キング" : "ナイト"}の1手の位置にあります。`,
  },

  clues: {
    nudge: (clue, place) => `${name(place)}で、${name(clue)}から何がわかるか考えましょう。`,
    tryNudge: (digit, place) => `${name(place)}の${digit}の候補を、近くの記号と照らし合わせてみましょう。`,
    means: (clue, clause) => `${name(clue)}では、${clause}。`,
    unmarked: ({ noun, never }, cell, others) =>
      `${noun}はすべて示されていて、${cell}と${and(others)}の間にはありません。そのようなマスは、${never}ことがありません。`,
    notEqual: "同じ数字になることもありません。",
    holds: (notes) => `${is(notes)}です。`,

    only: ({ cells, digits }) => `したがって${and(cells)}は${or(digits)}です。`,
    partners: (from, { cells, digits }) =>
      `${is(from)}なので、${cells[0]}${digits.length > 0 ? `は${or(digits)}に限られます` : "に入る数字はありません"}。`,
    but: (notes) => `ところが${is(notes)}です。`,
    needsPartner: (lonely, wanted) =>
      `${lonely.cells[0]}が${or(lonely.digits)}なら${is(wanted)}のはずですが、それはありえません。`,
    lonely: ({ cells, digits }) => `${and(cells)}の${and(digits)}には、相手になる数字がありません。`,
    barred: (from, barred) =>
      `${is(from)}なので、${barred.map(({ cells, digits }) => `${and(cells)}に${and(digits)}`).join("、")}は入りません。`,
    pairsLeft: (cells, pairs) => `候補から、${and(cells)}の組は${either(pairs.map(and))}に限られます。`,

    rises: (from, isFilled, rest) =>
      `${isFilled ? `${from.cell}は${from.bound}` : bounded(from)}なので、サーモを${from.isLeast ? "上る" : "下る"}と、${rest.map(bounded).join("、")}です。`,

    runIncludes: (notes) => `${is(notes)}なので、並びはその数字を含みます。`,
    runLacks: (digit) => `どのマスにも${digit}は入りません。`,
    runMisfits: (run) => `候補では、${spanOf(run)}の数字を別々のマスに割り当てられません。`,
    runsLeft: (runs) =>
      runs.length > 0 ? `連番に入る並びは${or(runs.map(spanOf))}に限られます。` : "これでは並びが残りません。",

    extreme: ({ cells, digits }, isHigh) =>
      `${and(cells)}は${cells.length > 1 ? "互いに見えるので、合計は" : ""}${added(digits)}${limit(!isHigh)}です。`,
    spare(isHigh, made, goal, wanted, spare) {
      const target =
        goal === "sum" ? `必要な合計は${wanted}` : `丸は${wanted}${goal === "filled" ? "" : limit(isHigh)}`;
      const verdict =
        spare < 0
          ? `${-spare}${isHigh ? "足りません" : "多すぎます"}`
          : spare > 0
            ? `余裕は${spare}です`
            : "余裕はありません";
      return `${goal === "sum" ? "斜め" : "矢"}の合計は${made}${limit(!isHigh)}で、${target}なので、${verdict}。`;
    },
    limits: (limits) => `したがって${limits.map(bounded).join("、")}です。`,
    equation: (equation) => `つまり ${equation} で、互いに見えるマスの数字は異なります。`,
    solves: (equation, { cells, digit }) => `${equation} なので、${cells[0]}は${digit}です。`,
    misses: (tried, rest, needed, nearest) =>
      `${tried ? `${holds(tried)}なら` : "すると"}、${rest} は${needed}のはずですが、${nearest.length > 0 ? `最も近くて${or(nearest)}です` : "それはありえません"}。`,

    distance: (sum, fewest, most, size) =>
      most === 0
        ? "つまり両端は隣り合います。"
        : `2〜${size - 1}の数字で${sum}を作るには、${cellsBetween(fewest, most)}必要です。`,
    endPlaces: ({ cells, digit }) => `${digit}は${or(cells)}に入ります。`,
    noOtherEnd: ({ cells, digits }, fewest, most) =>
      `${or(cells)}が${or(digits)}だと、間に${cellsBetween(fewest, most)}をはさむ位置にもう一方の端を置けません。`,
    mustBeEnd: ({ cells, digits }, fewest, most) =>
      `間に${cellsBetween(fewest, most)}をはさむどの置き方も${and(cells)}を使うので、そこは${or(digits)}です。`,
    spans: (spans) => `両端は${either(spans.map(and))}に限られます。`,
    spanFails: (ends, sum, bound) =>
      `${and(ends)}の間では、${bound === undefined ? `${sum}のどの作り方も内側と外側の候補に合いません` : `合計が${bound}${limit(bound > sum)}になります`}。`,
    fillings: (spans) =>
      `サンドイッチの中身は${either(spans.map(({ ends, fillings }) => `${and(ends)}の間の${or(fillings.map(added)) || "0マス"}`))}です。ほかの数字は外側に入ります。`,

    without: (digit) => `そこに${digit}がないと仮定します。`,
    needs: (clue, { cells, digit }) => `したがって${name(clue)}には${digit}が必要で、それは${or(cells)}に入ります。`,
    seenBy: (losers, { cells }) =>
      `${and(losers)}からは、その${cells.length > 1 ? `${all(cells)}の` : ""}マスが見えます。`,

    turns: (clues, one, ones, other, others) =>
      `${clues.length > 0 ? names(clues) : "強調された各記号"}では、隣り合う一方が必ず${SIDES[one]}（${ones.join("、")}）、他方が${SIDES[other]}（${others.join("、")}）です。`,
    twoSets: (first, second) => `したがって${and(first)}が一方の側、${and(second)}がもう一方の側です。`,
    sideKnown: (notes, side) => `${is(notes)}なので、${SIDES[side]}です。`,
    sideFails: (cells, side, deadEnd) => `${and(cells)}が${SIDES[side]}だと、${deadEnd}ので矛盾します。`,
    sides: (first, one, second, other) =>
      `したがって${and(first)}は${SIDES[one]}、${and(second)}は${SIDES[other]}です。`,
    crowded: ({ cells, digits, unit }) => `${name(unit)}の${and(cells)}に入る数字が${and(digits)}だけになる`,

    leaves: (clue, left) => `すると${name(clue)}から、${left.map(is).join("、")}に限られます。`,
    takes: (note, cells) => `${digitIn(note)}によって、${and(cells)}から${note.digit}が消えます。`,
    likewise: (cells) => `同じマスが見える${and(cells)}も同様です。`,
  },
};
