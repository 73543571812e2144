// The built package, loaded through its `exports` as users load it.
import { createRequire } from "node:module";
import { fixChance } from "./chance.mjs";

// A call without a seed must not pass today and fail tomorrow. The platforms' tests use real randomness.
fixChance();

const require = createRequire(new URL("../pkg/package.json", import.meta.url));

/** `entry` is a subpath, such as "/js" or "/variants". */
export const load = (entry = "") => require(`sudokuru-wasm${entry}`);
