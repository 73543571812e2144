// The tarball, installed under the name of the package that it replaces.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import babel from "@babel/core";
import { load } from "../package.mjs";
import { tool } from "../scratch-project.mjs";
import { appWithJob, assertReport, INPUT } from "./app.mjs";
import { ASYNC_EXPORTS, EXERCISES } from "./job.mjs";

const app = appWithJob({ alias: "sudokuru" });

function node(name, source, flags = []) {
  app.write({ [name]: source });
  return app.run(process.execPath, [...flags, name]);
}

test("the job covers every function that the package exports", () => {
  const covered = [...Object.keys(EXERCISES), ...ASYNC_EXPORTS, ...INPUT.calls.map(({ call }) => call)];
  const functions = Object.keys(load()).filter((name) => typeof load()[name] === "function");
  assert.deepEqual(functions.sort(), [...new Set(covered)].sort());
});

for (const entry of ["", "/js", "/classic", "/lite", "/lite/js", "/variants", "/variants/js"]) {
  test(`"sudokuru${entry}" does the whole job, and is the same through import and require`, () => {
    const source = `import assert from "node:assert/strict";
      import { createRequire } from "node:module";
      import * as api from "sudokuru${entry}";
      import { job } from "./job/index.mjs";
      const required = createRequire(import.meta.url)("sudokuru${entry}");
      assert.equal(api.default, required);
      for (const name of Object.keys(required)) assert.equal(api[name], required[name], name);
      console.log(job(api));`;
    assertReport(node("main.mjs", source), entry.replace("/js", ""));
  });
}

test("the main entry and /classic share one copy of the library, and errors cross back ends", () => {
  node(
    "copies.mjs",
    `import assert from "node:assert/strict";
    import whole, * as imported from "sudokuru";
    import * as classic from "sudokuru/classic";
    import * as plain from "sudokuru/js";
    for (const name of Object.keys(classic.default)) assert.equal(classic[name], whole[name]);
    assert.throws(() => plain.getPuzzleData(""), imported.SudokuError);
    assert.throws(() => imported.getPuzzleData(""), plain.SudokuError);`,
  );
});

test("without WebAssembly the error names /js, which works", () => {
  const source = `import { getPuzzleData } from "sudokuru";
    import * as plain from "sudokuru/js";
    import { job } from "./job/index.mjs";
    delete globalThis.WebAssembly;
    try {
      getPuzzleData("${INPUT.puzzles[0]}");
    } catch ({ name, code, message }) {
      console.log(name, code, message);
    }
    console.log(job(plain));`;
  const [error, report] = node("bare.mjs", source).split("\n");
  assert.match(error, /^SudokuError WEBASSEMBLY_UNAVAILABLE .*"sudokuru-wasm\/js"/);
  assertReport(report);
});

const TYPESCRIPT = `import { getHint, SudokuStrategy } from "sudokuru";
  const strategies: SudokuStrategy[] = ["AMEND_NOTES"];
  const board: string[][] = Array(9).fill(Array(9).fill("0"));
  console.log(getHint(board, undefined, strategies).strategy);`;

for (const onlyRemoveTypeImports of [false, true]) {
  test(`Babel's TypeScript preset, with onlyRemoveTypeImports ${onlyRemoveTypeImports}`, () => {
    const { code } = babel.transformSync(TYPESCRIPT, {
      filename: "main.ts",
      configFile: false,
      presets: [[createRequire(import.meta.url)("@babel/preset-typescript"), { onlyRemoveTypeImports }]],
    });
    assert.equal(code.includes("SudokuStrategy"), onlyRemoveTypeImports);
    for (const flags of [[], ["--conditions=module"]]) assert.equal(node("babel.mjs", code, flags), "AMEND_NOTES\n");
  });
}

const TYPED = `${TYPESCRIPT}
  import { StrategyEnum, SudokuError, type Position } from "sudokuru";
  import { nextStep } from "sudokuru/js";
  import { Board, getPuzzleData } from "sudokuru/classic";
  const position: Position = { values: "${INPUT.puzzles[0]}" };
  // The casts that apps wrote for the original's untyped results.
  const data = getPuzzleData("${INPUT.puzzles[0]}") as unknown as { givensCount: number };
  console.log(nextStep(position).status, StrategyEnum[2], data["givensCount"] > 16, typeof Board);
  try {
    // @ts-expect-error
    getPuzzleData(81);
  } catch (error) {
    if (error instanceof SudokuError) console.log(error.code);
  }`;

for (const [moduleResolution, module, sources] of [
  ["node16", "node16", { "a.cts": "a.cjs", "b.mts": "b.mjs" }],
  ["bundler", "esnext", { "b.mts": "b.mjs" }],
  ["node10", "commonjs", { "c.ts": "c.js" }],
]) {
  test(`TypeScript with ${moduleResolution} resolution`, () => {
    const files = Object.keys(sources);
    const compilerOptions = { strict: true, target: "es2020", types: [], module, moduleResolution, outDir: "out" };
    app.write({
      "tsconfig.json": { compilerOptions, files },
      ...Object.fromEntries(files.map((name) => [name, TYPED])),
    });
    app.run(process.execPath, [tool("typescript/bin/tsc")]);
    for (const compiled of Object.values(sources)) {
      const printed = app.run(process.execPath, [`out/${compiled}`]);
      assert.equal(printed, "AMEND_NOTES\nstep OBVIOUS_SINGLE true function\nINVALID_INPUT\n");
    }
  });
}

test("one Position, Step or Strategy passes between the entries, whose types need neither the DOM's nor Node's", () => {
  app.write({
    "tsconfig.json": {
      compilerOptions: { strict: true, noEmit: true, lib: ["es2020"], types: [], module: "node16" },
      files: ["shared.mts"],
    },
    "shared.mts": `import * as main from "sudokuru";
      import * as lite from "sudokuru/lite";
      import * as de from "sudokuru/locales/de";
      import * as variants from "sudokuru/variants";
      type Same<A, B> = [A, B] extends [B, A] ? true : false;
      const same: true[] = [
        ${["Position", "Rules", "Step", "Strategy", "Group", "Move", "MadePuzzle", "Rating", "GenerateOptions", "Drill"]
          .map((name) => `null! as Same<main.${name}, variants.${name}>`)
          .join(", ")},
      ];
      const position: lite.Position = variants.dealPuzzle({ killer: true });
      const hint = variants.nextStep(lite.makeMove(main.generatePuzzle(), { type: "fillNotes" }), { texts: de });
      if (hint.status === "step") {
        const step: main.Step = hint.step;
        lite.makeMove(position, { type: "step", step });
        main.toSvg(position, { stage: step.stages[0] });
      }
      main.allSteps(position, variants.rate(position).hardest);
      const efforts: number[] = [position].map(main.rate).map(({ effort }) => effort);
      // @ts-expect-error
      variants.allSteps(position, "NO_SUCH_STRATEGY");`,
  });
  app.run(process.execPath, [tool("typescript/bin/tsc")]);
});

test("Jest with jsdom, where the exports can be spied on", () => {
  const commonJs = tool("@babel/plugin-transform-modules-commonjs");
  app.write({
    "jest.config.json": {
      testEnvironment: tool("jest-environment-jsdom"),
      transform: { "\\.mjs$": [tool("babel-jest"), { plugins: [commonJs] }] },
      cacheDirectory: "<rootDir>/.jest-cache",
      testMatch: ["<rootDir>/app.test.js"],
    },
    "app.test.js": `const api = require("sudokuru");
      test("the job", () => {
        expect(typeof document).toBe("object");
        process.stdout.write(require("./job/index.mjs").job(api));
        jest.spyOn(api, "getHint").mockReturnValue("mocked");
        expect(require("sudokuru").getHint()).toBe("mocked");
      });`,
  });
  assertReport(app.run(process.execPath, [tool("jest/bin/jest.js"), "--runInBand", "--no-watchman"]));
});
