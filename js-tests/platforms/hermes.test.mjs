import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { appWithJob, assertReport } from "./app.mjs";
import { buildForHermes, NO_HERMES, runInHermes } from "./metro.mjs";

describe("a Metro bundle in Hermes", { skip: NO_HERMES }, () => {
  const app = appWithJob({ alias: "sudokuru" });

  test("the whole API, through the react-native condition", () => {
    app.write({
      "main.ts": `import * as api from "sudokuru";
        import { getHint, SudokuStrategy } from "sudokuru";
        import { SudokuError } from "sudokuru/classic";
        import * as plain from "sudokuru/js";
        import { job } from "./job/index.mjs";
        const first: SudokuStrategy = getHint(Array(9).fill(Array(9).fill("0"))).strategy;
        print(JSON.stringify([typeof WebAssembly, first, SudokuError === api.SudokuError, plain.getHint === getHint]));
        print(job(api));`,
    });
    const [facts, report] = runInHermes(app, buildForHermes(app, "main.ts").bytecode).split("\n");
    assert.deepEqual(JSON.parse(facts), ["undefined", "AMEND_NOTES", true, true]);
    assertReport(report);
  });

  test("/classic brings the drop-in alone, even where Metro ignores `exports`", () => {
    app.write({
      "classic.js": `import * as api from "sudokuru/classic";
        import { job } from "./job/index.mjs";
        print(job(api));`,
    });
    const { bundle, bytecode } = buildForHermes(app, "classic.js", { exports: false });
    assertReport(runInHermes(app, bytecode), "/classic");
    assert.equal(readFileSync(bundle, "utf8").match(/function link\d*\(/g).length, 1);
  });
});
