// The explanations of chains, almost locked sets and proofs. tests/tutor/chains.rs checks the reasoning.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./package.mjs";

const { allSteps, analyze, applyStep, nextStep, STRATEGIES } = load();

const ADVANCED = STRATEGIES.map(({ id }) => id).filter((id) => /CHAIN|AIC|ALS|REMOTE|COLOR|BLOSSOM|NET|TRIAL/.test(id));
// Arto Inkala's puzzles of 2006 and 2012, and one made for its remote pair.
const PUZZLES = [
  "100007090030020008009600500005300900010080002600004000300000010040000007007000300",
  "800000000003600000070090200050007000000045700000100030001000068008500010090000400",
  "607439108300010074814572936100700362700100895000900741071340609908007413463091007",
];

const name = ([row, column]) => `r${row + 1}c${column + 1}`;

const steps = PUZZLES.flatMap((values) => {
  const found = ADVANCED.flatMap((id) => allSteps({ values }, id));
  for (let position = { values }; ; ) {
    const { step } = nextStep(position);
    if (!step) return found;
    if (step.strategy === "TRIAL") found.push(step);
    else if (ADVANCED.includes(step.strategy)) found.push(...ADVANCED.flatMap((id) => allSteps(position, id)));
    position = applyStep(position, step);
  }
});

test("every advanced strategy is told in whole sentences, from a nudge to the action", () => {
  assert.deepEqual(new Set(steps.map((step) => step.strategy)), new Set(ADVANCED));
  for (const { stages, action } of steps) {
    assert(stages.length >= 3 && stages.at(-1).text.endsWith(action));
    assert.deepEqual([stages[0].notes, stages[0].text.match(/r\dc\d/)], [[], null]);
    for (const { text } of stages) {
      assert.match(text, /^[A-Z\dr].*\.$/);
      assert.doesNotMatch(text, /undefined|NaN|\ba 8| {2}|[ ,]\.|, ;/);
      assert(text.length < 900, text);
    }
  }
});

test("every cell of the evidence is drawn, and every true note is named", () => {
  for (const { parts, stages } of steps) {
    const told = stages.map(({ text }) => text).join(" ");
    const drawn = new Set(stages.flatMap(({ cells }) => cells.map(({ cell }) => name(cell))));
    for (const { role, cells } of parts) {
      assert(
        cells.every((cell) => drawn.has(name(cell))),
        told,
      );
      if (role === "on" || role === "assumedOn")
        assert(
          cells.every((cell) => told.includes(name(cell))),
          told,
        );
    }
  }
});

test("a stage of a proof draws every cell that it names, and a trial closes each test that it opens", () => {
  for (const { stages, parts, removals } of steps.filter(({ strategy }) => /FORCING|TRIAL/.test(strategy))) {
    for (const { text, cells } of stages.slice(1)) {
      const drawn = [...cells.map(({ cell }) => name(cell)), ...removals.map(name)];
      assert(
        text.match(/r\dc\d/g).every((cell) => drawn.includes(cell)),
        text,
      );
    }
    const told = stages.map(({ text }) => text).join(" ");
    const tests = Math.max(0, parts.filter(({ role }) => role === "contradiction").length - 1);
    assert.deepEqual([told.split("test whether").length - 1, told.split("test fails").length - 1], [tests, tests]);
  }
});

const proofs = steps.filter(({ strategy }) => /FORCING|TRIAL/.test(strategy));

test("a proof names every elimination that it rests on", () => {
  for (const { parts, stages } of proofs) {
    const told = stages.map(({ text }) => text).join(" ");
    for (const { role, cells } of parts) if (role === "off") assert(told.includes(name(cells[0])), told);
    assert.doesNotMatch(told, /(So|Then) the only place/);
  }
});

test("a proof opens with an outline, and each stage has the depth of its suppositions", () => {
  let deepest = 0;
  for (const { stages } of proofs) {
    assert.match(stages[1].text, /We will show that/);
    assert.deepEqual([stages[0].depth, stages[1].depth, stages.at(-1).depth], [0, 0, 0]);
    let open = 1;
    for (const { text, depth } of stages.slice(2, -1)) {
      if (text.includes("test whether")) open++;
      assert.equal(depth, open, text);
      if (text.includes("test fails")) open--;
      deepest = Math.max(deepest, depth);
    }
  }
  assert(deepest >= 2);
});

test("the cases of a proof tell a shared ending once", () => {
  const converging = "900600002030090000000430600204005080080000020010200704005024000000060010300008009";
  const chains = analyze(converging).steps.filter(({ strategy }) => strategy === "FORCING_CHAIN");
  const byCases = [...proofs, ...chains].filter(({ parts }) => parts[0].role === "pivot");
  let shared = 0;
  for (const { stages } of byCases) {
    const cases = stages
      .slice(2, -1)
      .map(({ text }) => text)
      .join(" ")
      .split(/Case \d+: /)
      .slice(1);
    const endings = cases.map((text) => text.trim().split(". ").at(-1)).filter((text) => text.startsWith("That takes"));
    // The same words after another digit are another inference.
    const before = (ending) =>
      cases
        .filter((text) => text.trim().endsWith(ending))
        .map((text) =>
          text
            .trim()
            .split(". ")
            .at(-2)
            .match(/r\dc\d/g)
            .at(-1),
        );
    for (const ending of endings) assert.equal(new Set(before(ending)).size, before(ending).length, ending);
    shared += cases.filter((text) => text.includes("as in case")).length;
  }
  assert(shared > 0);
});

test("the cells of an almost locked set carry the letter that the text gives it", () => {
  for (const { stages } of steps.filter(({ strategy }) => /ALS|BLOSSOM/.test(strategy))) {
    const named = [
      ...stages
        .map(({ text }) => text)
        .join(" ")
        .matchAll(/Set (\w) is (.*?)(?: in|, with)/g),
    ];
    assert(named.length >= 2);
    for (const [, letter, cells] of named) {
      const labelled = stages.at(-1).cells.filter(({ label }) => label === letter);
      assert.deepEqual(
        labelled.map(({ cell }) => name(cell)),
        cells.match(/r\dc\d/g),
      );
    }
  }
});
