// Sets up and builds, then shows the library at work, or with arguments runs the `sudokuru` command.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { CHATTER, ROOT, run } from "./lib/run.mjs";

const SAMPLE = "002000600300008000040900000000580200000610089900200005500700020008003000200050060";

run(process.execPath, ["scripts/build.mjs"], { stdio: CHATTER });

if (process.argv.length > 2) {
  // npm starts scripts in the project's root, but paths in the arguments are from where the user stands.
  process.chdir(process.env.INIT_CWD ?? ".");
  process.argv[1] = join(ROOT, "pkg", "cli", "main.mjs");
  await import(pathToFileURL(process.argv[1]).href);
} else {
  const { getHint, getPuzzleData } = await import("sudokuru-wasm");
  const board = Array.from({ length: 9 }, (_, row) => [...SAMPLE.slice(row * 9, row * 9 + 9)]);
  const show = (/** @type {string} */ title, /** @type {object} */ result) => {
    console.log(`
${title}`);
    for (const [key, value] of Object.entries(result)) console.log(`  ${key}: ${JSON.stringify(value)}`);
  };

  console.log(board.map((row) => row.join(" ").replaceAll("0", ".")).join("\n"));
  show("getHint(board)", getHint(board));
  show("getPuzzleData(board)", getPuzzleData(SAMPLE));
}
