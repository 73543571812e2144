// Publishes pkg/ as the release that a tag names. Without --release it is a dry run, which sends nothing.
import { join } from "node:path";
import { parseArgs } from "node:util";
import { readJson } from "./build/manifest.mjs";
import { fail, ROOT, run } from "./lib/run.mjs";

const { values, positionals } = parseArgs({ allowPositionals: true, options: { release: { type: "boolean" } } });
if (positionals.length !== 1) fail("Usage: node scripts/publish.mjs TAG [--release]", 2);

const folder = join(ROOT, "pkg");
const { version, private: isPartial } = readJson(join(folder, "package.json"));
if (isPartial) fail("pkg/ holds a quick build. Run `npm run build` first.");
if (positionals[0] !== `v${version}`) fail(`The tag is ${positionals[0]}, but the package's version is ${version}.`);

const channel = version.includes("-") ? "next" : "latest";
// A trusted publisher's release gets its provenance unasked. One by hand can have none.
run("npm", ["publish", folder, "--access", "public", "--tag", channel, ...(values.release ? [] : ["--dry-run"])]);
