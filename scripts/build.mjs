// Builds the package into pkg/. With --quick it leaves out wasm-opt, the declarations, the notices and plain JS.
import { parseArgs } from "node:util";
import { setUp } from "./lib/set-up.mjs";

const { quick, sizes } = parseArgs({
  options: { quick: { type: "boolean", default: false }, sizes: { type: "boolean", default: false } },
}).values;

await setUp("build");
// Imported late, since they need the npm packages.
const { buildPackage, PLANS } = await import("./build/package.mjs");
await buildPackage(quick ? PLANS.quick : PLANS.release);
if (sizes && !quick) await (await import("./build/sizes.mjs")).printSizes();
