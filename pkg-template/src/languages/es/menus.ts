// The Spanish names of families and levels, and the drop-in's hints. Only the locales hold these.

import { hintTable } from "../../explain/hint-table.js";
import type { Menus } from "../../explain/locale.js";
import { entry } from "../../explain/terms.js";
import { pictures } from "./pictures.js";
import { number, SET_NAMES } from "./words.js";

export const menus: Menus = {
  pictures,

  families: {
    singles: entry("Únicos", "Por donde empieza todo sudoku."),
    intersections: entry("Intersecciones", "Donde una caja corta una línea."),
    sets: entry("Subconjuntos", "Unos pocos números encerrados en otras tantas casillas."),
    fish: entry("Peces", "Un número, en líneas que se cruzan."),
    oneDigit: entry("Un solo número", "Cadenas cortas que siguen un solo número."),
    wings: entry("Alas", "Pocas casillas con pocos candidatos."),
    uniqueness: entry("Unicidad", "Un sudoku válido tiene una sola solución."),
    chains: entry("Cadenas", "Si esto es falso, aquello es verdadero, y así sucesivamente."),
    almostLockedSets: entry("Conjuntos casi bloqueados", "Casillas con un número de sobra."),
    lastResorts: entry("Últimos recursos", "Para cuando no queda ningún patrón."),
    cages: entry("Jaulas", "Lo que permiten las sumas de un sudoku killer."),
    clues: entry("Pistas", "Lo que permiten los termómetros, las flechas, los puntos y otras marcas."),
  },

  levels: {
    beginner: entry("Principiante", "Busca el único lugar de un número en una caja. Hay muchos."),
    easy: entry("Fácil", "Únicos de cualquier tipo. No necesitas notas."),
    medium: entry("Medio", "Intersecciones y pares. Unas pocas notas ayudan."),
    hard: entry("Difícil", "Tríos, peces, alas y rectángulos."),
    expert: entry("Experto", "Cadenas, coloreado, y los subconjuntos y peces mayores."),
    extreme: entry("Extremo", "Conjuntos casi bloqueados, cadenas forzadas y pruebas."),
  },

  hint: hintTable({
    AMEND_NOTES: {
      info: "Las notas de una casilla vacía deben incluir todos los números que aún no están en su fila, columna o caja.",
      action: "Anota en esta casilla todos los números salvo los que ya tienen las casillas resaltadas.",
    },
    SIMPLIFY_NOTES: {
      info: "Una vez colocado un número, ninguna otra casilla de su fila, columna o caja puede llevarlo.",
      action: "Quita la nota del número que ya tiene la casilla resaltada.",
    },
    OBVIOUS_SINGLE: {
      info: "Un único desnudo es una casilla a la que solo le queda una nota.",
      action: "Rellena la casilla resaltada con su única nota.",
    },
    HIDDEN_SINGLE: {
      info: "Un único oculto es un número que solo cabe en una casilla de una fila, columna o caja.",
      action: "Quita las demás notas de la única casilla de esta zona en la que cabe ese número.",
    },
    POINTING: (size) => ({
      info: `Un ${SET_NAMES[size - 2]} apuntador es un número cuyos ${number(size)} únicos lugares en una caja están en una misma fila o columna.`,
      action: "Quita ese número de las notas de las casillas de esa línea que quedan fuera de la caja.",
    }),
    OBVIOUS: (size) => ({
      info: `Un ${SET_NAMES[size - 2]} desnudo son ${number(size)} casillas de una fila, columna o caja con solo ${number(size)} números en total.`,
      action: `Quita esos ${number(size)} números de las notas de las demás casillas de las zonas resaltadas.`,
    }),
    HIDDEN: (size) => ({
      info: `Un ${SET_NAMES[size - 2]} oculto son ${number(size)} números que solo caben en las mismas ${number(size)} casillas de una fila, columna o caja.`,
      action: `Quita las demás notas de las ${number(size)} casillas de esta zona en las que caben esos números.`,
    }),
  }),
};
