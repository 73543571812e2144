// The tutor's words and pictures on other grids, and the bound on its work.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./package.mjs";
import { EXAMPLES, libraryFor, stepOf, textsOf } from "./teaching.mjs";

const api = load("/variants");
const LANGUAGES = ["de", "es", "ja"].map((language) => load(`/locales/${language}`));
const HARDEST = "800000000003600000070090200050007000000045700000100030001000068008500010090000400";
const DOTS = ["whiteDot", "blackDot"];

const ORDERS = [
  ...Object.keys(api.CLUE_FACTS).map((type) => ({ clues: [type] })),
  { clues: DOTS, allMarked: DOTS },
  { antiKnight: true },
  { antiKing: true, clues: ["thermo", "arrow"] },
  { disjoint: true },
  { killer: true },
];
const puzzleOf = (order) => api.generatePuzzle({ size: 6, seed: 1, ...order });

function assertToldAndDrawn(position, step) {
  for (const text of textsOf(step)) assert(text && !/undefined|NaN|~/.test(text), `${step.strategy}: ${text}`);
  assert.doesNotMatch(step.stages[0].text, /r\d+c\d/, "the nudge names a cell");
  for (const stage of step.stages)
    assert.doesNotMatch(libraryFor(position).toSvg(position, { stage }), /undefined|NaN/);
}

test("every stage of every strategy can be drawn", () => {
  for (const { id } of api.STRATEGIES) assertToldAndDrawn(EXAMPLES[id].position, stepOf(id));
});

test("every strategy is told and drawn under every kind of rule, in every language", () => {
  const marks = ({ stages }) => stages.map(({ text, ...drawing }) => drawing);
  for (const [number, order] of ORDERS.entries()) {
    let position = puzzleOf(order);
    for (let count = 0; count < 2 && position.values.includes("0"); count++) {
      for (const { id } of api.STRATEGIES) {
        const options = { strategies: [id] };
        const { step } = api.nextStep(position, options);
        if (!step) continue;
        assertToldAndDrawn(position, step);
        const texts = LANGUAGES[(number + count) % 3];
        const translated = api.nextStep(position, { ...options, texts }).step;
        assert.deepEqual(marks(translated), marks(step));
        for (const text of textsOf(translated))
          assert.doesNotMatch(text, /\b(the|and|must|undefined|NaN)\b|~|\bde el\b/);
      }
      position = api.nextPlacement(position).steps.reduce(api.applyStep, position);
    }
  }
});

test("a wrong entry is blamed on the leap or the clue that it breaks", () => {
  const blame = (order, pattern) => {
    const position = puzzleOf(order);
    const entries = [...position.values].flatMap((digit, at) =>
      digit === "0"
        ? [1, 2, 3, 4, 5, 6].map((digit) => ({ type: "enter", cell: [Math.floor(at / 6), at % 6], digit }))
        : [],
    );
    const steps = entries
      .map((move) => api.nextStep(api.makeMove(position, move)).step)
      .filter(({ strategy }) => strategy === "WRONG_VALUE");
    for (const step of steps) for (const text of textsOf(step)) assert.doesNotMatch(text, /undefined/);
    assert(
      steps.some(({ stages }) => pattern.test(stages[1].text)),
      `${pattern}`,
    );
  };
  blame({ antiKnight: true }, /repeats the \d in r\dc\d\. r\dc\d is a knight's move from r\dc\d\./);
  blame({ clues: ["thermo"] }, /the thermometer from r\dc\d to r\dc\d is broken/);
  blame({ allMarked: ["whiteDot"] }, /the “no (white|black) dot” rule is broken/);
});

test("maxWork bounds the whole call", () => {
  const rules = {
    size: 9,
    clues: [
      {
        type: "distinct",
        cells: [
          [0, 0],
          [0, 1],
        ],
      },
    ],
  };
  const position = { rules, values: HARDEST };
  const { rating, level, isLowerBound } = api.rate(HARDEST, { rules, maxWork: 100_000 });
  assert(isLowerBound && level === "extreme" && rating > 8);
  const { status, steps } = api.nextPlacement(position, { maxWork: 20_000 });
  assert(status === "partial" && steps.length > 0 && steps.every(({ placements }) => placements.length === 0));
  for (const call of [
    () => api.analyze(HARDEST, { rules, maxWork: 100_000 }),
    () => api.nextStep(position, { maxWork: 500 }),
    () => api.allSteps(position, "TRIAL", { maxWork: 500 }),
  ]) {
    assert.throws(call, { code: "TARGET_NOT_REACHED" });
  }
});

test("a long proof sums up its inner tests, and keeps all its lines as parts", () => {
  const values = "000000012000000003002300400001800005060070800000009000008500000900040500470006000";
  const step = api.allSteps({ values }, "TRIAL").at(-1);
  assert(step.parts.length > 500 && step.stages.length <= 70, `${step.parts.length} ${step.stages.length}`);
  assert(step.stages.some(({ text }) => /not shown here/.test(text)));
});
