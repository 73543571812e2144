// Draws the pictures of docs/strategies.md and docs/variants.md, with the built package. Run it when the look changes.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { ROOT } from "./lib/run.mjs";

const FOLDER = join(ROOT, "docs", "images", "strategies");
const WIDTH = 480;

const load = createRequire(join(ROOT, "pkg", "package.json"));
const examples = JSON.parse(readFileSync(join(FOLDER, "examples.json"), "utf8"));

for (const [id, { position, action }] of Object.entries(examples)) {
  /** @type {typeof import("sudokuru-wasm")} */
  const { allSteps, makeMove, toSvg } = load(position.rules ? "sudokuru-wasm/variants" : "sudokuru-wasm");
  const step = allSteps(position, id).find((step) => step.action === action);
  if (!step) throw new Error(`The example of ${id} has no step "${action}"`);
  const shown = step.removals.length > 0 ? makeMove(position, { type: "fillNotes" }) : position;
  const svg = toSvg(shown, { stage: step.stages.at(-1), coordinates: true, legend: true, width: WIDTH });
  writeFileSync(join(FOLDER, `${id.toLowerCase().replaceAll("_", "-")}.svg`), `${svg}\n`);
}

const CLUES = join(ROOT, "docs", "images", "clues");
/** The kinds of clue in each picture, where they are not just the one that it is named after. */
const MIXES = {
  dots: ["whiteDot", "blackDot"],
  xv: ["x", "v"],
  "odd-even": ["odd", "even"],
  "little-killer": ["littleKiller"],
};
const { generatePuzzle, toSvg } = load("sudokuru-wasm/variants");
mkdirSync(CLUES, { recursive: true });
for (const [, name] of readFileSync(join(ROOT, "docs", "variants.md"), "utf8").matchAll(/images\/clues\/(.*?)\.svg/g)) {
  const puzzle = generatePuzzle({ size: 6, clues: MIXES[name] ?? [name], seed: 1 });
  writeFileSync(join(CLUES, `${name}.svg`), `${toSvg(puzzle, { width: WIDTH / 2 })}\n`);
}
