// Every export, given every kind of wrong value in every place, returns or throws a SudokuError.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { inspect } from "node:util";
import { load } from "./package.mjs";
import { liteSampleCalls, PUZZLE, SOLUTION, sampleCalls, variantSampleCalls } from "./samples.mjs";

const circular = [];
circular.push(circular);

const WRONG_VALUES = [
  ...[undefined, null, true, Symbol("symbol"), 1n, () => 1],
  ...[Number.NaN, Number.POSITIVE_INFINITY, -1, -0, 0.5, 10, 2 ** 32, 2 ** 32 + 1, 1e308],
  ...["", " ", "x", "10", "\ud800", "__proto__", "constructor", "٣".repeat(81), "0".repeat(81), "1".repeat(81)],
  ...[PUZZLE.slice(1), "1".repeat(2 ** 21), " ".repeat(2 ** 21)],
  ...[[], [[]], [null], new Array(9), new Array(81), new Array(2 ** 32 - 1), circular, new Uint8Array(81)],
  ...[{}, Object.create(null), { length: 9 }, new Map([[1, 2]]), new Date(0), Object("1")],
];

/** Copies of `value` with one part, at any depth, replaced by `wrong`. Of a long list, only two entries. */
function* spoilt(value, wrong, path) {
  if (typeof value !== "object" || value === null) return;
  const keys = Object.keys(value);
  for (const key of Array.isArray(value) && keys.length > 4 ? [keys[2], keys.at(-1)] : keys) {
    const replaced = (part) => Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: part });
    yield [replaced(wrong), `${path}.${key}`];
    for (const [part, where] of spoilt(value[key], wrong, `${path}.${key}`)) yield [replaced(part), where];
  }
}

/** Spoilt copies of `args`, each with a description. */
function* spoiltArguments(args, wrongValues) {
  for (const wrong of wrongValues) {
    for (const [copy, where] of spoilt(args, wrong, "arguments")) {
      yield [copy, () => `${where} = ${inspect(wrong, { maxStringLength: 20 })}`];
    }
  }
}

const SAMPLES = { "": sampleCalls, "/lite": liteSampleCalls, "/variants": variantSampleCalls };

for (const entry of ["", "/js", "/lite", "/lite/js", "/variants", "/variants/js"]) {
  // The plain-JS builds check their arguments with the same code, so a third of the values is enough there.
  const wrongValues = WRONG_VALUES.filter((_, index) => !entry.endsWith("/js") || index % 3 === 1);
  const api = load(entry);
  const calls = SAMPLES[entry.replace("/js", "")](api);

  function assertRefusal(error, describeCall) {
    if (error instanceof api.SudokuError && error.code !== "INTERNAL_ERROR" && error.message.length < 1000) return;
    assert.fail(`${describeCall()}: ${error.stack.slice(0, 1000)}`);
  }

  describe(`sudokuru-wasm${entry}`, () => {
    test("every exported function has a sample call", () => {
      const functions = Object.keys(api).filter((name) => typeof api[name] === "function");
      const unsampled = functions.filter((name) => !(name.replace(/Async$/, "") in calls));
      assert.deepEqual(
        unsampled.filter((name) => name !== "roleName"),
        ["SudokuError"],
      );
    });

    if (api.roleName) {
      test("roleName names any role, known or not", () => {
        for (const wrong of WRONG_VALUES) assert.equal(api.roleName(wrong), api.roleName("focus"));
      });
    }

    for (const [name, [call, ...args]] of Object.entries(calls)) {
      test(`${name} survives wrong values`, () => {
        const expected = call(...args);
        let refusals = 0;
        for (const [copy, describeCall] of spoiltArguments(args, wrongValues)) {
          try {
            call(...copy);
          } catch (error) {
            assertRefusal(error, describeCall);
            refusals++;
          }
        }
        assert(refusals > 0);
        assert.deepEqual(call(...args), expected);
      });

      const inSlices = api[`${name}Async`];
      if (!inSlices) continue;
      test(`${name}Async rejects wrong values`, async () => {
        const slicing = args.with(-1, { ...args.at(-1), signal: { aborted: false }, onProgress() {} });
        let refusals = 0;
        for (const [copy, describeCall] of spoiltArguments(slicing, wrongValues)) {
          await inSlices(...copy).catch((error) => {
            if (copy.at(-1)?.signal?.aborted === true) return;
            assertRefusal(error, describeCall);
            refusals++;
          });
        }
        assert(refusals > 0);
        assert.deepEqual(await inSlices(...slicing), call(...args));
      });
    }
  });
}

for (const entry of ["", "/js"]) {
  const api = load(entry);

  describe(`callbacks of sudokuru-wasm${entry}`, () => {
    test("a callback may call the library, and what it calls may fail", () => {
      const options = { seed: "outer" };
      const expected = api.makePuzzle(SOLUTION, 30, undefined, options);
      const others = Object.values(sampleCalls(api));
      let turns = 0;
      const busy = () => {
        for (const [call, ...args] of others) call(...args);
        turns++;
        assert.throws(() => api.rate("0".repeat(81)), { code: "MULTIPLE_SOLUTIONS" });
      };
      assert.equal(api.makePuzzle(SOLUTION, 30, busy, options), expected);
      assert(turns > 1);

      const texts = { HIDDEN_SINGLE: { info: () => api.makeSolution({ seed: 1 }) } };
      const withoutInfo = ({ steps }) => steps.map((step) => ({ ...step, info: "" }));
      assert.deepEqual(withoutInfo(api.analyze(PUZZLE, { texts })), withoutInfo(api.analyze(PUZZLE)));
    });

    test("a callback that recurses without end leaves the library working", () => {
      const recurse = () => api.makePuzzle(SOLUTION, 79, recurse);
      assert.throws(recurse);
      assert.equal(api.solveSudoku(PUZZLE).solution, SOLUTION);
    });
  });
}
