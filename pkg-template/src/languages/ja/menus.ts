// The Japanese names of families and levels, and the drop-in's hints. Only the locales hold these.

import { hintTable } from "../../explain/hint-table.js";
import type { Menus } from "../../explain/locale.js";
import { entry } from "../../explain/terms.js";
import { pictures } from "./pictures.js";
import { alliance } from "./words.js";

export const menus: Menus = {
  pictures,

  families: {
    singles: entry("シングル", "どの問題もここから始まります。"),
    intersections: entry("交差", "ブロックと行や列が交わるところ。"),
    sets: entry("同盟", "いくつかの数字が同じ数のマスを占めます。"),
    fish: entry("フィッシュ", "交わる行と列の上の、1つの数字。"),
    oneDigit: entry("単数字パターン", "1つの数字だけをたどる短い連鎖。"),
    wings: entry("ウィング", "候補の少ない、いくつかのマス。"),
    uniqueness: entry("唯一解", "正しい問題の解は1つだけです。"),
    chains: entry("チェーン", "これが誤りならあれが正しい、とたどります。"),
    almostLockedSets: entry("ALS", "候補がマスより1つ多い組。"),
    lastResorts: entry("最後の手段", "どのパターンも残っていないときに。"),
    cages: entry("ケージ", "キラー数独の合計からわかること。"),
    clues: entry("記号", "サーモ、アロー、丸などの記号からわかること。"),
  },

  levels: {
    beginner: entry("入門", "ブロック内で数字の入る唯一の場所を探します。たくさん見つかります。"),
    easy: entry("初級", "シングルだけで解けます。メモは要りません。"),
    medium: entry("中級", "交差と二国同盟を使います。少しメモがあると楽です。"),
    hard: entry("上級", "三国同盟、フィッシュ、ウィング、レクタングルを使います。"),
    expert: entry("難問", "チェーン、カラーリング、大きな同盟やフィッシュを使います。"),
    extreme: entry("超難問", "ALS、フォーシングチェーン、仮置きを使います。"),
  },

  hint: hintTable({
    AMEND_NOTES: {
      info: "空きマスのメモには、同じ行・列・ブロックにまだない数字をすべて書きます。",
      action: "強調されたマスにある数字以外を、すべてこのマスにメモしましょう。",
    },
    SIMPLIFY_NOTES: {
      info: "数字が確定すると、同じ行・列・ブロックのほかのマスにその数字は入りません。",
      action: "強調されたマスにある数字をメモから消しましょう。",
    },
    OBVIOUS_SINGLE: {
      info: "ネイキッドシングルとは、メモが1つしか残っていないマスのことです。",
      action: "強調されたマスに、ただ1つ残ったメモの数字を入れましょう。",
    },
    HIDDEN_SINGLE: {
      info: "隠れシングルとは、行・列・ブロックの中で入るマスが1つしかない数字のことです。",
      action: "このグループでその数字が入る唯一のマスから、ほかのメモを消しましょう。",
    },
    POINTING: (size) => ({
      info: `ポインティング${size === 2 ? "ペア" : "トリプル"}とは、ブロック内で入る場所が同じ行か列の${size}マスだけの数字のことです。`,
      action: "その行か列のうち、ブロックの外のマスのメモからその数字を消しましょう。",
    }),
    OBVIOUS: (size) => ({
      info: `${alliance(size)}とは、同じ行・列・ブロックにあり、候補が合わせて${size}つだけの${size}マスのことです。`,
      action: `強調されたグループのほかのマスのメモから、その${size}つの数字を消しましょう。`,
    }),
    HIDDEN: (size) => ({
      info: `隠れ${alliance(size)}とは、行・列・ブロックの中で同じ${size}マスにしか入らない${size}つの数字のことです。`,
      action: `このグループでそれらの数字が入る${size}マスから、ほかのメモをすべて消しましょう。`,
    }),
  }),
};
