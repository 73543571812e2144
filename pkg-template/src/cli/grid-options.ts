// The options that ask for another grid. A new rule or type of clue gets its option from the generated lists.
import type { GridOptions, Rules } from "sudokuru-wasm";
import { HIGHEST_SIZE, LOWEST_SIZE } from "../generated/exchange.js";
import { CLUE_TYPES, MARK_TYPES, RULE_FLAGS } from "../generated/rules.js";
import type { Options } from "./options.js";
import { spelling } from "./usage.js";

/** Nothing, if the options ask for the standard grid. */
export function gridOf(options: Options): GridOptions | undefined {
  const grid: GridOptions = {};
  for (const flag of ["jigsaw", "killer", ...RULE_FLAGS] as const) if (options.has(spelling(flag))) grid[flag] = true;
  const [clues, allMarked] = [options.choices("clues", CLUE_TYPES), options.choices("all-marked", MARK_TYPES)];
  if (clues) grid.clues = clues;
  if (allMarked) grid.allMarked = allMarked;
  const box = boxOf(options);
  const size = options.whole("size", HIGHEST_SIZE, LOWEST_SIZE) ?? (box && box[0] * box[1]);
  if (box && size !== box[0] * box[1]) {
    throw options.wrong(`--box ${box.join("x")} makes --size ${box[0] * box[1]}, not ${size}`);
  }
  if (size !== undefined && size !== 9) Object.assign(grid, box && { box }, { size });
  if (grid.windows && grid.size) throw options.wrong(`--windows needs a grid of size 9, not ${size}`);
  return Object.keys(grid).length > 0 ? grid : undefined;
}

function boxOf(options: Options): GridOptions["box"] {
  const box = options.text("box");
  if (box === undefined) return undefined;
  const [, height, width] = (/^([2-8])[x×]([2-8])$/i.exec(box) ?? []).map(Number);
  if (!(height * width <= HIGHEST_SIZE)) {
    throw options.wrong(`--box must be rows by columns, from 2x2 to ${HIGHEST_SIZE} cells, not "${box}"`);
  }
  if (options.has("jigsaw")) throw options.wrong("a jigsaw has no boxes, so --box can't go with --jigsaw");
  return [height, width];
}

/** The rules of a puzzle that was read, with those that the options add. None stands for the standard grid. */
export function withOptions(own: Rules = { size: 9 }, grid: GridOptions = {}): Rules | undefined {
  const rules = { ...own, ...grid } as Rules;
  if (own.allMarked && grid.allMarked) rules.allMarked = [...new Set([...own.allMarked, ...grid.allMarked])];
  const { size, box, ...others } = rules;
  const asksForMore = Object.values(others).some((rule) => (Array.isArray(rule) ? rule.length > 0 : rule));
  return size !== 9 || asksForMore ? rules : undefined;
}
