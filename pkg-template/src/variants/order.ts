import { HIGHEST_SIZE, LOWEST_SIZE } from "../generated/exchange.js";
import { CLUE_TYPES, RULE_FLAGS } from "../generated/rules.js";
import type { GridOptions } from "../make/types.js";
import { checkChoice, checkFlag, checkInteger, invalid } from "../runtime/arguments.js";
import { checkAllMarked, checkBox } from "./rules.js";

/** Checks the kind of grid that is ordered, and packs it for `read_shape` in wasm/calls/src/shape.rs. */
export function packShape(options: GridOptions): Uint8Array {
  const { size = 9, box, clues = [], allMarked = [] } = options;
  checkInteger(size, "options.size", LOWEST_SIZE, HIGHEST_SIZE);
  if (!Array.isArray(clues)) throw invalid("options.clues", "an array of types of clue", clues);
  const placed = Array.from(clues, (type, at) => checkChoice(type, `options.clues[${at}]`, CLUE_TYPES));
  const marked: readonly string[] = checkAllMarked(allMarked, "options.allMarked");
  const bit = (flag: "jigsaw" | "killer" | (typeof RULE_FLAGS)[number]): number =>
    +checkFlag(options[flag], `options.${flag}`);
  return Uint8Array.of(
    size,
    box === undefined ? 0 : checkBox(box, "options.box", size)[0],
    bit("jigsaw"),
    bit("killer"),
    RULE_FLAGS.reduce((bits, flag, place) => bits | (bit(flag) << place), 0),
    ...CLUE_TYPES.flatMap((type, place) => [+placed.includes(place), +marked.includes(type)]),
  );
}
