// The German names of families and levels, and the drop-in's hints. Only the locales hold these.

import { hintTable } from "../../explain/hint-table.js";
import type { Menus } from "../../explain/locale.js";
import { entry } from "../../explain/terms.js";
import { pictures } from "./pictures.js";
import { number, SET_NAMES } from "./words.js";

export const menus: Menus = {
  pictures,

  families: {
    singles: entry("Einer", "Damit beginnt jedes Rätsel."),
    intersections: entry("Schnittmengen", "Wo ein Block eine Linie kreuzt."),
    sets: entry("Paare und Tripel", "Einige Ziffern, gebunden an ebenso viele Zellen."),
    fish: entry("Fische", "Eine Ziffer auf Linien, die sich kreuzen."),
    oneDigit: entry("Muster einer Ziffer", "Kurze Ketten, die einer einzigen Ziffer folgen."),
    wings: entry("Wings", "Wenige Zellen mit wenigen Kandidaten."),
    uniqueness: entry("Eindeutigkeit", "Ein gültiges Rätsel hat nur eine Lösung."),
    chains: entry("Ketten", "Ist dies falsch, ist jenes wahr, und so weiter."),
    almostLockedSets: entry("Almost Locked Sets", "Zellen mit einer Ziffer zu viel."),
    lastResorts: entry("Letzte Mittel", "Wenn kein Muster mehr greift."),
    cages: entry("Käfige", "Was die Summen eines Killer-Sudokus erlauben."),
    clues: entry("Markierungen", "Was Thermometer, Pfeile, Punkte und andere Zeichen erlauben."),
  },

  levels: {
    beginner: entry("Sehr leicht", "Finde den einzigen Platz einer Ziffer in einem Block. Es gibt viele davon."),
    easy: entry("Leicht", "Einer jeder Art. Du brauchst keine Notizen."),
    medium: entry("Mittel", "Schnittmengen und Paare. Ein paar Notizen helfen."),
    hard: entry("Schwer", "Tripel, Fische, Wings und Rechtecke."),
    expert: entry("Experte", "Ketten, Färben sowie größere Gruppen und Fische."),
    extreme: entry("Extrem", "Almost Locked Sets, Forcing Chains und Versuche."),
  },

  hint: hintTable({
    AMEND_NOTES: {
      info: "Die Notizen einer leeren Zelle sollten jede Ziffer nennen, die in ihrer Zeile, ihrer Spalte und ihrem Block noch fehlt.",
      action: "Notiere in dieser Zelle alle Ziffern außer denen, die schon in den markierten Zellen stehen.",
    },
    SIMPLIFY_NOTES: {
      info: "Ist eine Ziffer gesetzt, kann sie in ihrer Zeile, ihrer Spalte und ihrem Block nirgends sonst stehen.",
      action: "Streiche die Notiz der Ziffer, die schon in der markierten Zelle steht.",
    },
    OBVIOUS_SINGLE: {
      info: "Ein nackter Einer ist eine Zelle mit nur noch einer Notiz.",
      action: "Trage in die markierte Zelle ihre einzige Notiz ein.",
    },
    HIDDEN_SINGLE: {
      info: "Ein versteckter Einer ist eine Ziffer, die in einer Zeile, einer Spalte oder einem Block nur in eine Zelle passt.",
      action: "Streiche die anderen Notizen aus der einen Zelle dieses Bereichs, in die diese Ziffer passt.",
    },
    POINTING: (size) => ({
      info: `Ein zeigendes ${SET_NAMES[size - 2]} ist eine Ziffer, deren einzige ${number(size)} Plätze in einem Block in einer Zeile oder Spalte liegen.`,
      action: "Streiche diese Ziffer aus den Notizen der Zellen dieser Linie außerhalb des Blocks.",
    }),
    OBVIOUS: (size) => ({
      info: `Ein nacktes ${SET_NAMES[size - 2]} sind ${number(size)} Zellen einer Zeile, einer Spalte oder eines Blocks mit zusammen nur ${number(size)} Ziffern.`,
      action: `Streiche diese ${number(size)} Ziffern aus den Notizen der anderen Zellen in den markierten Bereichen.`,
    }),
    HIDDEN: (size) => ({
      info: `Ein verstecktes ${SET_NAMES[size - 2]} sind ${number(size)} Ziffern, die in einer Zeile, einer Spalte oder einem Block nur in dieselben ${number(size)} Zellen passen.`,
      action: `Streiche alle anderen Notizen aus den ${number(size)} Zellen dieses Bereichs, in die diese Ziffern passen.`,
    }),
  }),
};
