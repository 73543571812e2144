// Shows the drop-in at work, or with arguments runs the `sudokuru` command. It sets up and builds only what that needs.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "./lib/run.mjs";
import { setUp } from "./lib/set-up.mjs";

const SAMPLE = "002000600300008000040900000000580200000610089900200005500700020008003000200050060";

await setUp("build");
// Imported late, since it needs the npm packages.
const { buildPackage, PLANS } = await import("./build/package.mjs");

if (process.argv.length > 2) {
  await buildPackage(PLANS.command);
  // npm starts scripts in the project's root, but paths in the arguments are from where the user stands.
  process.chdir(process.env.INIT_CWD ?? ".");
  process.argv[1] = join(ROOT, PLANS.command.folder, "cli", "main.mjs");
  await import(pathToFileURL(process.argv[1]).href);
} else {
  await buildPackage(PLANS.sample);
  const { getHint, getPuzzleData } = await import(
    pathToFileURL(join(ROOT, PLANS.sample.folder, "wasm", "classic.mjs")).href
  );
  const board = Array.from({ length: 9 }, (_, row) => [...SAMPLE.slice(row * 9, row * 9 + 9)]);
  const show = (/** @type {string} */ title, /** @type {object} */ result) => {
    console.log(`\n${title}`);
    for (const [key, value] of Object.entries(result)) console.log(`  ${key}: ${JSON.stringify(value)}`);
  };

  console.log(board.map((row) => row.join(" ").replaceAll("0", ".")).join("\n"));
  show("getHint(board)", getHint(board));
  show("getPuzzleData(board)", getPuzzleData(SAMPLE));
}
