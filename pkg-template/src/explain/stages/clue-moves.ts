// The moves within one clue. Each takes its parts, the clue first, and gives the sentences of its reasoning.
import { CLUE_TYPES } from "../../generated/rules.js";
import type { AllSentences } from "../../languages/areas.js";
import type { Clue, MarkType, Rules } from "../../types.js";
import type { Part } from "../evidence.js";
import { CLUE } from "../geometry.js";
import type { Narrator } from "../narrator.js";

export type ClueNarrator = Narrator<AllSentences>;

/** The reasoning, and last a sentence that can stand alone. */
export type Move = (parts: Part[], tell: ClueNarrator) => string[];

export const withRole = (parts: Part[], ...roles: Part["role"][]): Part[] =>
  parts.filter(({ role }) => roles.includes(role));

export const numbersOf = (part: Part): number[] => part.numbers ?? [];

const clueOf = ({ groups }: Part, tell: ClueNarrator): Clue | undefined =>
  groups[0]?.[0] === CLUE ? tell.context.rules?.clues?.[groups[0][1]] : undefined;

/** What a clue, or the lack of one, means. */
export function statement(part: Part, tell: ClueNarrator, from?: Part): string {
  const { clueKinds, clues } = tell.say;
  const clue = clueOf(part, tell);
  if (!clue) {
    const cells = tell.cells(part.cells);
    const middle = from ? tell.cellOf(from) : cells[0];
    const others = cells.filter((cell) => cell !== middle);
    const rule = clues.unmarked(clueKinds[CLUE_TYPES[numbersOf(part)[0]] as MarkType], middle, others);
    // A filled cell's own digit is no candidate of its neighbours anyway.
    return tell.join(rule, from?.role !== "blocker" && clues.notEqual);
  }
  const { size } = tell.context.rules as Rules;
  const { type, sum = 0, pill = 1, difference = Math.ceil(size / 2) } = clue;
  const cells = tell.cells(clue.cells);
  const terms = { cells, circle: cells.slice(0, pill), shaft: cells.slice(pill), sum, difference, size };
  return clues.means(tell.ruleOf(part), clueKinds[type].means(terms));
}

/** What one cell holds and what the other therefore may, in one direction or both. A broken pair ends with the other's notes. */
export const pair: Move = ([, ...parts], tell) => {
  const say = tell.say.clues;
  return parts.flatMap((part, at) => {
    if (part.role === "off") return say.needsPartner(tell.notes(part), tell.notes(parts[at - 1]));
    if (at % 2 === 1) return say.partners(tell.notes(parts[at - 1]), tell.notes(part));
    return at === parts.length - 1 ? say.but(tell.notes(part)) : [];
  });
};

export const run: Move = ([, ...parts], tell) => {
  const say = tell.say.clues;
  const reasons = parts.flatMap((part) => {
    if (part.role === "ruledOut") return say.runLacks(part.digits[0]);
    if (part.role === "off") return say.runMisfits(part.digits);
    return part.role === "base" || part.role === "blocker" ? say.runIncludes(tell.notes(part)) : [];
  });
  return [...reasons, say.runsLeft(withRole(parts, "set").map(({ digits }) => digits))];
};

export const bounds: Move = ([clue, ...parts], tell) => {
  const say = tell.say.clues;
  const [high, added, wanted, spare] = numbersOf(clue);
  const [circle] = withRole(parts, "pivot");
  const reasons = withRole(parts, "base", "blocker").map((part) =>
    part.role === "blocker" ? say.holds(tell.notes(part)) : say.extreme(tell.notes(part), high === 1),
  );
  const limits = withRole(parts, "cover").map((part) => {
    const [bound, least] = numbersOf(part);
    return { cell: tell.cellOf(part), bound, isLeast: least === 1 };
  });
  const goal = circle ? (numbersOf(circle)[0] === 1 ? "filled" : "circle") : "sum";
  return [
    ...reasons,
    tell.join(say.spare(high === 1, added, goal, wanted, spare), limits.length > 0 && say.limits(limits)),
  ];
};

/** "r1c1 + 3", or "10 × r1c1 + r1c2 − r1c3". Each term's number is its weight, which is multiplied by `sign`. */
function expression(terms: Part[], sign: number, tell: ClueNarrator): string {
  const isAdded = (term: Part): boolean => sign * numbersOf(term)[0] > 0;
  const written = [...terms.filter(isAdded), ...terms.filter((term) => !isAdded(term))].map((term) => {
    const weight = sign * numbersOf(term)[0];
    const times = Math.abs(weight) > 1 ? `${Math.abs(weight)} × ` : "";
    return `${weight < 0 ? "−" : "+"} ${times}${term.role === "blocker" ? term.digits[0] : tell.cellOf(term)}`;
  });
  return written.join(" ").slice(2);
}

const isInCircle = (term: Part): boolean => numbersOf(term)[0] < 0;

export const sum: Move = ([clue, ...parts], tell) => {
  const say = tell.say.clues;
  const terms = withRole(parts, "base", "blocker");
  const circle = terms.filter(isInCircle);
  const total = circle.length > 0 ? expression(circle, -1, tell) : numbersOf(clue)[0];
  const equation = `${expression(terms.slice(circle.length), 1, tell)} = ${total}`;
  const [last] = withRole(parts, "cover");
  if (last) return [say.solves(equation, tell.note(last))];
  const misses = withRole(parts, "off", "contradiction").map((part) => {
    const tried = part.role === "off" ? tell.note(part) : undefined;
    const rest = withRole(terms, "base").filter((term) => tell.cellOf(term) !== tried?.cells[0]);
    const [sign, ...numbers] = numbersOf(part);
    const [needed, ...nearest] = numbers.map((number) => `${number}`.replace("-", "−"));
    return say.misses(tried, expression(rest, sign, tell), needed, rest.length > 1 ? nearest : []);
  });
  const narrow = withRole(terms, "base").filter(({ digits }) => digits.length < (tell.context.rules as Rules).size);
  const open = tell.changes(narrow.map(({ cells, digits }) => [...cells[0], ...digits]));
  return [say.equation(equation), ...open.map(say.holds), tell.join(...misses)];
};

/** By the name of their form. */
export const MOVES: Record<string, Move> = { pair, run, bounds, sum };
