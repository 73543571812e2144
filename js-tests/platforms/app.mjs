// A scratch project that holds the job, and the check of what the job reports.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { load } from "../package.mjs";
import { RECORDED_CALLS } from "../recorded.mjs";
import { scratchProject } from "../scratch-project.mjs";
import { runJob } from "./job.mjs";

export const INPUT = {
  calls: RECORDED_CALLS.filter((_, index) => index % 3 === 0),
  puzzles: RECORDED_CALLS.filter(({ call, result }) => call === "getPuzzleData" && result)
    .slice(0, 8)
    .map(({ args }) => args[0]),
  // It needs chains.
  hard: "009004300050000080000500401708000002100000040000069700002840590003901000000000000",
};

/** A scratch project whose `job/index.mjs` exports `job(api)`. */
export function appWithJob(options) {
  const project = scratchProject(options);
  const copy = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
  project.write({
    "replay.mjs": copy("../replay.mjs"),
    "job/job.mjs": copy("job.mjs"),
    "job/index.mjs": `import { runJob } from "./job.mjs";
      export const job = (api) => runJob(api, JSON.parse(${JSON.stringify(JSON.stringify(INPUT))}));`,
  });
  return project;
}

const expectedByEntry = {};

/** Checks that a runtime's report is that of WebAssembly in this process, and has all the recorded results. */
export function assertReport(text, entry = "") {
  expectedByEntry[entry] ??= JSON.parse(runJob(load(entry), INPUT));
  const [report, expected] = [JSON.parse(text), expectedByEntry[entry]];
  assert.deepEqual(report.mismatches, []);
  assert.deepEqual(Object.keys(report), Object.keys(expected));
  for (const name of Object.keys(expected)) assert.deepEqual({ [name]: report[name] }, { [name]: expected[name] });
}
