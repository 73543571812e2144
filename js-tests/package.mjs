// The built package, loaded through its `exports` as users load it.
import { createRequire } from "node:module";

const require = createRequire(new URL("../pkg/package.json", import.meta.url));

/** `entry` is "", "/js" or "/classic". */
export const load = (entry = "") => require(`sudokuru-wasm${entry}`);
