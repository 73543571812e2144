// How links and saves write a player's work: as the cells in which it differs from other work on the same puzzle.
// docs/demo.md promises this format for good.
import { tidyRules } from "../grid/choice.js";
import { digitAt, symbolOf, type Work, withDigit } from "../grid/position.js";
import { Unreadable } from "./unreadable.js";

const CELL = /^(\d+)-([1-9A-G])?(?:n([1-9A-G]+))?(?:c([1-9A-G]+))?(?:k((?:[\dA-G][1-6])+))?$/;

/** Each save writes the whole history again, so every work is spelt only once. */
const spellings = new WeakMap<Work, string[]>();

function spell(work: Work): string[] {
  const tagged = (tag: string, digits: number[]): string =>
    (digits.length > 0 ? tag : "") + digits.map(symbolOf).join("");
  const cells =
    spellings.get(work) ??
    work.notes.map((notes, index) => {
      const entry = work.values[index] === work.givens[index] ? "" : work.values[index];
      const colours = Object.entries(work.colours[index]).flat().map(Number);
      return entry + tagged("n", notes) + tagged("c", work.corners[index]) + tagged("k", colours);
    });
  spellings.set(work, cells);
  return cells;
}

/** The changes that lead from `base` to `work`. There are none if the two are the same. */
export function encodeChanges(base: Work, work: Work): string {
  const before = spell(base);
  return spell(work)
    .flatMap((cell, index) => (cell === before[index] ? [] : [`${index}-${cell}`]))
    .join(".");
}

/** The reverse of {@link encodeChanges}. */
export function decodeChanges(base: Work, changes: unknown): Work {
  const misfit = (): Unreadable => new Unreadable("its entries and notes do not fit its puzzle");
  if (typeof changes !== "string") throw misfit();
  const size = Math.sqrt(base.givens.length);
  const digitsIn = (symbols = ""): number[] => {
    const digits = [...symbols].map((_, place) => digitAt(symbols, place));
    if (digits.some((digit) => digit > size)) throw misfit();
    return digits;
  };
  const setIn = (symbols?: string): number[] => [...new Set(digitsIn(symbols))].sort((one, other) => one - other);

  const work = { ...base, notes: [...base.notes], corners: [...base.corners], colours: [...base.colours] };
  for (const change of changes ? changes.split(".") : []) {
    const [, place, entry, notes, corners, colours = ""] = CELL.exec(change) ?? [];
    const index = Number(place);
    const given = digitAt(base.givens, index);
    if (Number.isNaN(given) || (given && entry) || ((given || entry) && (notes || corners))) throw misfit();
    work.values = withDigit(work.values, index, given || (digitsIn(entry)[0] ?? 0));
    work.notes[index] = setIn(notes);
    work.corners[index] = setIn(corners);
    const pairs = colours.match(/../g) ?? [];
    work.colours[index] = Object.fromEntries(pairs.map(([digit, colour]) => [digitsIn(digit)[0], Number(colour)]));
  }
  return work;
}

/** Whether two puzzles are the same, with the same work on them. */
export function isSameWork(one: Work, other: Work): boolean {
  return one.givens === other.givens && !encodeChanges(one, other) && spellRules(one) === spellRules(other);
}

/** Rules from a link, a save and the editor have their fields in different orders. */
function spellRules({ rules }: Work): string {
  const inOrder = (_: string, value: unknown): unknown =>
    value?.constructor === Object ? Object.entries(value).sort() : value;
  return JSON.stringify(tidyRules(rules), inOrder);
}
