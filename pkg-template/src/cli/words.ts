// The command's own words in results. Messages and help are in English.
import type { Rules } from "sudokuru-wasm";

const en = {
  level: "Level",
  rating: "Rating",
  hardest: "Hardest",
  time: "Time",
  about: (time: string) => `about ${time}`,
  units: ["h", "min", "s"],
  solved: "The puzzle is solved.",
  find: (strategy: string) => `Find: ${strategy}`,
  solutions: "Solutions",
  jigsaw: "Jigsaw",
  diagonals: "Diagonal",
  windows: "Windoku",
  killer: "Killer",
  rules: {
    plain: "Each row, column and outlined area holds every number once.",
    diagonals: "So do the two marked diagonals.",
    windows: "So do the four shaded windows.",
    killer: "The numbers in a dashed cage are all different, and add up to its sum.",
  },
};

const de: typeof en = {
  level: "Stufe",
  rating: "Bewertung",
  hardest: "Schwerste Technik",
  time: "Zeit",
  about: (time) => `etwa ${time}`,
  units: ["Std.", "Min.", "Sek."],
  solved: "Das Rätsel ist gelöst.",
  find: (strategy) => `Gesucht: ${strategy}`,
  solutions: "Lösungen",
  jigsaw: "Chaos",
  diagonals: "Diagonal",
  windows: "Windoku",
  killer: "Killer",
  rules: {
    plain: "Jede Zeile, jede Spalte und jedes fett umrandete Gebiet enthält jede Zahl genau einmal.",
    diagonals: "Das gilt auch für die beiden markierten Diagonalen.",
    windows: "Das gilt auch für die vier grauen Fenster.",
    killer: "Die Zahlen in einem gestrichelten Käfig sind verschieden und ergeben seine Summe.",
  },
};

const es: typeof en = {
  level: "Nivel",
  rating: "Puntuación",
  hardest: "Técnica más difícil",
  time: "Tiempo",
  about: (time) => `aprox. ${time}`,
  units: ["h", "min", "s"],
  solved: "El sudoku está resuelto.",
  find: (strategy) => `Busca: ${strategy}`,
  solutions: "Soluciones",
  jigsaw: "Irregular",
  diagonals: "Diagonal",
  windows: "Windoku",
  killer: "Killer",
  rules: {
    plain: "Cada fila, columna y región de borde grueso contiene cada número una sola vez.",
    diagonals: "Lo mismo vale para las dos diagonales marcadas.",
    windows: "Lo mismo vale para las cuatro ventanas sombreadas.",
    killer: "Los números de una jaula punteada son distintos y dan la suma indicada.",
  },
};

const ja: typeof en = {
  level: "難易度",
  rating: "レーティング",
  hardest: "最難関の解法",
  time: "目安時間",
  about: (time) => `約${time.replaceAll(" ", "")}`,
  units: ["時間", "分", "秒"],
  solved: "パズルは完成しています。",
  find: (strategy) => `探す解法：${strategy}`,
  solutions: "解答",
  jigsaw: "ジグソー",
  diagonals: "対角線",
  windows: "ウィンドウ",
  killer: "キラー",
  rules: {
    plain: "どの行、列、太線で囲まれたブロックにも、各数字が1つずつ入ります。",
    diagonals: "2本の対角線も同様です。",
    windows: "色のついた4つのウィンドウも同様です。",
    killer: "点線で囲まれたケージには異なる数字が入り、その合計が示された数になります。",
  },
};

export const WORDS = { en, de, es, ja };

export type Language = keyof typeof WORDS;

/** What sets a grid apart beside its size, as keys of its words. */
export function kindsOf(rules: Rules | undefined) {
  const { regions: jigsaw, diagonals, windows, cages } = rules ?? {};
  const has = { jigsaw, diagonals, windows, killer: cages?.length };
  return (Object.keys(has) as (keyof typeof has)[]).filter((kind) => has[kind]);
}
