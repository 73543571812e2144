// Positions as text, for the main entry and `/variants` alike.
import { TEXT_FORMAT_IDS } from "../generated/lists.js";
import { checkChoice, checkKnownOptions } from "../runtime/arguments.js";
import { packPosition, unpackPosition } from "../runtime/position.js";
import type { FullPosition, Position, Rules } from "../types.js";
import { packRules, unpackRules } from "../variants/rules.js";
import { writeFpuzzles } from "./fpuzzles/write.js";
import { FORMAT_IDS } from "./ids.js";
import { attempt, isEmpty, refuse } from "./items.js";
import { instance } from "./module.js";
import { packJson } from "./packing.js";
import { parsePuzzlesOn } from "./read.js";
import type { FormatOptions, PositionFormat } from "./types.js";

/** `stated` are the position's checked rules, if it has any. */
export function formatPositionOn(
  position: Position,
  stated: Rules | undefined,
  format?: PositionFormat,
  options?: FormatOptions,
): string {
  if (format !== undefined) checkChoice(format, "format", FORMAT_IDS);
  const { rules: treatment = "keep" } = checkKnownOptions(options, ["rules"]);
  const omit = checkChoice(treatment, "options.rules", ["keep", "omit"]) === 1;
  // What an ID can hold depends on the puzzle, so Solo's rules are left out only if they must be.
  const id = omit && format === "solo" && attempt(1, () => formatPositionOn(position, stated, format));
  if (typeof id === "string") return id;
  const index = (TEXT_FORMAT_IDS as readonly string[]).indexOf(format ?? "line");
  const [game, rules, text] = instance().call((module, exchange): [FullPosition, Rules, string | undefined] => {
    packPosition(exchange(), position, stated?.size);
    packRules(exchange(), stated ?? { size: 9 });
    const rules = unpackRules(module.soundRules(false));
    const isWritten = index >= 0 && (omit || module.holds(index));
    if (omit && format === "solo") packRules(exchange(), { size: rules.size, box: rules.box, regions: rules.regions });
    return [unpackPosition(exchange(), rules), rules, isWritten ? module.formatPosition(index) : undefined];
  });

  if (text !== undefined && (format || omit || rules.size === 9 || readsBack(text, game))) return text;
  if (format === "fpuzzles") return writeFpuzzles(game, rules, omit);
  if (format && index >= 0) {
    refuse(`The format "${format}" can't hold this position's rules. Write it as json, or pass { rules: "omit" }.`);
  }
  const { givens, values, notes } = game;
  const stored = { rules, givens, values, notes: isEmpty(notes) ? undefined : notes };
  return format === "packed" ? packJson(stored) : JSON.stringify(stored);
}

/** A line of another size is read only if its cells show that size. */
const readsBack = (line: string, { values }: FullPosition): boolean =>
  attempt(1, () => `${parsePuzzlesOn((position) => position.givens, line)}`) === values;
