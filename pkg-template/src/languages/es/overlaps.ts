// The Spanish sentences for jigsaws, diagonals and windows.
import { entry, plural } from "../../explain/terms.js";
import type { OverlapSentences } from "../en/overlaps.js";
import { holds, names, ni, number, see, y } from "./words.js";

export const overlaps: OverlapSentences = {
  strategies: {
    CROSSOVER: entry(
      "Cruce",
      "Una casilla que ve todos los lugares de un número en una zona no puede llevar ese número.",
    ),
    LAW_OF_LEFTOVERS: entry(
      "Ley de los sobrantes",
      "Si unas líneas y otras tantas regiones casi coinciden, las casillas que sobran a cada lado llevan los mismos números.",
    ),
  },

  overlaps: {
    seesPlaces: (losers, through, { cells, digit }) =>
      `${see(losers)} ${cells.length === 2 ? "ambas" : "todas estas"} casillas${through.length > 0 ? `, a través de ${names(through)},`.replace("de el", "del") : ""} y por tanto un ${digit}, vaya donde vaya.`,
    leftoversNudge: (lines) =>
      `Compara ${names(lines)} con ${plural(lines, "la región que casi la llena", "las regiones que casi las llenan")}.`,
    sameDigits: (lines, regions) =>
      `En ${names(lines)} cada número aparece ${number(lines.length)} ${plural(lines, "vez", "veces")}, igual que en ${names(regions)}.`,
    leftovers: (innies, lines, outies, regions) =>
      `Quita las casillas que comparten. Quedan ${y(innies)} de ${names(lines)}, y ${y(outies)} de ${names(regions)}. Así que los dos lados llevan ${plural(innies, "el mismo número", "los mismos números")}.`,
    neitherSide: (lacking, digits, losers) =>
      `No puede haber ningún ${ni(digits)} en ${ni(lacking)}, así que tampoco en ${ni(losers)}.`,
    otherSide: (held, cell) =>
      `Como ${holds(held)}, el otro lado también necesita un ${held.digit}, y solo cabe en ${cell}.`,
  },
};
