// The page's own words around a hint, in each language that hints have. All but the English are model-translated.
import { type LanguageCode, language } from "../library/language.js";

const ENGLISH = {
  hint: "Hint",
  why: (cell: string) => `Why ${cell}?`,
  step: (place: number, count: number) => `Step ${place} of ${count}`,
  more: "Tell me more",
  apply: "Apply",
  close: "Close",
  previous: "Previous stage",
  next: "Next stage",
  learn: "Learn this",
  key: "Key to the marks",
  faint: "Faint notes are the tutor's, not yours",
  cell: (name: string, row: string, column: string) => `${name} is row ${row}, column ${column}`,
  partial: "These steps don't reach a digit yet. Take them, and ask again.",
};

const WORDS: Record<LanguageCode, typeof ENGLISH> = {
  en: ENGLISH,
  de: {
    hint: "Tipp",
    why: (cell) => `Warum ${cell}?`,
    step: (place, count) => `Schritt ${place} von ${count}`,
    more: "Mehr dazu",
    apply: "Anwenden",
    close: "Schließen",
    previous: "Zurück",
    next: "Weiter",
    learn: "Diese Strategie lernen",
    key: "Legende",
    faint: "Blasse Notizen stammen vom Tutor",
    cell: (name, row, column) => `${name} ist Zeile ${row}, Spalte ${column}`,
    partial: "Diese Schritte führen noch zu keiner Ziffer. Danach gibt es einen weiteren Tipp.",
  },
  es: {
    hint: "Pista",
    why: (cell) => `¿Por qué ${cell}?`,
    step: (place, count) => `Paso ${place} de ${count}`,
    more: "Saber más",
    apply: "Aplicar",
    close: "Cerrar",
    previous: "Anterior",
    next: "Siguiente",
    learn: "Aprender esta técnica",
    key: "Leyenda",
    faint: "Las notas tenues son del tutor, no tuyas",
    cell: (name, row, column) => `${name} es la fila ${row}, columna ${column}`,
    partial: "Estos pasos aún no llegan a un número. Aplícalos y pide otra pista.",
  },
  ja: {
    hint: "ヒント",
    why: (cell) => `${cell}の理由`,
    step: (place, count) => `手順 ${place}/${count}`,
    more: "続きを見る",
    apply: "適用",
    close: "閉じる",
    previous: "前へ",
    next: "次へ",
    learn: "この解法を学ぶ",
    key: "凡例",
    faint: "薄いメモはヒントが補った候補です",
    cell: (name, row, column) => `${name}は${row}行${column}列`,
    partial: "この手順ではまだ数字は決まりません。適用してから、もう一度ヒントを見てください。",
  },
};

/** The words in the language in use. */
export function hintWords(): typeof ENGLISH {
  return WORDS[language().code];
}
