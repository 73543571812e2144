// The locales, cell notation, and the words for other grids.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { load } from "./package.mjs";
import { refusesWith } from "./refuses.mjs";
import { toRows } from "./replay.mjs";
import { PUZZLE } from "./samples.mjs";
import { EXAMPLES, libraryFor, stepOf, textsOf } from "./teaching.mjs";

const api = load();
const variants = load("/variants");
const { defineLocale, english } = load("/locales");
const en = load("/locales/en");
const refuses = refusesWith(api.SudokuError);

const START = { givens: PUZZLE, values: PUZZLE };

const GRIDS = {
  small: { size: 6, killer: true, level: "medium" },
  large: { size: 12, level: "medium" },
  jigsaw: { jigsaw: true, level: "expert" },
  diagonals: { diagonals: true, level: "hard" },
  windows: { windows: true, level: "hard" },
  killer: { killer: true, level: "expert" },
};
const puzzles = Object.fromEntries(
  Object.entries(GRIDS).map(([kind, order]) => [kind, variants.generatePuzzle({ ...order, seed: 1 })]),
);
const pathOf = ({ puzzle, rules }, options) => variants.analyze(puzzle, { rules, ...options }).steps;

const killerTrials = (options) => variants.allSteps(EXAMPLES.HIDDEN_CAGE.position, "TRIAL", options);

/** A step of every strategy and of both mistakes, and whole paths on other grids. */
function everyKindOfStep(options) {
  const mistakes = [
    { ...START, values: `3136${PUZZLE.slice(4)}` },
    { ...START, notes: Array.from({ length: 81 }, (_, cell) => (cell === 10 ? [4] : [])) },
  ];
  return [
    ...Object.entries(EXAMPLES).flatMap(([id, { position }]) =>
      libraryFor(position).allSteps(position, id, options).slice(0, 6),
    ),
    ...killerTrials(options),
    ...mistakes.map((position) => api.nextStep(position, options).step),
    ...Object.values(puzzles).flatMap((puzzle) => pathOf(puzzle, options)),
  ];
}

const inEnglish = everyKindOfStep();
const drawing = ({ stages }) => stages.map(({ text, ...marks }) => marks);
const cellsNamed = (text) => [...new Set(text.match(/r\d+c\d+/g))].sort();

test("the samples have every kind of step, in whole sentences, and no nudge names a cell", () => {
  assert.deepEqual(new Set(inEnglish.map(({ strategy }) => strategy)), new Set(Object.keys(en.strategies)));
  for (const step of inEnglish) {
    for (const text of textsOf(step)) assert.match(text, /^[A-Z\dr](?!.*(undefined|NaN|\[object| {2})).*[.?]$/);
    assert.deepEqual(cellsNamed(step.stages[0].text), []);
  }
});

test("the English locale says what the library says unasked", () => {
  assert.deepEqual(everyKindOfStep({ texts: en.step }), inEnglish);
  for (const { id, name, description } of variants.STRATEGIES)
    assert.deepEqual(en.strategies[id], { name, description });
  assert.deepEqual(Object.keys(en.levels), api.LEVELS);
  assert.deepEqual(new Set(Object.keys(en.families)), new Set(variants.STRATEGIES.map(({ family }) => family)));
});

const FIRST_HINTS = {
  de: "Der einzige Platz für die 5 in Block 4 ist r5c3, also muss r5c3 eine 5 sein.",
  es: "El único lugar que le queda al 5 en la caja 4 es r5c3, así que r5c3 tiene que ser 5.",
  ja: "ブロック4で5が入る場所はr5c3だけなので、r5c3は5です。",
};
const UNTRANSLATED = /\b(the|and|or|of|is|row|column|box|cage|cell|must|undefined|NaN)\b|\[object| {2}/;

for (const [language, firstHint] of Object.entries(FIRST_HINTS)) {
  describe(language, () => {
    const locale = load(`/locales/${language}`);

    test("a step has the same drawings as in English, and each stage names the same cells", () => {
      everyKindOfStep({ texts: locale.step }).forEach((step, index) => {
        assert.deepEqual(drawing(step), drawing(inEnglish[index]));
        assert.deepEqual(textsOf(step).map(cellsNamed), textsOf(inEnglish[index]).map(cellsNamed));
        for (const text of textsOf(step)) {
          assert.doesNotMatch(text, UNTRANSLATED);
          assert.match(text, language === "ja" ? /[。？]$/ : /^[¿\p{Lu}\dr].*[.?]$/u);
        }
      });
    });

    test("it has every name, description and drop-in hint", () => {
      for (const table of ["strategies", "families", "levels", "hint"]) {
        assert.deepEqual(Object.keys(locale[table]).sort(), Object.keys(en[table]).sort());
        const pairs = Object.values(locale[table]).map(Object.values);
        assert.equal(new Set(pairs.map(([first]) => first)).size, pairs.length);
        for (const text of pairs.flat()) assert.doesNotMatch(text, UNTRANSLATED);
      }
    });

    test("one call sets it for the drop-in, the tutor and other grids", (context) => {
      context.after(() => api.setHintTexts());
      api.setHintTexts(locale);
      assert.equal(api.nextStep(START).step.stages.at(-1).text, firstHint);
      assert.equal(api.getHint(toRows(PUZZLE)).info, locale.hint.AMEND_NOTES.info);
      assert.deepEqual(pathOf(puzzles.small), pathOf(puzzles.small, { texts: locale.step }));
    });
  });
}

test("grammar follows the unit and the sound", () => {
  const told = (language, kind, notation) =>
    pathOf(puzzles[kind], { texts: load(`/locales/${language}`).step, notation })
      .flatMap(textsOf)
      .join("\n");
  assert.match(told("de", "diagonals"), /in der (fallenden|steigenden) Diagonale/);
  assert.doesNotMatch(told("de", "diagonals") + told("de", "killer"), /\bin (die \w+ Diagonale|de[rm] \d+er-Käfig)/);
  const spanish = told("es", "killer", "E4");
  assert.match(spanish, / e I\d/);
  assert.doesNotMatch(spanish, / y I\d| o 8\b/);
});

describe("other grids", () => {
  const told = (kind) => pathOf(puzzles[kind]).flatMap(textsOf).join("\n");

  test("texts call each unit what it is", () => {
    assert.match(told("jigsaw"), /region \d/);
    assert.doesNotMatch(told("jigsaw"), /\bbox/);
    assert.match(told("diagonals"), /the (falling|rising) diagonal/);
    assert.match(told("windows"), /window [1-4]/);
    assert.match(told("large"), /Place 12 in r\d+c\d+/);
  });

  test("a nudge points to the box or region of its cell", () => {
    for (const { rules, solution } of [puzzles.large, puzzles.jigsaw, puzzles.small]) {
      // With a few cells emptied, most of those have one digit left.
      const values = solution.replace(/./g, (digit, cell) => (cell % 14 === 0 ? "0" : digit));
      const singles = variants.allSteps({ rules, values }, "OBVIOUS_SINGLE");
      assert(singles.length > 0);
      for (const { stages, cause } of singles) {
        assert(variants.groupCells(rules, stages[0].units[0].group).some((cell) => `${cell}` === `${cause[0]}`));
      }
    }
  });

  test("the arithmetic that a killer's texts show is right, and agrees with the solution", () => {
    let checked = 0;
    for (const puzzle of [puzzles.small, puzzles.killer]) {
      const digitAt = (_, row, column) => puzzle.solution[(row - 1) * puzzle.rules.size + (column - 1)];
      const value = (terms) =>
        terms
          .replace(/r(\d)c(\d)/g, digitAt)
          .replace(/,| and/g, " +")
          .replaceAll("− ", "+ -")
          .split(" + ")
          .reduce((sum, term) => sum + term.split(" × ").reduce((product, factor) => product * factor, 1), 0);
      const text = pathOf(puzzle).flatMap(textsOf).join("\n");
      for (const [, terms, result] of text.matchAll(/(\d+(?: [+−×] \d+)+) = (\d+)/g))
        assert.equal(value(terms), +result);
      for (const [claim, cells, result] of text.matchAll(
        /So (r\dc\d(?:(?:,| and| [+−]) r\dc\d)*) (?:is|make|must be) [\d +−]+ = (\d+)/g,
      )) {
        assert.equal(value(cells), +result, claim);
        checked++;
      }
    }
    assert(checked > 20);
  });

  test("a trial works out and names each hidden cage before it uses it", () => {
    const trials = killerTrials().filter(({ parts }) => parts.some(({ role }) => role === "area"));
    assert(trials.length > 0);
    for (const { stages } of trials) {
      const [, , cage] = stages[1].text.match(
        /= (\d+)\. They all see each other.* We will call that (the \1 cage at r\dc\d)/,
      );
      assert(
        stages.slice(2).some(({ text }) => text.includes(cage)),
        `${cage} is never used`,
      );
    }
  });

  test("an innie or outie is worked out in full", () => {
    assert.match(
      textsOf(stepOf("INNIE_OUTIE")).join(" "),
      /adds? up to .*45.* makes? .* So r\dc\d is \d+ [+−] .*= \d\. Place/,
    );
  });

  test("a wrong entry that breaks its cage's sum is told so", () => {
    const rules = {
      size: 4,
      cages: [
        {
          sum: 3,
          cells: [
            [0, 0],
            [0, 1],
          ],
        },
      ],
    };
    const { step } = variants.nextStep({ rules, givens: "0000001221030321", values: "4000001221030321" });
    assert.equal(step.stages[1].text, "With the 4 in r1c1, the 3 cage at r1c1 can't make its sum.");
  });
});

describe("cell notation", () => {
  test("E4 renames every cell and column, and nothing else", () => {
    const letter = (column) => String.fromCharCode(64 + +column);
    const renamed = (text) =>
      text
        .replace(/r(\d+)c(\d+)/g, (_, row, column) => letter(column) + row)
        .replace(/[Cc]olumn \d+|[Cc]olumns (\d+, )*\d+ and \d+/g, (names) => names.replace(/\d+/g, letter));
    assert.deepEqual(
      everyKindOfStep({ notation: "E4" }).map(textsOf),
      inEnglish.map((step) => textsOf(step).map(renamed)),
    );
  });

  test("the option comes before the standing setting, which both entries share", (context) => {
    context.after(() => api.setCellNotation());
    api.setCellNotation("E4");
    assert.deepEqual([api.nextStep(START).step.action, variants.cellName([15, 15])], ["Place 5 in C5.", "P16"]);
    assert.equal(api.nextStep(START, { notation: "r4c5" }).step.action, "Place 5 in r5c3.");
    const action = ({ cause }, { notation }) => api.cellName(cause[0], notation);
    assert.equal(api.nextStep(START, { texts: { HIDDEN_SINGLE: { action } } }).step.action, "C5");
    api.setCellNotation();
    assert.equal(api.cellName([3, 4]), "r4c5");
  });

  test("bad arguments are refused", () => {
    refuses(() => api.setCellNotation("e4"), "INVALID_INPUT", /^notation/);
    refuses(() => api.nextStep(START, { notation: 1 }), "INVALID_INPUT", /^options.notation/);
    for (const cell of [[0], [0, 16], "r1c1"]) refuses(() => api.cellName(cell), "INVALID_INPUT", /^cell/);
  });
});

describe("defineLocale", () => {
  test("what a language leaves out stays in English, and what the library doesn't know is passed over", () => {
    const own = defineLocale(() => ({ actions: { place: (cell, digit) => `${cell}=${digit}` }, later: {} }));
    assert.deepEqual(api.nextStep(START, { texts: own.step }).step, { ...api.nextStep(START).step, action: "r5c3=5" });
    assert.deepEqual([own.hint, own.levels], [en.hint, en.levels]);
  });

  test("an entry of the wrong kind is refused at once", () => {
    refuses(() => defineLocale({}), "INVALID_INPUT", /^language/);
    refuses(() => defineLocale(() => null), "INVALID_INPUT", /^language\(\)/);
    refuses(
      () => defineLocale((grid) => ({ ...english(grid), actions: { place: "Put" } })),
      "INVALID_INPUT",
      /actions.place must be a function/,
    );
  });
});

test("a whole language serves as texts, and what is neither a language nor a table of steps is refused", async () => {
  const de = load("/locales/de");
  const position = { values: PUZZLE };
  const actionWith = (texts) => api.nextStep(position, { texts }).step.action;
  assert.match(actionWith(de), /^Trage/);
  assert.equal(actionWith(await import("../pkg/wasm/locales/de.node.mjs")), actionWith(de.step));
  for (const wrong of [
    de.levels,
    de.strategies,
    de.pictures,
    { ...de, stpe: {} },
    { default: de },
    Promise.resolve(de),
    new Map(),
    "de",
  ]) {
    refuses(() => actionWith(wrong), "INVALID_INPUT", /options\.texts/);
    refuses(() => api.setHintTexts(wrong), "INVALID_INPUT", /texts/);
  }
  for (const table of [de.step, de.hint]) refuses(() => api.setHintTexts(table), "INVALID_INPUT", /whole language/);
  assert.match(actionWith(undefined), /^Place/);
});

test("the helpers for writing a language name a wrong argument", () => {
  const { capital, hintTable, isRun, list, plural } = load("/locales");
  assert.equal(capital(list(["a", "b", "c"], ", ", " or ")), "A, b or c");
  for (const wrong of [undefined, null, 7, {}]) {
    for (const helper of [capital, english, hintTable, isRun, list, plural]) {
      assert.throws(() => helper(wrong), { name: "SudokuError", code: "INVALID_INPUT" });
    }
  }
  assert.throws(() => isRun([null, null]), { message: /^units\[0\] must be an object/ });
});
