// The Spanish sentences for cages, and for the rule of 45.
import { capital, entry, type Notes, plural } from "../../explain/terms.js";
import type { KillerSentences, Miss } from "../en/killer.js";
import { can, clauses, digitIn, holds, name, names, ni, number, o, spelt, the, y } from "./words.js";

const digitsIn = ({ cells, digits }: Notes): string => `${o(digits)} en ${o(cells)}`;

function reach({ below, above }: Miss): string | undefined {
  if (below && above) return `pero lo más cerca que llega es ${o([below, above])}`;
  return below ? `pero da como mucho ${below}` : above && `pero da al menos ${above}`;
}

export const killer: KillerSentences = {
  strategies: {
    CAGE_LAST_CELL: entry(
      "Última casilla de la jaula",
      "La única casilla vacía de una jaula lleva lo que falta para su suma.",
    ),
    CAGE_SINGLE: entry(
      "Único en la jaula",
      "Si todas las formas de obtener la suma de una jaula ponen el mismo número en una casilla, va ahí.",
    ),
    CAGE_HIDDEN_SINGLE: entry(
      "Único oculto por sumas",
      "Si las sumas de las jaulas descartan un número de todos sus lugares en una zona menos uno, va en ese.",
    ),
    CAGE_SUM: entry(
      "Suma de la jaula",
      "Una jaula no puede llevar un número que no esté en ninguna forma de obtener su suma.",
    ),
    INNIE_OUTIE: entry(
      "Casilla interior o exterior",
      "La suma de una zona entera se conoce, así que las sumas que contiene revelan el número de una sola casilla que les falte o les sobresalga.",
    ),
    CAGE_COMBINATIONS: entry(
      "Combinaciones de la jaula",
      "Un candidato es falso si las demás casillas de su jaula no pueden completar la suma.",
    ),
    CAGE_DIGIT: entry(
      "Número obligado",
      "Un número que está en todas las combinaciones de una jaula tiene que ir en esa jaula.",
    ),
    HIDDEN_CAGE: entry(
      "Jaula oculta",
      "Las casillas que faltan o sobresalen en las sumas de zonas enteras actúan como una jaula si todas se ven entre sí.",
    ),
    LOCKED_IN_CAGE: entry(
      "Encerrado en la jaula",
      "Si todos los lugares de un número en una zona están en una jaula, esta tiene que dar su suma con él.",
    ),
    CAGE_CONFLICT: entry(
      "Conflicto de jaulas",
      "Una jaula no puede usar una combinación que deje sin nada a otra casilla o jaula.",
    ),
    KILLER_SET: entry(
      "Par o trío killer",
      "Dos o tres jaulas y casillas de una zona que necesitan cada una uno de otros tantos números los agotan.",
    ),
    SPLIT_SUM: entry(
      "Suma repartida",
      "Las casillas que faltan o sobresalen en las sumas de zonas enteras tienen una suma o diferencia conocida, aunque estén separadas.",
    ),
    SUM_CONFLICT: entry(
      "Conflicto de sumas",
      "Un candidato es falso si todas las formas de obtener su suma con él dejan sin nada a otra casilla o jaula.",
    ),
    SUM_BLOCKER: entry(
      "Bloqueo por suma",
      "Si una suma no sale sin cierto número en algunas de sus casillas, ninguna casilla que las vea todas puede llevarlo.",
    ),
  },

  sums: {
    cageNudge: (sum, place) => `Mira la jaula de ${sum} en ${name(place)}, y cómo puede dar su suma.`,
    cage: (cells, sum) => `${y(cells)} ${plural(cells, "es por sí sola", "forman")} una jaula que suma ${sum}.`,
    areaNudge: (units, hasClues) =>
      `Suma ${hasClues ? "lo que dan las pistas" : "las jaulas"} de ${names(units)} y compáralo con lo que ${plural(units, "debe", "deben")} sumar.`,
    area: (units, working) => `${capital(names(units))} ${plural(units, "suma", "suman")} ${working}.`,
    cagesTotal: (count, working) =>
      `${count === 1 ? "La jaula marcada suma" : "Las jaulas marcadas suman"} ${working}.`,
    clueMakes: (clue, equation) => `Según ${name(clue)}, ${equation}.`,
    leftOver: (innies, outies) =>
      `Eso ${clauses([innies.length > 0 && `deja sin cubrir ${y(innies)}`, outies.length > 0 && `sobresale en ${y(outies)}`].filter((clause) => clause !== false))}.`,
    filled: (notes) => `De ellas, ${y(notes.map(holds))}.`,
    make: (cells, working) => `Así que ${y(cells)} ${plural(cells, "es", "suman")} ${working}.`,
    equals: (expression, working) => `Así que ${expression} tiene que dar ${working}.`,
    actAsCage: "Todas se ven entre sí, así que actúan como una jaula.",
    callIt: (cage) => `La llamaremos ${name(cage)}.`,
    mayRepeat: "Las que no se ven entre sí pueden llevar el mismo número.",
  },

  killer: {
    waysBySum: (total, ways, cutShort) =>
      `Como en una jaula no se repiten números, ${total} ${cutShort ? "sale de muchas formas, como" : "solo puede ser"} ${spelt(ways)}.`,
    waysByCandidates: (total, ways, cutShort) =>
      `Con sus candidatos, ${total} ${cutShort ? "sale de muchas formas, como" : "solo puede ser"} ${spelt(ways)}.`,
    waysLeft: (ways, cutShort) => `Eso ${cutShort ? "deja combinaciones como" : "solo deja"} ${spelt(ways)}.`,
    onlyTheyTake: (ways, { cells, digits }) =>
      `En ${spelt(ways)}, solo ${y(cells)} ${can(cells)} llevar ${the(digits)}.`,
    theyOnlyTake: (ways, { cells, digits }) =>
      `En ${spelt(ways)}, ${y(cells)} solo ${can(cells)} llevar ${the(digits)}.`,
    noWay: (cells, total, unused, misplaced) =>
      `Ninguna forma posible de sumar ${total} en ${y(cells)} lleva ${[...(unused.length > 0 ? [ni(unused)] : []), ...misplaced.map(digitsIn)].join(", ni ")}.`,
    everyWayHas: (cells, total, note) => `${y(cells)} solo pueden sumar ${total} con un ${digitIn(note)}.`,
    cannotTake: ({ cells, digits }) => `Pero ${cells[0]} no puede ser ${ni(digits)}.`,
    hiddenNudge: (unit) => `Busca en ${name(unit)} un número al que las sumas de las jaulas dejen un solo lugar.`,
    hasNo: ({ cells, digit }) => `Así que no hay ningún ${digit} en ${ni(cells)}.`,
    onlyPlace: ({ cells, digit }, unit) =>
      `Las sumas de las jaulas dejan ${cells[0]} como único lugar para el ${digit} en ${name(unit)}.`,
    mustHave: (digits) => `Así que necesitan ${y(digits.map((digit) => `un ${digit}`))}.`,
    onlyTakes: ({ cells, digit }, total) =>
      `Solo ${cells[0]} puede llevar el ${digit} que hace falta para sumar ${total}.`,
    seesNeeded: ({ cells, digits }) =>
      `${capital(the(digits))} ${plural(digits, "tiene", "tienen")} que ir en ${o(cells)}, así que una casilla que ${["la vea", "vea ambas"][cells.length - 1] ?? "las vea todas"} no puede ser ${ni(digits)}.`,
    mustInclude: (digit) => `Así que la suma tiene que usar ese ${digit}.`,
    noSecond: ({ cells, digit }) =>
      `La suma ya lleva su ${digit} en otra casilla, así que no puede haber otro en ${ni(cells)}.`,
    starvesCell: (cells, ways, rival) => `Poner ${spelt(ways)} en ${y(cells)} dejaría a ${rival} sin números.`,
    starvesSum: (cells, ways, rivals, total) =>
      `Poner ${spelt(ways)} en ${y(cells)} dejaría a ${y(rivals)} sin forma de sumar ${total}.`,
    restMustBe: (ways) => `La suma necesita entonces ${ways.map((way) => the(way.map(digitIn))).join(", o bien ")}.`,
    wayStarves: (way, rivals, total) =>
      `Poner ${the(way.map(digitIn))} dejaría a ${y(rivals)} sin ${total === undefined ? "números" : `forma de sumar ${total}`}.`,
    setNudge: (unit, size) =>
      `Busca en ${name(unit)} jaulas y casillas que compitan por los mismos ${number(size)} números.`,
    needsOneOf: (digits) => `Cada combinación lleva ${o(digits.map((digit) => `un ${digit}`))}.`,
    setUsedUp: (digits, unit) =>
      `En ${name(unit)}, ${number(digits.length)} jaulas o casillas se llevan cada una uno de los números ${y(digits)}. No queda ninguno para sus demás casillas.`,
    everyWayFails: (note) => `Todas las formas de obtener la suma con un ${digitIn(note)} fallan.`,
    missesWith: (cell, digits, miss) =>
      `Con ${o(digits)} en ${cell}, ${miss.rest} tendría que dar ${miss.need}${digits.length === 1 ? "" : miss.below ? " o más" : " o menos"}, ${reach(miss) ?? `lo que exige otro ${digits[0]} donde no puede haberlo`}.`,
    missesWithout: (note, miss) =>
      `Sin un ${digitIn(note)}, ${miss.rest} tendría que seguir dando ${miss.need}, ${reach(miss) ?? "pero no puede"}.`,
    cannotEqual: (expression, total, notes) =>
      `${expression} no puede dar ${total} con ${notes.map(digitsIn).join(", ni con ")}.`,
  },
};
