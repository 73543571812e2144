// The English sentences of the standard grid. Their type is what every other language must fill.
import {
  type Blocked,
  capital,
  entry,
  type GridTerms,
  type LinkedNote,
  list,
  type Note,
  type Notes,
  type NotesInUnit,
  plural,
  type Unit,
} from "../../explain/terms.js";
import {
  aDigit,
  and,
  clauses,
  digitIn,
  fishNeeds,
  from,
  holds,
  kinds,
  lacks,
  name,
  names,
  noun,
  nounOf,
  number,
  or,
  pairList,
  ruleFails,
  ruling,
  see,
  strongLink,
  within,
} from "./words.js";

/** The sentences for a grid with these kinds of unit. */
export function standard(grid: GridTerms) {
  const { box } = grid;
  const boxes = kinds(box);
  const anyUnit = or(grid.units.map(noun));
  const hasMore = grid.peers.length > 3;
  const pointing = (count: string): string =>
    hasMore
      ? `When a digit's ${count} places in a ${grid.units.includes("window") ? `${box} or window` : box} lie in one ${or(grid.peers.map(noun))} besides, it can't go elsewhere in that.`
      : `When a digit's ${count} places in a ${box} lie on one line, it can't go elsewhere on that line.`;
  return {
    /** What stands between two sentences. */
    gap: " ",

    strategies: {
      WRONG_VALUE: entry(
        "Wrong Value",
        "A wrong entry makes the puzzle impossible to finish, even if it breaks no rule yet.",
      ),
      MISSING_NOTE: entry("Missing Note", "A cell's notes must include every digit that has not been ruled out there."),
      HIDDEN_SINGLE: entry("Hidden Single", `A digit that has only one place left in a ${anyUnit} must go there.`),
      OBVIOUS_SINGLE: entry("Obvious Single", "A cell that has only one digit left must hold it."),
      POINTING_PAIR: entry("Pointing Pair", pointing("two")),
      POINTING_TRIPLET: entry("Pointing Triplet", pointing(grid.isStandard ? "three" : "three or more")),
      BOX_LINE_REDUCTION: entry(
        "Box-Line Reduction",
        hasMore
          ? `When a digit's places on a line lie in one ${or(grid.peers.map(noun))} besides, it can't go elsewhere in that.`
          : `When a digit's places on a line lie in one ${box}, it can't go elsewhere in that ${box}.`,
      ),
      OBVIOUS_PAIR: entry(
        "Obvious Pair",
        `Two cells of a ${or(grid.peers.map(noun))} with only two digits between them use those digits up.`,
      ),
      HIDDEN_PAIR: entry(
        "Hidden Pair",
        `Two digits that fit only two cells of a ${anyUnit} leave no room there for others.`,
      ),
      OBVIOUS_TRIPLET: entry(
        "Obvious Triplet",
        `Three cells of a ${or(grid.peers.map(noun))} with only three digits between them use those digits up.`,
      ),
      HIDDEN_TRIPLET: entry(
        "Hidden Triplet",
        `Three digits that fit only three cells of a ${anyUnit} leave no room there for others.`,
      ),
      X_WING: entry(
        "X-Wing",
        "When a digit's places on two lines lie on two crossing lines, it can't go elsewhere on those.",
      ),
      SWORDFISH: entry(
        "Swordfish",
        "When a digit's places on three lines lie on three crossing lines, it can't go elsewhere on those.",
      ),
      SKYSCRAPER: entry(
        "Skyscraper",
        "When two parallel lines have two places each for a digit, and two of those are level, one of the other two holds it.",
      ),
      TWO_STRING_KITE: entry(
        "Two-String Kite",
        `When a row and a column have two places each for a digit, and two of those share a ${box}, one of the other two holds it.`,
      ),
      EMPTY_RECTANGLE: entry(
        "Empty Rectangle",
        `A ${box} whose places for a digit lie on one row and one column turns a line with two places round a corner.`,
      ),
      XY_WING: entry(
        "XY-Wing",
        "Whichever of its two digits a cell takes, it forces the same third digit into one of two cells that it sees.",
      ),
      XYZ_WING: entry(
        "XYZ-Wing",
        "A cell with three candidates either holds a certain digit or forces it into one of two cells that it sees.",
      ),
      W_WING: entry(
        "W-Wing",
        "When two cells with the same two candidates can't both hold one of them, at least one holds the other.",
      ),
      WXYZ_WING: entry(
        "WXYZ-Wing",
        "When four cells have four digits between them, and three of those can't repeat there, one of the cells holds the fourth.",
      ),
      UNIQUE_RECTANGLE: entry(
        "Unique Rectangle",
        `A rectangle in two ${boxes} can't end up with just two digits, since swapping them would give a second solution.`,
      ),
      HIDDEN_RECTANGLE: entry(
        "Hidden Rectangle",
        "A candidate is false if it would force two digits round a rectangle, where swapping them gives a second solution.",
      ),
      AVOIDABLE_RECTANGLE: entry(
        "Avoidable Rectangle",
        "Cells that are not givens can't complete a rectangle of two digits, since swapping them would give a second solution.",
      ),
      BUG_PLUS_ONE: entry(
        "BUG+1",
        "When every empty cell but one has two candidates, that cell must take the digit that prevents a second solution.",
      ),
      OBVIOUS_QUADRUPLET: entry(
        "Obvious Quadruplet",
        `Four cells of a ${or(grid.peers.map(noun))} with only four digits between them use those digits up.`,
      ),
      HIDDEN_QUADRUPLET: entry(
        "Hidden Quadruplet",
        `Four digits that fit only four cells of a ${anyUnit} leave no room there for others.`,
      ),
      FINNED_X_WING: entry(
        "Finned X-Wing",
        `An X-Wing with extra places in one ${box}, its fins, still works within that ${box}.`,
      ),
      REMOTE_PAIR: entry(
        "Remote Pair",
        "Along a chain of cells with the same two candidates the digits alternate, so opposite ends use up both.",
      ),
      JELLYFISH: entry(
        "Jellyfish",
        "When a digit's places on four lines lie on four crossing lines, it can't go elsewhere on those.",
      ),
      FINNED_SWORDFISH: entry(
        "Finned Swordfish",
        `A Swordfish with extra places in one ${box}, its fins, still works within that ${box}.`,
      ),
      FINNED_JELLYFISH: entry(
        "Finned Jellyfish",
        `A Jellyfish with extra places in one ${box}, its fins, still works within that ${box}.`,
      ),
      SIMPLE_COLORING: entry(
        "Simple Colouring",
        "Units with two places for a digit split those places into two colours, exactly one of which is true.",
      ),
      X_CHAIN: entry("X-Chain", "A chain on one digit shows that at least one of its two ends holds that digit."),
      XY_CHAIN: entry(
        "XY-Chain",
        "A chain of cells with two candidates shows that at least one of its two ends holds a certain digit.",
      ),
      MEDUSA: entry(
        "3D Medusa",
        "Cells with two candidates and digits with two places split candidates into two colours, exactly one of which is true.",
      ),
      SUE_DE_COQ: entry(
        "Sue de Coq",
        `Cells where a ${box} meets a line form one set with cells of the line and another with cells of the ${box}.`,
      ),
      AIC: entry(
        "Alternating Inference Chain",
        "When ruling out one candidate would force another, step by step, one of the two is true, so whatever clashes with both is false.",
      ),
      GROUPED_AIC: entry(
        "Grouped AIC",
        `A chain from one candidate to another, in which a digit's places where a ${box} meets a line may count as one.`,
      ),
      ALS_XZ: entry(
        "ALS-XZ",
        "Of two linked sets of cells with one digit to spare, at least one must use all its other digits.",
      ),
      ALS_XY_WING: entry(
        "ALS-XY-Wing",
        "Three linked sets of cells with one digit to spare force a digit into the first or the last.",
      ),
      ALS_CHAIN: entry(
        "ALS Chain",
        "A chain of sets of cells with one digit to spare forces a digit into the first or the last.",
      ),
      DEATH_BLOSSOM: entry(
        "Death Blossom",
        "Whichever digit a cell takes, it forces the same digit into one of several sets of cells.",
      ),
      FORCING_CHAIN: entry(
        "Forcing Chain",
        "Each digit of a cell, or each place for a digit, starts a chain, and all the chains reach one conclusion.",
      ),
      FORCING_NET: entry(
        "Forcing Net",
        "A candidate is supposed true, and the singles that follow lead to a contradiction or to what every case shares.",
      ),
      TRIAL: entry(
        "Trial",
        "A digit is tried and followed to a contradiction, with further trials inside it where needed.",
      ),
    },

    actions: {
      place: (cell: string, digit: number) => `Place ${digit} in ${cell}.`,
      remove: (changes: Notes[]) => `Remove ${from(changes)}.`,
      erase: (cells: string[]) => `Erase ${and(cells)}.`,
      restore: (cell: string, digits: number[]) => `Add ${and(digits)} to the notes of ${cell}.`,
    },

    mistakes: {
      wrongNudge: (count: number, units: Unit[]) =>
        `${capital(number(count))} of your entries ${count === 1 ? "is" : "are"} wrong. Check ${names(units)}.`,
      repeats: (digit: number, cell: string, other: string, shared?: Unit) =>
        `The ${digit} in ${cell} repeats the ${digit} in ${other}${shared ? `, in the same ${nounOf(shared)}` : ""}.`,
      deadEnd: (digit: number, cell: string) =>
        `The ${digit} in ${cell} leads to a dead end: the puzzle can't be finished with it.`,
      breaksRule: (digit: number, cell: string, rule: Unit) => `With the ${digit} in ${cell}, ${ruleFails(rule)}.`,
      untrusted: "Nothing that you work out from a wrong digit can be trusted.",
      missingNudge: (unit: Unit) => `A cell in ${name(unit)} lacks a note that it needs.`,
      notesFail: (cell: string) => `The puzzle can't be finished with the notes that ${cell} has now.`,
      stillPossible: (cell: string, digits: number[]) =>
        `No ${or(digits)} stands in the ${or(grid.peers.map(noun))} of ${cell}.`,
    },

    singles: {
      fullNudge: (unit: Unit) => `Look at ${name(unit)}: it is nearly full.`,
      lastCell: (unit: Unit, cell: string) =>
        `The only empty cell in ${name(unit)} is ${cell}. Which digit is missing?`,
      lastDigit: (unit: Unit, cell: string, digit: number) =>
        `Only ${digit} is missing from ${name(unit)}, so ${cell} must be ${digit}.`,
      hiddenNudge: (unit: Unit) => `Look at ${name(unit)}: one of its missing digits has only one place left.`,
      whereCan: (digit: number, unit: Unit) => `Where can ${digit} go in ${name(unit)}?`,
      /** `left` is how many empty cells the digits in `blockers` leave. */
      placesBlocked: (digit: number, blockers: string[], left: number) =>
        `The ${digit}${plural(blockers, "", "s")} in ${and(blockers)} ${plural(blockers, "rules", "rule")} out all the empty cells but ${number(left)}.`,
      onlyPlace: (unit: Unit, cell: string, digit: number) =>
        `The only place left for ${digit} in ${name(unit)} is ${cell}, so ${cell} must be ${digit}.`,
      obviousNudge: (unit: Unit) => `Look at ${name(unit)}: one of its cells has only one digit left.`,
      whichDigits: (cell: string) => `Which digits can ${cell} take?`,
      digitsTaken: (digits: number[], units: Unit[]) =>
        `The ${and(digits)} ${plural(digits, "is", "are")} already taken ${units.length > 0 ? `in its ${or(units.map(nounOf))}` : "by cells that it sees"}.`,
      onlyDigit: (cell: string, digit: number) => `Only ${digit} is left, so ${cell} must be ${digit}.`,
    },

    /** Why a single's cells lack digits that no placed digit rules out. None says that the player found it. */
    absent: {
      /** `strategies` are the names of earlier steps of the same path. */
      byEarlierSteps: ({ cells, digits }: Notes, strategies: string[]) =>
        `Earlier reasoning (${strategies.join(", ")}) took ${and(digits)} from ${and(cells)}.`,
      bySkippedSteps: ({ cells, digits }: Notes) =>
        `It takes harder reasoning, not shown here, to rule out ${and(digits)} in ${and(cells)}.`,
      /** Opens any other step that follows some that were passed over. */
      takenForGranted: (strategies: string[]) =>
        `This leaves out some candidates that are ruled out by reasoning not shown here (${strategies.join(", ")}).`,
      byNotes: ({ cells, digits }: Notes) => `The notes of ${and(cells)} have no ${or(digits)}.`,
    },

    intersections: {
      nudge: (unit: Unit) => `Look at ${name(unit)}, and at the places left there for each digit.`,
      confined: ({ cells, digit }: Note, unit: Unit, other: Unit) =>
        `In ${name(unit)}, the ${digit} can only go in ${or(cells)}. ${cells.length === 2 ? "Both" : `All ${number(cells.length)}`} lie in ${name(other)}.`,
      claimed: (digit: number, other: Unit) =>
        `Whichever it is, ${name(other)} then has its ${digit}, so no other cell there can be ${digit}.`,
    },

    sets: {
      obviousNudge: (unit: Unit, size: number) =>
        `Look in ${name(unit)} for ${number(size)} cells with few candidates.`,
      obvious: ({ cells, digits }: Notes) =>
        `Between them, ${and(cells)} can only hold ${and(digits)}: ${number(cells.length)} digits for ${number(cells.length)} cells.`,
      usedUp: (digits: number[], units: Unit[]) =>
        `In whatever order, they use up these digits, so no other cell of ${or(units.map(name))} can be ${or(digits)}.`,
      hiddenNudge: (unit: Unit, size: number) =>
        `Look in ${name(unit)} for ${number(size)} digits with few places left.`,
      hidden: ({ cells, digits, unit }: NotesInUnit) =>
        `In ${name(unit)}, the digits ${and(digits)} can only go in ${and(cells)}: ${number(cells.length)} cells for ${number(cells.length)} digits.`,
      noRoom: "In whatever order, they fill these cells and leave no room for any other digit.",
    },

    /** `lines` are all rows or all columns, and `crossing` are as many of the other kind. */
    fish: {
      nudge: (digit: number, line: Unit) =>
        `Look at where ${digit} can go in each ${line.kind}, starting with ${name(line)}.`,
      confined: (digit: number, lines: Unit[], crossing: Unit[]) =>
        `In ${names(lines)}, the ${digit}s can only go in ${names(crossing)}.`,
      usedUp: (digit: number, lines: Unit[], crossing: Unit[]) => capital(fishNeeds(digit, lines, crossing)),
      confinedButForFins: (digit: number, lines: Unit[], crossing: Unit[], fins: string[]) =>
        `In ${names(lines)}, the ${digit}s can only go in ${names(crossing)}, apart from ${and(fins)}: the ${plural(fins, "fin", "fins")}.`,
      withoutFins: (digit: number, lines: Unit[], crossing: Unit[], fins: string[]) =>
        `If ${plural(fins, "the fin is not", "no fin is")} ${digit}, ${fishNeeds(digit, lines, crossing)}`,
      withFin: (digit: number, fins: string[], unit: Unit) =>
        `If ${plural(fins, "the", "a")} fin is ${digit}, no other cell of ${name(unit)} is.`,
      eitherWay: (digit: number, crossing: Unit[], unit: Unit) =>
        `Either way, the other cells of those ${kinds(crossing[0].kind)} within ${name(unit)} can't be ${digit}.`,
    },

    twoLinks: {
      nudge: (digit: number, line: Unit) =>
        `Look for lines with just two places for ${digit}, starting with ${name(line)}.`,
      link: (digit: number, line: Unit, cells: string[]) => `In ${name(line)}, the ${digit} is in ${or(cells)}.`,
      secondLink: (_digit: number, line: Unit, cells: string[]) => `In ${name(line)}, it is in ${or(cells)}.`,
      /** Each of the two `inner` cells is linked to the `outer` one at the same place. */
      bridge: (digit: number, shared: Unit, inner: string[], outer: string[]) =>
        `As ${and(inner)} share ${name(shared)}, they can't both be ${digit}. If ${inner[0]} is not, ${outer[0]} is; if ${inner[1]} is not, ${outer[1]} is.`,
      crossNudge: (digit: number, unit: Unit) =>
        `Look at the shape that the places for ${digit} make in ${name(unit)}.`,
      cross: (digit: number, unit: Unit, lines: Unit[]) =>
        `In ${name(unit)}, every place for ${digit} lies in ${or(lines.map(name))}.`,
      otherEnd: (digit: number, outer: string, inner: string) => `If ${outer} is not ${digit}, ${inner} is.`,
      armLeft: (blocked: string[], along: Unit, unit: Unit, left: string[], line: Unit) =>
        `That rules out ${and(blocked)} along ${name(along)}, and leaves ${name(unit)} only ${or(left)}, in ${name(line)}.`,
    },

    wings: {
      /** `cases` is how many the reasoning went through. */
      seenByAll: (note: Note, cases: number) =>
        `${["In short", "Either way"][cases - 1] ?? "In each case"}, ${holds(note)}, so a cell that sees ${note.cells.length === 2 ? "both" : "all of them"} can't be ${note.digit}.`,
      pivotNudge: (unit: Unit, notes: number) =>
        `Look in ${name(unit)} for a cell with ${number(notes)} candidates, and at the cells it sees that have only two.`,
      pivot: (pivot: Notes, wings: Notes[]) =>
        `The pivot, ${pivot.cells[0]}, is ${or(pivot.digits)}. It sees ${number(wings.length)} wings: ${and(wings.map(({ cells, digits }) => `${cells[0]} (${or(digits)})`))}.`,
      forces: (pivot: string, digit: number, wing: string, forced: number) =>
        `If ${pivot} is ${digit}, ${wing} must be ${forced}.`,
      itself: (pivot: string, digit: number) => `Otherwise ${pivot} is ${digit} itself.`,
      fourNudge: (unit: Unit) =>
        `Look in and around ${name(unit)} for four cells with only four candidates between them.`,
      fillsOne: ({ cells, digit }: Note) =>
        `The ${digit} fits only ${and(cells)}${plural(cells, "", ", which see each other")}.`,
      fourthCell: (digit: number) =>
        `So each of those digits fills one cell at most, and that leaves a cell for the ${digit}.`,
      twinsNudge: (unit: Unit) => `Look for two cells with the same two candidates, one of them in ${name(unit)}.`,
      twins: (cells: string[], digits: number[]) => `Both ${and(cells)} are ${or(digits)}.`,
      onlyIn: ({ cells, digit }: Note, unit: Unit) => `In ${name(unit)}, the ${digit} can only go in ${or(cells)}.`,
      seesAndMust: (cell: string, digit: number, wing: string, forced: number) =>
        `If ${cell} is ${digit}, ${wing} sees it and must be ${forced}.`,
    },

    sueDeCoq: {
      nudge: (one: Unit, other: Unit) => `Look at the cells where ${name(one)} meets ${name(other)}.`,
      core: (one: Unit, other: Unit, { cells, digits }: Notes) =>
        `Where ${name(one)} meets ${name(other)}, ${and(cells)} have the candidates ${and(digits)}.`,
      wing: ({ cells, digits, unit }: NotesInUnit) => `In ${name(unit)}, ${and(cells)} can only hold ${or(digits)}.`,
      /** `loose` are the digits, if any, that only the cells in both units have. */
      count: (size: number, one: NotesInUnit, other: NotesInUnit, loose: number[]) => {
        const [first, second] = [one, other].map(({ digits, unit }) => `${and(digits)} once each in ${name(unit)}`);
        const uses =
          loose.length > 0
            ? `${first}, ${second}, and ${and(loose)} ${plural(loose, "once", "once each")} where they meet`
            : `${first}, and ${second}`;
        return `These ${number(size)} cells can use ${uses}. That makes just ${number(size)} digits, so every one is needed.`;
      },
      rest: (one: Unit, digits: number[], other: Unit, otherDigits: number[]) =>
        `So the rest of ${name(one)} can't be ${or(digits)}, and the rest of ${name(other)} can't be ${or(otherDigits)}.`,
    },

    /** A rectangle's roof is its corners that have other notes than the two that all share. */
    uniqueness: {
      nudge: (units: Unit[]) => `Look in ${names(units)} for a rectangle of cells that share two digits.`,
      corners: ({ cells, digits }: Notes) => `The cells ${and(cells)} all have the candidates ${and(digits)}.`,
      danger: (digits: number[]) =>
        `If all four corners ended up as ${and(digits)}, the two digits could be swapped to give a second solution. This puzzle has only one, so that can't happen.`,
      oneRoof: (roof: string) => `Three corners have no other candidates. Only ${roof} can break the pattern.`,
      mustBe: (cell: string, digits: number[]) => `So ${cell} must be ${or(digits)}.`,
      oneExtra: ({ cells, digit }: Note) =>
        `The only other candidate in the corners is ${digit}, so ${or(cells)} must be ${digit}.`,
      seesAll: ({ cells, digit }: Note) =>
        `A cell that sees ${cells.length === 2 ? "both" : "all"} of them can't be ${digit}.`,
      extrasMakeSet: (roof: Notes, { cells, digits }: Notes) =>
        `To break the pattern, ${or(roof.cells)} must be ${or(roof.digits)}. That corner and ${and(cells)} make ${number(digits.length)} cells with only ${number(digits.length)} digits between them: ${and(digits)}.`,
      setUsedUp: (units: Unit[]) =>
        `They use up these digits, so no cell of ${or(units.map(name))} outside the pattern can take one.`,
      lockedInRoof: (digit: number, units: Unit[], roof: string[]) =>
        `Two corners have no other candidates. In ${names(units)}, the ${digit} can only go in ${or(roof)}, so one of those is ${digit}.`,
      neither: (digit: number) =>
        `If the other were ${digit}, the pattern would be complete, so neither can be ${digit}.`,
      lockedInCorners: (digit: number, units: Unit[]) =>
        `In ${names(units)}, the ${digit} can only go in the corners, so it takes two opposite ones.`,
      wrongDiagonal: (roof: string[], other: number) =>
        `If it took ${and(roof)}, the two remaining corners would both be ${other} and complete the pattern.`,
      hidden: (locked: number, units: Unit[], corner: string, digit: number, beside: string[], opposite: string) =>
        `In ${names(units)}, the ${locked} can only go in the corners. So if ${corner} were ${digit}, ${and(beside)} would both be ${locked}, which leaves ${opposite} only ${digit}.`,
      wouldComplete: (corner: string, digit: number) =>
        `That would complete the pattern, so ${corner} can't be ${digit}.`,
      entries: ({ cells, digits }: Notes, open: string[]) =>
        `The cells ${and(cells)} hold ${and(digits)}, and none of them is a given. They form a rectangle with ${and(open)}.`,
      lastCorner: (corner: string) => `Only ${corner} can still break the pattern.`,
      cannotBe: ({ cells, digit }: Note) => `So ${cells[0]} can't be ${digit}.`,
      wayOut: ({ cells, digit }: Note) => `The only way out is for ${or(cells)} to be ${digit}.`,
      bugNudge: "Count the candidates in each empty cell. One cell is unlike the rest.",
      bugCell: (cell: string, digits: number[]) =>
        `Every empty cell has two candidates, except ${cell}, which has ${and(digits)}.`,
      bugDanger: (cell: string, digit: number, unit: Unit) =>
        `In ${name(unit)}, the ${digit} has three places. Without the ${digit} in ${cell}, every missing digit would have exactly two places in each ${and(grid.units)}. Then, given any solution, taking the other candidate in every cell would give a second one.`,
      bugEscape: (cell: string, digit: number) => `This puzzle has only one solution, so ${cell} must be ${digit}.`,
    },

    chains: {
      oneDigitNudge: (unit: Unit, digit: number) =>
        `Start in ${name(unit)}, and follow the ${digit}s through units that have only two.`,
      twoNotesNudge: (unit: Unit) => `Start in ${name(unit)}, and follow the cells that have only two candidates.`,
      mixedNudge: (unit: Unit) =>
        `Start in ${name(unit)}, and follow cells with two candidates and digits with two places.`,
      groupedNudge: (unit: Unit) =>
        `Start a chain in ${name(unit)}. Where a ${box} meets a line, count a digit's places there as one.`,
      /** `off` is supposed false, and that makes `on` true. */
      start: (off: Note, on: LinkedNote) => `Suppose ${lacks(off)}. Then ${strongLink(on)}.`,
      /** The note before makes `off` false, and that makes `on` true. */
      hop: (off: LinkedNote, on: LinkedNote) =>
        `That takes ${off.digit} from ${and(off.cells)}${within(off.units)}, ${on.units.length > 0 ? `so ${strongLink(on)}` : `leaving it ${on.digit}`}.`,
      /** The same, where the note before is in the cell that loses `off`. */
      cellHop: (off: number, on: LinkedNote) => `That cell is then not ${off}, so ${strongLink(on)}.`,
      /** The same, where it is a cage or a clue that makes `off` false. */
      ruleHop: (rule: Unit, off: Note, on: LinkedNote) =>
        `${capital(ruling(rule))} then takes ${off.digit} from ${off.cells[0]}, so ${strongLink(on)}.`,
      eitherEnd: (first: Note, last: Note) => `So at least one of these is true: ${holds(first)}, or ${holds(last)}.`,
      /** `ends` is how many cells the two ends have. */
      seesEnds: (losers: string[], digit: number, ends: number) =>
        `Whichever it is, ${see(losers)} ${ends > 2 ? "all of these cells" : "both cells"} and can't be ${digit}.`,
      /** One end is `own` in this cell, and the other is `seen`, whose digit the cell loses. */
      losesToEither: (cell: string, own: number, seen: Note) =>
        `If ${cell} is ${own}, it is not ${seen.digit}. If ${holds(seen)}, ${cell} sees that cell, and again is not ${seen.digit}.`,
      /** One end rules out `lost`, by `rule` if there is one. */
      endTakes: (end: Note, lost: Note, rule?: Unit) =>
        `If ${holds(end)}, ${rule ? ruling(rule) : "that"} takes ${lost.digit} from ${lost.cells[0]}.`,
      provesItself: (note: Note) =>
        `So supposing that ${lacks(note)} proves that it is ${note.digit} after all. It can be nothing else.`,
      loop: (first: Note) =>
        `And that means ${lacks(first)}, which is where we began: the chain is a loop. If ${holds(first)} instead, the loop runs backwards, and all that was false in it is true.`,
      /** This and the next two are clauses for `loopSettles`. */
      settledCell: (cell: string, digits: number[]) => `${cell} is ${or(digits)}`,
      settledDigit: (note: Note) => holds(note),
      settledEither: (one: Note, other: Note) => `${holds(one)} or ${holds(other)}`,
      loopSettles: (clauses: string[]) =>
        `Either way, ${clauses.join("; ")}. A candidate that leaves no room for this is false.`,
      remoteNudge: (unit: Unit) => `Start in ${name(unit)}, and look for a run of cells with the same two candidates.`,
      remoteCells: ({ cells, digits }: Notes) =>
        `${and(cells)} can each be only ${or(digits)}, and each sees the next, so the two digits take turns along them.`,
      remoteTurns: (first: Note, rest: Note[], other: number) =>
        `If ${holds(first)}, then ${and(rest.map(holds))}. If ${first.cells[0]} is ${other}, they all swap.`,
      remoteEnds: (ends: string[], digits: number[], losers: string[]) =>
        `Either way, one of ${and(ends)} is ${digits[0]} and the other is ${digits[1]}. ${see(losers)} both, and can be neither.`,
    },

    coloring: {
      nudge: (digit: number) => `Look at the ${and(grid.units.map(kinds))} where ${digit} has only two places.`,
      pairs: (digit: number, pairs: NotesInUnit[]) =>
        `${digit} has just two places in ${pairList(pairs)}. In each pair, one cell is ${digit} and the other is not.`,
      morePairs: (pairs: NotesInUnit[]) => `The same goes for ${pairList(pairs)}.`,
      colors: (digit: number, first: string[], second: string[]) =>
        `Give the two cells of each pair different colours: one for ${and(first)}, the other for ${and(second)}. Every cell of one colour is ${digit}, and no cell of the other.`,
      clash: ({ cells, digit }: Note, unit?: Unit) =>
        `But ${and(cells)} have the first colour and ${unit ? `share ${name(unit)}` : "see each other"}, so they can't both be ${digit}. The first colour is the false one.`,
      seesBoth: (losers: string[], digit: number) =>
        `${see(losers)} a cell of each colour, and so ${aDigit(digit)} either way.`,
    },

    medusa: {
      nudge: (unit: Unit) =>
        `Start in ${name(unit)}, and colour outwards through cells with two candidates and digits with two places.`,
      pairs: "Follow pairs of candidates in which one is true and the other false.",
      colors: (first: Notes[], second: Notes[]) => {
        const [one, other] = [first, second].map((color) =>
          color.map(({ cells, digits }) => `${digits[0]} in ${and(cells)}`).join("; "),
        );
        return `Give the two of each pair different colours. The first is ${one}. The second is ${other}. One colour is true throughout, and the other false.`;
      },
      /** The `lost` candidate clashes with these two, one of each colour. */
      trapped: (lost: Note, first: Note, second: Note) =>
        `Either the ${digitIn(first)} or the ${digitIn(second)} is true, and each rules out ${digitIn(lost)}.`,
      clash: (notes: Note[]) =>
        `But ${and(notes.map((note) => `the ${digitIn(note)}`))} have the first colour, and can't both be true.`,
      emptied: (cell: string, seen: Note[]) =>
        `But the first colour would leave ${cell} no digit, as it sees ${and(seen.map((note) => `the ${digitIn(note)}`))}.`,
      firstIsFalse: "So the first colour is the false one.",
    },

    /** A set goes by its letter. */
    almostLocked: {
      nudge: (unit: Unit) => `Start in ${name(unit)}, and look for cells with just one digit too many between them.`,
      set: (set: string, { cells, digits }: Notes, unit?: Unit) =>
        `Set ${set} is ${and(cells)}${unit ? ` in ${name(unit)}` : ""}, with the candidates ${and(digits)}.`,
      mayShare: "Sets may share cells.",
      oneToSpare: "Each set has one digit more than it has cells, so if it loses one it must hold all the rest.",
      suppose: (set: string, digit: number) => `Suppose ${set} has no ${digit}.`,
      loses: (set: string, { cells, digit, units }: LinkedNote) =>
        `That takes ${digit} from ${and(cells)}${within(units)}, so ${set} has no ${digit}.`,
      /** The set must hold all of `digits`, and the reasoning goes on from `held`. */
      locks: (set: string, digits: number[], held: Note) =>
        digits.length === 1
          ? `Then ${set} must be ${held.digit}.`
          : `Then ${set} must hold ${digits.length > 2 ? "all of" : "both"} ${and(digits)}, with the ${held.digit} in ${or(held.cells)}.`,
      eitherSet: (first: string, last: string, { cells, digit }: Note) =>
        `So ${first} or ${last} holds ${aDigit(digit)}, in ${or(cells)}.`,
      seesEvery: (losers: string[], { cells, digit }: Note) =>
        `${see(losers)} ${plural(cells, "that cell", "every one of those cells")} and can't be ${digit}.`,
      loop: (first: string, { digit, units }: LinkedNote) =>
        `That takes ${digit} from ${first}${within(units)}, which is where we began: the sets form a loop. Each loses one of the two digits that link it to the others, and holds all the rest.`,
      /** A clause for `loopSettles`, like those of `chains`. */
      keeps: (set: string, digits: number[]) => `${set} keeps its ${and(digits)}`,
      loopSettles: (clauses: string[]) =>
        `Either way, ${clauses.join("; ")}. A candidate that sees all the places for one of these digits is false.`,
      stemNudge: (unit: Unit) =>
        `In ${name(unit)}, look for a cell whose every candidate would lock a set of cells that it sees.`,
      stem: (stem: string, digits: number[]) =>
        `${stem} must be ${or(digits)}. Follow what each would do to a set of cells nearby.`,
      petal: (stem: string, { cells, digit }: Note) =>
        `If ${stem} is ${digit}, that takes ${digit} from ${and(cells)}.`,
      stemItself: (stem: string, digit: number) => `Or else ${stem} is ${digit} itself.`,
      whateverStem: (stem: string, { cells, digit }: Note) =>
        `Whatever ${stem} is, there is ${aDigit(digit)} in ${or(cells)}.`,
    },

    /** A `result` or a `deadEnd` is a clause that another of these functions made. */
    proofs: {
      /** The dead end is in `finish`, unless that is `start` too. */
      tryNudge: (digit: number, start: Unit, finish?: Unit) =>
        `Try the places for ${digit} in ${name(start)}, and follow the singles. One of them leads to a dead end ${finish ? `in ${name(finish)}` : "there"}.`,
      testsNudge: "When the singles run out, try a second digit in the same way.",
      outline: ({ cells, digit }: Note, deadEnd: string) =>
        `We will show that ${cells[0]} can't be ${digit}, because then ${deadEnd}.`,
      /** `tested` is empty if there are too many to name. */
      outlineTests: (count: number, tested: Note[]) =>
        `The singles run out on the way, so the proof stops ${["once", "twice"][count - 1] ?? `${number(count)} times`} to test another candidate and rule it out${tested.length > 0 ? `: ${and(tested.map(digitIn))}` : ""}.`,
      outlineInnerTests: (count: number) =>
        `That takes ${number(count)} more ${count === 1 ? "test" : "tests"}, one level down or deeper.`,
      suppose: (note: Note) => `Suppose ${holds(note)}.`,
      test: (outer: Note, note: Note) => `Still supposing that ${holds(outer)}, test whether ${holds(note)}.`,
      testFails: (note: Note) => `So that test fails: ${lacks(note)}.`,
      /** A test of a very long proof, with the `count` of digits that it places on the way. */
      testInShort: (note: Note, count: number, deadEnd: string) =>
        `Testing ${digitIn(note)} fails: after ${count} more ${count === 1 ? "digit" : "digits"}, not shown here, ${deadEnd}.`,
      deadEnd: ({ cells, digit, units: [unit] }: LinkedNote) =>
        unit ? `${name(unit)} has no place left for ${digit}` : `${cells[0]} has no digit left`,
      impossible: (note: Note, deadEnd: string) => `So if ${holds(note)}, ${deadEnd}, which is impossible.`,

      /** The digit just placed takes `lost` from the cell. With no digit `left`, here and below, it is a dead end. */
      cellLoses: (cell: string, lost: number, left?: number) =>
        `That takes ${lost} from ${cell}, leaving it ${left ?? "no digit"}.`,
      /** The cell sees the digits in `seen`, and is known by now not to be any of `lacking`. */
      cellLeft: (cell: string, seen: Note[], lacking: number[], left?: number) => {
        const reasons = seen.length > 0 ? [`sees ${and(seen.map((note) => `the ${digitIn(note)}`))}`] : [];
        if (lacking.length > 0) reasons.push(`is not ${or(lacking)}`);
        const result = left ? `can only be ${left}` : "has no digit left";
        return reasons.length > 0
          ? `Now ${cell} ${clauses(reasons)}, so it ${result}.`
          : `As it is, ${cell} ${result}.`;
      },
      placeLeft: (unit: Unit, digit: number, left?: string) =>
        left
          ? `the only place for ${digit} in ${name(unit)} is ${left}`
          : `${name(unit)} has no place left for ${digit}`,
      /** The digit just placed sees these places. */
      placesLost: ({ cells, digit }: Note, result: string) => `That takes ${digit} from ${and(cells)}, so ${result}.`,
      /** The digit just placed fills this place. */
      cellIsTaken: ({ cells, digit }: Note, result: string) => `Then ${cells[0]} is not ${digit}, so ${result}.`,
      /** The digit's places are seen by a copy of it, filled by other digits, or known by now to lack it. */
      unitLeft: (digit: number, blocked: Blocked[], filled: string[], lacking: string[], result: string) => {
        const reasons = blocked.map(({ by, cells }) => `the ${digit} in ${by} rules out ${and(cells)}`);
        if (filled.length > 0) reasons.push(`${and(filled)} ${plural(filled, "is", "are")} taken`);
        if (lacking.length > 0) reasons.push(lacks({ cells: lacking, digit }));
        if (reasons.length === 0) return `As it is, ${result}.`;
        return `${blocked.length > 0 ? capital(clauses(reasons)) : `Now ${clauses(reasons)}`}, so ${result}.`;
      },
      /** The rule's cells by now hold `held` and lack `lost`, so it rules out `excluded`, or else fails. */
      byRule: (rule: Unit, held: Note[], lost: Notes[], excluded?: Notes[]) => {
        const facts = [...held.map(digitIn), ...lost.map(({ cells, digits }) => `no ${or(digits)} in ${or(cells)}`)];
        return `${facts.length > 0 ? `With ${and(facts)}` : "As it is"}, ${excluded ? `${ruling(rule)} takes ${from(excluded)}` : ruleFails(rule)}.`;
      },
      ruleFails,

      cellNudge: (unit: Unit, count: number) =>
        `In ${name(unit)}, find a cell with ${number(count)} candidates. Follow each in turn, and look for something that they agree on.`,
      unitNudge: (unit: Unit, digit: number) =>
        `In ${name(unit)}, follow each place for ${digit} in turn, and look for something that they agree on.`,
      cellCases: (cell: string, digits: number[]) => `${cell} must be ${or(digits)}.`,
      unitCases: ({ cells, digit }: Note, unit: Unit) => `The ${digit} of ${name(unit)} must go in ${or(cells)}.`,
      outlineCases: (changes: Notes[]) => `We will show that each of these cases takes ${from(changes)}.`,
      case: (ordinal: number, note: Note) => `Case ${ordinal}: ${holds(note)}.`,
      atOnce: "That does it at once.",
      asInCase: (ordinal: number, end: Note) => `From there it goes on as in case ${ordinal}, until ${holds(end)}.`,
      /** Each case ends on one of `ends`. */
      everyCase: (ends: Note[], changes: Notes[]) =>
        ends.length === 1
          ? `In every case ${holds(ends[0])}, and that takes ${from(changes)}.`
          : `One of the cases is true, so ${list(ends.map(holds), ", ", ", or ")}. Each of those takes ${from(changes)}.`,

      lastNoteNudge: (unit: Unit) => `Look for a cell in ${name(unit)} with only one candidate.`,
      lastNote: (cell: string, digit: number) => `If ${cell} is not ${digit}, it has no digit left.`,
    },
  };
}

/** The sentences of the standard grid's strategies. */
export type Sentences = ReturnType<typeof standard>;
