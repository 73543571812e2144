import { instantiate } from "#drop-in-module";
import { invalid } from "../runtime/arguments.js";
import { packText, REST, VALUES } from "../runtime/exchange.js";
import { lazyModule, type ModuleCaller } from "../runtime/instance.js";
import { STRATEGY_NAMES } from "./strategies.js";

/** Calls the module behind the drop-in. */
export const callDropIn: ModuleCaller<ReturnType<typeof instantiate>> = /* @__PURE__ */ lazyModule(instantiate);

/** Packs the `board` argument of the calls that take a string. */
export function packBoard(bytes: Uint8Array, board: unknown, strict = false): void {
  if (typeof board !== "string") throw invalid("board", "a string of 81 digits", board);
  packText(bytes, VALUES, board, "board", 9, strict);
}

/**
 * Packs a list of strategy names or numbers, and returns its length, or -1 for the default list. Entries that are no
 * strategy are passed over, as in `sudokuru`, and so are repeats, which can never find anything.
 */
export function packStrategies(bytes: Uint8Array, list: unknown, name: string, type: "string" | "number"): number {
  if (list === undefined) return -1;
  if (!Array.isArray(list)) throw invalid(name, "an array", list);
  let count = 0;
  let seen = 0;
  for (let index = 0; index < list.length; index++) {
    const entry = list[index];
    if (typeof entry !== type) throw invalid(`${name}[${index}]`, `a ${type} that stands for a strategy`, entry);
    const number: number = type === "string" ? STRATEGY_NAMES.indexOf(entry) : entry;
    if (STRATEGY_NAMES[number] === undefined || seen & (1 << number)) continue;
    seen |= 1 << number;
    bytes[REST + count++] = number;
  }
  return count;
}
