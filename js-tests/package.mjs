// The built package, loaded through its `exports` as users load it.
import { createRequire } from "node:module";

const require = createRequire(new URL("../pkg/package.json", import.meta.url));

/** `entry` is a subpath, such as "/js" or "/variants". */
export const load = (entry = "") => require(`sudokuru-wasm${entry}`);
