// The strategies of clues. Most tell the clue's rule, then one move within it, and then what follows.
import type { AllSentences } from "../../languages/areas.js";
import type { Rules } from "../../types.js";
import type { Side } from "../clue-terms.js";
import type { Deduction, Part, StageText } from "../evidence.js";
import { formOf } from "../forms.js";
import {
  bounds,
  type ClueNarrator,
  MOVES,
  type Move,
  numbersOf,
  pair,
  run,
  statement,
  sum,
  withRole,
} from "./clue-moves.js";
import { type Explanation, range } from "./shared.js";

type OfClue = Explanation<Part[], AllSentences>;

/** Points to the kind of clue and the box in which the step acts. */
function nudge(step: Deduction, clue: Part, tell: ClueNarrator): StageText {
  const [row, column] = step.placements[0] ?? step.removals[0];
  const cell = clue.cells.find((own) => own[0] === row && own[1] === column) ?? clue.cells[0];
  const { called } = tell.ruleOf(clue);
  return tell.nudge(cell, (box) =>
    tell.say.clues.nudge({ ...box, called: called && { ...called, phrase: called.noun } }, box),
  );
}

const explain =
  (move: (parts: Part[], tell: ClueNarrator, step: Deduction) => string[]): OfClue =>
  (step, tell) => {
    const [clue, first] = step.parts;
    const sentences = move(step.parts, tell, step);
    const reasons = sentences.slice(0, -1);
    return [
      nudge(step, clue, tell),
      { text: statement(clue, tell, first), parts: [0] },
      ...(reasons.length > 0 ? [tell.join(...reasons)] : []),
      tell.conclude(step, sentences[reasons.length]),
    ];
  };

/** A move whose sentences are all conclusions. */
const atOnce =
  (move: Move): Move =>
  (parts, tell) => [tell.join(...move(parts, tell))];

const thermo: Move = ([, ...parts], tell) => {
  const starts = range(0, parts.length).filter((at) => parts[at].role !== "cover");
  return starts.map((start, index) => {
    const isLeast = numbersOf(parts[start])[1] === 1;
    const [from, ...rest] = parts
      .slice(start, starts[index + 1])
      .map((part) => ({ cell: tell.cellOf(part), bound: numbersOf(part)[0], isLeast }));
    return tell.say.clues.rises(from, parts[start].role === "blocker", rest);
  });
};

const sandwichEnds: Move = ([clue, ...parts], tell) => {
  const say = tell.say.clues;
  const [fewest, most] = numbersOf(clue);
  const [[losers], [ends]] = [withRole(parts, "cover"), withRole(parts, "wing")];
  return [
    say.distance(tell.ruleOf(clue).sum, fewest, most, (tell.context.rules as Rules).size),
    ...withRole(parts, "base", "blocker").map((places) => say.endPlaces(tell.note(places))),
    tell.join(
      losers.cells.length > 0 && say.noOtherEnd(tell.notes(losers), fewest, most),
      ends.cells.length > 0 && say.mustBeEnd(tell.notes(ends), fewest, most),
    ),
  ];
};

const sandwichFilling: Move = ([clue, ...parts], tell) => {
  const say = tell.say.clues;
  const [fewest, most] = numbersOf(clue);
  const { sum: total } = tell.ruleOf(clue);
  const starts = range(0, parts.length).filter((at) => parts[at].role === "pivot");
  const spans = starts.map((start, index) => {
    const [ends, ...rest] = parts.slice(start, starts[index + 1]);
    const fillings = withRole(rest, "set").map(({ digits }) => digits);
    return { ends: tell.cells(ends.cells), fillings, bound: numbersOf(rest[0])[0] };
  });
  const failed = spans.filter(({ fillings }) => fillings.length === 0);
  return [
    say.distance(total, fewest, most, (tell.context.rules as Rules).size),
    say.spans(spans.map(({ ends }) => ends)),
    ...failed.map(({ ends, bound }) => say.spanFails(ends, total, bound)),
    say.fillings(spans.filter((span) => !failed.includes(span))),
  ];
};

function neededDigit(parts: Part[], tell: ClueNarrator, step: Deduction): string[] {
  const say = tell.say.clues;
  const [places, form] = [parts[parts.length - 1], formOf(step)];
  const pairs = withRole(parts, "set");
  const reasons =
    form === "pair"
      ? [
          say.pairsLeft(
            tell.cells(pairs[0].cells),
            pairs.map(({ digits }) => digits),
          ),
        ]
      : MOVES[form](parts.slice(0, -1), tell);
  const opening = form === "pair" || form === "run" ? [] : [say.without(places.digits[0])];
  const needs = say.needs(tell.ruleOf(parts[0]), tell.note(places));
  const sees = step.removals.length > 0 && say.seenBy(tell.cells(step.removals), tell.note(places));
  return [...opening, ...reasons, tell.join(needs, tell.leaps(step.removals, places.cells), sees)];
}

const sides: OfClue = (step, tell) => {
  const say = tell.say.clues;
  const [first, second, reason, ...clues] = step.parts;
  const names: Side[] = formOf(step) === "oddAndEven" ? ["odd", "even"] : ["low", "high"];
  const [own, other] = first.digits[0] === 1 ? names : names.reverse();
  const [firsts, seconds] = [tell.cells(first.cells), tell.cells(second.cells)];
  const isKnown = reason.role !== "contradiction";
  const rules = clues.length > 2 ? [] : clues.map((clue) => tell.ruleOf(clue));
  return [
    nudge(step, clues[0], tell),
    {
      text: tell.join(say.turns(rules, own, first.digits, other, second.digits), say.twoSets(firsts, seconds)),
      parts: [0, 1, ...range(3, step.parts.length)],
    },
    tell.conclude(
      step,
      isKnown
        ? say.sideKnown(tell.notes(reason), own)
        : say.sideFails(firsts, own, say.crowded(tell.notesInUnit(reason))),
      isKnown ? say.sides(firsts, own, seconds, other) : say.sides(firsts, other, seconds, own),
    ),
  ];
};

const ruleKey = ({ groups, numbers }: Part): string => `${groups} ${numbers}`;

/** The note, what its clues and peers lose, and the `contradiction` or the move that breaks a clue. */
const supposing: OfClue = (step, tell) => {
  const { clues: say, proofs } = tell.say;
  const { parts, links } = step;
  const [assumed] = parts;
  const form = formOf(step);
  const isSpoiled = form in MOVES;
  const endAt = isSpoiled ? parts.map(({ role }) => role).lastIndexOf("clue") : parts.length - 1;
  const end = parts[endAt];
  const effects = parts.slice(0, endAt).flatMap((part, at) => {
    // One sentence has all the cells that a clue narrows.
    if (part.role === "clue") {
      const isAlike = (other: number): boolean =>
        other < endAt && parts[other]?.role === "clue" && ruleKey(parts[other]) === ruleKey(part);
      const left: number[][] = [];
      for (let own = at; isAlike(own); own += 2) left.push([...parts[own + 1].cells[0], ...parts[own + 1].digits]);
      return isAlike(at - 2) ? [] : say.leaves(tell.ruleOf(part), tell.changes(left));
    }
    const cause = parts[links.find(({ to }) => to === at)?.from ?? -1];
    return cause ? [tell.leaps(cause.cells, part.cells), say.takes(tell.note(cause), tell.cells(part.cells))] : [];
  });
  const deadEnd = isSpoiled
    ? proofs.ruleFails(tell.ruleOf(end))
    : form === "crowded"
      ? say.crowded(tell.notesInUnit(end))
      : proofs.deadEnd(tell.linkedNote(end));
  const before =
    form === "emptiedUnit"
      ? proofs.unitCases(tell.note(end), tell.unitOf(end))
      : form === "emptiedCell" && say.holds(tell.notes(end));
  const alike = tell.cells(step.removals).filter((cell) => cell !== tell.cellOf(assumed));
  return [
    tell.nudge(assumed.cells[0], (box) => say.tryNudge(assumed.digits[0], box)),
    ...(before ? [{ text: before, parts: [endAt] }] : []),
    { text: tell.join(proofs.suppose(tell.note(assumed)), ...effects), parts: range(0, endAt) },
    ...(isSpoiled ? [tell.join(statement(end, tell), ...MOVES[form](parts.slice(endAt), tell))] : []),
    tell.conclude(step, proofs.impossible(tell.note(assumed), deadEnd), alike.length > 0 && say.likewise(alike)),
  ];
};

/** The stages of each strategy of the family. */
export const clueExplanations = () => ({
  ODD_EVEN: explain(([, cover], tell) => [tell.say.clues.only(tell.notes(cover))]),
  CLUE_LAST_CELL: explain((parts, tell, step) => MOVES[formOf(step)](parts, tell)),
  CLUE_PARTNER: explain((parts, tell, step) =>
    formOf(step) === "never"
      ? [tell.join(...parts.slice(1).map((part) => tell.say.clues.lonely(tell.notes(part))))]
      : pair(parts, tell),
  ),
  NO_PARTNER: explain(atOnce(pair)),
  NO_MARK: explain(([, from, ...barred], tell) => [
    tell.say.clues.barred(
      tell.notes(from),
      barred.map((part) => tell.notes(part)),
    ),
  ]),
  THERMO_BOUNDS: explain(atOnce(thermo)),
  RENBAN_RANGE: explain(run),
  SUM_BOUNDS: explain(bounds),
  SUM_GAP: explain(sum),
  SANDWICH_ENDS: explain(sandwichEnds),
  SANDWICH_FILLING: explain(sandwichFilling),
  CLUE_DIGIT: explain(neededDigit),
  ALTERNATING_SIDES: sides,
  SIDE_COUNT: sides,
  CLUE_SQUEEZE: supposing,
  SPOILED_CLUE: supposing,
  KNOCK_ON: supposing,
});
