// `maxWork` bounds the whole call, in every entry and on the heaviest rules.
import assert from "node:assert/strict";
import { test } from "node:test";
import { range, seeded } from "./formats/kit.mjs";
import { load } from "./package.mjs";

const [main, variants] = ["", "/variants"].map(load);
const HARDEST = "800000000003600000070090200050007000000045700000100030001000068008500010090000400";
const NOT_REACHED = { code: "TARGET_NOT_REACHED", message: /maxWork/ };

for (const [name, api] of Object.entries({ "the main entry": main, "/variants": variants })) {
  test(`in ${name}, each call gives what it has when its work runs out, and the next call is whole`, () => {
    const [position, whole] = [{ values: HARDEST }, api.rate(HARDEST)];
    const { rating, level, isLowerBound } = api.rate(HARDEST, { maxWork: 20_000 });
    assert.deepEqual([level, isLowerBound, whole.isLowerBound], ["extreme", true, undefined]);
    assert(rating > 8 && rating <= whole.rating);
    const { status, steps } = api.nextPlacement(position, { maxWork: 20_000 });
    assert.deepEqual([status, steps.length > 0, steps.flatMap(({ placements }) => placements)], ["partial", true, []]);
    assert.throws(() => api.analyze(HARDEST, { maxWork: 20_000 }), NOT_REACHED);
    assert.throws(() => api.nextStep(position, { maxWork: 300 }), NOT_REACHED);
    assert.throws(() => api.allSteps(position, "TRIAL", { maxWork: 300 }), NOT_REACHED);
    assert.throws(() => api.solveSudoku("0".repeat(81), { limit: 1000, maxWork: 300 }), NOT_REACHED);
    assert.equal(api.generatePuzzle({ level: "expert", seed: 1 }).level, "expert");
    assert.deepEqual(api.rate(HARDEST), whole);
  });
}

test("a search for steps ends with its work, even among 256 extra regions", { timeout: 60_000 }, () => {
  const [random, { solution }] = [seeded(1), variants.dealPuzzle({ size: 16, level: "easy", seed: 1 })];
  const cellWith = (digit) => random.pick(range(256).filter((cell) => solution[cell] === digit));
  const region = () => Array.from("123456789ABCDEFG", cellWith).map((cell) => [cell >> 4, cell & 15]);
  const rules = { size: 16, clues: range(256).map(() => ({ type: "distinct", cells: region() })) };
  const position = { rules, values: solution.replace(/./g, (digit) => (random.below(6) ? "0" : digit)) };
  assert.equal(variants.solveSudoku(position, { maxWork: 30_000 }).count, 1);
  for (const strategy of ["ALS_XZ", "ALS_CHAIN", "DEATH_BLOSSOM"]) {
    assert.throws(() => variants.allSteps(position, strategy, { maxWork: 30_000 }), { message: /for steps/ });
  }
});
