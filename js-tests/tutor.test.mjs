import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { load } from "./package.mjs";
import { refusesWith } from "./refuses.mjs";
import { PUZZLE, SOLUTION } from "./samples.mjs";

const api = load();
const { allSteps, applyStep, getHint, makePuzzle, makeSolution, nextStep, setHintTexts, STRATEGIES, SudokuError } = api;
const refuses = refusesWith(SudokuError);

const START = { givens: PUZZLE, values: PUZZLE };
const NO_EFFECT = { placements: [], removals: [], erasures: [], additions: [] };

const withDigit = (grid, cell, digit) => grid.slice(0, cell) + digit + grid.slice(cell + 1);
const notesWith = (notes) => Array.from({ length: 81 }, (_, cell) => notes[cell] ?? []);
const indexOf = ([row, column]) => row * 9 + column;
const nameOf = ([row, column]) => `r${row + 1}c${column + 1}`;
const notesIn = (changes) => changes.flatMap(([row, column, ...digits]) => digits.map((digit) => [row, column, digit]));
const marked = (stage, role) =>
  stage.notes.filter((mark) => mark.role === role).map(({ cell, digit }) => [...cell, digit]);

/** Each position on the way to the solution, with its step. */
function play(givens, options, library = api) {
  const turns = [];
  for (let position = library.applyStep({ values: givens }, NO_EFFECT); turns.length < 700; ) {
    const { status, step } = library.nextStep(position, options);
    if (status === "solved") return turns;
    turns.push({ position, step });
    position = library.applyStep(position, step);
  }
  assert.fail(`no progress on ${givens}`);
}

const GAMES = Array.from({ length: 150 }, (_, seed) => {
  const solution = makeSolution({ seed });
  const givens = makePuzzle(solution, 25, undefined, { seed, symmetry: "none" });
  return { givens, solution, turns: play(givens) };
});

/** What any page may rely on, whatever the strategy. */
function assertTeaches(step, { notes }, solution) {
  const { stages, placements, removals } = step;
  for (const note of placements) assert.equal(note[2], +solution[indexOf(note)]);
  for (const note of notesIn(removals)) assert.notEqual(note[2], +solution[indexOf(note)]);
  assert(stages.length >= 3);
  for (const text of [step.info, step.action, ...stages.map((stage) => stage.text)]) {
    assert.match(text, /^\w.*[.?]$/s);
    assert.doesNotMatch(text, /undefined|NaN|null|\[object| {2}/);
  }
  assert.doesNotMatch(stages[0].text, /r\dc\d/, "the nudge names no cell");
  assert.deepEqual([stages[0].notes, stages[0].links], [[], []]);
  for (const change of placements.length > 0 ? placements : removals) {
    assert(step.action.includes(nameOf(change)) && stages.at(-1).text.includes(nameOf(change)));
  }
  for (const stage of stages) {
    const isLast = stage === stages.at(-1);
    assert.deepEqual(marked(stage, "place"), isLast ? placements : []);
    assert.deepEqual(marked(stage, "remove"), isLast ? notesIn(removals) : []);
    const ends = stage.links.flatMap(({ from, to }) => [from, to]);
    const linked = ends.flatMap(({ cells, digit }) => cells.map((cell) => ({ cell, digit })));
    for (const { cell, digit } of [...stage.notes, ...linked]) assert(notes[indexOf(cell)].includes(digit));
  }
}

describe("steps", () => {
  test("every hint is sound, explained and drawable", () => {
    for (const { solution, turns } of GAMES) {
      for (const { position, step } of turns) assertTeaches(step, position, solution);
    }
  });

  test("so is every instance of every strategy, and the hint is the first of the simplest", () => {
    const met = new Set();
    for (const { solution, turns } of GAMES) {
      for (const { position, step } of turns.filter(({ step }) => !step.strategy.endsWith("SINGLE")).slice(0, 1)) {
        const steps = STRATEGIES.flatMap(({ id }) => allSteps(position, id).slice(0, 3));
        assert.deepEqual(steps[0].strategy, step.strategy);
        for (const instance of steps) {
          assertTeaches(instance, position, solution);
          met.add(instance.strategy);
        }
      }
    }
    assert(met.size >= 35, `only ${[...met]}`);
  });

  test("a step is plain data with every key of the drop-in's hint", () => {
    const { step } = nextStep(START);
    assert.deepEqual(JSON.parse(JSON.stringify(step)), step);
    const rows = PUZZLE.match(/.{9}/g).map((row) => [...row]);
    for (const key of Object.keys(getHint(rows, notesWith({})))) assert(key in step, key);
  });

  test("separate steps and calls share no array or object", (context) => {
    const owners = new Map();
    const claim = (value, owner = value) => {
      if (typeof value !== "object" || value === null) return;
      assert.equal(owners.get(value) ?? owner, owner, `${JSON.stringify(value)} is shared`);
      owners.set(value, owner);
      for (const member of Object.values(value)) claim(member, owner);
    };
    const texts = { HIDDEN_SINGLE: { stages: [{ text: "Look.", focus: [[2, 0]], parts: [0] }, "Place it."] } };
    claim(texts);
    const mistakes = [
      { ...START, values: withDigit(PUZZLE, 2, 3) },
      { ...START, notes: notesWith({ 10: [4] }) },
    ];
    const claimAll = (options) => {
      for (const position of [START, ...mistakes]) claim(nextStep(position, options));
      for (const { givens, turns } of GAMES.slice(0, 10)) {
        const { position } = turns.find(({ step }) => !step.strategy.endsWith("SINGLE")) ?? turns[0];
        const instances = STRATEGIES.flatMap(({ id }) => allSteps(position, id, options).slice(0, 3));
        for (const step of [...instances, ...api.analyze(givens, options).steps]) claim(step);
        claim(position);
        for (const notes of applyStep(position, NO_EFFECT).notes) claim(notes);
      }
    };
    claimAll();
    claimAll({ texts });
    context.after(() => setHintTexts());
    setHintTexts({ step: texts });
    claimAll();
  });

  test("a single is explained in full", () => {
    const { step } = nextStep(START);
    assert.deepEqual([step.strategy, step.cause, step.groups], ["HIDDEN_SINGLE", [[4, 2]], [[2, 3]]]);
    assert.deepEqual(
      [...step.stages.map((stage) => stage.text), step.action],
      [
        "Look at box 4: one of its missing digits has only one place left.",
        "Where can 5 go in box 4? The 5 in r6c4 rules out all the empty cells but one.",
        "The only place left for 5 in box 4 is r5c3, so r5c3 must be 5.",
        "Place 5 in r5c3.",
      ],
    );
  });

  test("the plain-JS build gives the same steps", () => {
    for (const { givens, turns } of GAMES.slice(0, 12)) assert.deepEqual(play(givens, undefined, load("/js")), turns);
  });

  test("STRATEGIES is frozen, and each entry has its own name and description", () => {
    assert(Object.isFrozen(STRATEGIES) && STRATEGIES.every(Object.isFrozen));
    for (const key of ["id", "name", "description"])
      assert.equal(new Set(STRATEGIES.map((entry) => entry[key])).size, STRATEGIES.length);
  });
});

test("STRATEGIES gives each one's family, and the range that its steps are rated in", () => {
  const byId = Object.fromEntries(STRATEGIES.map((entry) => [entry.id, entry]));
  assert.deepEqual([byId.HIDDEN_SINGLE.family, byId.X_WING.family, byId.XY_WING.family], ["singles", "fish", "wings"]);
  for (const { strategy, rating } of GAMES.slice(0, 30).flatMap(({ givens }) => api.analyze(givens).steps)) {
    const { min, max } = byId[strategy].rating;
    assert(min <= rating && rating <= max, `${strategy} ${rating}`);
  }
});

describe("nextStep", () => {
  test("takes back every wrong entry, whether or not it breaks a rule", () => {
    const position = { givens: PUZZLE, values: withDigit(withDigit(PUZZLE, 2, 3), 3, 6) };
    const { step } = nextStep(position, { strategies: [] });
    assert.deepEqual([step.strategy, step.erasures.map(nameOf)], ["WRONG_VALUE", ["r1c3", "r1c4"]]);
    assert.match(step.stages[1].text, /r1c3 repeats the 3 in r1c1.*r1c4 leads to a dead end/);
    assert.deepEqual(applyStep(position, step), applyStep(START, NO_EFFECT));
  });

  test("answers partial notes with all the missing candidates", () => {
    const position = { ...START, notes: notesWith({ 10: [4] }) };
    const { step } = nextStep(position);
    assert.deepEqual([step.strategy, step.additions], ["MISSING_NOTE", [[1, 1, 8, 9]]]);
    assert.deepEqual(applyStep(position, step).notes[10], [4, 8, 9]);
    assert.deepEqual(nextStep(position, { notes: "ignore" }), nextStep(START));
  });

  test("keeps the digit of a missing note out of every stage but the last", () => {
    for (const { givens, solution, turns } of GAMES.slice(0, 10)) {
      const { notes } = turns[0].position;
      const cell = notes.findIndex((digits) => digits.length > 1);
      const right = +solution[cell];
      const { step } = nextStep({
        values: givens,
        notes: notes.with(
          cell,
          notes[cell].filter((digit) => digit !== right),
        ),
      });
      assert.deepEqual(step.additions[0].slice(2), [right]);
      for (const stage of step.stages.slice(0, -1)) {
        assert.doesNotMatch(stage.text.replace(/r\dc\d|box \d/g, ""), /\d/);
        assert.deepEqual(stage.notes, []);
      }
    }
  });

  test("says where a single's other eliminations come from, and never credits the player", () => {
    const turns = GAMES.flatMap((game) => game.turns.map((turn) => ({ ...turn, givens: game.givens })));
    const leansOnRemoval = ({ parts }) => parts.some(({ role }) => role === "ruledOut");
    const leaning = turns.filter(({ step }) => leansOnRemoval(step)).slice(0, 20);
    const told = ({ stages }) => stages[1].text;
    for (const { step } of leaning) assert.match(told(step), /The notes of r\dc\d.* have no \d/);

    const ignoring = leaning.map(({ position }) => nextStep(position, { notes: "ignore" }).step).filter(leansOnRemoval);
    for (const step of ignoring) {
      assert(step.skipped.length > 0);
      assert.match(told(step), /harder reasoning, not shown here/);
    }

    const inPaths = leaning.flatMap(({ givens }) => api.analyze(givens).steps.filter(leansOnRemoval));
    for (const step of inPaths) {
      const [name] = told(step)
        .match(/Earlier reasoning \((.*)\) took/)[1]
        .split(", ");
      assert(
        STRATEGIES.some((strategy) => strategy.name === name && strategy.family !== "singles"),
        name,
      );
    }
    assert(ignoring.length > 5 && inPaths.length > 5);
  });

  test("names the steps that it passed over, when notes are ignored", () => {
    const later = GAMES.flatMap(({ turns }) =>
      turns.filter(({ step }, at) => step.removals.length > 0 && turns[at - 1]?.step.removals.length > 0),
    );
    const steps = later.slice(0, 20).map(({ position }) => nextStep(position, { notes: "ignore" }).step);
    const owning = steps.filter(({ skipped, removals }) => skipped && removals.length > 0);
    assert(owning.length > 5);
    for (const { skipped, stages } of owning) {
      const names = skipped.map((id) => STRATEGIES.find((strategy) => strategy.id === id).name);
      assert(stages[1].text.includes(`not shown here (${names.join(", ")})`), stages[1].text);
    }
  });

  test("moves on when notes are ignored", () => {
    for (const { givens } of GAMES.slice(0, 20)) assert(play(givens, { notes: "ignore" }).length >= 56);
  });

  test("chooses the simplest of the listed strategies, or is stuck", () => {
    const strategyFrom = (strategies) => nextStep(START, { strategies }).step.strategy;
    assert.equal(strategyFrom(["POINTING_PAIR"]), "POINTING_PAIR");
    assert.equal(strategyFrom(["POINTING_PAIR", "OBVIOUS_SINGLE"]), "OBVIOUS_SINGLE");
    assert.deepEqual(nextStep(START, { strategies: ["BUG_PLUS_ONE"] }), { status: "stuck" });
    assert.deepEqual(nextStep({ givens: PUZZLE, values: SOLUTION }, { strategies: [] }), { status: "solved" });
  });

  test("refuses improper puzzles and bad arguments", () => {
    refuses(() => nextStep({ values: withDigit(PUZZLE, 2, 3) }), "DUPLICATE_VALUE", /r1c1 and r1c3/);
    refuses(() => nextStep({ values: withDigit(PUZZLE, 3, 6) }), "NO_SOLUTION", /no solution/);
    refuses(() => nextStep({ values: "0".repeat(81) }), "MULTIPLE_SOLUTIONS", /more than one/);
    refuses(() => nextStep({ givens: PUZZLE, values: withDigit(PUZZLE, 0, 0) }), "INVALID_INPUT", /r1c1/);
    refuses(() => nextStep(PUZZLE), "INVALID_INPUT", /^position/);
    refuses(() => nextStep(START, null), "INVALID_INPUT", /^options/);
    refuses(() => nextStep(START, { notes: true }), "INVALID_INPUT", /^options.notes/);
    for (const strategies of ["X_WING", ["x-wing"], ["WRONG_VALUE"], new Array(1), new Array(2 ** 31), null]) {
      refuses(() => nextStep(START, { strategies }), "INVALID_INPUT", /^options.strategies/);
    }
  });
});

test("allSteps refuses a position with a mistake, and has nothing for a full one", () => {
  refuses(() => allSteps({ givens: PUZZLE, values: withDigit(PUZZLE, 3, 6) }, "X_WING"), "NO_SOLUTION", /r1c4/);
  refuses(() => allSteps({ ...START, notes: notesWith({ 10: [4] }) }, "X_WING"), "NO_SOLUTION", /r2c2/);
  refuses(() => allSteps(START), "INVALID_INPUT", /^strategy/);
  for (const { id } of STRATEGIES) assert.deepEqual(allSteps({ givens: PUZZLE, values: SOLUTION }, id), []);
});

describe("applyStep", () => {
  test("writes and tidies all notes, and leaves its arguments alone", () => {
    const position = Object.freeze({ ...START, notes: Object.freeze(notesWith({ 0: [1], 3: ["3", "9", "6"] })) });
    const next = applyStep(position, Object.freeze({ ...NO_EFFECT, placements: [[0, 2, 6]] }));
    assert.deepEqual([next.givens, next.values], [PUZZLE, withDigit(PUZZLE, 2, 6)]);
    assert.deepEqual([next.notes[0], next.notes[2], next.notes[3], next.notes[10]], [[], [], [9], [4, 8, 9]]);
  });

  test("does not bring back the last of some partial notes", () => {
    const next = applyStep({ ...START, notes: notesWith({ 10: [4] }) }, { ...NO_EFFECT, removals: [[1, 1, 4]] });
    assert.deepEqual(next.notes[10], [8, 9]);
  });

  test("refuses a tampered step", () => {
    const tampered = [
      [{ placements: undefined }, /^step.placements/],
      [{ placements: [[0, 2]] }, /^step.placements\[0\]/],
      [{ placements: [[0, 9, 6]] }, /^step.placements\[0\]\[1\]/],
      [{ removals: [[0, 2, Number.NaN]] }, /^step.removals\[0\]\[2\]/],
      [{ additions: new Array(2) }, /^step.additions\[0\]/],
      [{ erasures: new Array(1e9) }, /^step.erasures/],
      [{ erasures: [[0, 0]] }, /r1c1 holds no entry/],
      [{ placements: [[0, 0, 3]] }, /r1c1 is already filled/],
      [{ placements: [[0, 2, 3]] }, /r1c3 already sees/],
      [{ removals: [[0, 2, 6]] }, /r1c3 would have no digit/],
    ];
    for (const [fields, message] of tampered) {
      refuses(() => applyStep(START, { ...NO_EFFECT, ...fields }), "INVALID_INPUT", message);
    }
    refuses(() => applyStep(START, null), "INVALID_INPUT", /^step/);
  });
});

describe("texts", () => {
  const english = nextStep(START).step;
  const stepWith = (entry) => nextStep(START, { texts: { HIDDEN_SINGLE: entry } }).step;

  test("the option comes before setHintTexts, and that before English, field by field", (context) => {
    context.after(() => setHintTexts());
    setHintTexts({
      step: { HIDDEN_SINGLE: { info: "Einer", action: ({ placements }) => `Setze ${placements[0][2]}` } },
    });
    assert.deepEqual(nextStep(START).step, { ...english, info: "Einer", action: "Setze 5" });
    assert.deepEqual(stepWith({ info: "" }), { ...english, info: "", action: "Setze 5" });
    assert.equal(allSteps(START, "HIDDEN_SINGLE", { texts: { HIDDEN_SINGLE: { info: "Un" } } })[0].info, "Un");
    setHintTexts();
    assert.deepEqual(nextStep(START).step, english);
  });

  test("stages choose what they draw", () => {
    const { stages } = stepWith({ stages: ({ groups }) => ["a", { text: "b", parts: [], focus: groups }, "c"] });
    const blank = { cells: [], notes: [], units: [], links: [] };
    assert.deepEqual(stages, [
      { ...blank, text: "a" },
      { ...blank, text: "b", units: [{ group: english.groups[0], role: "focus" }] },
      { ...english.stages.at(-1), text: "c" },
    ]);
  });

  test("a text function may call the library, and its exception passes through", () => {
    assert.equal(stepWith({ info: () => allSteps(START, "POINTING_PAIR")[0].strategy }).info, "POINTING_PAIR");
    const own = new RangeError("mine");
    const action = () => {
      throw own;
    };
    assert.throws(() => stepWith({ action }), own);
  });

  test("malformed texts are refused", () => {
    const badStages = [[], "a", [1], () => undefined, [{ text: "a", parts: [9] }], [{ text: "a", focus: [[3, 0]] }]];
    for (const entry of ["a", { info: 1 }, { action: () => 1 }, ...badStages.map((stages) => ({ stages }))]) {
      refuses(() => stepWith(entry), "INVALID_INPUT", /texts.HIDDEN_SINGLE/);
    }
  });
});
