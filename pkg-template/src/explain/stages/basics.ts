// Mistakes, singles, intersections and sets.
import type { Deduction, Part } from "../evidence.js";
import { formOf } from "../forms.js";
import { goesByCell, isSameCell, type Narrator } from "../narrator.js";
import type { Notes } from "../terms.js";
import { distinct, type Explanation, range } from "./shared.js";

/** A `base` for each wrong entry, followed by a `blocker` if it clashes, or a `contradiction` if it breaks a cage or a clue. */
export const wrongValue: Explanation = (step, tell) => {
  const say = tell.say.mistakes;
  const reasons = step.parts.map((entry, index) => {
    if (entry.role !== "base") return false;
    const clash: Part | undefined = step.parts[index + 1];
    if (clash?.role === "contradiction") return say.breaksRule(entry.digits[0], tell.cellOf(entry), tell.ruleOf(clash));
    return clash?.role === "blocker"
      ? tell.join(
          say.repeats(entry.digits[0], tell.cellOf(entry), tell.cellOf(clash), tell.units(clash.groups)[0]),
          tell.leaps(entry.cells, clash.cells),
        )
      : say.deadEnd(entry.digits[0], tell.cellOf(entry));
  });
  const focus = step.groups.filter(([kind]) => !goesByCell(kind));
  return [
    { text: say.wrongNudge(step.erasures.length, tell.units(focus)), focus },
    tell.join(...reasons),
    tell.join(tell.action(step), say.untrusted),
  ];
};

export const missingNote: Explanation<[lacking: Part]> = (step, tell) => {
  const say = tell.say.mistakes;
  const [lacking] = step.parts;
  const cell = tell.cellOf(lacking);
  return [
    tell.nudgeTo(lacking.groups[0], say.missingNudge),
    say.notesFail(cell),
    tell.conclude(step, say.stillPossible(cell, lacking.digits)),
  ];
};

/** The cell, and then a `blocker`, a `ruledOut` and a `cover` for what only a leap reaches, each if it is needed. */
type SingleParts = [single: Part, ...reasons: Part[]];

function reasonsOf(parts: SingleParts): { blockers?: Part; ruledOut?: Part; leapt?: Part } {
  const find = (wanted: Part["role"]): Part | undefined => parts.find(({ role }) => role === wanted);
  return { blockers: find("blocker"), ruledOut: find("ruledOut"), leapt: find("cover") };
}

/** What is known of why a part's cells lack its digits, when no placed digit says so. */
function whyAbsent(step: Deduction, { cells, digits }: Part, tell: Narrator): string {
  const { absent } = tell.say;
  const { earlierSteps = [] } = tell.context;
  const [shown, unshown]: number[][][] = [[], []];
  const removers: string[] = [];
  for (const cell of cells) {
    for (const digit of digits) {
      const removes = (removal: number[]): boolean => isSameCell(removal, cell) && removal.includes(digit, 2);
      const remover = earlierSteps.find(({ removals }) => removals.some(removes));
      (remover ? shown : unshown).push([...cell, digit]);
      if (remover) removers.push(tell.nameOf(remover.strategy));
    }
  }
  // The part has one cell or one digit, so any of its notes are all of some digits in all of some cells.
  const together = (notes: number[][]): Notes => ({
    cells: distinct(tell.cells(notes)),
    digits: distinct(notes.map(([, , digit]) => digit)),
  });
  return tell.join(
    unshown.length > 0 && (step.skipped ? absent.bySkippedSteps : absent.byNotes)(together(unshown)),
    shown.length > 0 && absent.byEarlierSteps(together(shown), distinct(removers)),
  );
}

export const hiddenSingle: Explanation<SingleParts> = (step, tell) => {
  const say = tell.say.singles;
  const [single] = step.parts;
  const focus = single.groups;
  const cell = tell.cellOf(single);
  const digit = single.digits[0];
  const unit = tell.unitOf(single);
  if (formOf(step) === "lastCell") {
    return [
      { text: say.fullNudge(unit), focus },
      { text: say.lastCell(unit, cell), parts: [], focus },
      say.lastDigit(unit, cell, digit),
    ];
  }
  const { blockers, ruledOut, leapt } = reasonsOf(step.parts);
  const text = tell.join(
    say.whereCan(digit, unit),
    blockers && say.placesBlocked(digit, tell.cells(blockers.cells), 1 + (ruledOut?.cells.length ?? 0)),
    blockers && tell.leaps(blockers.cells, leapt?.cells ?? []),
    ruledOut && whyAbsent(step, ruledOut, tell),
  );
  return [
    { text: say.hiddenNudge(unit), focus },
    { text, parts: range(1, step.parts.length), focus },
    say.onlyPlace(unit, cell, digit),
  ];
};

export const obviousSingle: Explanation<SingleParts> = (step, tell) => {
  const say = tell.say.singles;
  const { parts } = step;
  const [single] = parts;
  const cell = tell.cellOf(single);
  const { blockers, ruledOut, leapt } = reasonsOf(parts);
  return [
    tell.nudge(single.cells[0], say.obviousNudge),
    tell.join(
      say.whichDigits(cell),
      blockers && say.digitsTaken(blockers.digits, leapt ? [] : tell.units(blockers.groups)),
      leapt && tell.leaps(single.cells, leapt.cells),
      ruledOut && whyAbsent(step, ruledOut, tell),
    ),
    say.onlyDigit(cell, single.digits[0]),
  ];
};

export const intersection: Explanation<[places: Part, cover: Part]> = (step, tell) => {
  const say = tell.say.intersections;
  const [places, cover] = step.parts;
  return [
    tell.nudgeTo(places.groups[0], say.nudge),
    say.confined(tell.note(places), tell.unitOf(places), tell.unitOf(cover)),
    tell.conclude(step, say.claimed(places.digits[0], tell.unitOf(cover))),
  ];
};

export const obviousSet: Explanation<[set: Part]> = (step, tell) => {
  const say = tell.say.sets;
  const [set] = step.parts;
  return [
    tell.nudgeToPart(set, (unit) => say.obviousNudge(unit, set.cells.length)),
    say.obvious(tell.notes(set)),
    tell.conclude(step, say.usedUp(set.digits, tell.units(set.groups))),
  ];
};

export const hiddenSet: Explanation<[set: Part]> = (step, tell) => {
  const say = tell.say.sets;
  const [set] = step.parts;
  return [
    tell.nudgeTo(set.groups[0], (unit) => say.hiddenNudge(unit, set.cells.length)),
    say.hidden(tell.notesInUnit(set)),
    tell.conclude(step, say.noRoom),
  ];
};
