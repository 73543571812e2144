// Chooses how a position is written, so that no rule is lost. It serves the main entry and `/variants` alike.
import { checkChoice, checkKnownOptions } from "../runtime/arguments.js";
import { appendDigits } from "../runtime/exchange.js";
import { packPosition, unpackPosition } from "../runtime/position.js";
import type { FullPosition, Position, Rules } from "../types.js";
import { packRules, unpackRules } from "../variants/rules.js";
import { defaultHeight } from "./fpuzzles/fields.js";
import { writeFpuzzles } from "./fpuzzles/write.js";
import { FORMAT_IDS } from "./ids.js";
import { attempt, isEmpty, refuse, symbolOf } from "./items.js";
import { instance } from "./module.js";
import { packJson } from "./packing.js";
import { parsePuzzlesOn } from "./read.js";
import { beyondSolo, drawn, libraryLine, soloId } from "./spell.js";
import type { FormatOptions, PositionFormat } from "./types.js";

const ADVICE = 'Write the position as json, or pass { rules: "omit" }.';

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
  const [game, rules, masks] = instance().call((module, exchange): [FullPosition, Rules, ArrayLike<number>] => {
    packPosition(exchange(), position, stated?.size);
    packRules(exchange(), stated ?? { size: 9 });
    const rules = unpackRules(module.soundRules(false));
    if (format === "hodoku" && rules.size === 9) packRules(exchange(), { size: 9 });
    return [
      unpackPosition(exchange(), rules),
      rules,
      format === "hodoku" || format === "pencilmarks" ? module.candidates() : [],
    ];
  });
  const { givens, values, notes } = game;
  const candidates = Array.from(masks, (mask) => appendDigits([], mask));
  const hasOnlyBoxes = rules.box !== undefined && Object.keys(rules).length === 2;
  const isUsual = hasOnlyBoxes && rules.box?.[0] === defaultHeight(rules.size);
  const stored = { rules, givens, values, notes: isEmpty(notes) ? undefined : notes };
  const ifHeld = (holds: boolean, text: string): string =>
    holds || omit ? text : refuse(`The format "${format}" can't hold these rules. ${ADVICE}`);

  switch (format) {
    case undefined:
      // A line of another size is read only if its cells show that size.
      return omit || (isUsual && (rules.size === 9 || readBack(values) === values)) ? values : JSON.stringify(stored);
    case "line":
      return ifHeld(isUsual, values);
    case "grid":
      return ifHeld(hasOnlyBoxes, drawn([...values.replace(/0/g, ".")], rules, false));
    case "pencilmarks": {
      const marks = (cell: number): string =>
        (notes[cell].length > 0 ? notes : candidates)[cell].map(symbolOf).join("") || ".";
      return ifHeld(
        hasOnlyBoxes,
        drawn(
          Array.from(values, (value, cell) => (value === "0" ? marks(cell) : value)),
          rules,
          true,
        ),
      );
    }
    case "hodoku":
      if (rules.size !== 9) refuse("HoDoKu's line holds only 9x9 puzzles. Write the position as json.");
      return ifHeld(isUsual, libraryLine(game, candidates));
    case "solo":
      return writeSolo(values, rules, omit);
    case "json":
      return JSON.stringify(stored);
    case "fpuzzles":
      return writeFpuzzles(game, rules, omit);
    case "packed":
      return packJson(stored);
  }
}

/** The givens that `text` reads back as, or else the code of its error. */
function readBack(text: string): string {
  const back = attempt(1, () => parsePuzzlesOn(({ givens }) => givens, text).join());
  return typeof back === "string" ? back : back.code;
}

function writeSolo(values: string, rules: Rules, omit: boolean): string {
  const beyond = beyondSolo(rules);
  const id = beyond ? "" : soloId(values, rules);
  // Walls can't draw a region or a cage in several pieces.
  if (id && readBack(id) !== "INVALID_INPUT") return id;
  const { size, box, regions, cages } = rules;
  if (omit && (beyond || cages)) return writeSolo(values, box ? { size, box } : { size, regions }, omit);
  return refuse(`A Solo game ID can't hold ${beyond ?? "regions or cages of this shape"}. ${ADVICE}`);
}
