// The command on whole collections: its peak memory as the input grows, and two workers against one.
import { spawnSync } from "node:child_process";
import { appendFileSync, mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { duration, median, perCall } from "../measure.mjs";

const COMMAND = fileURLToPath(new URL("../../pkg/cli/main.mjs", import.meta.url));
const REPORT_PEAK = `data:text/javascript,import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => console.error(process.resourceUsage().maxRSS));`;

/** Collections repeat this many puzzles. Nothing in the command remembers one. */
const DISTINCT = 1000;
/** One job gets about this much work, so that starting Node and its threads counts for little. */
const SCALING_MILLISECONDS = 10_000;

/**
 * Runs the command to its end, with its output thrown away.
 * @param {string[]} args
 * @returns {{ milliseconds: number, megabytes: number }}
 */
function measure(args) {
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ["--import", REPORT_PEAK, COMMAND, ...args], {
    stdio: ["ignore", "ignore", "pipe"],
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(`sudokuru ${args.join(" ")} failed\n${stderr}`);
  return { milliseconds: performance.now() - start, megabytes: Number(stderr) / 1024 };
}

/** @param {{ api: typeof import("sudokuru-wasm") }} context */
export default function ({ api }) {
  // `data` takes only puzzles that the drop-in's strategies finish, as singles do.
  const puzzles = Array.from({ length: DISTINCT }, (_, seed) => api.generatePuzzle({ level: "easy", seed }).puzzle);
  const text = `${puzzles.join("\n")}\n`;
  const grids = puzzles.map((values) => api.formatPosition({ values }, "grid")).join("\n\n");
  const folder = mkdtempSync(join(tmpdir(), "sudokuru-"));
  const collection = (/** @type {number} */ count) => {
    const path = join(folder, `${count}.txt`);
    rmSync(path, { force: true });
    for (let written = 0; written < count; written += DISTINCT) appendFileSync(path, text);
    return path;
  };

  try {
    const [small, large] = [100_000, 1_000_000].map((count) => measure(["solve", collection(count)]));
    const pass = perCall(puzzles.slice(0, 100), api.getPuzzleData) * DISTINCT;
    const count = Math.ceil(SCALING_MILLISECONDS / pass) * DISTINCT;
    const path = collection(count);
    // In turns, so that a change in the machine's load falls on both.
    const rounds = [0, 1, 2].map(() => ["1", "2"].map((jobs) => measure(["data", path, "--jobs", jobs]).milliseconds));
    const [one, two] = [0, 1].map((index) => median(rounds.map((round) => round[index])));
    const both = (/** @type {typeof small} */ run) => `${Math.round(run.megabytes)} MB, ${duration(run.milliseconds)}`;
    return [
      { work: "parsePuzzles, a line", figure: duration(perCall([text], api.parsePuzzles) / DISTINCT) },
      { work: "parsePuzzles, a drawn grid", figure: duration(perCall([grids], api.parsePuzzles) / DISTINCT) },
      { work: `solve, 100,000 puzzles, ${availableParallelism()} jobs`, figure: both(small) },
      {
        work: `solve, 1,000,000 puzzles, ${availableParallelism()} jobs`,
        figure: both(large),
        peer: `${(large.megabytes / small.megabytes).toFixed(2)} times the memory`,
      },
      { work: `data, ${count.toLocaleString("en")} puzzles, 1 job`, figure: duration(one) },
      {
        work: `data, ${count.toLocaleString("en")} puzzles, 2 jobs`,
        figure: duration(two),
        peer: `${(one / two).toFixed(2)} times as fast`,
      },
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
