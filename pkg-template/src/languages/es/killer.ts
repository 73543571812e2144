// The Spanish sentences for cages.
import { capital, entry, plural } from "../../explain/terms.js";
import type { KillerSentences } from "../en/killer.js";
import { clauses, digitIn, holds, name, names, ni, number, o, spelt, the, y } from "./words.js";

export const killer: KillerSentences = {
  strategies: {
    CAGE_LAST_CELL: entry(
      "Última casilla de la jaula",
      "La única casilla vacía de una jaula lleva lo que falta para su suma.",
    ),
    CAGE_SUM: entry(
      "Suma de la jaula",
      "Una jaula no puede llevar un número que no esté en ninguna forma de obtener su suma.",
    ),
    INNIE_OUTIE: entry(
      "Casilla interior o exterior",
      "La suma de una zona entera se conoce, así que sus jaulas revelan el número de una sola casilla que les falte o les sobresalga.",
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
      "Las casillas que faltan o sobresalen en las jaulas de zonas enteras actúan como una jaula si todas se ven entre sí.",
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
      "Las casillas que faltan o sobresalen en las jaulas de zonas enteras tienen una suma o diferencia conocida, aunque estén separadas.",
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
    areaNudge: (units) =>
      `Suma las jaulas de ${names(units)} y compáralo con lo que ${plural(units, "debe", "deben")} sumar.`,
    area: (units, working) => `${capital(names(units))} ${plural(units, "suma", "suman")} ${working}.`,
    cagesMake: (count, working, innies, outies) => {
      const [s, n] = count === 1 ? ["", ""] : ["s", "n"];
      const ends = [`suma${n} ${working}`];
      if (innies.length > 0) ends.push(`deja${n} sin cubrir ${y(innies)}`);
      if (outies.length > 0) ends.push(`sobresale${n} en ${y(outies)}`);
      return `La${s} jaula${s} ${outies.length === 0 ? `que queda${n} dentro` : `marcada${s}`} ${clauses(ends)}.`;
    },
    filled: (notes) => `De ellas, ${y(notes.map(holds))}.`,
    make: (cells, working) => `Así que ${y(cells)} ${plural(cells, "es", "suman")} ${working}.`,
    difference: (more, less, working) => `Así que ${[more.join(" + "), ...less].join(" − ")} tiene que dar ${working}.`,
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
    unused: (digits, ways) => `${ways === 1 ? "Ahí no hay ningún" : "Ninguna combinación lleva"} ${ni(digits)}.`,
    lacksPartner: (note, partner) => `Un ${digitIn(note)} necesitaría un ${digitIn(partner)}, que está descartado.`,
    misplaced: (notes) =>
      `Las demás casillas no pueden completar el resto con ${notes.map(({ cells, digits }) => `${o(digits)} en ${o(cells)}`).join(", ni con ")}.`,
    needs: ({ cells, digit }) => `Así que necesitan un ${digit}, y solo puede ir en ${o(cells)}.`,
    seesPlaces: ({ cells, digit }) =>
      `Una casilla que ${["la vea", "vea ambas"][cells.length - 1] ?? "las vea todas"} no puede ser ${digit}.`,
    mustInclude: (digit) => `Así que la suma tiene que usar ese ${digit}.`,
    noSecond: ({ cells, digit }) => `No puede haber un segundo ${digit} en ${ni(cells)}.`,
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
      `Las ${number(digits.length)} están en ${name(unit)}, y cada una se lleva uno de los números ${y(digits)}. No queda ninguno para sus demás casillas.`,
    cannotDoWithout: (note) => `Con sus candidatos, eso no sale sin un ${digitIn(note)}.`,
  },
};
