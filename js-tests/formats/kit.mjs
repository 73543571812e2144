// What the reader's tests share.
import assert from "node:assert/strict";
import { load } from "../package.mjs";

export const main = load();
export const variants = load("/variants");

export const A = "310084002200150006570003010423708095760030000009562030050006070007000900000001500";
export const A_SOLVED = "316984752298157346574623819423718695765439128189562437851396274637245981942871563";
export const B = "000085010000000542000200030007001250051040980026500400060003000894000000070950000";
export const B_SOLVED = "732485619618379542549216837487691253351742986926538471165823794894167325273954168";
/** Its first row, last row and last column are empty. */
export const HOLLOW = "000000000200150000570003010423708090760030000009562030050006070007000900000000000";

/** Each entry as its givens or as its message. */
export const read = (text, api = main) =>
  Array.from(api.readPuzzles(text), ({ position, error }) => position?.givens ?? error.message);

export const isError = (entry) => entry.startsWith("Line ");

/** Checks each `[text, expected]`, and reports several that fail, not only the first. */
function expectAll(cases, isRight, api) {
  const wrong = cases.filter(([text, expected]) => !isRight(read(text, api), expected));
  const report = wrong
    .slice(0, 6)
    .map(
      ([text, expected]) =>
        `${text.slice(0, 600)}\n=> ${read(text, api).slice(0, 4).join(" | ")}\nnot ${`${expected}`.slice(0, 90)}`,
    );
  assert.ok(wrong.length === 0, `${wrong.length} of ${cases.length}:\n${report.join("\n\n")}`);
}

/** Each text must give just its puzzles. */
export const expectPuzzles = (cases, api) => expectAll(cases, (found, puzzles) => `${found}` === `${puzzles}`, api);

/** Each text must give errors alone, and the first must hold the words. */
export const expectErrors = (cases, api) =>
  expectAll(cases, (found, words) => found[0]?.includes(words) && found.every(isError), api);

/** A seeded source of whole numbers below a bound. */
export function seeded(seed) {
  let state = seed;
  const below = (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
  const shuffled = (items) =>
    Array.from(items, (item) => [below(2 ** 30), item])
      .sort((one, other) => one[0] - other[0])
      .map(([, item]) => item);
  return { below, shuffled, pick: (items) => items[below(items.length)] };
}

export const range = (count) => [...Array(count).keys()];

/** A puzzle with this many givens. As in any proper one, no band has two empty rows. */
export function randomPuzzle(random, givens) {
  const [solution, labels] = [random.pick([A_SOLVED, B_SOLVED]), random.shuffled("123456789")];
  const [bands, stacks] = [random.shuffled([0, 3, 6]), random.shuffled([0, 3, 6])];
  const kept = new Set(random.shuffled(range(81)).slice(0, givens));
  const digit = (cell) =>
    solution[
      (bands[Math.floor(cell / 27)] + (Math.floor(cell / 9) % 3)) * 9 + stacks[Math.floor(cell / 3) % 3] + (cell % 3)
    ];
  const puzzle = range(81)
    .map((cell) => (kept.has(cell) ? labels[digit(cell) - 1] : 0))
    .join("");
  const isProper = puzzle.match(/.{27}/g).every((band) => band.match(/.{9}/g).filter((row) => +row === 0).length < 2);
  return isProper ? puzzle : randomPuzzle(random, givens);
}
