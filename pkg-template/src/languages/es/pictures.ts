// The Spanish words of pictures.
import { entry } from "../../explain/terms.js";
import type { PictureWords } from "../en/pictures.js";
import { y } from "./words.js";

const con = (others: string[]): string => (others.length > 0 ? ` con ${y(others)}` : "");

const absent = (name: string, plainName: string, mark: string, relation: string) => (hasMarks: boolean) =>
  hasMarks
    ? entry(name, `Dos casillas vecinas sin ${mark} entre ellas nunca ${relation}.`)
    : entry(plainName, `Dos casillas que comparten un lado nunca ${relation}.`);

export const pictures: PictureWords = {
  marks: {
    focus: "Mira aquí",
    base: "Patrón",
    cover: "Surte efecto",
    extra: "Extra",
    pivot: "Pivote",
    wing: "Ala",
    blocker: "Lo descarta",
    ruledOut: "Ya descartado",
    set: "Conjunto",
    on: "Entonces cierto",
    off: "Entonces falso",
    assumedOn: "Si es cierto",
    assumedOff: "Si es falso",
    contradiction: "Contradicción",
    cage: "Jaula",
    clue: "Pista",
    area: "Sumado",
    innies: "Interiores",
    outies: "Exteriores",
    place: "Colocar",
    add: "Añadir",
    remove: "Quitar",
    wrong: "Incorrecto",
    strongLink: "Enlace fuerte",
    weakLink: "Enlace débil",
  },

  rules: {
    units: {
      name: "Sudoku",
      rule: ({ size }) =>
        `Cada fila, columna y región de borde grueso contiene una sola vez cada número del 1 al ${size}.`,
    },
    jigsaw: { name: "Irregular", rule: () => "Las regiones irregulares sustituyen a las cajas." },
    diagonals: {
      name: "Diagonal",
      rule: () => "Cada una de las dos diagonales marcadas contiene cada número una sola vez.",
    },
    windows: {
      name: "Windoku",
      rule: () => "Cada una de las cuatro ventanas sombreadas contiene cada número una sola vez.",
    },
    killer: { name: "Killer", rule: () => "Los números de una jaula punteada son distintos y dan la suma indicada." },
    antiKnight: { name: "Anticaballo", rule: () => "Las casillas a un salto de caballo tienen números distintos." },
    antiKing: { name: "Antirrey", rule: () => "Las casillas que se tocan por una esquina tienen números distintos." },
    disjoint: {
      name: "Zonas disjuntas",
      rule: () => "Las casillas en la misma posición de sus cajas tienen números distintos.",
    },
    thermo: {
      name: "Termómetros",
      rule: () => "Los números de un termómetro crecen desde el bulbo.",
      cell: ({ place, cells, others }) =>
        place === 0
          ? `bulbo de un termómetro que pasa por ${y(others)}`
          : `casilla ${place + 1} de ${cells.length} de un termómetro, tras ${cells[place - 1]}`,
    },
    arrow: {
      name: "Flechas",
      rule: () => "Los números de una flecha suman el de su círculo, y pueden repetirse.",
      cell: ({ place, cells, pill }) =>
        place < pill
          ? `${pill > 1 ? `cifra ${place + 1} de ${pill} del ` : ""}círculo de una flecha que pasa por ${y(cells.slice(pill))}`
          : `en una flecha con el círculo en ${y(cells.slice(0, pill))}`,
    },
    whiteDot: {
      name: "Puntos blancos",
      rule: () => "Dos números con un punto blanco entre ellos difieren en 1.",
      cell: ({ others }) => `punto blanco${con(others)}`,
    },
    blackDot: {
      name: "Puntos negros",
      rule: () => "De dos números con un punto negro entre ellos, uno es el doble del otro.",
      cell: ({ others }) => `punto negro${con(others)}`,
    },
    x: {
      name: "X",
      rule: () => "Dos números con una X entre ellos suman 10.",
      cell: ({ others }) => `X${con(others)}`,
    },
    v: { name: "V", rule: () => "Dos números con una V entre ellos suman 5.", cell: ({ others }) => `V${con(others)}` },
    greater: {
      name: "Mayor que",
      rule: () => "Un signo entre dos casillas apunta al número menor.",
      cell: ({ place, others }) => `${place === 0 ? "mayor" : "menor"} que ${others[0]}`,
    },
    odd: { name: "Impares", rule: () => "Un número en un círculo gris es impar.", cell: () => "impar" },
    even: { name: "Pares", rule: () => "Un número en un cuadrado gris es par.", cell: () => "par" },
    whisper: {
      name: "Susurros",
      rule: ({ difference, isLabelled }) =>
        `Los vecinos en una línea de susurros${isLabelled ? ` marcada con ${difference}` : ""} difieren al menos en ${difference}.`,
      cell: ({ beside, difference }) => `en una línea de susurros, difiere al menos en ${difference} de ${y(beside)}`,
    },
    renban: {
      name: "Renban",
      rule: () => "Una línea renban contiene números consecutivos en cualquier orden, sin repetir ninguno.",
      cell: ({ others }) => `en una línea renban${con(others)}`,
    },
    palindrome: {
      name: "Palíndromos",
      rule: () => "Una línea de palíndromo se lee igual desde ambos extremos.",
      cell: ({ place, cells }) =>
        2 * place + 1 === cells.length
          ? "centro de un palíndromo"
          : `en un palíndromo, igual que ${cells[cells.length - 1 - place]}`,
    },
    littleKiller: {
      name: "Little killer",
      rule: () =>
        "Un número con flecha fuera de la cuadrícula es la suma de esa diagonal, donde los números pueden repetirse.",
      cell: ({ sum, others }) => `en una diagonal que suma ${sum}${con(others)}`,
    },
    sandwich: {
      name: "Sándwich",
      rule: ({ size }) => `Un número junto a una fila o columna es la suma de los números entre su 1 y su ${size}.`,
      cell: ({ sum, isRow }) => `en una ${isRow ? "fila" : "columna"} cuyo sándwich suma ${sum}`,
    },
    distinct: {
      name: "Regiones extra",
      rule: () => "Ningún número se repite en una zona punteada sin suma, ni en una diagonal marcada.",
      cell: ({ others }) => `en una región extra${con(others)}`,
    },
  },

  allMarked: {
    whiteDot: absent("Todos los puntos blancos", "No consecutivo", "punto", "difieren en 1"),
    blackDot: absent("Todos los puntos negros", "Sin dobles", "punto", "tienen un número y su doble"),
    x: absent("Todas las X", "Sin sumas de 10", "X ni V", "suman 10"),
    v: absent("Todas las V", "Sin sumas de 5", "X ni V", "suman 5"),
  },

  cells: {
    region: (index) => `región ${index + 1}`,
    diagonal: (index) => `en la diagonal ${index === 0 ? "descendente" : "ascendente"}`,
    window: (index) => `ventana ${index + 1}`,
    cage: (sum, others) => `jaula de ${sum}${con(others)}`,
  },
};
