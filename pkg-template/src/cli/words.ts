// The command's own words in results. Messages and help are in English.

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
  atLeast: (rating: string) => `at least ${rating}`,
  partial: "These steps are sound, but reach no digit yet. Take them and ask again.",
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
  atLeast: (rating) => `mindestens ${rating}`,
  partial: "Diese Schritte stimmen, führen aber noch zu keiner Ziffer. Führe sie aus und frage erneut.",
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
  atLeast: (rating) => `al menos ${rating}`,
  partial: "Estos pasos son correctos, pero aún no llegan a un número. Aplícalos y vuelve a preguntar.",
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
  atLeast: (rating) => `${rating}以上`,
  partial: "ここまでの手順は正しいですが、まだ数字は決まりません。適用してから、もう一度たずねてください。",
};

export const WORDS = { en, de, es, ja };

export type Language = keyof typeof WORDS;
