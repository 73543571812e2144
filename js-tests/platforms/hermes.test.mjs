import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { load } from "../package.mjs";
import { appWithJob, assertReport } from "./app.mjs";
import { runAsyncJob } from "./job.mjs";
import { buildForHermes, NO_HERMES, runInHermes } from "./metro.mjs";

const SMALL = { rules: { size: 4 }, values: "0234341223414123" };

describe("a Metro bundle in Hermes", { skip: NO_HERMES }, () => {
  const app = appWithJob({ alias: "sudokuru" });

  test("the whole API, through the react-native condition", async () => {
    app.write({
      "main.ts": `import * as api from "sudokuru";
        import { getHint, SudokuStrategy } from "sudokuru";
        import { SudokuError } from "sudokuru/classic";
        import * as plain from "sudokuru/js";
        import { job } from "./job/index.mjs";
        import { runAsyncJob } from "./job/job.mjs";
        const first: SudokuStrategy = getHint(Array(9).fill(Array(9).fill("0"))).strategy;
        print(JSON.stringify([typeof WebAssembly, first, SudokuError === api.SudokuError, plain.getHint === getHint]));
        print(job(api));
        runAsyncJob(api).then(print, print);`,
    });
    const [facts, report, sliced] = runInHermes(app, buildForHermes(app, "main.ts").bytecode).split("\n");
    assert.deepEqual(JSON.parse(facts), ["undefined", "AMEND_NOTES", true, true]);
    assertReport(report);
    assert.equal(sliced, await runAsyncJob(load()));
  });

  test("/variants and a language, with only its own three modules", () => {
    app.write({
      "variants.js": `import * as api from "sudokuru/variants";
        import { step } from "sudokuru/locales/ja";
        import { job } from "./job/index.mjs";
        print(job(api));
        print(api.nextStep(${JSON.stringify(SMALL)}, { texts: step }).step.action);`,
    });
    const { bundle, bytecode } = buildForHermes(app, "variants.js");
    const [report, action] = runInHermes(app, bytecode).split("\n");
    assertReport(report, "/variants");
    assert.equal(action, load("/variants").nextStep(SMALL, { texts: load("/locales/ja").step }).step.action);
    assert.equal(readFileSync(bundle, "utf8").match(/function link\d*\(imports\)/g).length, 3);
  });

  test("/classic brings the drop-in alone, even where Metro ignores `exports`", () => {
    app.write({
      "classic.js": `import * as api from "sudokuru/classic";
        import { job } from "./job/index.mjs";
        print(job(api));`,
    });
    const { bundle, bytecode } = buildForHermes(app, "classic.js", { exports: false });
    assertReport(runInHermes(app, bytecode), "/classic");
    assert.equal(readFileSync(bundle, "utf8").match(/function link\d*\(imports\)/g).length, 1);
  });
});
