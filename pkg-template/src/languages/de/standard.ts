// The German sentences of the standard grid.
import { capital, entry, type GridTerms, list, plural } from "../../explain/terms.js";
import type { Sentences } from "../en/standard.js";
import {
  aus,
  can,
  clauses,
  dative,
  digitIn,
  fishNeeds,
  holds,
  inOne,
  inSame,
  inUnit,
  inUnits,
  name,
  noun,
  nouns,
  nounsDative,
  number,
  object,
  oder,
  ofUnit,
  pairList,
  ruleFails,
  ruling,
  see,
  strongLink,
  thatHolds,
  thatLacks,
  thenHolds,
  times,
  und,
  within,
} from "./words.js";

export function standard(grid: GridTerms): Sentences {
  const inBox = inOne([grid.box]);
  const inThatBox = `in ${dative(grid.box, "dieser", "diesem")}`;
  const anyUnit = inOne(grid.units);
  const hasMore = grid.peers.length > 3;
  const pointing = (count: string): string =>
    hasMore
      ? `Liegen die ${count} Plätze einer Ziffer ${inOne(grid.units.includes("window") ? [grid.box, "window"] : [grid.box])} zugleich in einem anderen Bereich, fällt sie in dessen Rest weg.`
      : `Liegen die ${count} Plätze einer Ziffer ${inBox} auf einer Linie, fällt sie im Rest dieser Linie weg.`;
  const obvious = (size: string): string =>
    `Haben ${size} Zellen ${inOne(grid.peers)} zusammen nur ${size} Kandidaten, brauchen sie diese Ziffern auf.`;
  const hidden = (size: string): string =>
    `Passen ${size} Ziffern ${anyUnit} nur in ${size} Zellen, bleibt dort kein Platz für andere.`;
  const fish = (size: string): string =>
    `Liegen die Plätze einer Ziffer in ${size} Linien auf ${size} Querlinien, fällt sie im Rest dieser Querlinien weg.`;
  const finned = (fish: string): string =>
    `${fish} mit zusätzlichen Plätzen ${inBox}, den Flossen, wirkt ${inThatBox} weiter.`;
  return {
    gap: " ",

    strategies: {
      WRONG_VALUE: entry(
        "Falsche Ziffer",
        "Ein falscher Eintrag macht das Rätsel unlösbar, auch wenn er noch keine Regel verletzt.",
      ),
      MISSING_NOTE: entry(
        "Fehlende Notiz",
        "Die Notizen einer Zelle müssen jede Ziffer enthalten, die dort noch nicht ausgeschlossen ist.",
      ),
      HIDDEN_SINGLE: entry("Versteckter Einer", `Hat eine Ziffer ${anyUnit} nur noch einen Platz, gehört sie dorthin.`),
      OBVIOUS_SINGLE: entry("Nackter Einer", "Bleibt für eine Zelle nur eine Ziffer übrig, gehört diese hinein."),
      POINTING_PAIR: entry("Zeigendes Paar", pointing("zwei")),
      POINTING_TRIPLET: entry("Zeigendes Tripel", pointing(grid.isStandard ? "drei" : "drei oder mehr")),
      BOX_LINE_REDUCTION: entry(
        "Block-Linien-Reduktion",
        hasMore
          ? "Liegen die Plätze einer Ziffer auf einer Linie zugleich in einem anderen Bereich, fällt sie in dessen Rest weg."
          : `Liegen die Plätze einer Ziffer auf einer Linie alle ${inBox}, fällt sie ${inThatBox} sonst überall weg.`,
      ),
      OBVIOUS_PAIR: entry("Nacktes Paar", obvious("zwei")),
      HIDDEN_PAIR: entry("Verstecktes Paar", hidden("zwei")),
      OBVIOUS_TRIPLET: entry("Nacktes Tripel", obvious("drei")),
      HIDDEN_TRIPLET: entry("Verstecktes Tripel", hidden("drei")),
      OBVIOUS_QUADRUPLET: entry("Nacktes Quadrupel", obvious("vier")),
      HIDDEN_QUADRUPLET: entry("Verstecktes Quadrupel", hidden("vier")),
      X_WING: entry("X-Wing", fish("zwei")),
      SWORDFISH: entry("Schwertfisch", fish("drei")),
      JELLYFISH: entry("Jellyfish", fish("vier")),
      FINNED_X_WING: entry("X-Wing mit Flosse", finned("Ein X-Wing")),
      FINNED_SWORDFISH: entry("Schwertfisch mit Flosse", finned("Ein Schwertfisch")),
      FINNED_JELLYFISH: entry("Jellyfish mit Flosse", finned("Ein Jellyfish")),
      SKYSCRAPER: entry(
        "Wolkenkratzer",
        "Haben zwei parallele Linien je zwei Plätze für eine Ziffer und liegen zwei davon auf gleicher Höhe, steht sie auf einem der beiden anderen.",
      ),
      TWO_STRING_KITE: entry(
        "2-String-Kite",
        `Haben eine Zeile und eine Spalte je zwei Plätze für eine Ziffer und liegen zwei davon ${inBox}, steht sie auf einem der beiden anderen.`,
      ),
      EMPTY_RECTANGLE: entry(
        "Leeres Rechteck",
        `Liegen die Plätze einer Ziffer ${inBox} auf einer Zeile und einer Spalte, wirkt eine Linie mit zwei Plätzen um die Ecke.`,
      ),
      XY_WING: entry(
        "XY-Wing",
        "Welche ihrer zwei Ziffern eine Zelle auch erhält, sie erzwingt dieselbe dritte Ziffer in einer von zwei Zellen, die sie sieht.",
      ),
      XYZ_WING: entry(
        "XYZ-Wing",
        "Eine Zelle mit drei Kandidaten enthält eine bestimmte Ziffer selbst oder erzwingt sie in einer von zwei Zellen, die sie sieht.",
      ),
      W_WING: entry(
        "W-Wing",
        "Können zwei Zellen mit denselben zwei Kandidaten nicht beide den einen enthalten, enthält mindestens eine den anderen.",
      ),
      WXYZ_WING: entry(
        "WXYZ-Wing",
        "Haben vier Zellen zusammen vier Ziffern, von denen sich drei dort nicht wiederholen können, enthält eine der Zellen die vierte.",
      ),
      UNIQUE_RECTANGLE: entry(
        "Eindeutiges Rechteck",
        `Ein Rechteck in zwei ${nounsDative(grid.box)} kann nicht mit nur zwei Ziffern enden, denn ihr Tausch ergäbe eine zweite Lösung.`,
      ),
      HIDDEN_RECTANGLE: entry(
        "Verstecktes Rechteck",
        "Ein Kandidat ist falsch, wenn er ein Rechteck aus zwei Ziffern erzwingt, deren Tausch eine zweite Lösung ergäbe.",
      ),
      AVOIDABLE_RECTANGLE: entry(
        "Vermeidbares Rechteck",
        "Zellen ohne Vorgabe dürfen kein Rechteck aus zwei Ziffern bilden, denn deren Tausch ergäbe eine zweite Lösung.",
      ),
      BUG_PLUS_ONE: entry(
        "BUG+1",
        "Haben alle leeren Zellen bis auf eine zwei Kandidaten, erhält diese eine die Ziffer, die eine zweite Lösung verhindert.",
      ),
      REMOTE_PAIR: entry(
        "Entferntes Paar",
        "In einer Kette von Zellen mit denselben zwei Kandidaten wechseln sich die Ziffern ab, sodass die Enden beide aufbrauchen.",
      ),
      SIMPLE_COLORING: entry(
        "Einfaches Färben",
        "Bereiche mit zwei Plätzen für eine Ziffer teilen diese Plätze in zwei Farben, von denen genau eine stimmt.",
      ),
      X_CHAIN: entry(
        "X-Kette",
        "Eine Kette auf einer Ziffer zeigt, dass mindestens eines ihrer beiden Enden diese Ziffer enthält.",
      ),
      XY_CHAIN: entry(
        "XY-Kette",
        "Eine Kette von Zellen mit zwei Kandidaten zeigt, dass mindestens eines ihrer Enden eine bestimmte Ziffer enthält.",
      ),
      MEDUSA: entry(
        "3D-Medusa",
        "Zellen mit zwei Kandidaten und Ziffern mit zwei Plätzen teilen Kandidaten in zwei Farben, von denen genau eine stimmt.",
      ),
      SUE_DE_COQ: entry(
        "Sue de Coq",
        `Zellen im Schnitt von ${noun(grid.box)} und Linie bilden eine Gruppe mit Zellen der Linie und eine zweite mit Zellen ${inThatBox}.`,
      ),
      AIC: entry(
        "Alternierende Kette (AIC)",
        "Erzwingt das Streichen eines Kandidaten Schritt für Schritt einen anderen, stimmt einer der beiden, und was beiden widerspricht, ist falsch.",
      ),
      GROUPED_AIC: entry(
        "Gruppierte AIC",
        `Eine Kette von Kandidat zu Kandidat, in der die Plätze einer Ziffer im Schnitt von ${noun(grid.box)} und Linie als einer zählen dürfen.`,
      ),
      ALS_XZ: entry(
        "ALS-XZ",
        "Von zwei verbundenen Zellgruppen mit je einer Ziffer zu viel muss mindestens eine alle ihre übrigen Ziffern verwenden.",
      ),
      ALS_XY_WING: entry(
        "ALS-XY-Wing",
        "Drei verbundene Zellgruppen mit je einer Ziffer zu viel erzwingen eine Ziffer in der ersten oder der letzten.",
      ),
      ALS_CHAIN: entry(
        "ALS-Kette",
        "Eine Kette von Zellgruppen mit je einer Ziffer zu viel erzwingt eine Ziffer in der ersten oder der letzten.",
      ),
      DEATH_BLOSSOM: entry(
        "Death Blossom",
        "Welche Ziffer eine Zelle auch erhält, sie erzwingt dieselbe Ziffer in einer von mehreren Zellgruppen.",
      ),
      FORCING_CHAIN: entry(
        "Forcing Chain",
        "Jeder Kandidat einer Zelle oder jeder Platz einer Ziffer beginnt eine Kette, und alle Ketten führen zum selben Schluss.",
      ),
      FORCING_NET: entry(
        "Forcing Net",
        "Ein Kandidat wird angenommen, und die folgenden Einer führen zu einem Widerspruch oder zu dem, was allen Fällen gemein ist.",
      ),
      TRIAL: entry(
        "Versuch und Irrtum",
        "Eine Ziffer wird ausprobiert und bis zum Widerspruch verfolgt, wenn nötig mit weiteren Versuchen darin.",
      ),
    },

    actions: {
      place: (cell, digit) => `Trage ${digit} in ${cell} ein.`,
      remove: (changes) => `Streiche ${aus(changes)}.`,
      erase: (cells) => `Lösche ${und(cells)}.`,
      restore: (cell, digits) => `Ergänze ${und(digits)} in den Notizen von ${cell}.`,
    },

    mistakes: {
      wrongNudge: (count, units) =>
        `${count === 1 ? "Einer deiner Einträge ist" : `${capital(number(count))} deiner Einträge sind`} falsch. Sieh ${inUnits(units)} nach.`,
      repeats: (digit, cell, other, shared) =>
        `Die ${digit} in ${cell} wiederholt die ${digit} in ${other}${shared ? `, ${inSame(shared)}` : ""}.`,
      deadEnd: (digit, cell) =>
        `Die ${digit} in ${cell} führt in eine Sackgasse: Mit ihr lässt sich das Rätsel nicht lösen.`,
      breaksRule: (digit, cell, rule) => `Mit der ${digit} in ${cell} ${ruleFails(rule)}.`,
      untrusted: "Auf nichts, was du aus einer falschen Ziffer folgerst, ist Verlass.",
      missingNudge: (unit) => `Einer Zelle ${inUnit(unit)} fehlt eine Notiz, die sie braucht.`,
      notesFail: (cell) => `Mit den jetzigen Notizen von ${cell} lässt sich das Rätsel nicht lösen.`,
      stillPossible: (cell, digits) => `In ${und(grid.peers.map(noun))} von ${cell} steht noch keine ${oder(digits)}.`,
    },

    singles: {
      fullNudge: (unit) => `Sieh dir ${object(unit)} an: Dort ist fast alles ausgefüllt.`,
      lastCell: (unit, cell) => `Die einzige leere Zelle ${inUnit(unit)} ist ${cell}. Welche Ziffer fehlt?`,
      lastDigit: (unit, cell, digit) =>
        `${capital(inUnit(unit))} fehlt nur die ${digit}, also muss ${cell} eine ${digit} sein.`,
      hiddenNudge: (unit) => `Sieh dir ${object(unit)} an: Eine der fehlenden Ziffern hat dort nur noch einen Platz.`,
      whereCan: (digit, unit) => `Wo kann die ${digit} ${inUnit(unit)} stehen?`,
      placesBlocked: (digit, blockers, left) =>
        `Die ${digit} in ${und(blockers)} schließt alle leeren Zellen bis auf ${number(left)} aus.`,
      onlyPlace: (unit, cell, digit) =>
        `Der einzige Platz für die ${digit} ${inUnit(unit)} ist ${cell}, also muss ${cell} eine ${digit} sein.`,
      obviousNudge: (unit) => `Sieh dir ${object(unit)} an: Für eine Zelle bleibt dort nur noch eine Ziffer.`,
      whichDigits: (cell) => `Welche Ziffern passen in ${cell}?`,
      digitsTaken: (digits, units) =>
        `Die ${plural(digits, "", "Ziffern ")}${und(digits)} ${plural(digits, "steht", "stehen")} schon ${units.length > 0 ? oder(units.map(inSame)) : "in Zellen, die sie sieht"}.`,
      onlyDigit: (cell, digit) => `Es bleibt nur die ${digit}, also muss ${cell} eine ${digit} sein.`,
    },

    absent: {
      byEarlierSteps: ({ cells, digits }, strategies) =>
        `Frühere Schlüsse (${strategies.join(", ")}) haben ${und(digits)} in ${und(cells)} ausgeschlossen.`,
      bySkippedSteps: ({ cells, digits }) =>
        `Um ${und(digits)} in ${und(cells)} auszuschließen, braucht es schwierigere Schlüsse, die hier nicht gezeigt werden.`,
      takenForGranted: (strategies) =>
        `Einige Kandidaten sind hier schon weggelassen, ausgeschlossen durch nicht gezeigte Schlüsse (${strategies.join(", ")}).`,
      byNotes: ({ cells, digits }) => `In den Notizen von ${und(cells)} steht keine ${oder(digits)}.`,
    },

    intersections: {
      nudge: (unit) => `Sieh dir ${object(unit)} an und prüfe, welche Plätze jeder Ziffer dort bleiben.`,
      confined: ({ cells, digit }, unit, other) =>
        `${capital(inUnit(unit))} kann die ${digit} nur in ${oder(cells)} stehen. ${cells.length === 2 ? "Beide" : `Alle ${number(cells.length)}`} liegen ${inUnit(other)}.`,
      claimed: (digit, other) =>
        `So oder so hat ${name(other)} damit schon eine ${digit}, also kann dort keine andere Zelle eine ${digit} sein.`,
    },

    sets: {
      obviousNudge: (unit, size) => `Suche ${inUnit(unit)} nach ${number(size)} Zellen mit wenigen Kandidaten.`,
      obvious: ({ cells, digits }) =>
        `In ${und(cells)} passen zusammen nur ${und(digits)}: ${number(cells.length)} Ziffern für ${number(cells.length)} Zellen.`,
      usedUp: (digits, units) =>
        `In welcher Reihenfolge auch immer, sie brauchen diese Ziffern auf. Also kann keine andere Zelle ${oder(units.map(inUnit))} eine ${oder(digits)} sein.`,
      hiddenNudge: (unit, size) => `Suche ${inUnit(unit)} nach ${number(size)} Ziffern mit nur wenigen Plätzen.`,
      hidden: ({ cells, digits, unit }) =>
        `${capital(inUnit(unit))} passen die Ziffern ${und(digits)} nur in ${und(cells)}: ${number(cells.length)} Zellen für ${number(cells.length)} Ziffern.`,
      noRoom: "In welcher Reihenfolge auch immer, sie füllen diese Zellen und lassen keinen Platz für andere Ziffern.",
    },

    fish: {
      nudge: (digit, line) =>
        `Prüfe für jede ${noun(line.kind)}, wo die ${digit} stehen kann. Beginne ${inUnit(line)}.`,
      confined: (digit, lines, crossing) =>
        `${capital(inUnits(lines))} kann die ${digit} nur ${inUnits(crossing)} stehen.`,
      usedUp: (digit, lines, crossing) => `Also brauchen ${fishNeeds(digit, lines, crossing)}`,
      confinedButForFins: (digit, lines, crossing, fins) =>
        `${capital(inUnits(lines))} kann die ${digit} nur ${inUnits(crossing)} stehen, abgesehen von ${und(fins)}: ${plural(fins, "der Flosse", "den Flossen")}.`,
      withoutFins: (digit, lines, crossing, fins) =>
        `Ist ${plural(fins, "die Flosse keine", "keine Flosse eine")} ${digit}, brauchen ${fishNeeds(digit, lines, crossing)}`,
      withFin: (digit, fins, unit) =>
        `Ist ${plural(fins, "die", "eine")} Flosse eine ${digit}, ist es keine andere Zelle ${inUnit(unit)}.`,
      eitherWay: (digit, crossing, unit) =>
        `So oder so können die anderen Zellen dieser ${nouns(crossing[0].kind)} ${inUnit(unit)} keine ${digit} sein.`,
    },

    twoLinks: {
      nudge: (digit, line) => `Suche nach Linien mit nur zwei Plätzen für die ${digit}. Beginne ${inUnit(line)}.`,
      link: (digit, line, cells) => `${capital(inUnit(line))} steht die ${digit} in ${oder(cells)}.`,
      secondLink: (_digit, line, cells) => `${capital(inUnit(line))} steht sie in ${oder(cells)}.`,
      bridge: (digit, shared, inner, outer) =>
        `Da ${und(inner)} ${inUnit(shared)} liegen, können nicht beide eine ${digit} sein. Ist ${inner[0]} keine, dann ${outer[0]}; ist ${inner[1]} keine, dann ${outer[1]}.`,
      crossNudge: (digit, unit) => `Achte auf die Form, die die Plätze der ${digit} ${inUnit(unit)} bilden.`,
      cross: (digit, unit, lines) =>
        `${capital(inUnit(unit))} liegt jeder Platz der ${digit} ${oder(lines.map(inUnit))}.`,
      otherEnd: (digit, outer, inner) => `Ist ${outer} keine ${digit}, dann ist ${inner} eine.`,
      armLeft: (blocked, along, unit, left, line) =>
        `Das schließt ${und(blocked)} ${inUnit(along)} aus, und ${inUnit(unit)} bleibt nur ${oder(left)}, ${inUnit(line)}.`,
    },

    wings: {
      seenByAll: (note, cases) =>
        `${["Also", "So oder so"][cases - 1] ?? "In jedem Fall"} ${thenHolds(note)}. Eine Zelle, die ${note.cells.length === 2 ? "beide" : "sie alle"} sieht, kann daher keine ${note.digit} sein.`,
      pivotNudge: (unit, notes) =>
        `Suche ${inUnit(unit)} eine Zelle mit ${number(notes)} Kandidaten, und Zellen mit nur zweien, die sie sieht.`,
      pivot: (pivot, wings) =>
        `Der Angelpunkt ${pivot.cells[0]} ist ${oder(pivot.digits)}. Er sieht ${number(wings.length)} Flügel: ${und(wings.map(({ cells, digits }) => `${cells[0]} (${oder(digits)})`))}.`,
      forces: (pivot, digit, wing, forced) => `Ist ${pivot} eine ${digit}, muss ${wing} eine ${forced} sein.`,
      itself: (pivot, digit) => `Andernfalls ist ${pivot} selbst eine ${digit}.`,
      fourNudge: (unit) => `Suche ${inUnit(unit)} und in der Nähe nach vier Zellen mit zusammen nur vier Kandidaten.`,
      fillsOne: ({ cells, digit }) =>
        `Die ${digit} passt nur in ${und(cells)}${plural(cells, "", ", die einander sehen")}.`,
      fourthCell: (digit) =>
        `Jede dieser Ziffern füllt also höchstens eine Zelle, und eine Zelle bleibt für die ${digit}.`,
      twinsNudge: (unit) => `Suche zwei Zellen mit denselben zwei Kandidaten, eine davon ${inUnit(unit)}.`,
      twins: (cells, digits) => `${und(cells)} sind beide ${oder(digits)}.`,
      onlyIn: ({ cells, digit }, unit) => `${capital(inUnit(unit))} kann die ${digit} nur in ${oder(cells)} stehen.`,
      seesAndMust: (cell, digit, wing, forced) =>
        `Ist ${cell} eine ${digit}, sieht ${wing} sie und muss eine ${forced} sein.`,
    },

    sueDeCoq: {
      nudge: (one, other) => `Sieh dir die Zellen an, in denen sich ${name(one)} und ${name(other)} schneiden.`,
      core: (one, other, { cells, digits }) =>
        `Wo sich ${name(one)} und ${name(other)} schneiden, haben ${und(cells)} die Kandidaten ${und(digits)}.`,
      wing: ({ cells, digits, unit }) =>
        `${capital(inUnit(unit))} ${can(cells)} ${und(cells)} nur ${oder(digits)} enthalten.`,
      count: (size, one, other, loose) => {
        const uses = [one, other].map(({ digits, unit }) => `${und(digits)} je einmal ${inUnit(unit)}`);
        if (loose.length > 0) uses.push(`${und(loose)} ${plural(loose, "einmal", "je einmal")} im Schnitt`);
        return `Diese ${number(size)} Zellen können ${list(uses, ", ", " sowie ")} verwenden. Das sind genau ${number(size)} Ziffern, also wird jede gebraucht.`;
      },
      rest: (one, digits, other, otherDigits) =>
        `Also ist keine weitere Zelle ${inUnit(one)} eine ${oder(digits)} und keine weitere ${inUnit(other)} eine ${oder(otherDigits)}.`,
    },

    uniqueness: {
      nudge: (units) => `Suche ${inUnits(units)} nach einem Rechteck aus Zellen, die zwei Ziffern gemeinsam haben.`,
      corners: ({ cells, digits }) => `Die Zellen ${und(cells)} haben alle die Kandidaten ${und(digits)}.`,
      danger: (digits) =>
        `Stünden am Ende in allen vier Ecken ${und(digits)}, ergäbe der Tausch der beiden Ziffern eine zweite Lösung. Dieses Rätsel hat nur eine, also darf das nicht geschehen.`,
      oneRoof: (roof) => `Drei Ecken haben keine weiteren Kandidaten. Nur ${roof} kann das Muster brechen.`,
      mustBe: (cell, digits) => `Also muss ${cell} eine ${oder(digits)} sein.`,
      oneExtra: ({ cells, digit }) =>
        `Der einzige weitere Kandidat in den Ecken ist die ${digit}, also muss ${oder(cells)} eine ${digit} sein.`,
      seesAll: ({ cells, digit }) =>
        `Eine Zelle, die ${cells.length === 2 ? "beide" : "sie alle"} sieht, kann keine ${digit} sein.`,
      extrasMakeSet: (roof, { cells, digits }) =>
        `Um das Muster zu brechen, muss ${oder(roof.cells)} eine ${oder(roof.digits)} sein. Diese Ecke bildet mit ${und(cells)} ${number(digits.length)} Zellen mit zusammen nur ${number(digits.length)} Ziffern: ${und(digits)}.`,
      setUsedUp: (units) =>
        `Sie brauchen diese Ziffern auf, also kann ${oder(units.map(inUnit))} keine Zelle außerhalb des Musters eine davon erhalten.`,
      lockedInRoof: (digit, units, roof) =>
        `Zwei Ecken haben keine weiteren Kandidaten. ${capital(inUnits(units))} kann die ${digit} nur in ${oder(roof)} stehen, also ist eine dieser Zellen eine ${digit}.`,
      neither: (digit) =>
        `Wäre die andere eine ${digit}, wäre das Muster vollständig. Also kann keine der beiden eine ${digit} sein.`,
      lockedInCorners: (digit, units) =>
        `${capital(inUnits(units))} kann die ${digit} nur in den Ecken stehen, also belegt sie zwei gegenüberliegende.`,
      wrongDiagonal: (roof, other) =>
        `Stünde sie in ${und(roof)}, wären die beiden anderen Ecken eine ${other}, und das Muster wäre vollständig.`,
      hidden: (locked, units, corner, digit, beside, opposite) =>
        `${capital(inUnits(units))} kann die ${locked} nur in den Ecken stehen. Wäre ${corner} eine ${digit}, wären also ${und(beside)} beide eine ${locked}, und für ${opposite} bliebe nur die ${digit}.`,
      wouldComplete: (corner, digit) => `Damit wäre das Muster vollständig, also kann ${corner} keine ${digit} sein.`,
      entries: ({ cells, digits }, open) =>
        `In ${und(cells)} stehen ${und(digits)}, und keine dieser Zellen ist vorgegeben. Sie bilden mit ${und(open)} ein Rechteck.`,
      lastCorner: (corner) => `Nur ${corner} kann das Muster noch brechen.`,
      cannotBe: ({ cells, digit }) => `Also kann ${cells[0]} keine ${digit} sein.`,
      wayOut: (note) => `Der einzige Ausweg ist, dass ${thatHolds(note)}.`,
      bugNudge: "Zähle die Kandidaten jeder leeren Zelle. Eine Zelle fällt aus der Reihe.",
      bugCell: (cell, digits) => `Jede leere Zelle hat zwei Kandidaten, nur ${cell} hat ${und(digits)}.`,
      bugDanger: (cell, digit, unit) =>
        `${capital(inUnit(unit))} hat die ${digit} drei Plätze. Ohne die ${digit} in ${cell} hätte jede fehlende Ziffer in allen ${und(grid.units.map(nounsDative))} genau zwei Plätze. Zu jeder Lösung gäbe es dann eine zweite, mit dem jeweils anderen Kandidaten in jeder Zelle.`,
      bugEscape: (cell, digit) => `Dieses Rätsel hat nur eine Lösung, also muss ${cell} eine ${digit} sein.`,
    },

    chains: {
      oneDigitNudge: (unit, digit) =>
        `Beginne ${inUnit(unit)} und folge der ${digit} durch Bereiche, in denen sie nur zwei Plätze hat.`,
      twoNotesNudge: (unit) => `Beginne ${inUnit(unit)} und folge den Zellen mit nur zwei Kandidaten.`,
      mixedNudge: (unit) =>
        `Beginne ${inUnit(unit)} und folge Zellen mit zwei Kandidaten und Ziffern mit zwei Plätzen.`,
      groupedNudge: (unit) =>
        `Beginne eine Kette ${inUnit(unit)}. Im Schnitt von ${noun(grid.box)} und Linie zählen die Plätze einer Ziffer als einer.`,
      start: (off, on) => `Nimm an, dass ${thatLacks(off)}. Dann ${strongLink(on)}.`,
      hop: (off, on) =>
        `Das streicht ${within(off.units)}die ${off.digit} aus ${und(off.cells)}, also ${strongLink(on)}.`,
      cellHop: (off, on) => `Diese Zelle ist dann keine ${off}, also ${strongLink(on)}.`,
      ruleHop: (rule, off, on) =>
        `${capital(ruling(rule))} streicht dann die ${off.digit} aus ${off.cells[0]}, also ${strongLink(on)}.`,
      eitherEnd: (first, last) => `Also gilt mindestens eines: ${holds(first)}, oder ${holds(last)}.`,
      seesEnds: (losers, digit, ends) =>
        `${see(losers)} ${ends > 2 ? "alle diese" : "beide"} Zellen und ${can(losers)} so oder so keine ${digit} sein.`,
      losesToEither: (cell, own, seen) =>
        `Ist ${cell} eine ${own}, dann keine ${seen.digit}. ${capital(thenHolds(seen))}, sieht ${cell} diese Zelle und ist ebenfalls keine ${seen.digit}.`,
      endTakes: (end, lost, rule) =>
        `${capital(thenHolds(end))}, streicht ${rule ? ruling(rule) : "das"} die ${lost.digit} aus ${lost.cells[0]}.`,
      provesItself: (note) =>
        `Die Annahme, dass ${thatLacks(note)}, führt also doch zur ${note.digit}. Etwas anderes kann dort nicht stehen.`,
      loop: (first) =>
        `Daraus folgt, dass ${thatLacks(first)}, und damit haben wir begonnen: Die Kette ist ein Ring. ${capital(thenHolds(first))}, läuft der Ring rückwärts, und alles, was darin falsch war, ist wahr.`,
      settledCell: (cell, digits) => `${cell} ist ${oder(digits)}`,
      settledDigit: holds,
      settledEither: (one, other) => `${holds(one)} oder ${holds(other)}`,
      loopSettles: (clauses) =>
        `So oder so gilt: ${clauses.join("; ")}. Ein Kandidat, der dafür keinen Platz lässt, ist falsch.`,
      remoteNudge: (unit) => `Beginne ${inUnit(unit)} und suche eine Folge von Zellen mit denselben zwei Kandidaten.`,
      remoteCells: ({ cells, digits }) =>
        `${und(cells)} können jeweils nur ${oder(digits)} sein, und jede Zelle sieht die nächste. Also wechseln sich die beiden Ziffern ab.`,
      remoteTurns: (first, rest, other) =>
        `${capital(thenHolds(first))}, dann gilt: ${und(rest.map(holds))}. Ist ${first.cells[0]} eine ${other}, ist es überall umgekehrt.`,
      remoteEnds: (ends, digits, losers) =>
        `So oder so ist von ${und(ends)} eine Zelle ${digits[0]} und die andere ${digits[1]}. ${see(losers)} beide und ${can(losers)} keines von beidem sein.`,
    },

    coloring: {
      nudge: (digit) => `Sieh dir die ${und(grid.units.map(nouns))} an, in denen die ${digit} nur zwei Plätze hat.`,
      pairs: (digit, pairs) =>
        `Die ${digit} hat nur zwei Plätze ${pairList(pairs)}. In jedem Paar ist eine Zelle die ${digit} und die andere nicht.`,
      morePairs: (pairs) => `Dasselbe gilt ${pairList(pairs)}.`,
      colors: (digit, first, second) =>
        `Gib den zwei Zellen jedes Paars verschiedene Farben: eine für ${und(first)}, die andere für ${und(second)}. Alle Zellen der einen Farbe sind eine ${digit}, und keine der anderen.`,
      clash: ({ cells, digit }, unit) =>
        `Aber ${und(cells)} haben die erste Farbe und ${unit ? `liegen ${inUnit(unit)}` : "sehen einander"}, können also nicht beide eine ${digit} sein. Die erste Farbe ist die falsche.`,
      seesBoth: (losers, digit) => `${see(losers)} eine Zelle jeder Farbe und damit so oder so eine ${digit}.`,
    },

    medusa: {
      nudge: (unit) =>
        `Beginne ${inUnit(unit)} und färbe weiter über Zellen mit zwei Kandidaten und Ziffern mit zwei Plätzen.`,
      pairs: "Folge Paaren von Kandidaten, in denen einer wahr und der andere falsch ist.",
      colors: (first, second) => {
        const [one, other] = [first, second].map((color) =>
          color.map(({ cells, digits }) => `${digits[0]} in ${und(cells)}`).join("; "),
        );
        return `Gib den beiden jedes Paars verschiedene Farben. Die erste: ${one}. Die zweite: ${other}. Eine Farbe ist überall wahr, die andere falsch.`;
      },
      trapped: (lost, first, second) =>
        `Entweder stimmt die ${digitIn(first)} oder die ${digitIn(second)}, und jede schließt die ${digitIn(lost)} aus.`,
      clash: (notes) =>
        `Aber ${und(notes.map((note) => `die ${digitIn(note)}`))} haben die erste Farbe und können nicht beide stimmen.`,
      emptied: (cell, seen) =>
        `Aber mit der ersten Farbe bliebe für ${cell} keine Ziffer, denn die Zelle sieht ${und(seen.map((note) => `die ${digitIn(note)}`))}.`,
      firstIsFalse: "Also ist die erste Farbe die falsche.",
    },

    almostLocked: {
      nudge: (unit) => `Beginne ${inUnit(unit)} und suche Zellen, die zusammen genau eine Ziffer zu viel haben.`,
      set: (set, { cells, digits }, unit) =>
        `Gruppe ${set} besteht aus ${und(cells)}${unit ? ` ${inUnit(unit)}` : ""}, mit den Kandidaten ${und(digits)}.`,
      mayShare: "Gruppen dürfen sich Zellen teilen.",
      oneToSpare: "Jede Gruppe hat eine Ziffer mehr als Zellen. Verliert sie eine, muss sie alle übrigen enthalten.",
      suppose: (set, digit) => `Nimm an, dass ${set} keine ${digit} enthält.`,
      loses: (set, { cells, digit, units }) =>
        `Das streicht ${within(units)}die ${digit} aus ${und(cells)}, also enthält ${set} keine ${digit}.`,
      locks: (set, digits, held) =>
        digits.length === 1
          ? `Dann muss ${set} eine ${held.digit} sein.`
          : `Dann muss ${set} ${und(digits)} enthalten, mit der ${digitIn(held)}.`,
      eitherSet: (first, last, { cells, digit }) =>
        `Also enthält ${first} oder ${last} eine ${digit}, und zwar in ${oder(cells)}.`,
      seesEvery: (losers, { cells, digit }) =>
        `${see(losers)} ${plural(cells, "diese Zelle", "jede dieser Zellen")} und ${can(losers)} keine ${digit} sein.`,
      loop: (first, { digit, units }) =>
        `Das streicht ${within(units)}die ${digit} aus ${first}, und damit haben wir begonnen: Die Gruppen bilden einen Ring. Jede verliert eine der zwei Ziffern, die sie mit den anderen verbinden, und enthält alle übrigen.`,
      keeps: (set, digits) => `${set} behält ${und(digits)}`,
      loopSettles: (clauses) =>
        `So oder so gilt: ${clauses.join("; ")}. Ein Kandidat, der alle Plätze einer dieser Ziffern sieht, ist falsch.`,
      stemNudge: (unit) =>
        `Suche ${inUnit(unit)} eine Zelle, bei der jeder Kandidat eine Zellgruppe festlegen würde, die sie sieht.`,
      stem: (stem, digits) =>
        `${stem} muss eine ${oder(digits)} sein. Verfolge, was jede davon mit einer Zellgruppe in der Nähe macht.`,
      petal: (stem, { cells, digit }) => `Ist ${stem} eine ${digit}, streicht das die ${digit} aus ${und(cells)}.`,
      stemItself: (stem, digit) => `Oder ${stem} ist selbst eine ${digit}.`,
      whateverStem: (stem, note) => `Was auch in ${stem} steht, es gibt eine ${digitIn(note)}.`,
    },

    // A dead end and a result have their verb first, to follow "dann" or "also".
    proofs: {
      tryNudge: (digit, start, finish) =>
        `Probiere die Plätze der ${digit} ${inUnit(start)} aus und folge den Einern. Ein Platz führt ${finish ? inUnit(finish) : "dort"} in eine Sackgasse.`,
      testsNudge: "Gehen die Einer aus, probiere auf dieselbe Weise eine zweite Ziffer.",
      outline: ({ cells, digit }, deadEnd) =>
        `Wir zeigen, dass ${cells[0]} keine ${digit} sein kann, denn dann ${deadEnd}.`,
      outlineTests: (count, tested) =>
        `Unterwegs gehen die Einer aus, daher hält der Beweis ${times(count)} an, um einen weiteren Kandidaten zu prüfen und auszuschließen${tested.length > 0 ? `: ${und(tested.map(digitIn))}` : ""}.`,
      outlineInnerTests: (count) =>
        `Dafür braucht es ${number(count)} weitere ${count === 1 ? "Probe" : "Proben"}, mindestens eine Ebene tiefer.`,
      suppose: (note) => `Nimm an, dass ${thatHolds(note)}.`,
      test: (outer, note) => `Nimm weiter an, dass ${thatHolds(outer)}, und prüfe, ob ${thatHolds(note)}.`,
      testFails: ({ cells, digit }) => `Diese Probe scheitert also: ${cells[0]} ist keine ${digit}.`,
      testInShort: (note, count, deadEnd) =>
        `Die Probe mit ${digitIn(note)} scheitert: Nach ${count === 1 ? "einer weiteren Ziffer" : `${count} weiteren Ziffern`}, hier nicht gezeigt, ${deadEnd}.`,
      deadEnd: ({ cells, digit, units: [unit] }) =>
        unit ? `bleibt ${inUnit(unit)} kein Platz für die ${digit}` : `bleibt für ${cells[0]} keine Ziffer`,
      impossible: (note, deadEnd) => `Wenn also ${thatHolds(note)}, ${deadEnd}, und das ist unmöglich.`,
      cellLoses: (cell, lost, left) =>
        `Das streicht die ${lost} aus ${cell}, also bleibt dort ${left ? `nur die ${left}` : "keine Ziffer"}.`,
      cellLeft: (cell, seen, lacking, left) => {
        const reasons = seen.length > 0 ? [`sieht ${und(seen.map((note) => `die ${digitIn(note)}`))}`] : [];
        if (lacking.length > 0) reasons.push(`ist keine ${oder(lacking)}`);
        const result = left ? `nur die ${left}` : "keine Ziffer";
        return reasons.length > 0
          ? `${cell} ${und(reasons)}, also bleibt dort ${result}.`
          : `Ohnehin bleibt für ${cell} ${result}.`;
      },
      placeLeft: (unit, digit, left) =>
        `bleibt für die ${digit} ${inUnit(unit)} ${left ? `nur ${left}` : "kein Platz"}`,
      placesLost: ({ cells, digit }, result) => `Das streicht die ${digit} aus ${und(cells)}, also ${result}.`,
      cellIsTaken: ({ cells, digit }, result) => `Dann ist ${cells[0]} keine ${digit}, also ${result}.`,
      unitLeft: (digit, blocked, filled, lacking, result) => {
        const reasons = blocked.map(({ by, cells }) => `die ${digit} in ${by} schließt ${und(cells)} aus`);
        if (filled.length > 0) reasons.push(`${und(filled)} ${plural(filled, "ist", "sind")} belegt`);
        if (lacking.length > 0) reasons.push(`${und(lacking)} ${plural(lacking, "ist", "sind")} keine ${digit}`);
        if (reasons.length === 0) return `Ohnehin ${result}.`;
        return `${blocked.length > 0 ? capital(clauses(reasons)) : clauses(reasons)}, also ${result}.`;
      },
      byRule: (rule, held, lost, excluded) => {
        const facts = [
          ...held.map((note) => `mit ${digitIn(note)}`),
          ...lost.map(({ cells, digits }) => `ohne ${und(digits)} in ${und(cells)}`),
        ];
        return `${facts.length > 0 ? capital(und(facts)) : "Ohnehin"} ${excluded ? `streicht ${ruling(rule)} ${aus(excluded)}` : ruleFails(rule)}.`;
      },
      ruleFails,
      cellNudge: (unit, count) =>
        `Suche ${inUnit(unit)} eine Zelle mit ${number(count)} Kandidaten. Verfolge jeden und achte darauf, worin sie übereinstimmen.`,
      unitNudge: (unit, digit) =>
        `Verfolge ${inUnit(unit)} jeden Platz der ${digit} und achte darauf, worin sie übereinstimmen.`,
      cellCases: (cell, digits) => `${cell} muss eine ${oder(digits)} sein.`,
      unitCases: ({ cells, digit }, unit) => `Die ${digit} ${ofUnit(unit)} muss in ${oder(cells)} stehen.`,
      outlineCases: (changes) => `Wir zeigen, dass jeder dieser Fälle ${aus(changes)} streicht.`,
      case: (ordinal, note) => `Fall ${ordinal}: ${holds(note)}.`,
      atOnce: "Das genügt bereits.",
      asInCase: (ordinal, end) => `Von da an geht es weiter wie in Fall ${ordinal}, bis ${thatHolds(end)}.`,
      everyCase: (ends, changes) =>
        ends.length === 1
          ? `In jedem Fall ${thenHolds(ends[0])}, und das streicht ${aus(changes)}.`
          : `Einer der Fälle trifft zu, also gilt: ${list(ends.map(holds), ", ", ", oder ")}. Jedes davon streicht ${aus(changes)}.`,
      lastNoteNudge: (unit) => `Suche ${inUnit(unit)} eine Zelle mit nur einem Kandidaten.`,
      lastNote: (cell, digit) => `Ist ${cell} keine ${digit}, bleibt dort keine Ziffer.`,
    },
  };
}
