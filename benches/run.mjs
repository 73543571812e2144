// npm run bench -- [SUITE...] [--original PATH] [--puzzles FILE] [--entry /js]
import { readdirSync } from "node:fs";
import { parseArgs } from "node:util";
import { load } from "../js-tests/package.mjs";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { original: { type: "string" }, puzzles: { type: "string" }, entry: { type: "string", default: "" } },
});

const suites = readdirSync(new URL("suites", import.meta.url))
  .filter((file) => file.endsWith(".mjs"))
  .map((file) => file.replace(".mjs", ""));
const unknown = positionals.find((name) => !suites.includes(name));
if (unknown) {
  console.error(`There is no suite "${unknown}". Choose from: ${suites.join(", ")}.`);
  process.exit(2);
}

const api = load(options.entry);
for (const name of positionals.length > 0 ? positionals : suites) {
  const { default: suite } = await import(`./suites/${name}.mjs`);
  console.log(`\n${name}`);
  /** @type {{ work: string, figure: string, peer?: string }[]} */
  const rows = await suite({ api, options });
  const width = (/** @type {"work" | "figure"} */ key) => Math.max(...rows.map((row) => row[key].length));
  for (const { work, figure, peer = "" } of rows) {
    console.log(`  ${work.padEnd(width("work"))}  ${figure.padEnd(width("figure"))}  ${peer}`.trimEnd());
  }
}
