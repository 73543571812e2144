// What the hints say about sums.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./package.mjs";

const { allSteps, analyze, generatePuzzle, makeMove, nextPlacement } = load("/variants");

const SOLUTION = "316984752298157346574623819423718695765439128189562437851396274637245981942871563";
const at = (index) => [Math.floor(index / 9), index % 9];
const sumOf = (cells) => cells.reduce((sum, cell) => sum + +SOLUTION[cell], 0);
const cage = (...cells) => ({ sum: sumOf(cells), cells: cells.map(at) });

/** The solution with these cells emptied. */
function position(rules, ...empty) {
  const values = [...SOLUTION].map((digit, cell) => (empty.includes(cell) ? 0 : digit)).join("");
  return { rules: { size: 9, ...rules }, givens: values, values };
}

const told = ({ stages }) => stages.map(({ text }) => text).join(" ");

test("the rule of 45 names each clue that it counts, and counts a circle as often as it stands", () => {
  // Row 1 is 3 1 6 9 8 4 7 5 2, and the arrow from its 9 runs over the 6 to the 3.
  const arrow = { type: "arrow", cells: [3, 2, 0].map(at) };
  const start = position({ cages: [cage(4, 5, 6, 7, 8)], clues: [arrow] }, 0, 2, 3, 4, 5, 6, 9, 10);
  const step = allSteps(start, "INNIE_OUTIE").find(({ action }) => action === "Place 9 in r1c4.");
  assert.equal(
    told(step),
    "Add up the sums that the clues give in row 1, and compare that with what it must make. Row 1 adds up to 45. " +
      "The marked cage makes 26. By the arrow from r1c4 to r1c1, r1c1 + r1c3 = r1c4. That leaves out r1c2 and r1c4. " +
      "Of those, r1c2 is 1. So 2 × r1c4 must be 45 − 26 − 1 = 18. Place 9 in r1c4.",
  );
});

test("the working of every sum comes out, in every language", () => {
  const made = generatePuzzle({ killer: true, level: "expert", seed: "working" });
  for (const language of ["en", "de", "es", "ja"]) {
    const texts = analyze(made, { texts: load(`/locales/${language}`) }).steps.map(told);
    const workings = texts.flatMap((text) => [...text.matchAll(/(\d+(?: [+−×] \d+)+) = (\d+)/g)]);
    assert(workings.length > 50);
    for (const [working, left, result] of workings) {
      const terms = left.replaceAll("− ", "+ -").split(" + ");
      const product = (term) => term.split(" × ").reduce((product, factor) => product * factor, 1);
      assert.equal(
        terms.reduce((sum, term) => sum + product(term), 0),
        +result,
        working,
      );
    }
    assert(!texts.some((text) => /undefined|NaN/.test(text)));
  }
});

test("a cage's last stage names its cells or its unit, and a sum alone marks no notes", () => {
  const steps = analyze(generatePuzzle({ killer: true, level: "hard", seed: "stages" })).steps;
  for (const { strategy, stages, action } of steps.filter(({ parts }) => parts.some(({ role }) => role === "cage"))) {
    assert.match(stages.at(-1).text.replace(action, ""), /r\dc\d|(row|column|box) \d/, strategy);
    if (/^CAGE_(SUM|LAST_CELL)$/.test(strategy)) assert.deepEqual(stages[1].notes, []);
  }
  assert(steps.some(({ strategy }) => strategy === "CAGE_SUM"));
});

test("an easy killer takes one step for each digit, with no notes", () => {
  for (let made = generatePuzzle({ killer: true, level: "easy", seed: "one" }); made.values.includes("0"); ) {
    const { steps } = nextPlacement(made, { notes: "ignore" });
    assert.equal(steps.length, 1);
    made = makeMove(made, { type: "step", step: steps[0] });
  }
});
