// A git install reads the repository's package.json, so it must list the entries too. A test checks that it does.
import { join } from "node:path";
import { ENTRIES } from "./build/entries.mjs";
import { entryFields, readJson, writeJson } from "./build/manifest.mjs";
import { ROOT } from "./lib/run.mjs";

const path = join(ROOT, "package.json");
writeJson(path, { ...readJson(path), ...entryFields(ENTRIES, "./pkg") });
