// Sets up and builds, then runs benches/run.mjs with the same arguments.
import { run } from "./lib/run.mjs";
import { setUp } from "./lib/set-up.mjs";

await setUp("everything");
run(process.execPath, ["scripts/build.mjs"]);
run(process.execPath, ["benches/run.mjs", ...process.argv.slice(2)]);
