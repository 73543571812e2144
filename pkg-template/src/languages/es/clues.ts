// The Spanish sentences for clues, such as thermometers and arrows.
import { type Bound, clueNamer, type Kinds, type Side, spanOf } from "../../explain/clue-terms.js";
import { capital, entry, list, type Notes, plural } from "../../explain/terms.js";
import type { ClueSentences } from "../en/clues.js";
import { can, clauses, digitIn, name, names, ni, number, o, ofName, see, spelt, y } from "./words.js";

const clueKinds: Kinds = {
  thermo: {
    noun: "termómetro",
    gender: "m",
    means: ({ cells }) => `los números crecen desde su bulbo, en ${cells[0]}`,
  },
  arrow: {
    noun: "flecha",
    means: ({ circle, shaft }) => `${y(shaft)} ${plural(shaft, "da", "suman")} el número de su círculo, ${y(circle)}`,
  },
  whiteDot: { noun: "punto blanco", gender: "m", means: () => "difieren en 1", never: "diferir en 1" },
  blackDot: {
    noun: "punto negro",
    gender: "m",
    means: () => "una es el doble de la otra",
    never: "ser una el doble de la otra",
  },
  x: { noun: "X", means: () => "son números distintos que suman 10", never: "sumar 10" },
  v: { noun: "V", means: () => "suman 5", never: "sumar 5" },
  greater: { noun: "signo de mayor", gender: "m", means: ({ cells }) => `${cells[0]} es la mayor` },
  odd: { noun: "círculo gris", gender: "m", means: () => "la casilla es impar" },
  even: { noun: "cuadrado gris", gender: "m", means: () => "la casilla es par" },
  whisper: {
    noun: "línea de susurros",
    means: ({ difference }) => `sus casillas vecinas difieren al menos en ${difference}`,
  },
  renban: {
    noun: "línea renban",
    means: ({ cells }) => `lleva una serie de ${number(cells.length)} números consecutivos, en cualquier orden`,
  },
  palindrome: {
    noun: "palíndromo",
    gender: "m",
    means: () => "las casillas a igual distancia de sus extremos son iguales",
  },
  littleKiller: { noun: "little killer", gender: "m", means: ({ sum }) => `los números de esa diagonal suman ${sum}` },
  sandwich: {
    noun: "sándwich",
    gender: "m",
    means: ({ sum, size }) => `los números entre sus extremos, el 1 y el ${size}, suman ${sum}`,
  },
  distinct: { noun: "región extra", means: () => "ningún número se repite en ella" },
};

const SIDES: Record<Side, [one: string, several: string]> = {
  odd: ["impar", "impares"],
  even: ["par", "pares"],
  low: ["baja", "bajas"],
  high: ["alta", "altas"],
};
const is = ({ cells, digits }: Notes): string => `${y(cells)} ${plural(cells, "es", "son cada una")} ${o(digits)}`;
const are = (cells: string[], side: Side): string =>
  `${y(cells)} ${plural(cells, `es ${SIDES[side][0]}`, `son ${SIDES[side][1]}`)}`;
const limit = (isLeast: boolean): string => (isLeast ? "al menos" : "como mucho");
const bounded = ({ cell, bound, isLeast }: Bound): string => `${cell} es ${limit(isLeast)} ${bound}`;
const cellsBetween = (fewest: number, most: number): string =>
  fewest === most
    ? `${number(most)} ${most > 1 ? "casillas" : "casilla"}`
    : `de ${number(fewest)} a ${number(most)} casillas`;
const either = (items: string[]): string => list(items, ", ", ", o bien ");

export const clues: ClueSentences = {
  strategies: {
    CLUE_LAST_CELL: entry(
      "Última casilla de una pista",
      "La única casilla vacía de una pista lleva el número que la completa.",
    ),
    ODD_EVEN: entry("Par o impar", "Una casilla marcada como impar no puede llevar un número par, y al revés."),
    CLUE_PARTNER: entry(
      "Pareja",
      "Un punto, un signo o una línea solo admite ciertos números junto a otro, y algunos junto a ninguno.",
    ),
    THERMO_BOUNDS: entry(
      "Límites del termómetro",
      "Una casilla de un termómetro debe dejar sitio a las de debajo y a las de encima.",
    ),
    RENBAN_RANGE: entry(
      "Rango del renban",
      "Un renban no lleva un número que no esté en ninguna de las series que le quedan.",
    ),
    NO_MARK: entry(
      "Sin marca",
      "Si se muestran todas las marcas de un tipo, las vecinas sin marca no tienen esa relación.",
    ),
    SUM_BOUNDS: entry(
      "Límites de la suma",
      "Lo mínimo y lo máximo que suman una flecha o un little killer limitan cada una de sus casillas.",
    ),
    SANDWICH_ENDS: entry(
      "Extremos del sándwich",
      "La suma de un sándwich dice a qué distancia están su número menor y su número mayor.",
    ),
    SANDWICH_FILLING: entry(
      "Relleno del sándwich",
      "Las pocas formas de dar la suma de un sándwich dicen qué números van dentro y fuera.",
    ),
    ALTERNATING_SIDES: entry(
      "Lados alternos",
      "A lo largo de algunas pistas se alternan pares e impares, o bajos y altos.",
    ),
    NO_PARTNER: entry(
      "Sin pareja",
      "Un candidato es falso si la casilla al otro lado de una pista no tiene ninguno que vaya con él.",
    ),
    SUM_GAP: entry(
      "Hueco en la suma",
      "Un candidato es falso si las demás casillas de su suma no pueden dar justo lo que falta.",
    ),
    CLUE_DIGIT: entry("Número de la pista", "Un número del que una pista no puede prescindir tiene que ir en ella."),
    CLUE_SQUEEZE: entry(
      "Aprieto",
      "Un candidato es falso si, por sus pistas, dejaría sin sitio a una casilla o a un número.",
    ),
    SPOILED_CLUE: entry("Pista arruinada", "Un candidato es falso si le quitaría a una pista cercana lo que necesita."),
    KNOCK_ON: entry(
      "Efecto dominó",
      "Un candidato es falso si lo que quita a las pistas que ve dejaría sin sitio a otra parte.",
    ),
    SIDE_COUNT: entry(
      "Recuento de lados",
      "Las casillas que se alternan no pueden dar a una unidad demasiadas de un mismo lado.",
    ),
  },

  clueKinds,

  clueNames: {
    .../* @__PURE__ */ clueNamer(clueKinds, {
      between: (noun, one, other) => `${noun} entre ${y([one, other])}`,
      along: (noun, first, last) => `${noun} de ${first} a ${last}`,
      inLine: (noun, line) => `${noun} ${ofName(line)}`,
      unmarked: (noun) => ({ noun: `regla «sin ${noun}»`, phrase: `regla «sin ${noun}»` }),
    }),
    leaps: (leap, pairs) =>
      `${clauses(pairs.map(({ by, cells }) => `${by} está a un ${leap === "antiKing" ? "paso de rey" : "salto de caballo"} de ${y(cells)}`))}.`,
  },

  clues: {
    nudge: (clue, place) => `Mira ${name(place)}, y lo que ${name(clue)} permite allí.`,
    tryNudge: (digit, place) => `Prueba los lugares del ${digit} en ${name(place)} con las pistas cercanas.`,
    means: (clue, clause) => `${capital(name(clue))} indica que ${clause}.`,
    unmarked: ({ noun, never }, cell, others) =>
      `Se muestra cada ${noun}, y no hay marca entre ${cell} y ${o(others)}. Las vecinas sin marca no pueden ${never}.`,
    notEqual: "Tampoco pueden ser iguales.",
    holds: (notes) => `${is(notes)}.`,

    only: ({ cells, digits }) => `Así que ${y(cells)} solo ${can(cells)} ser ${o(digits)}.`,
    partners: (from, { cells, digits }) =>
      `${is(from)}, así que ${digits.length > 0 ? `${cells[0]} solo puede ser ${o(digits)}` : `ningún número cabe en ${cells[0]}`}.`,
    but: (notes) => `Pero ${is(notes)}.`,
    needsPartner: (lonely, wanted) =>
      `Con ${o(lonely.digits)} en ${lonely.cells[0]}, ${wanted.cells[0]} tendría que ser ${o(wanted.digits)}, y eso está descartado.`,
    lonely: ({ cells, digits }) => `Ningún número hace pareja con un ${o(digits)} en ${o(cells)}.`,
    barred: (from, barred) =>
      `${is(from)}, así que ${clauses(barred.map(({ cells, digits }) => `${y(cells)} no ${can(cells)} ser ${ni(digits)}`))}.`,
    pairsLeft: (cells, pairs) => `Con sus candidatos, ${y(cells)} solo pueden ser ${either(pairs.map(y))}.`,

    rises: (from, isFilled, rest) =>
      `${isFilled ? `${from.cell} es ${from.bound}` : bounded(from)}, así que, ${from.isLeast ? "subiendo" : "bajando"} por el termómetro, ${y(rest.map(bounded))}.`,

    runIncludes: (notes) =>
      `${is(notes)}, así que la serie incluye ${plural(notes.digits, "ese número", "uno de ellos")}.`,
    runLacks: (digit) => `Ninguna de sus casillas puede ser ${digit}.`,
    runMisfits: (run) => `Sus candidatos no dan una casilla propia a cada número de ${spanOf(run)}.`,
    runsLeft: (runs) =>
      runs.length > 0 ? `La línea renban solo puede llevar ${o(runs.map(spanOf))}.` : "No queda ninguna serie.",

    extreme: ({ cells, digits }, isHigh) =>
      `${y(cells)} ${plural(cells, "es", "se ven, así que suman")} ${limit(!isHigh)} ${digits.join(" + ")}.`,
    spare(isHigh, added, goal, wanted, spare) {
      const target = goal === "sum" ? "debe sumar" : `el círculo es${goal === "filled" ? "" : ` ${limit(isHigh)}`}`;
      const verdict =
        spare < 0
          ? `${isHigh ? "no llega" : "se pasa"} por ${-spare}`
          : spare > 0
            ? `el margen es de ${spare}`
            : "no hay margen";
      return `La ${goal === "sum" ? "diagonal" : "flecha"} suma ${limit(!isHigh)} ${added} y ${target} ${wanted}: ${verdict}.`;
    },
    limits: (limits) => `Así que ${y(limits.map(bounded))}.`,
    equation: (equation) => `Así que ${equation}, y las casillas que se ven son distintas.`,
    solves: (equation, { cells, digit }) => `Como ${equation}, ${cells[0]} tiene que ser ${digit}.`,
    misses: (tried, rest, needed, nearest) =>
      `${tried ? `Con el ${digitIn(tried)},` : "Entonces"} ${rest} tendría que ser ${needed}, ${nearest.length > 0 ? `pero lo más cerca que llega es ${o(nearest)}` : "y eso está descartado"}.`,

    distance: (sum, fewest, most, size) =>
      most === 0
        ? "Así que los extremos van juntos."
        : `Con números del 2 al ${size - 1}, sumar ${sum} requiere ${cellsBetween(fewest, most)}.`,
    endPlaces: ({ cells, digit }) => `El ${digit} ${plural(cells, "está", "solo puede ir")} en ${o(cells)}.`,
    noOtherEnd: ({ cells, digits }, fewest, most) =>
      `Con ${o(digits)} en ${o(cells)}, el otro extremo no tendría lugar con ${cellsBetween(fewest, most)} en medio.`,
    mustBeEnd: ({ cells, digits }, fewest, most) =>
      `Toda forma de colocar los extremos con ${cellsBetween(fewest, most)} en medio usa ${y(cells)}, que ${plural(cells, "es", "son")} ${(cells.length > 1 ? y : o)(digits)}.`,
    spans: (spans) => `Los extremos solo pueden ser ${either(spans.map(y))}.`,
    spanFails: (ends, sum, bound) =>
      `Entre ${y(ends)}, ${bound === undefined ? `ninguna forma de sumar ${sum} encaja con los candidatos de dentro y de fuera` : `las casillas suman ${limit(bound > sum)} ${bound}`}.`,
    fillings: (spans) =>
      `El sándwich lleva ${either(spans.map(({ ends, fillings }) => `${spelt(fillings) || "cero casillas"} entre ${y(ends)}`))}. Los demás números van fuera.`,

    without: (digit) => `Supón que no lleva ningún ${digit}.`,
    needs: (clue, { cells, digit }) => `Así que ${name(clue)} necesita un ${digit}, que solo puede ir en ${o(cells)}.`,
    seenBy: (losers, { cells }) =>
      `${see(losers)} ${["esa casilla", "ambas"][cells.length - 1] ?? "todas esas casillas"}.`,

    turns: (clues, one, ones, other, others) =>
      `Por ${clues.length > 0 ? names(clues) : "cada una de las marcas resaltadas"}, una vecina siempre es ${SIDES[one][0]} (${ones.join(", ")}) y la otra ${SIDES[other][0]} (${others.join(", ")}).`,
    twoSets: (first, second) =>
      `Así que ${y(first)} ${plural(first, "está", "están")} de un lado, y ${y(second)} del otro.`,
    sideKnown: (notes, side) => `${is(notes)}, y por tanto ${SIDES[side][0]}.`,
    sideFails: (cells, side, deadEnd) => `Si ${are(cells, side)}, ${deadEnd}, lo cual es imposible.`,
    sides: (first, one, second, other) => `Así que ${are(first, one)}, y ${are(second, other)}.`,
    crowded: ({ cells, digits, unit }) => `${y(cells)}, en ${name(unit)}, solo tienen ${y(digits)} entre todas`,

    leaves: (clue, left) =>
      `${capital(name(clue))} solo deja entonces ${clauses(left.map(({ cells, digits }) => `${o(digits)} en ${y(cells)}`))}.`,
    takes: (note, cells) => `El ${digitIn(note)} quita el ${note.digit} de ${y(cells)}.`,
    likewise: (cells) => `Lo mismo vale para ${y(cells)}, que ${plural(cells, "ve", "ven")} las mismas casillas.`,
  },
};
