// The Spanish sentences of the standard grid.
import { capital, entry, type GridTerms, plural } from "../../explain/terms.js";
import type { Sentences } from "../en/standard.js";
import {
  can,
  clauses,
  de,
  digitIn,
  fishNeeds,
  holds,
  lacks,
  name,
  names,
  ni,
  noun,
  nounOf,
  nouns,
  number,
  o,
  ofName,
  pairList,
  ruleFails,
  ruling,
  see,
  strongLink,
  the,
  within,
  y,
} from "./words.js";

export function standard(grid: GridTerms): Sentences {
  const box = noun(grid.box);
  const anyUnit = `una ${o(grid.units.map(noun))}`;
  const hasMore = grid.peers.length > 3;
  const pointing = (count: string): string =>
    hasMore
      ? `Si los ${count} lugares de un número en una ${grid.units.includes("window") ? `${box} o ventana` : box} están también en otra zona, no puede ir en el resto de esa zona.`
      : `Si los ${count} lugares de un número en una ${box} están en una línea, no puede ir en el resto de esa línea.`;
  const obvious = (size: string): string =>
    `${capital(size)} casillas de una ${o(grid.peers.map(noun))} con solo ${size} candidatos en total agotan esos números.`;
  const hidden = (size: string): string =>
    `${capital(size)} números que solo caben en ${size} casillas de ${anyUnit} no dejan sitio en ellas para otros.`;
  const fish = (size: string): string =>
    `Si los lugares de un número en ${size} líneas están en ${size} líneas que las cruzan, no puede ir en el resto de estas.`;
  const finned = (fish: string): string =>
    `${fish} con lugares de más en una ${box}, sus aletas, sigue valiendo dentro de esa ${box}.`;
  return {
    gap: " ",

    strategies: {
      WRONG_VALUE: entry(
        "Número incorrecto",
        "Un número incorrecto impide terminar el sudoku, aunque todavía no rompa ninguna regla.",
      ),
      MISSING_NOTE: entry(
        "Falta una nota",
        "Las notas de una casilla deben incluir todos los números que no se hayan descartado en ella.",
      ),
      HIDDEN_SINGLE: entry("Único oculto", `Un número al que solo le queda un lugar en ${anyUnit} tiene que ir ahí.`),
      OBVIOUS_SINGLE: entry("Único desnudo", "Una casilla a la que solo le queda un número tiene que llevarlo."),
      POINTING_PAIR: entry("Par apuntador", pointing("dos")),
      POINTING_TRIPLET: entry("Trío apuntador", pointing(grid.isStandard ? "tres" : "tres o más")),
      BOX_LINE_REDUCTION: entry(
        "Reducción caja-línea",
        hasMore
          ? "Si los lugares de un número en una línea están también en otra zona, no puede ir en el resto de esa zona."
          : `Si los lugares de un número en una línea están en una sola ${box}, no puede ir en el resto de esa ${box}.`,
      ),
      OBVIOUS_PAIR: entry("Par desnudo", obvious("dos")),
      HIDDEN_PAIR: entry("Par oculto", hidden("dos")),
      OBVIOUS_TRIPLET: entry("Trío desnudo", obvious("tres")),
      HIDDEN_TRIPLET: entry("Trío oculto", hidden("tres")),
      OBVIOUS_QUADRUPLET: entry("Cuarteto desnudo", obvious("cuatro")),
      HIDDEN_QUADRUPLET: entry("Cuarteto oculto", hidden("cuatro")),
      X_WING: entry("X-Wing", fish("dos")),
      SWORDFISH: entry("Pez espada", fish("tres")),
      JELLYFISH: entry("Jellyfish", fish("cuatro")),
      FINNED_X_WING: entry("X-Wing con aleta", finned("Un X-Wing")),
      FINNED_SWORDFISH: entry("Pez espada con aleta", finned("Un pez espada")),
      FINNED_JELLYFISH: entry("Jellyfish con aleta", finned("Un Jellyfish")),
      SKYSCRAPER: entry(
        "Rascacielos",
        "Si dos líneas paralelas tienen dos lugares cada una para un número y dos de ellos están a la misma altura, el número va en uno de los otros dos.",
      ),
      TWO_STRING_KITE: entry(
        "Cometa de dos cuerdas",
        `Si una fila y una columna tienen dos lugares cada una para un número y dos de ellos comparten ${box}, el número va en uno de los otros dos.`,
      ),
      EMPTY_RECTANGLE: entry(
        "Rectángulo vacío",
        `Una ${box} cuyos lugares para un número están en una fila y una columna hace doblar la esquina a una línea con dos lugares.`,
      ),
      XY_WING: entry(
        "XY-Wing",
        "Lleve el que lleve de sus dos números, una casilla fuerza un mismo tercer número en una de dos casillas que ve.",
      ),
      XYZ_WING: entry(
        "XYZ-Wing",
        "Una casilla con tres candidatos lleva cierto número o lo fuerza en una de dos casillas que ve.",
      ),
      W_WING: entry(
        "W-Wing",
        "Si dos casillas con los mismos dos candidatos no pueden llevar ambas uno de ellos, al menos una lleva el otro.",
      ),
      WXYZ_WING: entry(
        "WXYZ-Wing",
        "Si cuatro casillas tienen cuatro números en total y tres de ellos no pueden repetirse ahí, una de las casillas lleva el cuarto.",
      ),
      UNIQUE_RECTANGLE: entry(
        "Rectángulo único",
        `Un rectángulo en dos ${nouns(grid.box)} no puede acabar con solo dos números, porque intercambiarlos daría una segunda solución.`,
      ),
      HIDDEN_RECTANGLE: entry(
        "Rectángulo oculto",
        "Un candidato es falso si fuerza un rectángulo de dos números cuyo intercambio daría una segunda solución.",
      ),
      AVOIDABLE_RECTANGLE: entry(
        "Rectángulo evitable",
        "Las casillas que no son pistas no pueden completar un rectángulo de dos números, porque intercambiarlos daría una segunda solución.",
      ),
      BUG_PLUS_ONE: entry(
        "BUG+1",
        "Si todas las casillas vacías menos una tienen dos candidatos, esa lleva el número que impide una segunda solución.",
      ),
      REMOTE_PAIR: entry(
        "Par remoto",
        "En una cadena de casillas con los mismos dos candidatos los números se alternan, y los extremos agotan ambos.",
      ),
      SIMPLE_COLORING: entry(
        "Coloreado simple",
        "Las zonas con dos lugares para un número reparten esos lugares en dos colores, y exactamente uno es el verdadero.",
      ),
      X_CHAIN: entry(
        "Cadena X",
        "Una cadena sobre un solo número muestra que al menos uno de sus dos extremos lo lleva.",
      ),
      XY_CHAIN: entry(
        "Cadena XY",
        "Una cadena de casillas con dos candidatos muestra que al menos uno de sus extremos lleva cierto número.",
      ),
      MEDUSA: entry(
        "Medusa 3D",
        "Las casillas con dos candidatos y los números con dos lugares reparten candidatos en dos colores, y exactamente uno es el verdadero.",
      ),
      SUE_DE_COQ: entry(
        "Sue de Coq",
        `Las casillas donde una ${box} corta una línea forman un conjunto con casillas de la línea y otro con casillas de la ${box}.`,
      ),
      AIC: entry(
        "Cadena de inferencia alterna",
        "Si descartar un candidato fuerza otro, paso a paso, uno de los dos es verdadero, y lo que choque con ambos es falso.",
      ),
      GROUPED_AIC: entry(
        "Cadena alterna agrupada",
        `Una cadena de un candidato a otro en la que los lugares de un número donde una ${box} corta una línea pueden contar como uno.`,
      ),
      ALS_XZ: entry(
        "ALS-XZ",
        "De dos conjuntos de casillas enlazados, con un número de sobra cada uno, al menos uno usa todos sus demás números.",
      ),
      ALS_XY_WING: entry(
        "ALS-XY-Wing",
        "Tres conjuntos de casillas enlazados, con un número de sobra cada uno, fuerzan un número en el primero o en el último.",
      ),
      ALS_CHAIN: entry(
        "Cadena ALS",
        "Una cadena de conjuntos de casillas, con un número de sobra cada uno, fuerza un número en el primero o en el último.",
      ),
      DEATH_BLOSSOM: entry(
        "Flor de la muerte",
        "Lleve el número que lleve, una casilla fuerza un mismo número en uno de varios conjuntos de casillas.",
      ),
      FORCING_CHAIN: entry(
        "Cadena forzada",
        "Cada candidato de una casilla, o cada lugar de un número, inicia una cadena, y todas llegan a la misma conclusión.",
      ),
      FORCING_NET: entry(
        "Red forzada",
        "Se supone verdadero un candidato, y los únicos que siguen llevan a una contradicción o a algo común a todos los casos.",
      ),
      TRIAL: entry(
        "Prueba y error",
        "Se prueba un número y se sigue hasta una contradicción, con más pruebas dentro si hace falta.",
      ),
    },

    actions: {
      place: (cell, digit) => `Coloca el ${digit} en ${cell}.`,
      remove: (changes) => `Elimina ${de(changes)}.`,
      erase: (cells) => `Borra ${y(cells)}.`,
      restore: (cell, digits) => `Añade ${the(digits)} a las notas de ${cell}.`,
    },

    mistakes: {
      wrongNudge: (count, units) =>
        `${count === 1 ? "Uno de tus números está" : `${capital(number(count))} de tus números están`} mal. Revisa ${names(units)}.`,
      repeats: (digit, cell, other, shared) =>
        `El ${digit} de ${cell} repite el ${digit} de ${other}${shared ? `, en ${shared.called?.gender === "m" ? "el mismo" : "la misma"} ${nounOf(shared)}` : ""}.`,
      deadEnd: (digit, cell) =>
        `El ${digit} de ${cell} lleva a un callejón sin salida: con él no se puede terminar el sudoku.`,
      breaksRule: (digit, cell, rule) => `Con el ${digit} de ${cell}, ${ruleFails(rule)}.`,
      untrusted: "Nada de lo que deduzcas de un número incorrecto es de fiar.",
      missingNudge: (unit) => `A una casilla ${ofName(unit)} le falta una nota que necesita.`,
      notesFail: (cell) => `El sudoku no se puede terminar con las notas que ${cell} tiene ahora.`,
      stillPossible: (cell, digits) => `No hay ningún ${ni(digits)} en la ${ni(grid.peers.map(noun))} de ${cell}.`,
    },

    singles: {
      fullNudge: (unit) => `Mira ${name(unit)}: está casi llena.`,
      lastCell: (unit, cell) => `La única casilla vacía ${ofName(unit)} es ${cell}. ¿Qué número falta?`,
      lastDigit: (unit, cell, digit) =>
        `En ${name(unit)} solo falta el ${digit}, así que ${cell} tiene que ser ${digit}.`,
      hiddenNudge: (unit) => `Mira ${name(unit)}: a uno de los números que faltan solo le queda un lugar.`,
      whereCan: (digit, unit) => `¿Dónde puede ir el ${digit} en ${name(unit)}?`,
      placesBlocked: (digit, blockers, left) =>
        `${plural(blockers, "El", "Los")} ${digit} de ${y(blockers)} ${plural(blockers, "descarta", "descartan")} todas las casillas vacías menos ${number(left)}.`,
      onlyPlace: (unit, cell, digit) =>
        `El único lugar que le queda al ${digit} en ${name(unit)} es ${cell}, así que ${cell} tiene que ser ${digit}.`,
      obviousNudge: (unit) => `Mira ${name(unit)}: a una de sus casillas solo le queda un número.`,
      whichDigits: (cell) => `¿Qué números caben en ${cell}?`,
      digitsTaken: (digits, units) =>
        `${plural(digits, "El", "Los números")} ${y(digits)} ya ${plural(digits, "está", "están")} en ${units.length > 0 ? `su ${o(units.map(nounOf))}` : "casillas que ve"}.`,
      onlyDigit: (cell, digit) => `Solo queda el ${digit}, así que ${cell} tiene que ser ${digit}.`,
    },

    absent: {
      byEarlierSteps: ({ cells, digits }, strategies) =>
        `Un razonamiento anterior (${strategies.join(", ")}) descartó ${the(digits)} en ${y(cells)}.`,
      bySkippedSteps: ({ cells, digits }) =>
        `Descartar ${the(digits)} en ${y(cells)} exige un razonamiento más difícil, que aquí no se muestra.`,
      takenForGranted: (strategies) =>
        `Aquí se omiten algunos candidatos que descarta un razonamiento que no se muestra (${strategies.join(", ")}).`,
      byNotes: ({ cells, digits }) => `En las notas de ${y(cells)} no hay ningún ${ni(digits)}.`,
    },

    intersections: {
      nudge: (unit) => `Mira ${name(unit)} y los lugares que le quedan en ella a cada número.`,
      confined: ({ cells, digit }, unit, other) =>
        `En ${name(unit)}, el ${digit} solo puede ir en ${o(cells)}. ${cells.length === 2 ? "Ambas" : `Las ${number(cells.length)}`} están en ${name(other)}.`,
      claimed: (digit, other) =>
        `Sea cual sea, ${name(other)} ya tendrá su ${digit}, así que ninguna otra de sus casillas puede ser ${digit}.`,
    },

    sets: {
      obviousNudge: (unit, size) => `Busca en ${name(unit)} ${number(size)} casillas con pocos candidatos.`,
      obvious: ({ cells, digits }) =>
        `En ${y(cells)} solo caben ${the(digits)}: ${number(cells.length)} números para ${number(cells.length)} casillas.`,
      usedUp: (digits, units) =>
        `En el orden que sea, agotan estos números, así que ninguna otra casilla de ${ni(units.map(name))} puede ser ${ni(digits)}.`,
      hiddenNudge: (unit, size) => `Busca en ${name(unit)} ${number(size)} números a los que les queden pocos lugares.`,
      hidden: ({ cells, digits, unit }) =>
        `En ${name(unit)}, los números ${y(digits)} solo pueden ir en ${y(cells)}: ${number(cells.length)} casillas para ${number(cells.length)} números.`,
      noRoom: "En el orden que sea, llenan estas casillas y no dejan sitio para ningún otro número.",
    },

    fish: {
      nudge: (digit, line) =>
        `Mira dónde puede ir el ${digit} en cada ${noun(line.kind)}, empezando por ${name(line)}.`,
      confined: (digit, lines, crossing) => `En ${names(lines)}, el ${digit} solo puede ir en ${names(crossing)}.`,
      usedUp: (digit, lines, crossing) => capital(fishNeeds(digit, lines, crossing)),
      confinedButForFins: (digit, lines, crossing, fins) =>
        `En ${names(lines)}, el ${digit} solo puede ir en ${names(crossing)}, aparte de ${y(fins)}: ${plural(fins, "la aleta", "las aletas")}.`,
      withoutFins: (digit, lines, crossing, fins) =>
        `Si ${plural(fins, "la aleta no", "ninguna aleta")} es ${digit}, ${fishNeeds(digit, lines, crossing)}`,
      withFin: (digit, fins, unit) =>
        `Si ${plural(fins, "la", "una")} aleta es ${digit}, ninguna otra casilla ${ofName(unit)} lo es.`,
      eitherWay: (digit, crossing, unit) =>
        `En ambos casos, las demás casillas de esas ${nouns(crossing[0].kind)} dentro ${ofName(unit)} no pueden ser ${digit}.`,
    },

    twoLinks: {
      nudge: (digit, line) => `Busca líneas con solo dos lugares para el ${digit}, empezando por ${name(line)}.`,
      link: (digit, line, cells) => `En ${name(line)}, el ${digit} está en ${o(cells)}.`,
      secondLink: (_digit, line, cells) => `En ${name(line)}, está en ${o(cells)}.`,
      bridge: (digit, shared, inner, outer) =>
        `Como ${y(inner)} comparten ${name(shared)}, no pueden ser ambas ${digit}. Si ${inner[0]} no lo es, lo es ${outer[0]}; si ${inner[1]} no lo es, lo es ${outer[1]}.`,
      crossNudge: (digit, unit) => `Fíjate en la figura que forman los lugares del ${digit} en ${name(unit)}.`,
      cross: (digit, unit, lines) => `En ${name(unit)}, todos los lugares del ${digit} están en ${o(lines.map(name))}.`,
      otherEnd: (digit, outer, inner) => `Si ${outer} no es ${digit}, lo es ${inner}.`,
      armLeft: (blocked, along, unit, left, line) =>
        `Eso descarta ${y(blocked)} a lo largo ${ofName(along)}, y a ${name(unit)} solo le queda ${o(left)}, en ${name(line)}.`,
    },

    wings: {
      seenByAll: (note, cases) =>
        `${["En resumen", "En ambos casos"][cases - 1] ?? "En todos los casos"}, ${holds(note)}, así que una casilla que ${note.cells.length === 2 ? "vea ambas" : "las vea todas"} no puede ser ${note.digit}.`,
      pivotNudge: (unit, notes) =>
        `Busca en ${name(unit)} una casilla con ${number(notes)} candidatos, y las casillas con solo dos que ella ve.`,
      pivot: (pivot, wings) =>
        `El pivote, ${pivot.cells[0]}, es ${o(pivot.digits)}. Ve ${number(wings.length)} alas: ${y(wings.map(({ cells, digits }) => `${cells[0]} (${o(digits)})`))}.`,
      forces: (pivot, digit, wing, forced) => `Si ${pivot} es ${digit}, ${wing} tiene que ser ${forced}.`,
      itself: (pivot, digit) => `Si no, la propia ${pivot} es ${digit}.`,
      fourNudge: (unit) => `Busca en ${name(unit)} y alrededor cuatro casillas con solo cuatro candidatos en total.`,
      fillsOne: ({ cells, digit }) =>
        `El ${digit} solo cabe en ${y(cells)}${plural(cells, "", ", que se ven entre sí")}.`,
      fourthCell: (digit) =>
        `Así que cada uno de esos números llena como mucho una casilla, y queda una para el ${digit}.`,
      twinsNudge: (unit) => `Busca dos casillas con los mismos dos candidatos, una de ellas en ${name(unit)}.`,
      twins: (cells, digits) => `Tanto ${cells[0]} como ${cells[1]} son ${o(digits)}.`,
      onlyIn: ({ cells, digit }, unit) => `En ${name(unit)}, el ${digit} solo puede ir en ${o(cells)}.`,
      seesAndMust: (cell, digit, wing, forced) => `Si ${cell} es ${digit}, ${wing} la ve y tiene que ser ${forced}.`,
    },

    sueDeCoq: {
      nudge: (one, other) => `Mira las casillas donde ${name(one)} corta ${name(other)}.`,
      core: (one, other, { cells, digits }) =>
        `Donde ${name(one)} corta ${name(other)}, ${y(cells)} tienen los candidatos ${y(digits)}.`,
      wing: ({ cells, digits, unit }) => `En ${name(unit)}, ${y(cells)} solo ${can(cells)} llevar ${o(digits)}.`,
      count: (size, one, other, loose) => {
        const uses = [one, other].map(({ digits, unit }) => `${the(digits)} una vez en ${name(unit)}`);
        if (loose.length > 0) uses.push(`${the(loose)} una vez donde se cortan`);
        return `Estas ${number(size)} casillas pueden usar ${clauses(uses)}. Son justo ${number(size)} números, así que hacen falta todos.`;
      },
      rest: (one, digits, other, otherDigits) =>
        `Así que el resto ${ofName(one)} no puede ser ${ni(digits)}, y el resto ${ofName(other)} no puede ser ${ni(otherDigits)}.`,
    },

    uniqueness: {
      nudge: (units) => `Busca en ${names(units)} un rectángulo de casillas que compartan dos números.`,
      corners: ({ cells, digits }) => `Las casillas ${y(cells)} tienen todas los candidatos ${y(digits)}.`,
      danger: (digits) =>
        `Si las cuatro esquinas acabaran siendo ${y(digits)}, intercambiar los dos números daría una segunda solución. Este sudoku solo tiene una, así que eso no puede pasar.`,
      oneRoof: (roof) => `Tres esquinas no tienen más candidatos. Solo ${roof} puede romper el patrón.`,
      mustBe: (cell, digits) => `Así que ${cell} tiene que ser ${o(digits)}.`,
      oneExtra: ({ cells, digit }) =>
        `El único otro candidato de las esquinas es el ${digit}, así que ${o(cells)} tiene que ser ${digit}.`,
      seesAll: ({ cells, digit }) =>
        `Una casilla que ${cells.length === 2 ? "vea ambas" : "las vea todas"} no puede ser ${digit}.`,
      extrasMakeSet: (roof, { cells, digits }) =>
        `Para romper el patrón, ${o(roof.cells)} tiene que ser ${o(roof.digits)}. Esa esquina forma con ${y(cells)} ${number(digits.length)} casillas con solo ${number(digits.length)} números en total: ${y(digits)}.`,
      setUsedUp: (units) =>
        `Agotan estos números, así que ninguna casilla de ${ni(units.map(name))} ajena al patrón puede llevarlos.`,
      lockedInRoof: (digit, units, roof) =>
        `Dos esquinas no tienen más candidatos. En ${names(units)}, el ${digit} solo puede ir en ${o(roof)}, así que una de ellas es ${digit}.`,
      neither: (digit) => `Si la otra fuera ${digit}, el patrón se completaría, así que ninguna puede ser ${digit}.`,
      lockedInCorners: (digit, units) =>
        `En ${names(units)}, el ${digit} solo puede ir en las esquinas, así que ocupa dos opuestas.`,
      wrongDiagonal: (roof, other) =>
        `Si ocupara ${y(roof)}, las otras dos esquinas serían ${other} y completarían el patrón.`,
      hidden: (locked, units, corner, digit, beside, opposite) =>
        `En ${names(units)}, el ${locked} solo puede ir en las esquinas. Si ${corner} fuera ${digit}, ${y(beside)} serían ambas ${locked}, y a ${opposite} solo le quedaría el ${digit}.`,
      wouldComplete: (corner, digit) => `Eso completaría el patrón, así que ${corner} no puede ser ${digit}.`,
      entries: ({ cells, digits }, open) =>
        `Las casillas ${y(cells)} llevan ${y(digits)}, y ninguna es una pista inicial. Forman un rectángulo con ${y(open)}.`,
      lastCorner: (corner) => `Solo ${corner} puede romper aún el patrón.`,
      cannotBe: ({ cells, digit }) => `Así que ${cells[0]} no puede ser ${digit}.`,
      wayOut: ({ cells, digit }) => `La única salida es que ${o(cells)} sea ${digit}.`,
      bugNudge: "Cuenta los candidatos de cada casilla vacía. Una es distinta de las demás.",
      bugCell: (cell, digits) =>
        `Todas las casillas vacías tienen dos candidatos, salvo ${cell}, que tiene ${y(digits)}.`,
      bugDanger: (cell, digit, unit) =>
        `En ${name(unit)}, el ${digit} tiene tres lugares. Sin el ${digit} de ${cell}, cada número que falta tendría exactamente dos lugares en cada ${y(grid.units.map(noun))}. Entonces, dada una solución, tomar el otro candidato en cada casilla daría una segunda.`,
      bugEscape: (cell, digit) => `Este sudoku solo tiene una solución, así que ${cell} tiene que ser ${digit}.`,
    },

    chains: {
      oneDigitNudge: (unit, digit) =>
        `Empieza en ${name(unit)} y sigue el ${digit} por las zonas donde solo tiene dos lugares.`,
      twoNotesNudge: (unit) => `Empieza en ${name(unit)} y sigue las casillas que solo tienen dos candidatos.`,
      mixedNudge: (unit) => `Empieza en ${name(unit)} y sigue casillas con dos candidatos y números con dos lugares.`,
      groupedNudge: (unit) =>
        `Empieza una cadena en ${name(unit)}. Donde una ${box} corta una línea, cuenta los lugares de un número como uno solo.`,
      start: (off, on) => `Supón que ${lacks(off)}. Entonces ${strongLink(on)}.`,
      hop: (off, on) => `Eso quita el ${off.digit} de ${y(off.cells)}${within(off.units)}, así que ${strongLink(on)}.`,
      cellHop: (off, on) => `Esa casilla no es entonces ${off}, así que ${strongLink(on)}.`,
      ruleHop: (rule, off, on) =>
        `${capital(ruling(rule))} quita entonces el ${off.digit} de ${off.cells[0]}, así que ${strongLink(on)}.`,
      eitherEnd: (first, last) =>
        `Así que al menos una de dos: ${holds(first)}, ${/^O/.test(last.cells[0]) ? "u" : "o"} ${holds(last)}.`,
      seesEnds: (losers, digit, ends) =>
        `Sea cual sea, ${see(losers)} ${ends > 2 ? "todas estas" : "ambas"} casillas y no ${can(losers)} ser ${digit}.`,
      losesToEither: (cell, own, seen) =>
        `Si ${cell} es ${own}, no es ${seen.digit}. Si ${holds(seen)}, ${cell} ve esa casilla y tampoco es ${seen.digit}.`,
      endTakes: (end, lost, rule) =>
        `Si ${holds(end)}, ${rule ? ruling(rule) : "eso"} quita el ${lost.digit} de ${lost.cells[0]}.`,
      provesItself: (note) => `Así que suponer que ${lacks(note)} demuestra que sí lo es. No puede ser otra cosa.`,
      loop: (first) =>
        `Y eso significa que ${lacks(first)}, que es por donde empezamos: la cadena es un bucle. Si en cambio ${holds(first)}, el bucle va al revés, y todo lo que en él era falso es verdadero.`,
      settledCell: (cell, digits) => `${cell} es ${o(digits)}`,
      settledDigit: holds,
      settledEither: (one, other) => o([holds(one), holds(other)]),
      loopSettles: (clauses) =>
        `En ambos casos, ${clauses.join("; ")}. Un candidato que no deje sitio para esto es falso.`,
      remoteNudge: (unit) => `Empieza en ${name(unit)} y busca una serie de casillas con los mismos dos candidatos.`,
      remoteCells: ({ cells, digits }) =>
        `${y(cells)} solo pueden ser ${o(digits)}, y cada una ve la siguiente, así que los dos números se alternan en ellas.`,
      remoteTurns: (first, rest, other) =>
        `Si ${holds(first)}, entonces ${y(rest.map(holds))}. Si ${first.cells[0]} es ${other}, todas se invierten.`,
      remoteEnds: (ends, digits, losers) =>
        `En ambos casos, de ${y(ends)} una es ${digits[0]} y la otra ${digits[1]}. ${see(losers)} ambas y no ${can(losers)} ser ninguno de los dos.`,
    },

    coloring: {
      nudge: (digit) => `Mira las ${y(grid.units.map(nouns))} donde el ${digit} solo tiene dos lugares.`,
      pairs: (digit, pairs) =>
        `El ${digit} solo tiene dos lugares en ${pairList(pairs)}. En cada par, una casilla es ${digit} y la otra no.`,
      morePairs: (pairs) => `Lo mismo ocurre en ${pairList(pairs)}.`,
      colors: (digit, first, second) =>
        `Da colores distintos a las dos casillas de cada par: uno para ${y(first)}, y el otro para ${y(second)}. Todas las casillas de un color son ${digit}, y ninguna del otro.`,
      clash: ({ cells, digit }, unit) =>
        `Pero ${y(cells)} tienen el primer color y ${unit ? `comparten ${name(unit)}` : "se ven"}, así que no pueden ser ambas ${digit}. El primer color es el falso.`,
      seesBoth: (losers, digit) => `${see(losers)} una casilla de cada color y, por tanto, un ${digit} en ambos casos.`,
    },

    medusa: {
      nudge: (unit) =>
        `Empieza en ${name(unit)} y ve coloreando por casillas con dos candidatos y números con dos lugares.`,
      pairs: "Sigue pares de candidatos en los que uno es verdadero y el otro falso.",
      colors: (first, second) => {
        const [one, other] = [first, second].map((color) =>
          color.map(({ cells, digits }) => `el ${digits[0]} en ${y(cells)}`).join("; "),
        );
        return `Da colores distintos a los dos de cada par. El primero: ${one}. El segundo: ${other}. Un color es todo verdadero, y el otro falso.`;
      },
      trapped: (lost, first, second) =>
        `O es verdadero el ${digitIn(first)} o lo es el ${digitIn(second)}, y ambos descartan el ${digitIn(lost)}.`,
      clash: (notes) => `Pero ${the(notes.map(digitIn))} tienen el primer color y no pueden ser ambos verdaderos.`,
      emptied: (cell, seen) => `Pero el primer color dejaría ${cell} sin números, porque ve ${the(seen.map(digitIn))}.`,
      firstIsFalse: "Así que el primer color es el falso.",
    },

    almostLocked: {
      nudge: (unit) => `Empieza en ${name(unit)} y busca casillas a las que, en total, les sobre un solo número.`,
      set: (set, { cells, digits }, unit) =>
        `El conjunto ${set} es ${y(cells)}${unit ? ` en ${name(unit)}` : ""}, con los candidatos ${y(digits)}.`,
      mayShare: "Los conjuntos pueden compartir casillas.",
      oneToSpare:
        "Cada conjunto tiene un número más que casillas, así que si pierde uno tiene que llevar todos los demás.",
      suppose: (set, digit) => `Supón que ${set} no lleva el ${digit}.`,
      loses: (set, { cells, digit, units }) =>
        `Eso quita el ${digit} de ${y(cells)}${within(units)}, así que ${set} no lleva el ${digit}.`,
      locks: (set, digits, held) =>
        digits.length === 1
          ? `Entonces ${set} tiene que ser ${held.digit}.`
          : `Entonces ${set} tiene que llevar ${y(digits)}, con el ${digitIn(held)}.`,
      eitherSet: (first, last, { cells, digit }) => `Así que ${o([first, last])} lleva un ${digit}, en ${o(cells)}.`,
      seesEvery: (losers, { cells, digit }) =>
        `${see(losers)} ${plural(cells, "esa casilla", "todas esas casillas")} y no ${can(losers)} ser ${digit}.`,
      loop: (first, { digit, units }) =>
        `Eso quita el ${digit} de ${first}${within(units)}, que es por donde empezamos: los conjuntos forman un bucle. Cada uno pierde uno de los dos números que lo enlazan con los otros y lleva todos los demás.`,
      keeps: (set, digits) => `${set} conserva ${the(digits)}`,
      loopSettles: (clauses) =>
        `En ambos casos, ${clauses.join("; ")}. Un candidato que vea todos los lugares de uno de estos números es falso.`,
      stemNudge: (unit) =>
        `Busca en ${name(unit)} una casilla en la que cada candidato bloquearía un conjunto de casillas que ella ve.`,
      stem: (stem, digits) =>
        `${stem} tiene que ser ${o(digits)}. Sigue lo que cada uno haría a un conjunto de casillas cercano.`,
      petal: (stem, { cells, digit }) => `Si ${stem} es ${digit}, eso quita el ${digit} de ${y(cells)}.`,
      stemItself: (stem, digit) => `O bien la propia ${stem} es ${digit}.`,
      whateverStem: (stem, note) => `Sea lo que sea ${stem}, hay un ${digitIn(note)}.`,
    },

    proofs: {
      tryNudge: (digit, start, finish) =>
        `Prueba los lugares del ${digit} en ${name(start)} y sigue los únicos. Uno de esos lugares lleva a un callejón sin salida ${finish ? `en ${name(finish)}` : "allí mismo"}.`,
      testsNudge: "Cuando se acaben los únicos, prueba un segundo número del mismo modo.",
      outline: ({ cells, digit }, deadEnd) =>
        `Vamos a ver que ${cells[0]} no puede ser ${digit}, porque entonces ${deadEnd}.`,
      outlineTests: (count, tested) =>
        `Los únicos se acaban por el camino, así que la demostración se detiene ${number(count)} ${count === 1 ? "vez" : "veces"} para probar otro candidato y descartarlo${tested.length > 0 ? `: ${the(tested.map(digitIn))}` : ""}.`,
      outlineInnerTests: (count) =>
        `Eso exige ${number(count)} ${count === 1 ? "prueba" : "pruebas"} más, al menos un nivel por debajo.`,
      suppose: (note) => `Supón que ${holds(note)}.`,
      test: (outer, note) => `Suponiendo aún que ${holds(outer)}, prueba si ${holds(note)}.`,
      testFails: (note) => `Así que esa prueba falla: ${lacks(note)}.`,
      testInShort: (note, count, deadEnd) =>
        `La prueba del ${digitIn(note)} falla: tras ${count} ${count === 1 ? "número" : "números"} más, sin mostrar aquí, ${deadEnd}.`,
      deadEnd: ({ cells, digit, units: [unit] }) =>
        unit ? `${name(unit)} se queda sin lugar para el ${digit}` : `${cells[0]} se queda sin números`,
      impossible: (note, deadEnd) => `Así que si ${holds(note)}, ${deadEnd}, lo cual es imposible.`,
      cellLoses: (cell, lost, left) =>
        `Eso quita el ${lost} de ${cell}, ${left ? `y solo le queda el ${left}` : "que se queda sin números"}.`,
      cellLeft: (cell, seen, lacking, left) => {
        const reasons = seen.length > 0 ? [`ve ${the(seen.map(({ cells, digit }) => `${digit} de ${cells[0]}`))}`] : [];
        if (lacking.length > 0) reasons.push(`no es ${ni(lacking)}`);
        const result = left ? `solo puede ser ${left}` : "se queda sin números";
        return reasons.length > 0
          ? `Ahora ${cell} ${clauses(reasons)}, así que ${result}.`
          : `De por sí, ${cell} ${result}.`;
      },
      placeLeft: (unit, digit, left) =>
        left
          ? `el único lugar para el ${digit} en ${name(unit)} es ${left}`
          : `${name(unit)} se queda sin lugar para el ${digit}`,
      placesLost: ({ cells, digit }, result) => `Eso quita el ${digit} de ${y(cells)}, así que ${result}.`,
      cellIsTaken: ({ cells, digit }, result) => `Entonces ${cells[0]} no es ${digit}, así que ${result}.`,
      unitLeft: (digit, blocked, filled, lacking, result) => {
        const reasons = blocked.map(({ by, cells }) => `el ${digit} de ${by} descarta ${y(cells)}`);
        if (filled.length > 0) reasons.push(`${y(filled)} ${plural(filled, "está ocupada", "están ocupadas")}`);
        if (lacking.length > 0) reasons.push(lacks({ cells: lacking, digit }));
        if (reasons.length === 0) return `De por sí, ${result}.`;
        return `${blocked.length > 0 ? capital(clauses(reasons)) : `Ahora ${clauses(reasons)}`}, así que ${result}.`;
      },
      byRule: (rule, held, lost, excluded) => {
        const facts = [
          ...held.map((note) => `con el ${digitIn(note)}`),
          ...lost.map(({ cells, digits }) => `sin ${ni(digits)} en ${y(cells)}`),
        ];
        return `${facts.length > 0 ? capital(y(facts)) : "De por sí"}, ${excluded ? `${ruling(rule)} quita ${de(excluded)}` : ruleFails(rule)}.`;
      },
      ruleFails,
      cellNudge: (unit, count) =>
        `Busca en ${name(unit)} una casilla con ${number(count)} candidatos. Sigue cada uno y fíjate en qué coinciden.`,
      unitNudge: (unit, digit) => `En ${name(unit)}, sigue cada lugar del ${digit} y fíjate en qué coinciden.`,
      cellCases: (cell, digits) => `${cell} tiene que ser ${o(digits)}.`,
      unitCases: ({ cells, digit }, unit) => `El ${digit} ${ofName(unit)} tiene que ir en ${o(cells)}.`,
      outlineCases: (changes) => `Vamos a ver que cada uno de estos casos quita ${de(changes)}.`,
      case: (ordinal, note) => `Caso ${ordinal}: ${holds(note)}.`,
      atOnce: "Con eso ya basta.",
      asInCase: (ordinal, end) => `A partir de ahí sigue como en el caso ${ordinal}, hasta que ${holds(end)}.`,
      everyCase: (ends, changes) =>
        ends.length === 1
          ? `En todos los casos ${holds(ends[0])}, y eso quita ${de(changes)}.`
          : `Uno de los casos es verdadero, así que ${o(ends.map(holds))}. Cualquiera de ellos quita ${de(changes)}.`,
      lastNoteNudge: (unit) => `Busca en ${name(unit)} una casilla con un solo candidato.`,
      lastNote: (cell, digit) => `Si ${cell} no es ${digit}, se queda sin números.`,
    },
  };
}
