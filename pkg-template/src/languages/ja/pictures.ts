// The Japanese words of pictures.
import { entry } from "../../explain/terms.js";
import type { PictureWords } from "../en/pictures.js";
import { and } from "./words.js";

const shared = (others: string[]): string => (others.length > 0 ? `（ほかに${and(others)}）` : "");

const absent = (name: string, plainName: string, mark: string, relation: string) => (hasMarks: boolean) =>
  hasMarks
    ? entry(name, `間に${mark}のない隣り合う2マスでは、${relation}ことはありません。`)
    : entry(plainName, `辺で隣り合う2マスでは、${relation}ことはありません。`);

export const pictures: PictureWords = {
  marks: {
    focus: "注目",
    base: "パターン",
    cover: "影響する場所",
    extra: "余分な候補",
    pivot: "ピボット",
    wing: "ウィング",
    blocker: "除外の根拠",
    ruledOut: "除外済み",
    set: "セット",
    on: "入ることになる",
    off: "入らないことになる",
    assumedOn: "入ると仮定",
    assumedOff: "入らないと仮定",
    contradiction: "矛盾",
    cage: "ケージ",
    clue: "記号",
    area: "合計する範囲",
    innies: "内側のマス",
    outies: "外側のマス",
    place: "確定",
    add: "追加",
    remove: "消去",
    wrong: "間違い",
    strongLink: "強リンク",
    weakLink: "弱リンク",
  },

  rules: {
    units: {
      name: "ナンプレ",
      rule: ({ size }) => `どの行、列、太線で囲まれたブロックにも、1から${size}の数字が1つずつ入ります。`,
    },
    jigsaw: { name: "ジグソー", rule: () => "ブロックは不規則な形をしています。" },
    diagonals: { name: "対角線", rule: () => "2本の対角線にも、各数字が1つずつ入ります。" },
    windows: { name: "ウィンドウ", rule: () => "色のついた4つのウィンドウにも、各数字が1つずつ入ります。" },
    killer: {
      name: "キラー",
      rule: () => "点線で囲まれたケージには異なる数字が入り、その合計が示された数になります。",
    },
    antiKnight: { name: "アンチナイト", rule: () => "チェスのナイトが1手で移れる2マスには、異なる数字が入ります。" },
    antiKing: { name: "アンチキング", rule: () => "角で接する2マスには、異なる数字が入ります。" },
    disjoint: { name: "同位置グループ", rule: () => "各ブロックの同じ位置にあるマスには、異なる数字が入ります。" },
    thermo: {
      name: "サーモ",
      rule: () => "温度計の数字は、球から先へ向かって大きくなります。",
      cell: ({ place, cells, others }) =>
        place === 0
          ? `${and(others)}を通る温度計の球`
          : `${cells.length}マスの温度計の${place + 1}番目、${cells[place - 1]}の次`,
    },
    arrow: {
      name: "アロー",
      rule: () => "矢印の上の数字の合計が、丸の中の数になります。同じ数字が入ってもかまいません。",
      cell: ({ place, cells, pill }) =>
        place < pill
          ? `${and(cells.slice(pill))}を通る矢印の丸${pill > 1 ? `、${pill}桁のうち上から${place + 1}桁目` : ""}`
          : `${and(cells.slice(0, pill))}に丸がある矢印の上`,
    },
    whiteDot: {
      name: "白丸",
      rule: () => "白丸をはさむ2つの数字の差は1です。",
      cell: ({ others }) => `${others[0]}との間に白丸`,
    },
    blackDot: {
      name: "黒丸",
      rule: () => "黒丸をはさむ2つの数字は、一方が他方の2倍です。",
      cell: ({ others }) => `${others[0]}との間に黒丸`,
    },
    x: { name: "X", rule: () => "Xをはさむ2つの数字の合計は10です。", cell: ({ others }) => `${others[0]}との間にX` },
    v: { name: "V", rule: () => "Vをはさむ2つの数字の合計は5です。", cell: ({ others }) => `${others[0]}との間にV` },
    greater: {
      name: "不等号",
      rule: () => "マスの間の不等号は、とがった側が小さい数字です。",
      cell: ({ place, others }) => `${others[0]}より${place === 0 ? "大きい" : "小さい"}`,
    },
    odd: { name: "奇数", rule: () => "灰色の丸には奇数が入ります。", cell: () => "奇数" },
    even: { name: "偶数", rule: () => "灰色の四角には偶数が入ります。", cell: () => "偶数" },
    whisper: {
      name: "ウィスパー",
      rule: ({ difference, isLabelled }) =>
        `${isLabelled ? `${difference}と書かれた` : ""}ウィスパーの線で隣り合う数字の差は${difference}以上です。`,
      cell: ({ beside, difference }) => `ウィスパーの線の上、${and(beside)}との差は${difference}以上`,
    },
    renban: {
      name: "連番",
      rule: () => "連番の線には、連続する数字が順不同で1つずつ入ります。",
      cell: ({ others }) => `連番の線の上${shared(others)}`,
    },
    palindrome: {
      name: "回文",
      rule: () => "回文の線は、どちらの端から読んでも同じ並びです。",
      cell: ({ place, cells }) =>
        2 * place + 1 === cells.length
          ? "回文の線の中央"
          : `回文の線の上、${cells[cells.length - 1 - place]}と同じ数字`,
    },
    littleKiller: {
      name: "リトルキラー",
      rule: () => "盤の外の矢印つきの数は、その斜めの列の合計です。同じ数字が入ってもかまいません。",
      cell: ({ sum, others }) => `合計${sum}の斜めの列${shared(others)}`,
    },
    sandwich: {
      name: "サンドイッチ",
      rule: ({ size }) => `行や列の外の数は、その1と${size}にはさまれた数字の合計です。`,
      cell: ({ sum, isRow }) => `サンドイッチの合計が${sum}の${isRow ? "行" : "列"}`,
    },
    distinct: {
      name: "追加領域",
      rule: () => "合計のない点線の囲みや、線の引かれた対角線には、同じ数字は入りません。",
      cell: ({ others }) => `追加領域${shared(others)}`,
    },
  },

  allMarked: {
    whiteDot: absent("白丸すべて表示", "ノンコンセクティブ", "丸", "差が1になる"),
    blackDot: absent("黒丸すべて表示", "2倍なし", "丸", "一方が他方の2倍になる"),
    x: absent("Xすべて表示", "合計10なし", "XやV", "合計が10になる"),
    v: absent("Vすべて表示", "合計5なし", "XやV", "合計が5になる"),
  },

  cells: {
    region: (index) => `領域${index + 1}`,
    diagonal: (index) => `${index === 0 ? "右下がり" : "右上がり"}の対角線`,
    window: (index) => `ウィンドウ${index + 1}`,
    cage: (sum, others) => `合計${sum}のケージ${shared(others)}`,
  },
};
